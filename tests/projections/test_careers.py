"""The handbook's tables for careers, and one test for each ruling."""

import pytest

from campaign.parsing.values import read_weight
from projections.abilities import max_stamina, modifier
from projections.book import Book
from projections.career_points import career_rank
from projections.divisions import LIMITS, division_named, division_of
from projections.specialties import specialties_earned
from tests.gm import ARRAY, DEE, MAYA, SEAN, YUKI

POUNDS = [105, 108, 112, 115, 118, 122, 126, 130, 135, 140, 147, 154, 160, 168, 175, 200, 224]


def test_the_tables_of_modifiers_ranks_stamina_and_specialties():
    assert [modifier(score) for score in range(3, 21)] == [-4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert [max_stamina(score, 6) for score in (3, 10, 20)] == [2, 6, 11]
    assert [specialties_earned(Book(), points) for points in (0, 5, 6, 23, 24, 99)] == [1, 1, 2, 4, 5, 5]
    bands = {"Amateur": (0, 2), "Rising Amateur": (3, 5), "Elite Amateur": (6, 8), "Professional Prospect": (9, 12)}
    bands |= {"Contender": (13, 17), "Title Challenger": (18, 23), "World Champion": (24, 500)}
    assert all(career_rank(Book(), points) == rank for rank, band in bands.items() for points in band)


@pytest.mark.parametrize(("at", "limit"), list(enumerate(POUNDS)))
def test_each_divisions_limit_is_inclusive_in_both_units(at, limit):
    own, above, kilograms = list(LIMITS)[at], list(LIMITS)[at + 1], round(limit * 0.45359237, 1)
    weights = (f"{limit}", f"{kilograms}kg", f"{limit + 0.1}", f"{kilograms + 0.1:.1f} kg")
    assert [division_of(read_weight(weight)) for weight in weights] == [own, own, above, above]


def test_stones_and_the_other_names_of_divisions():
    assert [read_weight(text).amount for text in ("10st 7", "10 stone 7 lbs", "11st", "146½", "66,7kg")] == [
        147,
        147,
        154,
        146.5,
        66.7,
    ]
    names = ("strawweight", "JUNIOR-welterweight", "super middle", "heavy", "Jr. Middleweight")
    assert list(map(division_named, names)) == [
        "Minimumweight",
        "Super Lightweight",
        "Super Middleweight",
        "Heavyweight",
        "Super Welterweight",
    ]


def test_a_new_boxer_has_the_standard_array_a_specialty_and_a_story(empty):
    story = dict.fromkeys(("identity", "hometown", "style", "gym", "reason", "goal", "rival", "stake", "player"), "x")
    empty.add("Ada", "--age 21", *(f"--{field} x" for field in story))
    sheet = empty.sheet("ada")
    assert list(sheet["scores"].values()) == [15, 16, 13, 12, 10, 8, 10]
    assert (sheet["modifiers"]["speed"], sheet["max_stamina"], sheet["specialties_available"]) == (3, 6, 0)
    assert (sheet["story"], set(sheet["xp"].values()), sheet["rating"]) == (story | {"age": "21"}, {0}, 1500)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (f"{ARRAY} --power 16 --specialty a:power", "15, 14, 13, 12, 10, 8"),
        (f"{ARRAY} --recovery 12 --specialty a:power", "Recovery 10"),
        (f"{ARRAY} --specialty a:power --record 1-0-0", "--custom"),
        (ARRAY, "one specialty"),
        (f"{ARRAY} --specialty a:luck", 'no ability "luck"'),
        (f"{ARRAY} --custom --power 21", "from 3 to 20"),
        (f"{ARRAY} --custom --xp power:3", "from 0 to 2"),
        (f"{ARRAY} --custom --weight nan", "not a weight"),
        ("--custom --power 12", "no score for Speed"),
    ],
)
def test_a_wrong_sheet_is_refused(empty, options, message):
    assert message in empty.refused("boxer add Ada --weight 140", options)


def test_a_custom_sheet_is_taken_as_it_stands_and_says_so(empty):
    empty.custom("Ada", "--power 20 --recovery 3 --specialty Hook:power --xp speed:2 --career-points 9 --record 4-1-0")
    sheet = empty.sheet("Ada")
    assert (sheet["scores"]["power"], sheet["xp"]["speed"], sheet["specialties_available"]) == (20, 2, 1)
    assert "custom sheet" in empty.text("boxer show Ada")


