"""The plain command does the right thing: with bookings, tournaments, the calendar and what is hidden."""

from pathlib import Path

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI

AL, BO = "Al Roe", "Bo Fen"


@pytest.fixture
def gm(gm):
    gm.json("calendar set 2024-01-01")
    return gm


@pytest.fixture
def fresh(empty):
    """A league without a calendar, in which each entry gets the real date."""
    for name in (AL, BO):
        empty.add(name)
    return empty


def test_the_first_calendar_takes_along_what_was_entered_before_it(fresh):
    fresh.belt()
    fresh.json("title award Belt", AL)
    last = fresh.json("rules set stamina 20")["entry"]
    written = fresh.json("calendar set 2024-01-06")
    assert written["entry"] == last + 1
    assert "are dated that day" in written["summary"]
    assert {line["date"] for line in fresh.json("log")[:-1]} == {"2024-01-06"}
    assert fresh.json("bout show", fresh.json("bout sim", AL, BO)["bout"])["maxima"]["red"]["stamina"] == 20
    fresh.win(BO, AL, "--title Belt")
    assert fresh.reigns()[-1] == (BO, 0, True)
    assert fresh.json("audit")["errors"] == []


def test_a_ban_and_a_record_go_along_too_and_an_undo_takes_them_back(fresh):
    fresh.custom("Cy", "--record 3-0-0")
    fresh.json("condition add", AL, "banned", "--out")
    before = fresh.json("log")
    calendar = fresh.json("calendar set 2024-01-06")["entry"]
    assert "is out" in fresh.refused("bout sim", AL, BO)
    fresh.win("Cy", BO)
    assert fresh.record("Cy") == "4-0-0"
    assert fresh.json("log --as-known", calendar - 1) == before
    fresh.json("undo", calendar)
    assert fresh.json("log")[: len(before)] == before
    assert fresh.json("audit")["errors"] == []


def test_nothing_goes_along_a_second_time_or_in_a_league_played_in_real_time(fresh):
    fresh.json("calendar set 2024-06-01")
    assert "dated that day" not in fresh.json("calendar set 2024-01-06")["summary"]
    fresh.json("undo")
    fresh.json("undo")
    fresh.win(AL, BO)
    assert "dated that day" not in fresh.json("calendar set 2024-01-06")["summary"]


def test_what_goes_along_is_folded_in_its_new_place_despite_a_checkpoint(fresh):
    fresh.json("rules set elo-k 10")
    rows = "".join(f"2024-{month:02}-10,{AL},{BO}\n" for month in range(2, 12))
    fresh.json("import bouts -", input="date,winner,loser\n" + rows)
    ratings = [fresh.sheet(AL)["rating"]]
    for command in ("calendar set 2024-01-06", "undo", "redo"):
        fresh.json(command)
        ratings.append(fresh.sheet(AL)["rating"])
        assert fresh.json("audit")["errors"] == []
    assert ratings[0] == ratings[2] > ratings[1] == ratings[3]


def test_a_mended_calendar_takes_the_same_entries_to_its_new_day(fresh):
    fresh.json("calendar set 2024-01-06 --replaces", fresh.json("calendar set 2025-01-06")["entry"])
    assert fresh.json("log")[1]["date"] == "2024-01-06"


def test_a_booked_bout_is_that_bout_unless_it_is_apart(gm):
    gm.belt()
    gm.json("card create Gala --on 2024-01-01")
    gm.json("card book Gala", MAYA, DEE, "--title Belt")
    gm.win(DEE, MAYA, "--apart")
    assert gm.reigns() == []
    bout = gm.win(MAYA, DEE)["bout"]
    assert gm.reigns() == [(MAYA, 0, True)]
    assert gm.json("card show Gala")["bouts"][0]["bout"] == bout


def test_a_pair_who_are_due_in_a_tournament_join_it_also_on_a_card(gm):
    gm.json("tournament create Cup --kind knockout", MAYA, DEE, SEAN, YUKI)
    gm.win(MAYA, YUKI)
    gm.json("card create Gala --on 2024-01-01")
    gm.json("card book Gala", DEE, SEAN)
    gm.json("card run Gala --seed 1")
    assert [match["state"] for match in gm.json("tournament show Cup")["rounds"][0]] == ["fought", "fought"]


