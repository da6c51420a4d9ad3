"""A whole world at once: divisions of boxers at every age and stage, each with three belts and their holders."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.planning import strength_of, style_fought_in
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.games.ring.strength import strength
from campaign.world import veterans
from campaign.world.generate import made_up_novice
from campaign.world.turnover import FEWEST_AMATEURS
from events.climb import Aged
from events.facts import BoxerRegistered, TitleAwarded, TitleCreated
from events.refusal import Refusal
from events.values import Record
from events.words import Worded, option, run, words
from projections import ageing, ladder
from projections.book import Boxer
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts
from projections.contention import CONTENDERS
from projections.divisions import division_named
from projections.limits import within
from projections.names import key

USUAL_SIZE = 24
SIZES = (8, 100)
FIRST_BOUT_AT = 19
PROFESSIONAL_AGES = range(21, 36)
CHAMPIONS_AGES = range(26, 32)
PAST_IT_AT = 33
USUAL_STRENGTH = 4.5  # of a professional who wins half their bouts
WINS_A_POINT = 0.09  # the share of bouts that each point of strength adds


class Belt(NamedTuple):
    """One of the belts that each new division has."""

    name: str  # after the division's
    needs: str | None = None
    amateur: bool = False


WORLD, REGIONAL, GLOVES = BELTS = (
    Belt("World Title", needs=veterans.FIRST_ELITE_RANK),
    Belt("Regional Title", needs=FIRST_PROFESSIONAL_RANK),
    Belt("Gloves", amateur=True),
)


def create_world(draft: Draft, divisions: Sequence[str], size: int | None = None, seed: int | None = None) -> None:
    """Fill some divisions with made-up boxers and belts, in one batch."""
    wanted = list(dict.fromkeys(map(division_named, divisions)))
    if not wanted:
        raise Refusal("A world needs a division.", words("Give ", option("division"), " for each, as in welterweight."))
    size = USUAL_SIZE if size is None else within("The size of a division", size, *SIZES)
    taken = {key(title.name): title.name for title in draft.book.titles.values()}
    for division in wanted:
        if name := next(filter(None, (taken.get(key(f"{division} {belt.name}")) for belt in BELTS)), None):
            hint = words(run("boxer generate"), " adds more boxers to a division.")
            raise Refusal(f"{division} has its world already: there is a title named {name}.", hint)
    chance = Chance(seed_or_fresh(seed), "world")
    draft.open_batch(f"A world is created: {size} boxers and {len(BELTS)} belts at {', '.join(wanted)}")
    for division in wanted:
        _fill(draft, division, size, chance)
    if not ladder.is_on(draft.book):
        as_it_is = "Amateurs and professionals are ranked together, and the world moves only when asked. "
        draft.warnings.append(Worded(as_it_is, run("rules preset", "campaign"), " gives it a life of its own."))


def _fill(draft: Draft, division: str, size: int, chance: Chance) -> None:
    count = size - max(FEWEST_AMATEURS, size // 5)
    # The ages thin out at the top, as careers end. The oldest come first, as they would have in a living world.
    ages = [PROFESSIONAL_AGES[round((at / (count - 1)) ** 1.3 * (len(PROFESSIONAL_AGES) - 1))] for at in range(count)]
    pros = [_professional(draft, division, age, chance) for age in reversed(ages)]
    amateurs = [_amateur(draft, division, chance) for _ in range(size - count)]
    pros.sort(key=lambda boxer: -strength_of(draft.book, boxer))
    champion = next((each for each in pros if int(each.story["age"]) in CHAMPIONS_AGES), pros[0])
    holders = {
        WORLD: champion,
        REGIONAL: next(boxer for boxer in pros if boxer is not champion and not boxer.fading_since),
        GLOVES: max(amateurs, key=lambda boxer: (boxer.record.wins, -boxer.record.losses)),
    }
    for belt, holder in holders.items():
        top = None if belt.amateur else CONTENDERS
        title = TitleCreated(draft.spot().slot, f"{division} {belt.name}", division, belt.amateur, belt.needs, top)
        draft.record(title)
        draft.record(TitleAwarded(title.title, holder.id))


def _amateur(draft: Draft, division: str, chance: Chance) -> Boxer:
    """Register an amateur who is some way short of turning professional."""
    novice = made_up_novice(draft, chance, division, draft.spot(), range(18, 22))
    most_points = rank_starts(draft.book)[FIRST_PROFESSIONAL_RANK] - 1
    wins = min(1 + chance.below(3), most_points // 2)
    record = Record(wins, min(chance.below(3), most_points - 2 * wins), knockouts=chance.below(wins + 1) // 2)
    points = 2 * record.wins + record.losses
    sheet = veterans.trained(draft.book, novice, points, record.bouts, chance)
    return _register(draft, evolve(novice, sheet=sheet, balance=veterans.balance_of(points, record), pro=False))


def _professional(draft: Draft, division: str, age: int, chance: Chance) -> Boxer:
    """Register a professional whose sheet fits their age and talent, and whose record fits their sheet."""
    book, novice = draft.book, made_up_novice(draft, chance, division, draft.spot(), range(age, age + 1))
    as_amateur = rank_starts(book)[FIRST_PROFESSIONAL_RANK]
    bouts = veterans.BOUTS_A_YEAR * (age - PROFESSIONAL_AGES.start) + 1 + chance.below(veterans.BOUTS_A_YEAR)
    in_all = veterans.BOUTS_A_YEAR * (min(age, PAST_IT_AT) - FIRST_BOUT_AT)
    sheet = veterans.trained(book, novice, as_amateur + bouts, in_all, chance)
    lead = strength(sheet.scores, style_fought_in(book, novice.story or {})) - USUAL_STRENGTH
    share = min(0.93, max(0.42, 0.5 + WINS_A_POINT * lead))
    wins, draws = max(1, round(share * bouts)), min(chance.below(3), bouts // 10)
    draws = min(draws, bouts - wins)
    record = Record(wins, bouts - wins - draws, draws, knockouts=wins * (15 + chance.below(40)) // 100)
    balance = veterans.balance_of(as_amateur + bouts + wins, record)
    sheet = veterans.trained(book, novice, balance.points or 0, in_all, chance)  # again, with all their specialties
    boxer = _register(draft, evolve(novice, sheet=sheet, balance=balance, pro=True))
    if age >= PAST_IT_AT and ageing.wear(draft.book, boxer, draft.spot().date):
        draft.record(Aged(boxer.id, roll=1))
    return boxer


def _register(draft: Draft, fact: BoxerRegistered) -> Boxer:
    draft.record(fact)
    return draft.book.boxers[fact.boxer]
