"""`amend` puts an entry right from only what was wrong, and `log --find` finds it."""

import pytest
from attrs import astuple

from campaign.league import League
from cli.dispatch.fact_arguments import can_amend
from tests.every_fact import league_of_every_fact
from tests.gm import DEE, MAYA, SEAN, YUKI


def fact(gm, entry):
    with League.open(gm.path) as league:
        return league.view().entry(entry).fact


def shape(fact):
    """A fact's kind, and which of its fields are filled in."""
    return type(fact), *map(bool, astuple(fact, recurse=False))


@pytest.fixture
def everything():
    """A league with every kind of fact, and one entry of each shape that can be amended."""
    gm, history = league_of_every_fact()
    by_shape = {shape(entry.fact): entry for entry in history.slots.values() if can_amend(entry)}
    return gm, sorted(by_shape.values(), key=lambda entry: entry.number)


def test_with_nothing_else_it_stores_the_same_fact_of_every_kind(everything):
    gm, entries = everything
    before = gm.json("rankings"), gm.json("title list"), gm.text("export boxers -")
    for entry in entries:
        assert fact(gm, gm.json("amend", entry.number, "--because checked")["entry"]) == entry.fact
    assert (gm.json("rankings"), gm.json("title list"), gm.text("export boxers -")) == before
    assert gm.json("audit")["errors"] == []


def test_a_date_that_is_given_again_goes_through_the_command_and_changes_nothing(everything):
    gm, entries = everything
    for entry in entries:
        assert fact(gm, gm.json("amend", entry.number, "--date", entry.date)["entry"]) == entry.fact


def test_a_winner_is_the_whole_correction(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --method ko --round 2")
    gm.json("amend b1 --winner", DEE)
    assert gm.reigns() == [(DEE, 0, True)]
    assert gm.json("bout show 1")["round"] == 2
    gm.json("amend b1 --unset title")
    assert gm.reigns() == []


@pytest.mark.parametrize(
    ("written", "change", "summary"),
    [
        (f"train '{MAYA}' speed", f"--name '{YUKI}'", f"{YUKI} trains Speed"),
        (f"train '{MAYA}' speed", "--ability power", "trains Power"),
        (f"tally '{MAYA}' money 5", "--amount -200", "200"),
        ("journal add Rain.", "--text Snow.", "Snow."),
        ("title create Belt --division welterweight", "--name Crown", "Crown"),
        ("card create Gala --on 2090-01-07", "--card Ball", "Ball"),
        ("card create Gala --on 2090-01-07", "--name=Ball", "Ball"),
        ("rules set elo-k 9", "--value 0019", "19"),
        (f"boxer rename '{MAYA}' Mia", "--new Mya", "Mya"),
        (f'boxer merge "{SEAN}" "{YUKI}"', f"--into '{DEE}'", DEE),
    ],
)
def test_an_argument_is_an_option_under_its_name(gm, written, change, summary):
    entry = gm.json(written)["entry"]
    amended = gm.json("amend", entry, change)
    assert summary in amended["summary"]
    assert amended["replaces"] == entry


def test_a_rolled_bout_takes_a_date_and_terms_and_keeps_its_dice(gm):
    gm.belt()
    gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nrounds: 1\nfirst red\njab head 15 block 3\nbell\n")
    frames = gm.json("bout replay 1")["frames"]
    gm.json("amend b1 --date 2020-02-01 --title Belt")
    assert gm.json("bout show 1")["date"] == "2020-02-01"
    assert gm.json("bout replay 1")["frames"] == frames
    assert gm.reigns() == [(MAYA, 0, True)]
    assert "do not fit" in gm.refused("amend b1 --rounds 6")
    assert "bout overturn 1" in gm.refused("amend b1 --winner", DEE)
    assert gm.json("audit")["errors"] == []


def test_what_cannot_be_amended_is_refused(gm):
    camp = gm.json("train", MAYA, "speed", "--times 2")["entry"]
    assert "one of its parts" in gm.refused("amend", camp)
    assert gm.run("amend", camp + 1, "--winner", DEE).exit_code == 2
    assert "undo or a redo" in gm.refused("amend", gm.json("undo")["entry"])


def test_find_looks_into_batches_notes_and_dates_without_case_or_accents(gm):
    gm.json("train", SEAN, "speed", "--times 2 --date 2020-03-04")
    gm.json("weigh-in", MAYA, 140, "--note 'Broken scales'")
    assert len(gm.json("log --find", "sean TRAINS 2020-03")) == 2
    assert [line["kind"] for line in gm.json("log --find broken")] == ["weigh-in"]
    assert gm.json("log --find nowhere") == []


def test_a_no_contest_has_no_winners_method(gm):
    gm.win(MAYA, DEE, "--method ko")
    assert "cannot end by" in gm.refused("amend b1 --no-contest --method ko")
    assert gm.json("amend b1 --no-contest")["bout"] == 1


def test_a_misspelt_option_is_not_called_a_value(gm):
    gm.win(MAYA, DEE)
    result = gm.run("amend b1 --winer", DEE)
    assert result.exit_code == 2
    assert "No such option" in result.stderr
    assert "Invalid value" not in result.stderr