def test_a_pair_who_are_due_in_two_tournaments_must_say_which(gm):
    for name in ("Cup", "Vase"):
        gm.json("tournament create", name, "--kind knockout", MAYA, DEE)
    assert "--tournament" in gm.refused("bout result", MAYA, DEE, "--winner", MAYA)


@pytest.mark.parametrize("until", ["2024-03-01", "2025-01-01"])
def test_a_line_dated_ahead_does_not_hold_a_season_back(gm, until):
    gm.json("journal add Later. --date 2024-07-01")
    gm.json("boxer retire", MAYA, "--date 2024-07-01")
    gm.json("season sim --seed 1 --turnover --until", until)
    assert gm.json("bout list")[0]["date"] < "2024-03-01"
    assert gm.notes() == []
    assert gm.json("audit")["errors"] == []


@pytest.mark.parametrize("command", [("weigh-in", MAYA, 66), ("bout result", MAYA, DEE, "--round 2 --winner", MAYA)])
def test_a_likely_slip_is_refused(gm, command):
    assert any(word in gm.refused(*command) for word in ("66kg", "--method"))


def test_bookings_may_not_clash(gm):
    gm.belt()
    for name, night in (("Gala", "2024-02-03"), ("Ball", "2024-03-02")):
        gm.json("card create", name, "--on", night)
    gm.json("card book Gala", MAYA, DEE, "--title Belt")
    assert "already booked for Belt" in gm.refused("card book Ball", SEAN, YUKI, "--title Belt")
    gm.json("card book Ball", MAYA, YUKI)
    assert "on the same night" in gm.refused("card move Ball --on 2024-02-03")


@pytest.mark.parametrize("nights", [("2024-02-03", "2024-03-16"), ("2024-03-16", "2024-02-03")])
def test_two_filled_cards_share_no_pairing(gm, nights):
    pairs = []
    for night in nights:
        gm.json("card create", night, "--on", night)
        gm.json("card fill", night)
        pairs += [frozenset((bout["red"], bout["blue"])) for bout in gm.json("card show", night)["bouts"]]
    assert len(set(pairs)) == len(pairs) == 4


@pytest.mark.parametrize("later", [("weigh-in", MAYA, 200), ("boxer retire", MAYA)])
def test_a_booking_is_judged_for_its_night(gm, later):
    gm.json("card create Gala --on 2024-01-20")
    gm.json("card book Gala", MAYA, DEE)
    gm.json(*later, "--date 2024-02-10")
    assert gm.json("card show Gala")["bouts"][0]["trouble"] is None
    gm.json("card move Gala --on 2024-02-17")
    assert MAYA in gm.json("card show Gala")["bouts"][0]["trouble"]


@pytest.fixture
def cup(gm):
    gm.json("tournament create Cup --kind knockout", MAYA, DEE, SEAN, YUKI)
    for winner, loser in ((MAYA, YUKI), (DEE, SEAN), (MAYA, DEE)):
        gm.win(winner, loser)
    return gm


def test_an_overturned_final_is_due_again_and_can_be_given_back(cup):
    cup.json("bout overturn 3 --no-contest")
    shown = cup.json("tournament show Cup")
    assert (shown["winner"], shown["rounds"][1][0]["state"]) == (None, "due")
    cup.json("bout overturn 3 --winner", DEE)
    assert cup.json("tournament show Cup")["winner"] == DEE
    assert cup.notes() == []


def test_where_a_boxer_has_fought_on_the_bracket_marks_the_overturn(cup):
    cup.json("bout overturn 1 --no-contest")
    assert [match["overturned"] for match in cup.json("tournament show Cup")["rounds"][0]] == [True, False]
    assert "Overturned: bout 1" in cup.text("tournament show Cup")
    cup.json("publish site")
    assert "Bout 1, overturned" in next(Path("site/tournaments").glob("*.html")).read_text("utf-8")


def test_where_nobody_has_the_pairing_is_due_again(cup):
    cup.json("undo b3")
    cup.json("bout overturn 1 --no-contest")
    assert cup.json("tournament show Cup")["rounds"][0][0]["state"] == "due"


def test_a_script_undoes_anothers_entry_only_by_its_number(gm):
    entry = gm.json("train", MAYA, "speed", "--by Pat")["entry"]
    assert f"undo {entry}" in gm.refused("undo --by GM")
    assert gm.sheet(MAYA)["xp"]["speed"] == 1
    gm.json("undo", entry, "--by GM")
    assert gm.sheet(MAYA)["xp"]["speed"] == 0
