"""The lab's measurements, and the preset and techniques that were tuned by them."""

from itertools import combinations, islice

import pytest
from attrs import evolve

from campaign.bouts.terms import Booking
from campaign.games.dice import Chance
from campaign.lab import margins
from campaign.lab.edges import DESIGN, ability_gains, ability_worths, technique_lessons, technique_worths
from campaign.lab.pairings import openings
from campaign.lab.tally import tally, watch
from campaign.lab.trials import Matchup
from campaign.lab.tried_rules import Proposal, try_rules
from events.stock import STOCK_TECHNIQUES
from events.values import Ability, Method, Punch, SpecialPunch, Technique
from projections.book import Book


def novices(count, preset="handbook", *settings, rounds=4):
    book, booking = Book(), Booking(rounds=rounds)
    try_rules(book, Proposal(preset, settings), booking)
    return list(islice(openings(book, [], booking, Chance(1, "test")), count))


def tallied(bouts):
    return tally(map(watch, bouts))


def worths_of(bouts, techniques):
    return technique_worths(technique_lessons(techniques, matchup) for matchup in bouts)


def test_a_made_up_novice_has_the_standard_array_and_a_specialty():
    sheets = {tuple(sorted(opening.red.scores.values())) for opening, _ in novices(30)}
    assert sheets == {(8, 10, 10, 12, 13, 14, 17), (8, 10, 10, 12, 13, 15, 16), (8, 10, 10, 12, 14, 15, 15)}


def test_the_distance_preset_meets_its_targets():
    four, twelve = tallied(novices(400, "distance")), tallied(novices(200, "distance", rounds=12))
    assert four.stopped[0].value <= 0.10
    assert 0.50 <= four.distance.value <= 0.75
    assert 0.20 <= twelve.distance.value <= 0.45
    assert all(share.value >= 0.10 for run in (four, twelve) for share in run.punches.values())


def test_by_the_handbook_bouts_end_early_and_the_uppercut_rules():
    run = tallied(novices(300))
    assert run.stopped[0].value == pytest.approx(0.44, abs=0.07)
    assert run.distance.value < 0.08
    assert run.punches[Punch.UPPERCUT].value > 0.5
    assert run.punches[Punch.JAB].value < 0.1


def test_where_the_first_blow_ends_it_every_bout_is_stopped_in_round_one():
    run = tallied(novices(20, "handbook", "jab-health=100", "jab-accuracy=20"))
    assert [figure.value for figure in run.stopped] == [1, 0, 0, 0]
    assert run.distance.value == run.methods[Method.DECISION].value == 0


def test_the_design_gives_each_ability_to_each_corner_alike_and_apart_from_the_others():
    columns = list(zip(*DESIGN, strict=True))
    assert len(columns) == len(Ability)
    assert all(column.count("R") == 4 for column in columns)
    for one, other in combinations(columns, 2):
        assert sum(a == b for a, b in zip(one, other, strict=True)) == 4


def test_without_a_rest_recovery_is_worth_nothing_and_power_is_worth_something():
    worths = ability_worths(map(ability_gains, novices(150, rounds=1)))
    assert abs(worths[Ability.RECOVERY].value) < worths[Ability.RECOVERY].margin < 0.03
    assert worths[Ability.POWER].value > worths[Ability.POWER].margin


@pytest.mark.parametrize("preset", ["handbook", "distance"])
@pytest.mark.slow
def test_each_stock_technique_is_used_and_helps_without_deciding_the_bout(preset):
    worths = worths_of(novices(400, preset), list(STOCK_TECHNIQUES.values()))
    assert list(worths) == ["Feint", "Combination", "Force the guard"]
    for technique in worths.values():
        assert technique.uses.value > 0.5
        assert 0 < technique.worth.value < 0.2


def test_a_technique_that_is_worse_than_a_punch_is_never_used_and_does_no_harm():
    slap = Technique("Slap", punch=SpecialPunch(Punch.JAB, Ability.POWER, 2, 6))
    worth = worths_of(novices(30), [slap])["Slap"]
    assert worth.uses.value == worth.worth.value == 0


def test_a_technique_is_counted_for_whichever_corner_knows_it():
    bomb = Technique("Bomb", punch=SpecialPunch(Punch.HOOK, Ability.POWER, 1, 60, 20), uses=1)
    bouts = novices(20, "distance")
    taught = [Matchup(evolve(each, blue=evolve(each.blue, techniques=(bomb,))), plans) for each, plans in bouts]
    assert tallied(taught).techniques["Bomb"].value == 1


def test_margins_are_the_textbooks_for_many_bouts_and_never_nothing_for_a_few():
    assert margins.share(500, 1000) == pytest.approx((0.5, 0.031), abs=0.0005)
    assert margins.mean([0, 1] * 500) == pytest.approx((0.5, 0.031), abs=0.0005)
    assert margins.ratio([0, 10] * 500, [10] * 1000) == pytest.approx((0.5, 0.031), abs=0.0005)
    assert margins.share(0, 1).margin > 0.4
    assert margins.mean([0]).margin > 0.4
