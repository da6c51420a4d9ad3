"""The bouts for a belt that must be defended: when they are made, and whom the champion meets."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from campaign.bouts.planning import strength_of
from campaign.schedule.commitments import Commitments, has_rested
from projections import conditions, contention
from projections.book import Book, Boxer, Title

# A champion who has the time takes turns: a defense of their own choosing, and then one against the top contender.
GAP_BEFORE_A_CHOICE = timedelta(weeks=16)
GAP_BEFORE_THE_BEST = timedelta(weeks=24)
LAST_CHANCE = timedelta(weeks=4)  # before the deadline: there may be no later night
HELD_FOR = timedelta(weeks=4)  # past the deadline, for a player's boxer who is the challenger


class Defense(NamedTuple):
    """A defense that has fallen due."""

    title: Title
    holder: Boxer
    challenger: Boxer | None  # none while nobody in line is free
    by: date


def challenger(book: Book, line: Sequence[Boxer], commitments: Commitments, day: date) -> Boxer | None:
    """Return the first in line who is free. A player's boxer keeps their place through any other booking."""

    def is_free(boxer: Boxer) -> bool:
        if book.player_of(boxer, day):
            return not conditions.is_out(boxer, day)
        return not boxer.protected and commitments.leave_free(book, boxer, day)

    return next(filter(is_free, line), None)


def defenses_due(book: Book, commitments: Commitments, day: date) -> list[Defense]:
    """Return the defenses that have fallen due by a day and are not booked, the most pressing first."""
    found = []
    for title in book.titles.values():
        deadline = contention.deadline(book, title)
        if title.holder and deadline and deadline.is_due(day) and not commitments.have_at_stake(title):
            next_up = challenger(book, contention.in_line(book, title, day), commitments, day)
            found.append(Defense(title, book.boxer(title.holder), next_up, deadline.by))
    return sorted(found, key=lambda defense: defense.by)


def may_choose(book: Book, title: Title, day: date) -> bool:
    """Return whether a champion's next defense is against whoever in line suits them, which is the weakest."""
    deadline = contention.deadline(book, title)
    return bool(deadline and not deadline.is_due(day) and title.reigns[-1].defenses % 2 == 0)


def pair_for(
    book: Book,
    title: Title,
    line: Sequence[Boxer],
    free: Collection[int],
    ready: Collection[int],
    commitments: Commitments,
    day: date,
) -> tuple[Boxer, Boxer] | None:
    """Return who meets for a belt on a day, out of those who are `free`; or None if it is to wait."""
    able = [boxer for boxer in line if boxer.id in free]
    rested = [boxer for boxer in able if has_rested(book, boxer, day)]
    if not (deadline := contention.deadline(book, title)):
        return (rested[0], rested[1]) if len(rested) > 1 else None
    champion, is_a_choice = book.boxer(title.holder or 0), may_choose(book, title, day)
    if not (able and champion.id in free and _is_time(deadline, day, is_a_choice, champion.id in ready)):
        return None
    first = challenger(book, line, commitments, day)
    if first and first.id not in free and book.player_of(first, day) and day - deadline.by <= HELD_FOR:
        return None
    credible = [boxer for boxer in rested if not any(contention.held_back(book, title, boxer, day))]
    return champion, min(credible, key=partial(strength_of, book)) if is_a_choice and credible else able[0]


def _is_time(deadline: contention.Deadline, day: date, is_a_choice: bool, is_ready: bool) -> bool:
    """Return whether a champion defends on a day. One who is not ready puts the best off, while there is time."""
    if is_a_choice:
        return day - deadline.since >= GAP_BEFORE_A_CHOICE
    is_near = deadline.is_due(day) or day - deadline.since >= GAP_BEFORE_THE_BEST
    return is_near and (is_ready or deadline.by - day < LAST_CHANCE)
