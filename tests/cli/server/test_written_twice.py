"""A form that would repeat a write asks first, a preview does only what it showed, and a key is for one command."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI

QUESTION, AFRESH = "This may have been done already", "The league has changed meanwhile"
TALLY = {"name": MAYA, "what": "money", "amount": "100"}
RESULT = {"red": MAYA, "blue": DEE, "winner": MAYA}


class Tab:
    """A page that was opened just now, and is never told of anything."""

    def __init__(self, caller):
        self._caller, self._version = caller, caller.page("live/league").ok["version"]

    def tries(self, act, **form):
        return self._caller.request("POST", f"{self._caller.path}/do/{act}", {"version": self._version} | form)

    def send(self, act, **form):
        return self.tries(act, **form).ok

    def press(self, reply):
        """Press the one button of a reply."""
        (act,) = re.findall('data-do="(.*?)"', reply["show"])
        return self.send(act, **values_of(reply))

    def upload(self, content, **more):
        asked = json.dumps({"what": "bouts", "name": "bouts.csv", "version": self._version} | more)
        return self._caller.request("POST", f"/gm/upload?{urlencode({'asked': asked})}", content).ok


def values_of(reply):
    (values,) = re.findall("data-values='(.*?)'", reply.get("show") or reply["part"])
    return json.loads(values)


def entries(gm):
    return gm.sql("SELECT count(*) FROM entries")[0][0]


@pytest.fixture
def dated(server, played):
    played.json("calendar set 2030-01-05")
    return played


@pytest.mark.parametrize(
    ("act", "form"),
    [
        ("bout-result", RESULT),
        ("bout-sim", {"red": MAYA, "blue": DEE}),
        ("start", {"red": MAYA, "blue": DEE}),
        ("start", {"pencil": True, "red": "Black Joe", "blue": "White Tiger"}),
        ("tally", TALLY),
        ("train", {"name": MAYA, "ability": "speed"}),
        ("train", {"name": MAYA, "ability": "speed", "times": "2"}),
        ("journal-add", {"line": "The gym floods"}),
        ("boxer-adjust", {"name": MAYA, "career_points": "+1"}),
        ("boxer-generate", {"count": "2"}),
        ("pencil-gauntlet", {"hero": "Black Joe", "opponents": ["White Tiger"]}),
        ("calendar-advance", {"step": "1d"}),
        ("calendar-advance", {"step": "1w", "world": True}),
    ],
)
def test_a_second_tab_asks_before_it_repeats_a_write_and_can_write_it_all_the_same(server, dated, act, form):
    first, second = Tab(server.gm), Tab(server.gm)
    first.send(act, **form)
    written = entries(dated)
    question = second.send(act, **form)
    assert QUESTION in question["show"]
    assert entries(dated) == written
    second.press(question)
    assert (twice := entries(dated)) > written
    assert QUESTION in second.press(question)["show"]
    assert entries(dated) == twice


@pytest.mark.parametrize(
    "meanwhile",
    [
        [("bout result", DEE, MAYA, "--draw")],
        [("bout result", MAYA, DEE, "--winner", MAYA), ("calendar advance 1d",), ("train", SEAN, "speed")],
        [("bout result", MAYA, DEE, "--winner", MAYA), ("amend b1 --method ko",)],
    ],
)
def test_a_terminals_result_for_the_same_pair_is_a_repeat(server, dated, meanwhile):
    tab = Tab(server.gm)
    for command in meanwhile:
        dated.json(*command)
    assert QUESTION in tab.send("bout-result", **RESULT)["show"]


def test_a_live_bout_that_has_ended_since_is_a_repeat(server):
    server.gm.start(MAYA, DEE)
    tab = Tab(server.gm)
    server.gm.say("first red", "stop blue", "accept")
    assert QUESTION in tab.send("bout-result", **RESULT)["show"]


def test_a_write_that_has_been_redone_since_is_a_repeat(server, played):
    server.gm.did("tally", **TALLY)
    played.json("undo --by GM")
    tab = Tab(server.gm)
    played.json("redo")
    assert QUESTION in tab.send("tally", **TALLY)["show"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        [("tally", DEE, "money", "100"), ("tally", MAYA, "money", "50"), ("calendar advance 1d",)],
        [("bout result", MAYA, SEAN, "--draw"), ("train", MAYA, "power", "--times 2")],
        [("tally", MAYA, "money", "100"), ("undo",), ("bout result", MAYA, DEE, "--draw"), ("undo",)],
        [("regimen set", MAYA, "speed"), ("calendar advance 1w",)],
    ],
)
def test_other_writes_do_not_hold_a_form_up(server, dated, meanwhile):
    tab = Tab(server.gm)
    for command in meanwhile:
        dated.json(*command)
    assert tab.send("tally", **TALLY)["written"]
    assert tab.send("bout-result", **RESULT)["written"]
    assert tab.send("train", name=MAYA, ability="speed", times="2")["written"]
    assert "go" in tab.send("start", red=SEAN, blue=YUKI)


def test_sessions_that_follow_a_correction_are_no_advance(server, dated):
    dated.json("regimen set", MAYA, "speed")
    dated.json("calendar advance 2w")
    tab = Tab(server.gm)
    dated.json("regimen set", DEE, "power", "--date 2030-01-06")
    assert tab.send("calendar-advance", step="1d")["written"]


def test_the_same_pair_on_another_given_day_is_no_repeat(server, dated):
    tab = Tab(server.gm)
    dated.win(MAYA, DEE)
    assert tab.send("bout-result", **RESULT, date="2030-01-06")["written"]


def test_of_several_advances_at_once_one_counts(server, dated):
    tab = Tab(server.gm)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: tab.send("calendar-advance", step="1d"), range(4)))
    assert dated.json("status")["today"] == "2030-01-06"


def test_a_player_is_asked_about_their_own_writes_and_told_of_no_other(server, dated):
    tab, plan = Tab(server.sam), {"name": MAYA, "like": "slugger"}
    dated.json("plan set", MAYA, "--like slugger --date 2030-06-01")
    assert tab.send("plan-set", **plan)["written"]
    assert QUESTION in tab.send("plan-set", **plan)["show"]


@pytest.mark.parametrize(
    ("act", "form"),
    [
        ("undo", {"entry": "b1"}),
        ("amend", {"entry": "b1", "winner": DEE}),
        ("tally", TALLY),
        ("season-sim", {"until": "2w"}),
    ],
)
def test_a_preview_is_confirmed_in_spite_of_another_write(server, dated, act, form):
    dated.win(MAYA, DEE)
    tab = Tab(server.gm)
    preview = tab.send(act, **form, dry_run=True)
    dated.json("journal add Rain")
    assert tab.press(preview)["written"]


@pytest.mark.parametrize(("act", "form"), [("undo", {}), ("amend", {"winner": DEE})])
def test_a_preview_that_would_now_do_something_else_is_shown_afresh(server, dated, act, form):
    dated.win(MAYA, DEE)
    tab = Tab(server.gm)
    preview = tab.send(act, entry="b1", **form, dry_run=True)
    dated.win(MAYA, SEAN)
    before = entries(dated)
    afresh = tab.press(preview)
    assert AFRESH in afresh["show"]
    assert entries(dated) == before
    assert tab.press(afresh)["written"]


def test_a_preview_that_is_shown_afresh_keeps_the_reason_that_was_typed(server, dated):
    dated.win(MAYA, DEE)
    tab = Tab(server.gm)
    preview = tab.send("undo", entry="b1", dry_run=True)
    dated.win(MAYA, SEAN)
    assert 'name="because" value="A slip"' in tab.send("undo", **values_of(preview), because="A slip")["show"]


def test_a_cascade_takes_along_only_what_its_preview_named(server, played):
    line = played.json("journal add First --boxer", YUKI)["entry"]
    tab = Tab(server.gm)
    preview = tab.send("undo", entry=str(played.sheet(YUKI)["id"]), dry_run=True)
    played.json("undo", line)
    played.json("journal add Second --boxer", YUKI)
    afresh = tab.press(preview)
    assert "written" not in afresh
    assert "Second" in afresh["show"]


def test_a_redo_button_brings_back_nothing_unseen(server, played):
    tab = Tab(server.gm)
    undone = tab.press(tab.send("tally", **TALLY))
    played.json("journal add Rain")
    played.json("undo")
    assert AFRESH in tab.press(undone)["show"]
    assert played.json("journal list") == []


def test_a_season_that_is_confirmed_in_two_tabs_is_fought_once(server, dated):
    tab = Tab(server.gm)
    preview = tab.send("season-sim", until="2w", dry_run=True)
    tab.press(preview)
    assert "written" not in tab.press(preview)


@pytest.mark.parametrize(("newcomer", "is_written"), [("Zed", True), ("Ada", False)])
def test_an_import_is_confirmed_only_while_it_does_what_it_showed(server, played, newcomer, is_written):
    tab, content = Tab(server.gm), f"Date,Red,Blue,Winner\n2024-01-06,Ada,{DEE},Ada\n".encode()
    preview = tab.upload(content, reading={"create_boxers": True})
    played.custom(newcomer, "--date 2020-01-01")
    assert ("written" in tab.upload(content, **values_of(preview))) is is_written
    assert len(played.json("bout list")) == is_written


def test_a_preview_from_a_file_that_has_been_replaced_is_refused(server, played):
    shutil.copy(played.path, "old.ringbook")
    played.win(MAYA, DEE)
    tab = Tab(server.gm)
    preview = tab.send("undo", entry="b1", dry_run=True)
    shutil.copy("old.ringbook", played.path)
    played.win(SEAN, DEE)
    assert "has been replaced" in tab.tries("undo", **values_of(preview)).json["cause"]


def test_a_key_is_refused_with_other_words(server, played):
    first = server.gm.command("train", MAYA, "speed", key="a").ok
    assert server.gm.command("train", MAYA, "power", key="a").status == 422
    assert played.sheet(MAYA)["xp"]["power"] == 0
    assert server.gm.command("train", MAYA, "speed", key="a").ok == first


def test_a_forms_key_is_refused_with_other_values(server):
    tab = Tab(server.gm)
    tab.send("tally", **TALLY, once="a")
    assert tab.tries("tally", **TALLY | {"amount": "5"}, once="a").status == 422


@pytest.mark.parametrize("ability", ["speed", "power"])
def test_keys_are_forgotten_when_the_file_is_replaced(server, played, ability):
    shutil.copy(played.path, "old.ringbook")
    assert server.gm.command("train", MAYA, "speed", key="a").status == 200
    shutil.copy("old.ringbook", played.path)
    assert server.gm.command("train", MAYA, ability, key="a").status == 200
    assert played.sheet(MAYA)["xp"][ability] == 1
