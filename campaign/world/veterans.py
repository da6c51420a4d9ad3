"""A made-up past for a made-up boxer: about what seasons would have made of them."""

from attrs import evolve

from campaign.games.dice import Chance
from campaign.world.invented_names import FOCUSES
from campaign.world.talent import Talent, build_of, growth_is_slow, talent_from
from events.facts import BoxerRegistered
from events.values import Balance, FirstSheet, Record, Specialty
from projections.abilities import CAP
from projections.book import FIRST_RATING, Book
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts
from projections.specialties import SPECIALTY_BONUS, specialties_earned
from projections.training import xp_for_a_rise

NOVICE = "novice"
EXPERIENCE = (NOVICE, "pro", "elite")
FIRST_ELITE_RANK = "Title Challenger"
WINS_IN_A_HUNDRED = {"pro": 65, "elite": 85}
RATING_A_WIN = 12  # for each that is not offset by a loss
MOST_RATING_GAINED = 400
BOUTS_A_YEAR = 4
XP_A_BOUT = 2
XP_A_YEAR = 52  # under `slow-growth`, at the players' pace
OLDEST = 35


def seasoned(book: Book, novice: BoxerRegistered, experience: str, chance: Chance) -> BoxerRegistered:
    """Return a professional with a made-up past, on the way to a rank.

    The Career Points, the record, the rating and the sheet all agree with each other.
    """
    assert novice.story
    starts = rank_starts(book)
    pro, elite = starts[FIRST_PROFESSIONAL_RANK], starts[FIRST_ELITE_RANK]
    points = (pro if experience == "pro" else elite) + chance.below(elite - pro)
    wins = round(points * WINS_IN_A_HUNDRED[experience] / (100 + WINS_IN_A_HUNDRED[experience]))
    record = Record(wins, points - 2 * wins, knockouts=chance.below(wins + 1))  # a win gives 2 points, and a loss 1
    age = min(OLDEST, int(novice.story["age"]) + record.bouts // BOUTS_A_YEAR)
    return evolve(
        novice,
        sheet=trained(book, novice, points, record.bouts, chance),
        balance=balance_of(points, record),
        story=novice.story | {"age": str(age)},
        pro=True,
    )


def balance_of(points: int, record: Record) -> Balance:
    """Return what a boxer carries in, with the rating that their record would have earned."""
    return Balance(
        points, record, rating=FIRST_RATING + min(MOST_RATING_GAINED, RATING_A_WIN * (record.wins - record.losses))
    )


def trained(book: Book, novice: BoxerRegistered, points: int, bouts: int, chance: Chance) -> FirstSheet:
    """Return a novice's sheet after the training that goes with so many bouts, and the specialties of their points."""
    assert novice.sheet
    talent = talent_from(novice.boxer, novice.talent, growth_is_slow(book))
    build = build_of(book, talent, novice.story or {})
    scores, chosen = dict(novice.sheet.scores), list(novice.sheet.specialties)
    scores[chosen[0].ability] += SPECIALTY_BONUS
    while len(chosen) < specialties_earned(book, points) and (ability := build.for_a_specialty(scores, chance)):
        chosen.append(Specialty(chance.pick(FOCUSES[ability]), ability))
        scores[ability] = min(CAP, scores[ability] + SPECIALTY_BONUS)
    xp = _xp_earned(book, talent, bouts)
    while xp >= xp_for_a_rise(book, 0) and (ability := build.to_train(scores, chance)):
        xp -= xp_for_a_rise(book, scores[ability])
        scores[ability] += xp >= 0
    return FirstSheet(scores, tuple(chosen), custom=True)


def _xp_earned(book: Book, talent: Talent, bouts: int) -> int:
    if growth_is_slow(book):
        return XP_A_YEAR * bouts * talent.pace // (100 * BOUTS_A_YEAR)
    return XP_A_BOUT * bouts
