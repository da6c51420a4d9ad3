"""What an offer pays, under the house rule `purses`."""

from collections.abc import Sequence

from projections.book import FIRST_RATING, Book, Boxer, Title
from projections.ladder import Level, level_of
from projections.rankings import prestige

FOR_THE_RISK = {"safe": 1, "even": 2, "step-up": 4}
FOR_A_BELT = 6
FOR_A_GREATER_BELT = 1.5  # again for each career rank that the belt needs
DOUBLES_AT = 300  # points by which the two ratings together are above a pair of newcomers'
MOST_DOUBLINGS = 6
AMATEURS_SHARE = 0.1


def purse(book: Book, boxer: Boxer, opponent: Boxer, titles: Sequence[Title], kind: str) -> int | None:
    """Return a boxer's purse, to two figures, or None if the league has no purses.

    It grows with the two boxers' standing, and with the belt or else with the kind of the offer.
    """
    if not (base := int(book.rule("purses"))):
        return None
    doublings = min(MOST_DOUBLINGS, (boxer.rating + opponent.rating - 2 * FIRST_RATING) / DOUBLES_AT)
    stakes = max((FOR_A_BELT * FOR_A_GREATER_BELT ** prestige(book, title) for title in titles), default=0)
    share = AMATEURS_SHARE if level_of(book, boxer) is Level.AMATEUR else 1
    amount = base * 2**doublings * (stakes or FOR_THE_RISK[kind]) * share
    return max(1, round(float(f"{amount:.2g}")))
