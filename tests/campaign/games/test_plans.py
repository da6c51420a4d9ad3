"""Game plans, wherever ringbook plays a boxer, and the recap of a bout."""

import re

import pytest

from tests.gm import DEE, MAYA, SEAN


def moves(gm, side, bout=1):
    return [line.split() for line in gm.text("bout export", bout).splitlines() if line.startswith(f"{side} ")]


@pytest.fixture
def long_bouts(gm):
    gm.json("rules preset distance")
    return gm


def test_a_plan_chooses_the_punches_the_target_the_answer_and_the_call(long_bouts):
    gm = long_bouts
    gm.json("plan set", MAYA, "--punch jab --punch cross --target body --answer read --call defense")
    gm.json("bout sim", MAYA, DEE, "--seed 1")
    assert {tuple(move[1:3]) for move in moves(gm, "red")} - {("recover",), ("skip",)} == {
        ("jab", "body"),
        ("cross", "body"),
    }
    assert {move[4] for move in moves(gm, "blue") if len(move) > 4} == {"read"}
    assert set(re.findall("corner red (.*)", gm.text("bout export 1"))) == {"defense"}
    gm.json("plan clear", MAYA)
    assert gm.json("audit")["errors"] == []


def test_what_is_not_legal_is_ringbooks_pick_and_recovery_comes_whenever_it_may(long_bouts):
    gm = long_bouts
    gm.json("plan set", DEE, "--answer block --recover-at 100")
    script = "first blue\nhurt blue guard 100\n" + "jab head\n" * 3
    gm.text("bout play", MAYA, DEE, "--auto blue --seed 1", input=script)
    assert [move[1] == "recover" for move in moves(gm, "blue")] == [True, False, True, False]
    assert "block" not in {move[4] for move in moves(gm, "red")}


def test_a_plan_is_dated(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 1 --date 2024-01-01")
    gm.json("plan set", MAYA, "--punch jab --date 2024-02-01")
    gm.json("bout sim", MAYA, DEE, "--seed 1 --date 2024-01-02")
    assert moves(gm, "red", 1) == moves(gm, "red", 2)


def test_a_style_is_a_start_and_an_amendment_keeps_the_rest(gm):
    entry = gm.json("plan set", MAYA, "--like Out-boxer --answer best")["entry"]
    gm.json("amend", entry, "--target weaker --unset recover-at")
    assert gm.json("plan show", MAYA)["plan"]["about"] == "jab or cross; to the weaker area; the corner calls Footwork"
    for words in ("--call recovery", "--like dancer", "--recover-at -1", "--punch kick"):
        assert gm.refused("plan set", MAYA, words).startswith("Error")
    assert "says nothing" in gm.refused("plan set", MAYA)


def test_at_the_prompt_a_corner_hands_the_round_to_its_plan(long_bouts):
    gm = long_bouts
    gm.text("bout play", MAYA, DEE, "--auto blue --seed 1", input="first red\nplan --punch jab\nquit\n")
    assert [move[1] for move in moves(gm, "red")] == ["jab"] * 6
    assert len(gm.json("bout show 1")["cards"]) == gm.json("bout show 1")["round"] == 1


def test_a_recap_fits_a_chat_and_mentions_nobody(long_bouts):
    gm, name = long_bouts, "@everyone <!here> #all"
    gm.json("boxer rename", MAYA, name)
    gm.json("condition add", DEE, "zqxcut", "--effect all:-1 --secret")
    for boxer in (name, DEE):
        gm.json("plan set", boxer, "--punch jab --recover-at 100")
    gm.json("bout sim", name, DEE, "--seed 1 --rounds 40 --note zqxnote")
    whole, first = (gm.json("bout recap 1", *words)["text"] for words in ([], ["--round 1"]))
    for text in (whole, first):
        assert len(text) <= 2000
        assert not re.search("[@<#]|zqx", text)
    assert whole.endswith(".")
    assert " beats " in whole or "draw" in whole
    assert first.count("throws a jab") == 6
    assert "The judges' card" in first
    assert "no round 41" in gm.refused("bout recap 1 --round 41")
    assert gm.json("bout recap", gm.win(SEAN, DEE)["bout"])["text"].endswith(f"{SEAN} beats {DEE} by decision.")
