"""The generations of a long-lived world: novices come in, amateurs turn professional, and old boxers retire."""

from collections import Counter
from datetime import date

from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.schedule.commitments import Commitments, the_worlds_boxers
from campaign.world.generate import debut
from events.climb import TurnedPro
from events.facts import Retired
from projections import ageing, ladder
from projections.book import Book, Boxer
from projections.divisions import LIMITS

FEWEST_AMATEURS = 4  # of the world's, in each division
FEWEST_PROFESSIONALS = 4  # below which nobody leaves to make room
FAIR_CHANCE = 4  # bouts at their level, before which a boxer is the last to be pushed out

# A boxer's yearly chance of retiring, in per cent, is a sum of these.
RISE_A_YEAR = 12  # for each year of age beyond the last safe one
LAST_SAFE_AGE = 31
LAST_SAFE_AGE_IF_AGEING = 35  # there, it is fading that ends most careers
A_YEAR_OF_FADING = 50  # for each that has begun
A_LOSS_TOO_MANY = 10  # for each loss beyond their wins, after the first few
LOSSES_BORNE = 3
WINLESS = 6  # bouts at their level, after which a boxer without a win stops at once


def has_turnover(book: Book, asked: bool | None) -> bool:
    return book.rule("turnover") == "on" if asked is None else asked


def turn_over(
    draft: Draft, night: date, boxers: list[Boxer], commitments: Commitments, chance: Chance, nights_a_year: int
) -> None:
    """Make one night's share of the year's retirements, and keep each division near the size that the GM gave it."""
    for boxer in boxers:
        if boxer.retired or not boxer.division:
            continue
        book = draft.book_at(draft.spot(night))
        urge = 100 * nights_a_year if _has_no_future(book, boxer) else _yearly_chance(book, boxer, night)
        if urge and not _is_needed(book, boxer, commitments) and chance.below(100 * nights_a_year) < urge:
            draft.record(Retired(boxer.id, by_world=True), (), draft.spot(night))
            if not ladder.is_on(book):
                debut(draft, chance, boxer.division, night)
    if ladder.is_on(draft.book_at(draft.spot(night))):
        for division in dict.fromkeys(boxer.division for boxer in boxers if boxer.division):
            _keep_the_size(draft, night, division, commitments, chance)


def _yearly_chance(book: Book, boxer: Boxer, night: date) -> int:
    """Return a boxer's chance of retiring within a year. Under `ageing`, decline and losing count as well as age."""
    age = ageing.age_of(boxer, night)
    if not ageing.first_age(book):
        return RISE_A_YEAR * max(0, age - LAST_SAFE_AGE)
    record = ladder.record_at_level(book, boxer)
    years_of_fading = 1 + (night - boxer.fading_since).days // 365 if boxer.fading_since else 0
    for_age = RISE_A_YEAR * max(0, age - LAST_SAFE_AGE_IF_AGEING)
    for_losing = A_LOSS_TOO_MANY * max(0, record.losses - record.wins - LOSSES_BORNE)
    return for_age if book.belts(boxer) else for_age + for_losing + A_YEAR_OF_FADING * years_of_fading


def _has_no_future(book: Book, boxer: Boxer) -> bool:
    if not ageing.first_age(book):
        return False
    record = ladder.record_at_level(book, boxer)
    return not record.wins and max(record.bouts, 0 if boxer.record.wins else boxer.record.bouts) >= WINLESS


def _keep_the_size(draft: Draft, night: date, division: str, commitments: Commitments, chance: Chance) -> None:
    """Have as many leave a division as the world has brought into it, one a night at most."""
    book = draft.book_at(draft.spot(night))
    everyone = [boxer for boxer in book.boxers.values() if boxer.division == division]
    surplus = sum(boxer.debuted - (boxer.retired and boxer.retired_by_world) for boxer in everyone)
    if surplus < 0:
        debut(draft, chance, division, night)
    if surplus <= 0 or (surplus == 1 and chance.below(2)):
        return
    pros = [each for each in the_worlds_boxers(book, night, division) if ladder.is_pro(book, each) and not each.retired]
    can_go = [boxer for boxer in pros if not (book.belts(boxer) or _is_needed(book, boxer, commitments))]

    def least_to_stay_for(boxer: Boxer) -> tuple[bool, int, int]:
        record = ladder.record_at_level(book, boxer)
        return record.bouts >= FAIR_CHANCE, _yearly_chance(book, boxer, night), record.losses - record.wins

    if can_go and len(pros) > FEWEST_PROFESSIONALS:
        draft.record(Retired(max(can_go, key=least_to_stay_for).id, by_world=True), (), draft.spot(night))


def climb(draft: Draft, day: date, division: str | None, commitments: Commitments, chance: Chance) -> None:
    """Turn the world's amateurs professional as they reach the rank, and take in novices to keep up their number."""
    book = draft.book_at(draft.spot(day))
    if not ladder.is_on(book):
        return
    joined = (boxer for boxer in book.boxers.values() if book.has_joined(boxer, day))
    active = [boxer for boxer in joined if not boxer.retired and division in (None, boxer.division)]
    own = the_worlds_boxers(book, day, division)
    amateurs = [boxer for boxer in own if not (boxer.retired or ladder.is_pro(book, boxer))]
    ready = [each for each in amateurs if ladder.has_a_professionals_rank(book, each.points)]
    just_crowned = {title.holder for title in book.titles.values() if title.holder and title.reigns[-1].won == day}
    ready = [boxer for boxer in ready if boxer.id not in just_crowned]
    leaving = {boxer.id for boxer in ready if not _is_needed(book, boxer, commitments)}
    staying = Counter(boxer.division for boxer in amateurs if boxer.id not in leaving)
    in_use = {boxer.division for boxer in active}
    for boxer in sorted(leaving):
        draft.record(TurnedPro(boxer), (), draft.spot(day))
    for each in LIMITS:
        for _ in range(staying[each], FEWEST_AMATEURS if each in in_use else 0):
            debut(draft, chance, each, day)


def _is_needed(book: Book, boxer: Boxer, commitments: Commitments) -> bool:
    """Return whether a boxer must stay as they are.

    Leaving would spoil a plan, or vacate a belt that the world must keep its hands off.
    """
    return commitments.count_on(boxer) or not all(map(commitments.leave_on_offer, book.belts(boxer)))
