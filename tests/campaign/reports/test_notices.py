"""What the group is told, and when."""

import re
import shutil

import pytest

from campaign.bouts.live.tables import Tables
from campaign.bouts.opening import ready_bout
from campaign.bouts.terms import Booking
from campaign.league import League
from campaign.reports.notices import from_now_on, notices_since
from events.detail import SeatsTaken
from tests.gm import DEE, MAYA, SEAN, YUKI
from tests.markers import plant_markers


class Group:
    """A chat that is told whatever is due, each time that it asks."""

    def __init__(self, league):
        self.tables, self._league, self._told = Tables(league), league, from_now_on(league.view())

    def hears(self, hidden=()):
        notices, self._told = notices_since(self._told, self._league.view(), hidden)
        return notices

    def start(self, red=MAYA, blue=DEE, *, by_rounds=True, rounds=3):
        terms, seats = Booking(rounds=rounds, seed=1), SeatsTaken(by_rounds=by_rounds)
        self.bout, _ = self.tables.start(lambda draft: ready_bout(draft, red, blue, terms), seats, "GM")

    def say(self, *lines, player=None):
        for words in lines:
            self.tables.catch_up()
            self.tables.say(self.bout, self.tables.version(self.bout), words, player or "GM", player)


@pytest.fixture
def group(gm):
    for words in (("calendar set 2031-01-04",), ("rules preset distance",), ("boxer edit", MAYA, "--player Sam")):
        gm.json(*words)
    gm.win(MAYA, SEAN)
    with League.open(gm.path) as league:
        yield Group(league)


def test_only_a_players_result_is_told_and_only_once(group, gm):
    gm.win(SEAN, YUKI)
    gm.json("train", MAYA, "speed")
    assert group.hears() == []
    gm.win(DEE, MAYA, "--method ko --round 2")
    assert group.hears() == [f"{DEE} beats {MAYA} by KO in round 2 (bout 3, 2031-01-04)."]
    gm.json("boxer rename", DEE, "Dee")
    gm.json("boxer edit", YUKI, "--player Kim")
    assert group.hears() == []


def test_a_result_that_was_told_is_told_again_when_it_is_mended_undone_or_redone(group, gm):
    gm.json("undo b1")
    assert group.hears() == []
    entry = gm.win(MAYA, DEE)["entry"]
    group.hears()
    for words, told in (
        (("amend b2 --winner", DEE), f"Changed: {DEE} beats"),
        (("undo", entry), f"Taken back: {DEE} beats"),
        (("redo",), f"{DEE} beats"),
        (("bout overturn 2 --no-contest",), f"Changed: {MAYA} v {DEE}, no contest"),
    ):
        gm.json(*words)
        assert [notice.startswith(told) for notice in group.hears()] == [True], words


def test_a_result_that_is_dated_ahead_waits_for_its_day(group, gm):
    gm.win(MAYA, DEE, "--date 2031-02-01")
    assert group.hears() == []
    gm.json("calendar set 2031-02-01")
    assert [f"{MAYA} beats {DEE}" in notice for notice in group.hears()] == [True]


def test_an_import_is_one_notice_that_fits_a_chat_and_so_is_its_undo(group, gm, tmp_path):
    rows = "".join(f"2030-{month:02}-{day:02},{MAYA},{DEE},{DEE}\n" for month in range(1, 13) for day in (1, 9, 17, 25))
    (tmp_path / "old.csv").write_text(f"date,red,blue,winner\n{rows}", "utf-8")
    for words in (("import bouts", tmp_path / "old.csv"), ("undo",)):
        gm.json(*words)
        [notice] = group.hears()
        assert len(notice) <= 2000
        assert int(re.match(r"And (\d+) more", notice)[1]) + notice.count("beats") == 48


def test_an_advance_is_told_by_its_digest_and_its_undo_by_a_line(group, gm):
    gm.json("calendar advance 8w --world --seed 1")
    assert group.hears() == [gm.json("digest")["text"]]
    gm.json("undo")
    assert group.hears() == ["Taken back: the advance to 2031-03-01. Today is 2031-01-04."]
    gm.json("calendar set 2031-06-01")
    assert group.hears() == []


def test_a_bout_by_rounds_tells_whose_move_it_is_each_round_and_the_result(group, gm):
    group.start(rounds=2)
    assert group.hears() == [f"Your move, {MAYA} and {DEE}: round 1 waits for your plan, in bout 2, {MAYA} v {DEE}."]
    group.say("plan --recover-at 17", player="Sam")
    assert group.hears() == [f"Your move, {DEE}: round 1 waits for your plan, in bout 2, {MAYA} v {DEE}."]
    group.say("plan")
    [notice] = group.hears()
    assert notice.startswith(gm.json("bout recap 2 --round 1")["text"])
    assert "round 2 waits" in notice
    group.say("plan", "plan", "accept")
    recap, result = group.hears()
    assert recap == gm.json("bout recap 2 --round 2")["text"]
    assert result.startswith(gm.json("bout show 2")["verdict"])


def test_a_round_or_a_whole_bout_that_is_taken_back_is_told(group, gm):
    group.start()
    group.say("plan", "plan")
    group.hears()
    group.say("undo")
    assert group.hears()[0].startswith(f"Taken back: round 1 of bout 2, {MAYA} v {DEE}.")
    gm.json("undo b2")
    assert group.hears() == ["Taken back: the whole of bout 2, which was under way."]


def test_a_bout_by_exchanges_is_silent_until_its_pace_changes(group):
    group.start(by_rounds=False)
    group.say("first red", "bell")
    assert group.hears() == []
    group.tables.table(group.bout).take_seats(SeatsTaken(by_rounds=True), "GM")
    assert [notice.partition(",")[0] for notice in group.hears()] == ["Your move"]


def test_a_restored_backup_takes_back_what_it_lacks(group, gm, tmp_path):
    gm.json("backup", tmp_path / "copy.ringbook")
    gm.win(MAYA, DEE)
    group.hears()
    shutil.move(tmp_path / "copy.ringbook", gm.path)
    assert [notice.startswith("Taken back") for notice in group.hears()] == [True]
    gm.win(MAYA, YUKI)
    assert [notice.startswith(f"{MAYA} beats {YUKI}") for notice in group.hears()] == [True]


def test_no_name_becomes_a_mention_or_markup(group, gm):
    gm.json("boxer rename", DEE, name := "@everyone <@123> <!here> *x*")
    group.start(blue=name, rounds=1)
    heard = group.hears()
    group.say("plan", "plan", "accept")
    heard += group.hears()
    for words in ("calendar advance 1w", "undo b2"):
        gm.json(words)
        heard += group.hears()
    assert len(heard) == 5
    assert re.findall("[@<>*]", "".join(heard)) == []


@pytest.fixture
def markers(gm):
    return plant_markers(gm)


@pytest.mark.parametrize("hidden", [(), ("sheets", "stories", "notes")])
def test_no_notice_holds_a_marker_that_the_big_screen_may_not_see(markers, group, gm, hidden):
    gm.json("boxer edit Ada --player Kim")
    gm.json("condition add Bo SECRETcut --effect all:-1 --secret")
    gm.json("plan set Ada --recover-at 17")
    group.start("Ada", "Bo", rounds=2)
    group.say("first red # NOTElive", "plan", "plan", "plan", "plan")
    heard = group.hears(hidden)
    group.say("accept")
    gm.json("calendar advance 4w --world --seed 1")
    heard = "".join(heard + group.hears(hidden))
    assert "round 1" in heard
    assert re.findall("|".join(["SECRET", "recover at", *(markers[kind].decode() for kind in hidden)]), heard) == []
