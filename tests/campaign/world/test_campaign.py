"""The preset `campaign`: a world that is made at once, and then lives by the calendar alone."""

import shutil
from collections import Counter

import pytest

from tests.gm import GM

BELTS = ["Welterweight Gloves", "Welterweight Regional Title", "Welterweight World Title"]


@pytest.fixture(scope="module")
def world_file(tmp_path_factory):
    gm = GM(tmp_path_factory.mktemp("world") / "league.ringbook")
    gm.json("init --preset campaign")
    gm.json("calendar set 2030-01-05")
    gm.json("world create --division welterweight --size 14 --seed 1")
    return gm.path


@pytest.fixture
def world(world_file, tmp_path):
    return GM(shutil.copy(world_file, tmp_path))


def active(gm):
    return [sheet for sheet in gm.json("boxer list") if not sheet["retired"]]


def test_a_new_world_has_every_stage_and_three_belts_with_holders_and_is_undone_as_one(world):
    assert {sheet["stage"] for sheet in active(world)} == {"rising", "prime", "fading"}
    assert Counter(sheet["level"] for sheet in active(world)) == {"pro": 10, "amateur": 4}
    assert [title["name"] for title in world.json("title list") if title["holder"]] == BELTS
    assert [row["titles"] for row in world.json("rankings")[0]["boxers"][:2]] == [[BELTS[2]], [BELTS[1]]]
    assert world.json("audit")["notes"] == []
    world.json("undo")
    assert world.json("boxer list") + world.json("title list") == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--division welter", "has its world already"),
        ("--size 9", "needs a division"),
        ("--division fly --size 7", "from 8 to 100"),
    ],
)
def test_a_world_is_refused_with_its_cause(world, options, cause):
    assert cause in world.refused("world create", options)


def test_a_plain_advance_moves_the_world_by_the_rule_unless_it_is_told_not_to(world):
    assert world.json("calendar advance 2m --no-world")["bouts"] == 0
    assert world.json("calendar advance 2m")["bouts"] > 0
    assert world.json("calendar")["today"] == "2030-05-05"


def test_a_dry_run_and_a_real_one_agree(world):
    tried = world.json("calendar advance 6m --seed 2 --dry-run")
    assert world.json("calendar advance 6m --seed 2") == tried | {"dry_run": False}


def test_four_years_keep_the_size_the_belts_apart_and_the_champions_busy(world):
    moved = world.json("calendar advance 4y --seed 3")
    fights = [bout for bout in moved["title_fights"] if BELTS[2] in bout["titles"]]
    assert moved["retired"]
    assert abs(len(active(world)) - 14) <= 2
    assert 8 <= len(fights) <= 12
    assert len({title["holder"] for title in world.json("title list")}) == 3
    audit = world.json("audit")
    assert audit["errors"] + audit["notes"] == []


def test_the_preset_takes_nothing_from_a_league_under_way_and_one_undo_leaves_it(gm):
    gm.belt()
    gm.win("Maya Torres", "Dee Okafor", "--title Belt --date 2020-01-01")
    before = gm.views()
    assert {change["kind"] for change in gm.json("rules preset campaign")["impact"]} == {"rule", "ladder"}
    assert gm.json("status")["defenses_due"] == []
    gm.json("undo")
    assert gm.views() == before


def test_with_turnover_a_ladder_keeps_a_division_near_its_size(empty):
    empty.json("calendar set 2030-01-05")
    empty.json("rules set ladder on")
    empty.json("boxer generate --count 12 --division welterweight --seed 1")
    moved = empty.json("calendar advance 4y --world --turnover --seed 1")
    assert len(moved["debuts"]) > 8
    assert abs(len(active(empty)) - 12) <= 2


def test_a_players_or_a_protected_boxer_never_retires_unasked(trio):
    trio.json("rules preset campaign")
    trio.json("boxer protect Bo")
    for name in ("Ana", "Bo", "Cy"):
        trio.json("boxer edit", name, "--age 60")
    assert {"Ana", "Bo", "Cy"} & set(trio.json("calendar advance 2y --seed 1")["retired"]) == {"Cy"}


def test_a_protected_boxer_trains_though_the_world_trains_only_for_bouts(trio):
    trio.json("boxer protect Bo")
    trio.json("calendar advance 1y --world --seed 1")
    assert 3 <= len(trio.json("log --kind train --boxer Bo")) <= 10


@pytest.mark.parametrize(
    ("start", "span", "end"),
    [("2030-01-31", "1m", "2030-02-28"), ("2028-02-29", "1y", "2029-02-28"), ("2030-11-15", "3 months", "2031-02-15")],
)
def test_a_span_can_be_in_months_or_years(trio, start, span, end):
    trio.json("calendar set", start)
    assert trio.json("calendar advance", span)["to"] == end


def test_a_span_of_years_past_the_calendar_is_refused(trio):
    assert "runs off the end" in trio.refused("card create Gala --on 9000y")


def test_a_league_is_renamed_and_the_undo_puts_the_name_back(trio):
    trio.json("league rename Docks")
    assert trio.json("status")["league"] == "Docks"
    assert "already named" in trio.refused("league rename Docks")
    trio.json("undo")
    assert trio.json("status")["league"] == "league"
