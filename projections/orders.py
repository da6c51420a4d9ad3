"""The changes to a boxer's regimen, plan and player that are dated ahead."""

from datetime import date
from typing import NamedTuple

from projections import plans, regimens
from projections.book import Boxer


class Coming(NamedTuple):
    """A change that has yet to take effect. `to` is in words, or None if there is then no regimen, plan or player."""

    day: date
    of: str
    to: str | None


def coming(boxer: Boxer, today: date) -> list[Coming]:
    """Return the changes that are dated after a day, soonest first."""
    changes = [
        *(Coming(day, "regimen", regimens.in_words(each) if each else None) for day, each in boxer.regimens),
        *(Coming(day, "plan", plans.in_words(each) if each else None) for day, each in boxer.plans),
        *(Coming(day, "player", each) for day, each in boxer.players),
    ]
    return sorted((change for change in changes if change.day > today), key=lambda change: change.day)
