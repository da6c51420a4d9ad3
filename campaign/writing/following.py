"""Keeping a regimen's sessions in line with a correction.

The sessions are stored, so a command that changes what a regimen would have trained on days that have passed must
revise them. Each revision is a part of that command, and so one undo reverses it all:

    6 regimen: Speed      8 Ada trains Speed            9 Ada trains Speed
    20 replaces 6    ──▶  21 Ada trains Power (for 8)   22 Ada misses the session (for 9)
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from events.climb import SessionMissed
from events.entry import Entry
from events.facts import CalendarSet, Switched
from events.gym import Trained
from events.history import History
from events.values import Ability
from projections.book import Book
from projections.calendar import Passage
from projections.change import Change
from projections.sessions import Cause, GymDay, Sessions


class Revision(NamedTuple):
    """A session to record, or the missing of one."""

    fact: Trained | SessionMissed
    day: date
    replaces: Entry | None
    advance: int = 0  # for a new session: the one that passed the day, at whose start it goes


def revisions(written: Sequence[Entry], book: Book, history: Callable[[Sequence[Entry]], History]) -> list[Revision]:
    """Return the revisions that a command's entries call for. `book` has them, and `history` adds some to the log's."""
    if not _may_reach_back(written, book):
        return []
    after = Sessions(history(written), book.merged)
    if not (boxers := after.with_regimens & book.boxers.keys()):
        return []
    before = Sessions(history(()), book.merged)
    changed = {boxer: since for boxer in boxers if (since := _first_day_changed(before, after, boxer))}
    if not changed:
        return []
    wanted, start = _wanted(before, after, changed, _undone_since(written, before.history))
    return list(_differences(after, wanted, start))


def told(made: Sequence[Revision], book: Book) -> Iterator[Change]:
    """Yield what some revisions come to, for each boxer."""
    taken_back = Counter(each.fact.boxer for each in made if each.replaces and isinstance(each.replaces.fact, Trained))
    recorded = Counter(each.fact.boxer for each in made if isinstance(each.fact, Trained))
    for boxer in taken_back | recorded:
        counts = (f"{n} {what}" for n, what in ((taken_back[boxer], "taken back"), (recorded[boxer], "recorded")) if n)
        yield Change("sessions", book.boxer(boxer).name, f"the regimen's sessions follow: {', '.join(counts)}")


def _may_reach_back(written: Sequence[Entry], book: Book) -> bool:
    """Return whether a command is worth reading the history for. An everyday one is not, and nor is an advance."""
    if not book.furthest:
        return False
    if any(type(each.fact) is CalendarSet and each.fact.advanced_from and not each.is_replacement for each in written):
        return False
    first_to_come = book.furthest + timedelta(0 if book.calendar == book.furthest else 1)
    for entry in written:
        if isinstance(entry.fact, Switched) or (entry.is_replacement and isinstance(entry.fact, Cause | CalendarSet)):
            return True
        if isinstance(entry.fact, Cause) and entry.date < first_to_come:
            return True
    return False


def _first_day_changed(before: Sessions, after: Sessions, boxer: int) -> date | None:
    """Return the first day on which a boxer's regimen, fitness or calendar differs between two histories."""
    was, now = ({entry.number: entry.date for entry in each.causes.get(boxer, ())} for each in (before, after))
    days = [day for _, day in was.items() ^ now.items()]
    days += [passage.since + timedelta(1) for passage in _passages_changed(before, after)]
    return min(days, default=None)


def _passages_changed(before: Sessions, after: Sessions) -> list[Passage]:
    was, now = ({each.closed_by.number: each for each in sessions.calendar.passages} for sessions in (before, after))
    return [(was | now)[number] for number in was.keys() ^ now.keys()]


def _undone_since(written: Sequence[Entry], history: History) -> int | None:
    """Return the entry from which on an undo or a redo reverses the log, if the command is one."""
    if not isinstance(switch := written[0].fact, Switched):
        return None
    undo = history.switched_off.get(switch.on[0]) if switch.on else None
    return undo.number if undo else min(switch.off, default=None)


def _wanted(
    before: Sessions, after: Sessions, changed: Mapping[int, date], undone_since: int | None
) -> tuple[dict[GymDay, list[Ability]], dict[int, date]]:
    """Return the sessions that there should be, and for each boxer the day from which that is said.

    A boxer whose regimen would train the same as before is left alone. One whom an undo or a redo puts back as they
    once were gets the very sessions that they had then.
    """
    wanted: dict[GymDay, list[Ability]] = {}
    start: dict[int, date] = {}
    if undone_since:
        then = after.as_known(undone_since - 1)
        start = {boxer: day for boxer, day in changed.items() if not _first_day_changed(then, after, boxer)}
        wanted = {gym_day: _abilities(versions) for gym_day, versions in then.of_regimens(start).items()}
    for first in {day for boxer, day in changed.items() if boxer not in start}:
        boxers = [boxer for boxer, day in changed.items() if day == first and boxer not in start]
        now = _called_for(after, boxers, first)
        if not _passages_changed(before, after):
            boxers = list({each.boxer for each, _ in now.items() ^ _called_for(before, boxers, first).items()})
        start |= dict.fromkeys(boxers, first)
        wanted |= {gym_day: [ability] for gym_day, ability in now.items()}
    return wanted, start


def _called_for(sessions: Sessions, boxers: Collection[int], first: date) -> dict[GymDay, Ability]:
    days = {day: passage for day, passage in sessions.calendar.passed.items() if day >= first}
    return sessions.called_for(boxers, days) if days else {}


def _abilities(versions: Sequence[Entry]) -> list[Ability]:
    return [version.fact.ability for version in versions if isinstance(version.fact, Trained)]


def _differences(
    sessions: Sessions, wanted: Mapping[GymDay, list[Ability]], start: Mapping[int, date]
) -> Iterator[Revision]:
    stored = sessions.of_regimens(start)
    for gym_day in sorted(stored.keys() | wanted.keys()):
        day, boxer = gym_day
        versions, abilities = stored.get(gym_day, []), wanted.get(gym_day, [])
        if day < start.get(boxer, date.max) or _abilities(versions) == abilities:
            continue
        if not versions and gym_day not in sessions.recorded:
            advance = sessions.calendar.passed[day].opened_by
            yield Revision(Trained(boxer, abilities[0], by_regimen=True), day, None, advance)
        for at, version in enumerate(versions):
            fact = Trained(boxer, abilities[at], by_regimen=True) if at < len(abilities) else SessionMissed(boxer)
            if fact != version.fact:
                yield Revision(fact, day, version)
