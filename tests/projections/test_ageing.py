"""Careers that end: slow growth, age, and a new start as a professional."""

import pytest

from tests.gm import impact


@pytest.fixture
def aged(trio):
    """Ana is 33, in a league where primes end from 29."""
    trio.json("rules set ageing 29")
    trio.json("boxer edit Ana --age 33")
    return trio


def total(gm, name="Ana"):
    return sum(gm.sheet(name)["scores"].values())


def rolls(gm, name="Ana"):
    return gm.json("explain", name)["age_rolls"]


def test_a_high_score_takes_the_square_of_its_excess_in_xp_as_well(trio):
    trio.json("rules set slow-growth 10")
    assert trio.sheet("Ana")["xp_needed"] == {
        "power": 28, "speed": 39, "footwork": 12, "defense": 7, "conditioning": 3, "ring-iq": 3, "recovery": 3,
    }  # fmt: skip
    trio.json("train Ana defense --times 6")
    assert impact(trio.json("train Ana defense")) == ["Ana: Defense 12 → 13", "Ana: Defense XP 6 → 0 of 12"]


def test_nobody_ages_by_the_handbook(trio):
    trio.json("boxer edit Ana --age 50")
    trio.json("calendar advance 2y")
    assert (trio.sheet("Ana")["stage"], rolls(trio)) == (None, [])
    assert "Nobody ages" in trio.refused("boxer age Ana --roll 1")


def test_a_boxer_without_an_age_joined_at_24_and_is_in_their_prime_a_year_later(aged):
    assert aged.sheet("Bo")["stage"] == "rising"
    aged.json("calendar advance 1y")
    assert (aged.sheet("Bo")["stage"], rolls(aged, "Bo")) == ("prime", [])
    assert "too young" in aged.refused("boxer age Bo --roll 1")


@pytest.mark.parametrize(("knockouts", "roll", "stage"), [(0, 5, "fading"), (0, 6, "prime"), (1, 6, "fading")])
def test_a_roll_that_does_not_beat_the_wear_ends_the_prime_and_takes_nothing(aged, knockouts, roll, stage):
    for _ in range(knockouts):
        aged.win("Bo", "Ana", "--method ko")
    before = total(aged)
    aged.json("boxer age Ana --roll", roll)
    assert (aged.sheet("Ana")["stage"], total(aged)) == (stage, before)


def test_a_fading_boxer_loses_points_from_their_highest_scores(aged):
    aged.json("boxer age Ana --roll 1")
    assert impact(aged.json("boxer age Ana --roll 7")) == ["Ana: Power 15 → 14", "Ana: Speed 16 → 14"]


def test_the_losses_follow_a_correction_to_the_roll_that_ended_the_prime(aged):
    before, first = total(aged), aged.json("boxer age Ana --roll 1")["entry"]
    aged.json("boxer age Ana --roll 7")
    aged.json("amend", first, "--roll 20")
    assert (aged.sheet("Ana")["stage"], total(aged)) == ("prime", before)


def test_a_mended_age_takes_back_what_the_wrong_one_cost(aged):
    before = total(aged)
    aged.json("calendar advance 6y --seed 1")
    assert total(aged) < before
    aged.json("boxer edit Ana --age 25")
    assert (aged.sheet("Ana")["stage"], total(aged)) == ("prime", before)


def test_a_loss_can_be_amended_to_another_ability_or_to_none(aged):
    aged.json("boxer age Ana --roll 1")
    before, entry = aged.sheet("Ana")["scores"], aged.json("boxer age Ana --roll 7")["entry"]
    aged.json("amend", entry, "--lose recovery")
    assert aged.sheet("Ana")["scores"] == before | {"recovery": 9}
    aged.json("amend", entry, "--unset lose")
    assert aged.sheet("Ana")["scores"] == before


def test_an_advance_rolls_twice_a_year_and_one_undo_takes_that_back(aged):
    before = aged.sheet("Ana")
    tried = aged.json("calendar advance 728d --seed 4 --dry-run")
    assert aged.json("calendar advance 728d --seed 4")["impact"] == tried["impact"]
    assert len(rolls(aged)) == 4
    aged.json("undo")
    assert aged.sheet("Ana") == before


def test_short_steps_roll_on_the_days_that_a_long_one_does_and_no_day_is_rolled_twice(aged):
    aged.json("calendar advance 52w")
    days = [roll["date"] for roll in rolls(aged)]
    aged.json("undo")
    for _ in range(4):
        aged.json("calendar advance 13w")
    aged.json("calendar set 2030-01-05")
    aged.json("calendar advance 52w")
    assert [roll["date"] for roll in rolls(aged)] == days


def test_a_new_professional_is_unranked_at_a_newcomers_rating_until_their_debut(trio):
    trio.json("rules set ladder on")
    trio.json("rules set pro-debut on")
    trio.win("Ana", "Cy")
    for name in ("Ana", "Bo"):
        trio.json("boxer turn-pro", name)
    assert (trio.sheet("Ana")["rating"], trio.ranked("--level pro")) == (1500, [])
    trio.win("Bo", "Ana")
    [_, ana] = trio.json("rankings --level pro")[0]["boxers"]
    assert (ana["record"]["wins"], ana["level_record"]["wins"], ana["level_record"]["losses"]) == (1, 0, 1)


def test_a_record_that_was_carried_in_counts_at_the_level_where_the_boxer_joined(trio):
    trio.custom("Vet", "--record 3-1-0 --career-points 7")
    assert trio.json("rankings")[0]["boxers"][0]["level_record"] is None
    trio.json("rules set ladder on")
    assert trio.json("rankings")[0]["boxers"][0]["level_record"]["wins"] == 3
    trio.json("boxer turn-pro Vet")
    assert trio.json("rankings")[0]["boxers"][0]["level_record"]["wins"] == 0
