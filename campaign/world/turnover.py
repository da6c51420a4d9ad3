"""The generations of a long-lived world: old boxers retire, and novices take their places."""

from datetime import date

from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.schedule.commitments import Commitments
from campaign.world.generate import debut
from events.facts import Retired
from projections.book import Book, Boxer
from projections.identity import age_on, years_between

LAST_SAFE_AGE = 31
AGE_IF_UNTOLD = 24  # on joining the league
RISE_A_YEAR = 12  # in the yearly chance of retiring, per cent, for each year beyond the last safe one


def turn_over(
    draft: Draft, night: date, boxers: list[Boxer], commitments: Commitments, chance: Chance, nights_a_year: int
) -> None:
    """Make one night's share of the year's retirements. Each makes room for a novice in the same division."""
    for boxer in boxers:
        if boxer.retired or not boxer.division or _is_needed(draft.book_at(draft.spot(night)), boxer, commitments):
            continue
        age = age_on(boxer, night) or AGE_IF_UNTOLD + years_between(boxer.since, night)
        if age > LAST_SAFE_AGE and chance.below(100 * nights_a_year) < RISE_A_YEAR * (age - LAST_SAFE_AGE):
            draft.record(Retired(boxer.id), (), draft.spot(night))
            debut(draft, chance, boxer.division, night)


def _is_needed(book: Book, boxer: Boxer, commitments: Commitments) -> bool:
    """Return whether a boxer must not retire yet.

    Retiring would spoil a plan, or vacate a belt that the world must keep its hands off.
    """
    return commitments.count_on(boxer) or not all(map(commitments.leave_on_offer, book.belts(boxer)))
