"""The generations of a long-lived world: novices come in, amateurs turn professional, and old boxers retire."""

from collections import Counter
from datetime import date

from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.schedule.commitments import Commitments, the_worlds_boxers
from campaign.world.generate import debut
from events.climb import TurnedPro
from events.facts import Retired
from projections import ladder
from projections.book import Book, Boxer
from projections.divisions import LIMITS
from projections.identity import age_on, years_between

LAST_SAFE_AGE = 31
AGE_IF_UNTOLD = 24  # on joining the league
RISE_A_YEAR = 12  # in the yearly chance of retiring, per cent, for each year beyond the last safe one
FEWEST_AMATEURS = 4  # of the world's, in each division


def turn_over(
    draft: Draft, night: date, boxers: list[Boxer], commitments: Commitments, chance: Chance, nights_a_year: int
) -> None:
    """Make one night's share of the year's retirements. Without the ladder, a novice takes each one's place."""
    for boxer in boxers:
        book = draft.book_at(draft.spot(night))
        if boxer.retired or not boxer.division or _is_needed(book, boxer, commitments):
            continue
        age = age_on(boxer, night) or AGE_IF_UNTOLD + years_between(boxer.since, night)
        if age > LAST_SAFE_AGE and chance.below(100 * nights_a_year) < RISE_A_YEAR * (age - LAST_SAFE_AGE):
            draft.record(Retired(boxer.id), (), draft.spot(night))
            if not ladder.is_on(book):
                debut(draft, chance, boxer.division, night)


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
