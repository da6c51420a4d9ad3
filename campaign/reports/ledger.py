"""Reports on the log itself: its entries, and one entry down to its dice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Literal, TypedDict, get_args

import msgspec

from campaign.view import EntryName, View
from events.about import Kind, about, boxers_of
from events.entry import Entry, Stored
from events.facts import BatchOpened, CalendarSet, RequestFact, Switched
from events.history import History
from events.story import CardCreated
from projections.names import key, pick
from projections.summary import summary_in

Status = Literal["in force", "undone", "replaced"]


class Signature(TypedDict):
    """Who wrote an entry, when by the clock, and why."""

    entry: int
    recorded: str
    by: str | None
    note: str | None  # the GM's own
    because: str | None  # told to the players


Impact = dict[str, list[str]]  # by boxer, belt or card


class Correction(Signature):
    """An undo, a redo or a replacement."""

    status: Status
    kept_back: bool  # it is about something that this audience may not see
    summary: str
    date: date | None  # in the game, of what was corrected
    bout: int | None
    was: str | None  # the version that it replaced, if that reads differently
    differences: list[str]  # from that version, which the two summaries do not show
    took_along: list[str]
    impact: Impact | None  # none if it was not worked out


class LogLine(Signature):
    """An entry, and what has become of it."""

    date: date  # in the game
    kind: Kind
    summary: str
    bout: int | None
    parent: int | None
    parts: int  # how many entries have this one as their parent
    replaces: int | None
    status: Status
    undone_by: Signature | None
    replaced_by: Signature | None


class EventReport(TypedDict):
    """One event, as it is stored."""

    event: int
    entry: int
    type: str
    version: int
    data: object  # its JSON, or the bare text if that is damaged


class EntryReport(LogLine):
    """One entry with all its events."""

    hash: str
    events: list[EventReport]
    children: list[LogLine]


def log(
    view: View,
    boxer: str | None = None,
    kind: str | None = None,
    since: date | None = None,
    until: date | None = None,
    find: str | None = None,
    *,
    parts: bool = False,
) -> list[LogLine]:
    """Return the log's lines, in the order written.

    An import or a season is one line, unless a filter or `parts` opens it.
    """
    entries = list(view.history.entries.values())
    filtered = any(each is not None for each in (boxer, kind, since, until, find, view.as_of))
    if not parts and not filtered:
        entries = [entry for entry in entries if entry.parent is None]
    if boxer is not None:
        wanted = view.legible_book.find_boxer(boxer).id
        entries = [entry for entry in entries if _is_about(view, entry, wanted)]
    if kind is not None:
        wanted_kind = pick("kind of entry", kind, list(get_args(Kind)))
        entries = [entry for entry in entries if about(entry.fact).kind == wanted_kind]
    if since:
        entries = [entry for entry in entries if since <= entry.date]
    if until:
        entries = [entry for entry in entries if entry.date <= until]
    if view.as_of:
        entries = [entry for entry in entries if _is_seen_on(view.as_of, entry)]
    if find is not None:
        entries = list(found(view.history, entries, find))
    return log_lines(view.history, entries)


def found(history: History, entries: Iterable[Entry], text: str) -> Iterator[Entry]:
    """Yield the entries that have every word of a text in their summary, date, note, reason or author."""
    wanted = list(map(key, text.split()))
    for entry in entries:
        told = (summary_in(history, entry), str(entry.date), entry.note, entry.because, entry.author)
        whole = "\n".join(map(key, filter(None, told)))
        if all(each in whole for each in wanted):
            yield entry


def _is_about(view: View, entry: Entry, boxer: int) -> bool:
    """Return whether an entry is about a boxer.

    An undo or a redo is about whoever the entries that it switched are about.
    """
    fact = entry.fact
    if isinstance(fact, Switched):
        return any(_is_about(view, view.history.entries[number], boxer) for number in fact.off + fact.on)
    merged = view.legible_book.merged
    return any(merged.get(each, each) == boxer for each in boxers_of(fact))


def _is_seen_on(day: date, entry: Entry) -> bool:
    """Return whether a view of one game date shows an entry.

    What exists, and what it is called, is seen on every date. Undos, batches, requests and the calendar create nothing.
    """
    if isinstance(entry.fact, CardCreated):  # a plan is news, unlike a boxer or a belt
        return min(entry.date, entry.fact.night) <= day
    goes_by_date = entry.fact.DATED or isinstance(entry.fact, BatchOpened | Switched | CalendarSet | RequestFact)
    return entry.date <= day or not goes_by_date


def log_lines(history: History, entries: Iterable[Entry]) -> list[LogLine]:
    every = history.entries.values()
    parts = Counter(entry.parent for entry in every)
    replacements = [entry for entry in every if entry.slot != entry.number and not history.undone_by(entry)]
    return [_log_line(history, entry, parts[entry.number], replacements) for entry in entries]


def _log_line(history: History, entry: Entry, parts: int, replacements: list[Entry]) -> LogLine:
    status: Status = "in force"
    newer = None
    if undo := history.undone_by(entry):
        status = "undone"
    elif not history.in_force(entry) and (newer := _next_version(entry, replacements)):
        status = "replaced"
    return {
        **_signature(entry),
        "date": entry.date,
        "kind": about(entry.fact).kind,
        "summary": summary_in(history, entry),
        "bout": entry.bout,
        "parent": entry.parent,
        "parts": parts,
        "replaces": entry.slot if entry.slot != entry.number else None,
        "status": status,
        "undone_by": _signature(undo) if undo else None,
        "replaced_by": _signature(newer) if newer else None,
    }


def _next_version(entry: Entry, replacements: list[Entry]) -> Entry | None:
    for newer in replacements:
        if newer.slot == entry.slot and newer.number > entry.number:
            # A bout's own note, carried over by its transcript, is no reason for the replacement.
            return newer._replace(note=None) if newer.note == entry.note else newer
    return None


def _signature(entry: Entry) -> Signature:
    return {
        "entry": entry.number,
        "recorded": entry.recorded,
        "by": entry.author,
        "note": entry.note,
        "because": entry.because,
    }


def log_entry(view: View, name: EntryName) -> EntryReport:
    """Return one entry with all its events. A live bout's lines are shown as the bout's own."""
    history, number = view.history, view.number(name)
    named = next(view.log.stored(view.upto, only=number))
    entry = history.entries[number if number in history.entries else named.header.parent or 0]
    own = _with_its_lines(view, entry) if entry.bout else [named]
    children = [child for child in history.entries.values() if child.parent == entry.number]
    [line] = log_lines(history, [entry])
    return {
        **line,
        "hash": own[0].hash,
        "events": [event for stored in own for event in _events(stored)],
        "children": log_lines(history, children),
    }


def _with_its_lines(view: View, bout: Entry) -> list[Stored]:
    """Return this version of a bout as it is stored, and then each live line under it."""
    every_version = view.log.stored(view.upto, bout=bout.bout)
    return [stored for stored in every_version if bout.number in (stored.header.number, stored.header.parent)]


def _events(stored: Stored) -> list[EventReport]:
    return [
        {"event": number, "entry": stored.header.number, "type": name, "version": version, "data": _parsed(data)}
        for number, (name, version, data) in enumerate(stored.rows, stored.header.first_event)
    ]


def _parsed(data: str) -> object:
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError:
        return data  # damaged, and this is where a GM looks to see how
