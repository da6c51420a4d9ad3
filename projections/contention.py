"""Who is in line for a belt, and when its holder must defend it.

The world, the matchmaker and a boxer's offers all go by this. A GM can still book any bout that the title allows.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from projections import ladder, rankings, shots
from projections.ageing import age_of
from projections.book import Book, Boxer, Title
from projections.career_points import RANKS
from projections.eligibility import outside_division

CONTENDERS = 5
FALLS_DUE = timedelta(weeks=8)  # before the last day for a defense
WAIT_AFTER_LOSING = timedelta(weeks=78)  # before a beaten challenger is first in line for the same belt again


class Deadline(NamedTuple):
    """The time that a champion has for their next defense."""

    since: date  # the day on which they won the belt or last defended it, or on which the rule came in
    by: date

    def is_due(self, day: date) -> bool:
        return self.by - day <= FALLS_DUE


def deadline(book: Book, title: Title) -> Deadline | None:
    """Return a holder's deadline, by the title's own weeks or else the league's. None if there is neither."""
    if not title.holder or not (title.defend_within or book.defenses_from):
        return None
    since = title.reigns[-1].defended or title.reigns[-1].won
    if not title.defend_within and book.defenses_from:
        since = max(since, book.defenses_from)
    allowed = timedelta(weeks=title.defend_within or int(book.rule("defend-within")))
    return Deadline(since, since + min(allowed, date.max - since))


def is_beneath(book: Book, title: Title, boxer: Boxer) -> bool:
    """Return whether a boxer holds a greater belt than this one, in its division and level."""
    table, own = rankings.table_of(book, title), rankings.prestige(book, title)
    others = (belt for belt in book.belts(boxer) if rankings.table_of(book, belt) == table)
    return any(rankings.prestige(book, belt) > own for belt in others)


def in_line(book: Book, title: Title, day: date) -> list[Boxer]:
    """Return who could be matched for a belt, best first.

    They are the holders of the division's other belts, and its top five contenders. Each must have a win at that level,
    and whatever the title asks for. One who lately lost a bout for this belt goes to the back of the line, and one
    with more losses than wins goes behind them.
    """
    table = rankings.table_of(book, title)
    winners = [boxer for boxer in rankings.ranked_in(book, table, day) if ladder.record_at_level(book, boxer).wins]
    champions = {number for each, number in rankings.champions(book) if each == table}
    others = [boxer for boxer in winners if boxer.id in champions and boxer.id != title.holder]
    others = [each for each in others if not (is_beneath(book, title, each) or outside_division(title, each))]
    contenders = [boxer for boxer in winners if boxer.id not in champions][:CONTENDERS]
    line = [boxer for boxer in (*others, *contenders) if not shots.lacks(book, title, boxer, day)]
    line = [boxer for boxer in line if not is_too_young(book, title, boxer, day)]
    return sorted(line, key=lambda boxer: held_back(book, title, boxer, day))


def held_back(book: Book, title: Title, boxer: Boxer, day: date) -> tuple[bool, bool]:
    """Return whether a boxer has a losing record, and whether they have lately lost a bout for this belt."""
    return has_a_losing_record(book, boxer), lost_lately(title, boxer, day)


def has_a_losing_record(book: Book, boxer: Boxer) -> bool:
    record = ladder.record_at_level(book, boxer)
    return record.losses > record.wins


def is_too_young(book: Book, title: Title, boxer: Boxer, day: date) -> bool:
    """Return whether a boxer is under the least age at which a belt is offered."""
    return bool(least := least_age(book, title)) and age_of(boxer, day) < least


def least_age(book: Book, title: Title) -> int:
    """Return `title-age` for a belt that needs one of the top two career ranks, and 0 for any other."""
    return int(book.rule("title-age")) if title.needs in RANKS[-2:] else 0


def lost_lately(title: Title, boxer: Boxer, day: date) -> bool:
    return boxer.id in title.beaten and day - title.beaten[boxer.id] < WAIT_AFTER_LOSING


def must_be_defended(book: Book, title: Title) -> bool:
    return bool(title.defend_within or book.defenses_from)


def at_stake(book: Book, lines: Mapping[int, Sequence[Boxer]], one: Boxer, other: Boxer) -> list[Title]:
    """Return the belts that two boxers could be matched for, greatest first. `lines` has each belt's `in_line`.

    A vacant belt is left out if a greater one is at stake.
    """
    belts = [
        book.titles[number]
        for number, line in lines.items()
        if {one.id, other.id} <= {book.titles[number].holder, *(boxer.id for boxer in line)}
        and book.titles[number].holder in (None, one.id, other.id)
    ]
    belts.sort(key=lambda title: -rankings.prestige(book, title))
    return [each for each in belts if each.holder or rankings.prestige(book, each) == rankings.prestige(book, belts[0])]
