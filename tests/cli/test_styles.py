"""The preset `styles` in a league: its keys, plans with a range, fighting in style, and what the lab says of them."""

import re

import pytest

from campaign.games.ring.styles import STYLES
from tests.gm import DEE, MAYA, YUKI, impact

ODDS = ("odds", MAYA, DEE, "--trials 20 --seed 1")
NEW_KEYS = {"repeat-penalty": "0", "range-edge": "0", "heavy-hands": "never", "fight-in-style": "off"}


@pytest.fixture
def styled(gm):
    """Maya is an out-boxer, and Dee has none of the six styles."""
    gm.json("rules preset styles")
    gm.json("boxer edit", MAYA, "--style 'OUT boxer'")
    gm.json("boxer edit", DEE, "--style Southpaw")
    return gm


def rules(gm):
    return {rule["key"]: rule["value"] for rule in gm.json("rules") if rule["key"] in NEW_KEYS}


def sim(gm):
    bout = gm.json("bout sim", MAYA, DEE, "--seed 1")["bout"]
    return gm.text("bout export", bout).split("\n\n", 1)[1]


@pytest.mark.parametrize("preset", ["handbook", "distance"])
def test_the_other_presets_turn_all_four_keys_off(styled, preset):
    assert rules(styled).items().isdisjoint(NEW_KEYS.items())
    styled.json("rules preset", preset)
    assert rules(styled) == NEW_KEYS


@pytest.mark.parametrize(
    ("key", "value", "takes"),
    [("heavy-hands", "21", "3 to 20 or never"), ("range-edge", "11", "0 to 10"), ("repeat-penalty", "-1", "0 to 10")],
)
def test_a_value_out_of_bounds_is_refused_with_what_the_key_takes(gm, key, value, takes):
    assert takes in gm.refused("rules set", key, value)


def test_heavy_hands_can_be_turned_off_again(gm):
    gm.json("rules set heavy-hands 15")
    assert impact(gm.json("rules set heavy-hands never")) == ["heavy-hands: 15 → never"]


def test_a_transcript_can_do_without_the_leagues_heavy_hands(styled):
    styled.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nrule: heavy-hands never\nfirst red\nstop blue\n")
    assert "heavy-hands" not in [rule["key"] for rule in styled.json("bout show 1")["house_rules"]]
    assert "rule: heavy-hands never" in styled.text("bout export 1")


def test_a_bout_says_that_the_handbook_never_has_heavy_hands(styled):
    sim(styled)
    assert re.search(r"heavy-hands\s+\d+\s+\(not\s+never\)", styled.text("bout show 1"))


def test_an_exported_bout_is_the_same_in_a_league_that_has_left_the_preset(styled):
    sim(styled)
    transcript = styled.text("bout export 1")
    styled.json("rules preset handbook")
    styled.json("bout record -", input=transcript)
    assert styled.json("bout show 2")["corners"] == styled.json("bout show 1")["corners"]
    assert styled.json("audit")["errors"] == []


def test_a_boxer_without_a_plan_fights_as_their_style_would_plan(styled):
    in_style = sim(styled)
    styled.json("rules set fight-in-style off")
    assert sim(styled) != in_style
    styled.json("plan set", MAYA, "--like out-boxer")
    assert sim(styled) == in_style


def test_a_boxers_own_plan_comes_before_their_style(styled):
    styled.json("plan set", MAYA, "--punch uppercut")
    assert set(re.findall(r"(?m)^red (jab|cross|hook|uppercut)", sim(styled))) == {"uppercut"}


def test_a_boxer_without_a_plan_is_told_how_their_style_fights(styled):
    assert styled.json("plan show", MAYA)["in_style"].startswith("out-boxer: jab or cross; to the head; at outside")


def test_a_style_has_a_range_only_where_range_matters_and_a_stored_plan_stays(gm):
    gm.json("plan set", MAYA, "--like out-boxer")
    gm.json("rules preset styles")
    gm.json("plan set", DEE, "--like out-boxer")
    assert [gm.json("plan show", name)["plan"]["range"] for name in (MAYA, DEE)] == [None, "outside"]


def test_an_amended_plan_keeps_its_range_until_that_is_unset(styled):
    entry = styled.json("plan set", DEE, "--range inside")["entry"]
    entry = styled.json("amend", entry, "--target body")["entry"]
    assert styled.json("plan show", DEE)["plan"]["about"] == "to the body; at inside range"
    styled.json("amend", entry, "--unset range")
    assert styled.json("plan show", DEE)["plan"]["range"] is None


