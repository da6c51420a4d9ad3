"""A made-up past for a made-up boxer: about what seasons would have made of them on the way to a rank."""

from attrs import evolve

from campaign.games.dice import Chance
from campaign.world.invented_names import FOCUSES
from events.facts import BoxerRegistered
from events.values import Ability, Balance, FirstSheet, Record, Scores, Specialty
from projections.abilities import CAP
from projections.book import FIRST_RATING, Book
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts
from projections.specialties import SPECIALTY_BONUS, specialties_earned
from projections.training import xp_per_rise

NOVICE = "novice"
EXPERIENCE = (NOVICE, "pro", "elite")
FIRST_ELITE_RANK = "Title Challenger"
WINS_IN_A_HUNDRED = {"pro": 65, "elite": 85}
RATING_A_WIN = 12  # for each that is not offset by a loss
BOUTS_A_YEAR = 4
OLDEST = 35


def seasoned(book: Book, novice: BoxerRegistered, experience: str, chance: Chance) -> BoxerRegistered:
    """Return a boxer with a made-up past.

    The Career Points, the record, the rating and the sheet all agree with each other.
    """
    assert novice.sheet and novice.story
    starts = rank_starts(book)
    pro, elite = starts[FIRST_PROFESSIONAL_RANK], starts[FIRST_ELITE_RANK]
    points = (pro if experience == "pro" else elite) + chance.below(elite - pro)
    wins = round(points * WINS_IN_A_HUNDRED[experience] / (100 + WINS_IN_A_HUNDRED[experience]))
    record = Record(wins, points - 2 * wins, knockouts=chance.below(wins + 1))  # a win gives 2 points, and a loss 1
    rating = FIRST_RATING + min(400, RATING_A_WIN * (record.wins - record.losses))
    age = min(OLDEST, int(novice.story["age"]) + record.bouts // BOUTS_A_YEAR)
    return evolve(
        novice,
        sheet=_trained(novice.sheet, specialties_earned(book, points), 2 * record.bouts // xp_per_rise(book), chance),
        balance=Balance(points, record, rating=rating),
        story=novice.story | {"age": str(age)},
        pro=True,
    )


def _trained(first: FirstSheet, specialties: int, rises: int, chance: Chance) -> FirstSheet:
    scores, chosen = dict(first.scores), list(first.specialties)
    scores[chosen[0].ability] += SPECIALTY_BONUS
    while len(chosen) < specialties and (ability := ability_to_work_on(scores, chance)):
        chosen.append(Specialty(chance.pick(FOCUSES[ability]), ability))
        scores[ability] = min(CAP, scores[ability] + SPECIALTY_BONUS)
    while rises and (ability := ability_to_work_on(scores, chance)):
        scores[ability] += 1
        rises -= 1
    return FirstSheet(scores, tuple(chosen), custom=True)


def ability_to_work_on(scores: Scores, chance: Chance) -> Ability | None:
    """Choose the ability that a boxer trains next.

    Boxers mostly build on their three best abilities, which keeps them unlike each other.
    """
    below_the_cap = [ability for ability in Ability if scores[ability] < CAP]
    if not below_the_cap:
        return None
    best_first = sorted(below_the_cap, key=lambda ability: -scores[ability])
    favourites = best_first[:3]
    return chance.pick([*favourites, *favourites, *best_first])