def test_names_match_whatever_their_case_accents_or_spacing(gm):
    assert gm.sheet("  SEAN   o’rourke")["name"] == SEAN
    assert "Did you mean Maya Torres?" in gm.refused("boxer show", "Maia Tores")
    assert "already a boxer" in gm.refused("boxer add", "sean o'rourke", "--weight 140 --custom", ARRAY)
    assert "already a boxer" in gm.refused("boxer rename", MAYA, DEE.upper())


def test_an_opening_balance_covers_earlier_results_which_still_feed_the_rating(gm):
    gm.custom("Ada", "--career-points 9 --record 4-1-0 --date 2024-06-01")
    gm.win("Ada", MAYA, "--date 2024-05-31")
    assert (gm.record("Ada"), gm.sheet("Ada")["career_points"], gm.sheet("Ada")["rating"]) == ("4-1-0", 9, 1516)
    gm.win("Ada", MAYA, "--date 2024-06-01")
    assert (gm.record("Ada"), gm.sheet("Ada")["career_points"], gm.record(MAYA)) == ("5-1-0", 11, "0-2-0")


@pytest.mark.parametrize(("carry", "left"), [("off", 0), ("on", 1)])
def test_three_xp_raise_a_score_and_the_surplus_is_lost_unless_the_league_carries_it(gm, carry, left):
    gm.json("rules set xp-carry-over", carry)
    gm.json("train", MAYA, "speed", "--bonus")
    assert "Speed 10 → 11" in gm.text("train", MAYA, "speed", "--bonus")
    assert (gm.sheet(MAYA)["scores"]["speed"], gm.sheet(MAYA)["xp"]["speed"]) == (11, left)


def test_the_cap_is_on_the_effective_score_and_a_specialty_is_legal_at_nineteen(empty):
    empty.custom("Ada", "--power 19 --career-points 6")
    empty.json("specialty Ada Hook:power")
    assert empty.sheet("Ada")["scores"]["power"] == 20
    assert "already 20" in empty.refused("train Ada power")
    assert "already 20" in empty.refused("specialty Ada Cross:power")
    empty.json("specialty Ada Calm:recovery")
    assert "12 Career Points" in empty.refused("specialty Ada Jab:speed")


@pytest.mark.parametrize(
    ("options", "points"),
    [("", (2, 1)), ("--title Belt", (3, 2)), ("--major", (3, 2)), ("--major --title Belt", (3, 2)),
     ("--title Belt --no-title-point", (2, 1)), ("--method ko", (2, 1)), ("--format sparring", (0, 0))],
)  # fmt: skip
def test_career_points(gm, options, points):
    gm.belt()
    gm.win(MAYA, DEE, *filter(None, [options]))
    assert (gm.sheet(MAYA)["career_points"], gm.sheet(DEE)["career_points"]) == points


def test_sparring_and_no_contests_count_for_nothing(gm):
    gm.json("bout sim", MAYA, DEE, "--format sparring")
    gm.json("bout result", MAYA, DEE, "--no-contest")
    sheet = gm.sheet(MAYA)
    assert (list(sheet["record"].values()), sheet["career_points"], sheet["rating"]) == ([0, 0, 0, 1, 0], 0, 1500)
    gm.json("rules set sparring-points on")
    gm.win(MAYA, DEE, "--format sparring")
    assert (gm.record(MAYA), gm.sheet(MAYA)["career_points"], gm.sheet(MAYA)["rating"]) == ("0-0-0", 2, 1500)


def test_knockouts_are_wins_by_ko_tko_or_stoppage(gm):
    for method in ("ko", "tko", "stoppage", "disqualification", "decision"):
        gm.win(MAYA, DEE, "--method", method)
    assert (gm.sheet(MAYA)["record"]["knockouts"], gm.sheet(DEE)["record"]["knockouts"]) == (3, 0)


def test_boxers_meet_in_one_division_unless_at_a_catchweight_or_sparring(gm):
    gm.belt()
    gm.json("weigh-in", DEE, "150")
    assert "--catchweight" in gm.refused("bout sim", MAYA, DEE)
    assert "never at stake" in gm.refused("bout sim", MAYA, DEE, "--catchweight --title Belt")
    assert "both corners" in gm.refused("bout sim", MAYA, MAYA.lower())
    assert [gm.json("bout sim", MAYA, DEE, way)["bout"] for way in ("--catchweight", "--format sparring")] == [1, 2]


def test_the_four_formats_and_a_titles_default(gm):
    gm.belt()
    ways = ("--format sparring", "--format amateur", "--seed 1", "--title Belt", "--rounds 7")
    assert [gm.json("bout show", gm.json("bout sim", MAYA, DEE, way)["bout"])["rounds"] for way in ways] == [
        3,
        3,
        4,
        12,
        7,
    ]