def test_a_range_that_would_do_nothing_draws_a_warning(gm):
    assert "range-edge is 0" in gm.json("plan set", DEE, "--range inside")["warnings"][0]


def test_an_unknown_range_is_refused_with_the_three(gm):
    assert "inside, mid, outside" in gm.refused("plan set", DEE, "--range far")


def test_odds_fight_by_a_plan_unless_told_not_to(gm):
    plain = gm.json(*ODDS)
    gm.json("plan set", MAYA, "--punch jab")
    planned = gm.json(*ODDS)
    assert planned["plans"] == {"red": True, "blue": False}
    assert planned["red"] < plain["red"]
    assert f"Only {MAYA} fought by a plan" in gm.text(*ODDS)
    assert gm.json(*ODDS, "--no-plans") == plain


def test_odds_leave_out_a_plan_that_is_dated_ahead(gm):
    gm.json("plan set", MAYA, "--punch jab --date 2999-01-01")
    assert gm.json(*ODDS)["plans"] == {"red": False, "blue": False}


def test_odds_can_try_how_it_would_go_without_styles(styled):
    odds = styled.json(*ODDS, "--set fight-in-style=off")
    assert (odds["as_they_are"]["plans"]["red"], odds["plans"]["red"]) == (True, False)


def test_an_offer_goes_by_no_more_of_an_opponent_than_a_public_style(styled, monkeypatch):
    monkeypatch.setattr("campaign.lab.offers.FEWEST_TRIALS", 25)
    monkeypatch.setattr("campaign.lab.offers.GOOD_TO", 1)

    def chances():
        return {offer["opponent"]: offer["chance"] for offer in styled.json("offers", DEE)}

    public = chances()
    styled.json("plan set", MAYA, "--punch jab --recover-at 99")
    assert chances() == public
    styled.json("boxer edit", MAYA, "--secret style")
    secret = chances()
    assert secret != public
    styled.json("boxer edit", MAYA, "--style Southpaw")
    assert chances() == secret


def test_an_offer_does_not_go_by_a_style_while_stories_are_hidden(styled, monkeypatch):
    monkeypatch.setattr("campaign.lab.offers.FEWEST_TRIALS", 25)
    monkeypatch.setattr("campaign.lab.offers.GOOD_TO", 1)
    styled.json("publish site --hide stories")
    hidden = styled.json("offers", DEE)
    styled.json("boxer edit", MAYA, "--style Southpaw")
    assert styled.json("offers", DEE) == hidden


def test_an_offer_goes_by_the_boxers_own_plan(gm, monkeypatch):
    monkeypatch.setattr("campaign.lab.offers.FEWEST_TRIALS", 25)
    monkeypatch.setattr("campaign.lab.offers.GOOD_TO", 1)
    unplanned = sum(offer["chance"] for offer in gm.json("offers", YUKI))
    gm.json("plan set", YUKI, "--punch jab --recover-at 99")
    assert sum(offer["chance"] for offer in gm.json("offers", YUKI)) < unplanned


def test_balance_measures_plans_only_when_asked(gm):
    assert gm.json("balance --bouts 2")["now"]["plans"] is None


def test_balance_gives_each_style_a_chance_against_each_other(gm):
    styles = gm.json("balance --plans --preset styles --bouts 3 --seed 1")["tried"]["plans"]["styles"]
    assert {style: set(others) for style, others in styles.items()} == {each: set(STYLES) - {each} for each in STYLES}
    assert styles["slugger"]["swarmer"] + styles["swarmer"]["slugger"] == pytest.approx(1)


def test_balance_finds_the_one_right_punch(gm):
    rigged = "--set hook-health=100 --set hook-accuracy=20 --set jab-accuracy=-20"
    punches = gm.json("balance --plans --bouts 8 --seed 1", rigged)["tried"]["plans"]["punches"]
    assert punches["jab"] == 0 < punches["hook"]


def test_balance_draws_the_circle_of_styles(gm):
    assert re.search(r"(?m)^5 Pressure-fighter( +(\d+%|·)){7}", gm.text("balance --plans --bouts 2 --seed 1"))


def test_in_the_lab_boxers_fight_in_their_styles_where_that_is_a_rule(gm):
    for boxer in gm.json("boxer list"):
        gm.json("boxer edit", boxer["name"], "--style out-boxer")
    report = gm.json("balance --set fight-in-style=on --bouts 4 --seed 1")
    assert report["tried"]["punches"]["uppercut"] == 0 < report["now"]["punches"]["uppercut"]
