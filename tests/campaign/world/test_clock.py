"""Regimens, the one clock, and a world that keeps pace."""

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI

MONDAY = "2024-01-01"


@pytest.fixture
def gym(gm):
    gm.json("calendar set", MONDAY)
    gm.json("boxer edit", MAYA, "--player Sam")
    gm.json("boxer adjust", MAYA, f"--score recovery:{10 - gm.sheet(MAYA)['scores']['recovery']}")
    return gm


def sessions(gm, name=MAYA):
    lines = gm.json("log --kind train --boxer", name)
    return [(line["date"], line["summary"].split(" trains ")[1]) for line in lines if line["status"] == "in force"]


def total(sheet):
    return sum(sheet["scores"].values())


def test_sessions_come_one_a_day_from_monday_and_go_with_their_advance(gym):
    gym.json("regimen set", MAYA, "recovery:11", "speed", "--per-week 3")
    assert gym.json("calendar advance 8d")["sessions"] == {MAYA: 4}
    days = [f"2024-01-0{day}" for day in (2, 3, 8, 9)]
    assert sessions(gym) == list(zip(days, ["Recovery"] * 3 + ["Speed"], strict=True))
    gym.json("undo")
    assert (sessions(gym), gym.json("calendar")["today"]) == ([], MONDAY)


def test_many_short_steps_give_what_one_long_one_does(gym):
    gym.json("regimen set", MAYA, "recovery:12", "speed", "--per-week 2")
    gym.json("regimen set", MAYA, "defense", "--date 2024-01-22")
    gym.json("calendar advance 5w")
    at_once = sessions(gym)
    gym.json("undo")
    for step in ("1d", "3d", "10d", "1w", "2w"):
        gym.json("calendar advance", step)
    assert sessions(gym) == at_once
    assert at_once[4:7] == [("2024-01-16", "Recovery"), ("2024-01-22", "Defense"), ("2024-01-23", "Defense")]


def test_whoever_is_out_misses_sessions_and_setting_the_calendar_trains_nobody(gym):
    gym.json("regimen set", MAYA, "recovery")
    gym.json("condition add", MAYA, "flu", "--out --until 2w")
    gym.json("calendar advance 3w")
    gym.json("calendar set 2024-06-01")
    assert sessions(gym) == [("2024-01-22", "Recovery")]


def test_status_says_when_nothing_is_left_to_train(gym):
    gym.json("regimen set", MAYA, "recovery:11", "--per-week 7")
    gym.json("calendar advance 4w")
    assert len(sessions(gym)) == 3
    assert gym.json("status")["nothing_to_train"] == [MAYA]
    assert "nothing left" in gym.refused("camp")


@pytest.mark.parametrize("words", [("power:21",), ("power:x",), ("luck",), ("power", "--per-week 8")])
def test_an_impossible_regimen_is_refused(gym, words):
    assert gym.refused("regimen set", MAYA, *words).startswith("Error")
    assert "has no regimen" in gym.refused("regimen clear", MAYA)


def test_a_camp_follows_the_regimens_or_gives_a_bonus_to_one_session(gym):
    gym.json("regimen set", MAYA, "recovery:11", "speed")
    gym.json("camp --times 4")
    assert [ability for _, ability in sessions(gym)] == ["Recovery"] * 3 + ["Speed"]
    gym.json("camp", f"{DEE}:recovery+,defense")
    assert (gym.sheet(DEE)["xp"]["recovery"], gym.sheet(DEE)["xp"]["defense"]) == (2, 1)


def test_a_boxer_who_reaches_the_cap_stops_and_the_party_trains_on(gym):
    gym.json("boxer adjust", MAYA, "--score recovery:+9")
    camp = gym.json("camp", f"{MAYA}:recovery", f"{DEE}:recovery", "--times 6")
    assert camp["warnings"] == [f"{MAYA}'s Recovery stops at 20, after 3 of the 6 sessions."]
    assert (len(sessions(gym)), len(sessions(gym, DEE))) == (3, 6)


def test_the_world_runs_the_cards_that_it_passes_and_stops_at_one_for_the_table(gym):
    gym.json("card book Early", SEAN, YUKI, "--on 2w")
    gym.json("card book Gala", MAYA, DEE, "--on 8w")
    gym.json("journal add", "A letter comes.", "--date 2024-02-01")
    assert [item["date"] for item in gym.json("status")["agenda"]] == ["2024-02-01"]
    moved = gym.json("calendar advance 20w --world --seed 1")
    assert (moved["to"], moved["stopped_at"], moved["left"][0]["red"]) == ("2024-02-26", "Gala", MAYA)
    assert moved["reached"][0]["summary"] == "Journal: A letter comes."
    assert gym.json("card show Early")["state"] == "fought"
    assert "Gala is tonight" in gym.refused("calendar advance 1w --world")
    gym.win(MAYA, DEE)
    assert gym.json("calendar advance 1w --world")["stopped_at"] is None
    assert gym.json("audit")["errors"] == []


def test_the_world_trains_by_its_rule_and_a_protected_boxer_keeps_pace(gym):
    gym.json("boxer protect", DEE)
    gym.json("rules set world-training 2")
    gym.json("calendar advance 4w")
    assert sessions(gym, SEAN) == []
    gym.json("calendar advance 4w --world --seed 1")
    assert (len(sessions(gym, SEAN)), len(sessions(gym, DEE)), sessions(gym)) == (8, 8, [])


@pytest.mark.parametrize(("seed", "ladder", "rivals"), [(1, "off", 7), (2, "on", 7), (3, "on", 20), (4, "off", 4)])
def test_after_18_months_the_third_best_is_within_8_of_the_player(empty, seed, ladder, rivals):
    empty.json("calendar set", MONDAY)
    empty.json("rules set ladder", ladder)
    empty.add("Ana", "--player Sam")
    empty.json("boxer generate --division welterweight --count", rivals, "--seed", seed)
    empty.json("regimen set Ana power speed defense footwork conditioning ring-iq")
    empty.json("calendar advance 78w --world --seed", seed)
    world = [sheet for sheet in empty.json("boxer list") if sheet["name"] != "Ana"]
    assert abs(sorted(map(total, world))[-3] - total(empty.sheet("Ana"))) <= 8
    assert all(sheet["story"]["rival"] != "Ana" for sheet in world)


def test_after_ten_years_the_world_has_stopped_at_ceilings_of_its_own(empty):
    empty.json("calendar set", MONDAY)
    empty.add("Ana", "--player Sam")
    empty.json("boxer generate --division welterweight --count 12 --seed 1")
    empty.json("regimen set Ana power --per-week 3")
    empty.json("calendar advance 520w --world --seed 1")
    totals = [total(sheet) for sheet in empty.json("boxer list") if sheet["name"] != "Ana"]
    assert max(totals) < 140
    assert len(set(totals)) > 5


def test_the_intake_keeps_four_amateurs_as_others_turn_professional(empty):
    empty.json("calendar set", MONDAY)
    empty.json("rules set ladder on")
    empty.add("Ana", "--player Sam")
    moved = empty.json("calendar advance 104w --world --turnover --seed 1")
    world = [sheet for sheet in empty.json("boxer list") if sheet["name"] != "Ana"]
    assert sum(sheet["level"] == "amateur" for sheet in world) == 4
    assert len(moved["turned_pro"]) == len(world) - 4 > 0
    assert all(sheet["career_points"] >= 9 for sheet in world if sheet["level"] == "pro")
    assert empty.notes() == []