def test_a_title_moves_only_with_its_holder_and_a_draw_is_a_defense(gm):
    gm.belt()
    gm.belt("Crown")
    gm.json("bout result", MAYA, DEE, "--draw --title Belt")
    assert gm.reigns() == []
    gm.win(MAYA, DEE, "--title Belt")
    assert "held by Maya Torres" in gm.refused("bout sim", DEE, YUKI, "--title Belt")
    gm.json("bout result", MAYA, DEE, "--draw --title Belt")
    gm.json("bout result", MAYA, DEE, "--no-contest --title Belt")
    gm.win(YUKI, MAYA, "--title Belt --title Crown")
    assert (gm.reigns(), gm.reigns("Crown")) == ([(MAYA, 1, False), (YUKI, 0, True)], [(YUKI, 0, True)])
    gm.json("boxer retire", YUKI)
    assert [title["holder"] for title in gm.json("title list")] == [None, None]
    assert "retired" in gm.refused("bout sim", YUKI, DEE)


def test_a_holder_who_leaves_the_division_keeps_the_belt_on_top_and_is_flagged(gm):
    gm.belt()
    gm.win(DEE, YUKI)
    gm.json("title award Belt", MAYA)
    assert "still holds Belt" in gm.run("weigh-in", MAYA, "160").stderr
    assert gm.ranked("welterweight") == [MAYA, DEE, YUKI]
    assert "has left" in gm.text("title list")
    assert "is now a Middleweight" in gm.notes()[0]
    gm.json("title strip Belt")
    assert gm.ranked() == [DEE, YUKI]
    assert "already vacant" in gm.refused("title vacate Belt")


def test_elo_is_unrounded_and_follows_a_boxer_across_divisions(gm):
    gm.win(MAYA, DEE)
    gm.json("bout result", MAYA, YUKI, "--draw")
    gm.json("weigh-in", MAYA, "135")
    rating = 1516 + 32 * (0.5 - 1 / (1 + 10 ** (-16 / 400)))
    assert gm.json("rankings lightweight")[0]["boxers"][0]["rating"] == pytest.approx(rating, abs=1e-9)
    assert " 1515 " in gm.text("rankings lightweight")


def test_level_ratings_go_by_wins_and_then_by_name(gm):
    gm.custom("Zed", "--record 3-0-0")
    gm.json("bout result", YUKI, DEE, "--draw")
    assert gm.ranked() == ["Zed", DEE, YUKI]
    assert "level on rating (1500), so wins 3 against 0" in gm.text("explain Zed")
    assert "so by name" in gm.text("explain", YUKI)


def test_other_orders_and_idleness_are_house_rules(gm):
    gm.json("calendar set 2024-01-15")
    gm.win(MAYA, DEE)
    gm.win(DEE, YUKI, "--major")
    assert gm.ranked()[0] == MAYA
    assert gm.ranked("--order points")[0] == DEE
    gm.json("rules set ranking-order points")
    gm.json("rules set idle-months 6")
    assert (gm.ranked("--as-of 2024-07-15")[0], gm.ranked("--as-of 2024-07-16")) == (DEE, [])


def test_a_house_rule_holds_from_its_date_and_never_alters_a_bout_already_fought(gm):
    gm.win(MAYA, DEE, "--date 2024-01-01")
    gm.win(YUKI, SEAN, "--date 2024-03-01")
    fought = gm.json("bout show", gm.json("bout sim", MAYA, DEE, "--format sparring --date 2024-04-01")["bout"])
    for key, value in (("elo-k", 10), ("sequences", 2), ("rounds-sparring", 1)):
        gm.json("rules set", key, value, "--date 2024-02-01")
    assert (gm.sheet(MAYA)["rating"], gm.sheet(YUKI)["rating"], gm.json("bout show 3")) == (1516, 1505, fought)
    short = f"red: {MAYA}\nblue: {DEE}\nformat: sparring\nfirst red\nrecover\nrecover\n"
    assert gm.json("bout show", gm.json("bout record -", input=short)["bout"])["method"] == "draw"
    assert (
        gm.json("bout show", gm.json("bout record -", input=gm.text("bout export 3"))["bout"])["corners"]
        == fought["corners"]
    )
    assert gm.notes() == []
    assert "xp-carry-over" in gm.refused("rules set luck 3")
    assert "on or off" in gm.refused("rules set xp-carry-over maybe")
    assert "1 to 400" in gm.refused("rules set elo-k 0")
