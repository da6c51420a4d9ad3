"""Where an entry goes: its date, its place within that day, and its slot."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from campaign.parsing.arguments import as_day, one_or_more
from campaign.parsing.values import clean_text
from campaign.view import EntryName, View
from campaign.writing.replacement import Replacement
from events.entry import Entry
from events.refusal import Refusal
from events.story import BoutOverturned, CardCancelled, CardMoved
from events.words import either, option, run, words


class Stamp(NamedTuple):
    """The options of a write: who makes it and why, and where in the history it goes.

    `date` is the game date, by default the league's today. `before` puts each entry just ahead of that one, on its
    day. `replaces` makes the first entry the new version of that one. With `dry_run`, nothing is written.
    `because` is told to the players, and `note` never is. A replacement keeps whatever is not given again, but for
    the options named in `unset`, such as "title".
    """

    note: str | None = None
    by: str | None = None
    dry_run: bool = False
    date: datetime.date | None = None
    before: EntryName | None = None
    replaces: EntryName | None = None
    because: str | None = None
    unset: Sequence[str] = ()


class Placement(NamedTuple):
    """Where one entry goes. Its slot is also the id of whatever it brings into the league."""

    date: datetime.date
    place: str
    slot: int
    note: str | None = None  # its own, such as a transcript's; the stamp's note wins


def checked(stamp: Stamp) -> Stamp:
    """Return a stamp as it can be stored."""
    for what, text in (("note", stamp.note), ("author", stamp.by), ("reason", stamp.because)):
        if text and not isinstance(text, str):
            raise Refusal(f"The {what} must be text, not {text!r}.")
    return stamp._replace(
        note=stamp.note and clean_text(stamp.note, "note"),
        because=stamp.because and clean_text(stamp.because, "reason"),
        by=clean_text(stamp.by or "", "author") or None,
        date=as_day(stamp.date),
        unset=one_or_more(stamp.unset),
    )


def reason_for(stamp: Stamp, replacement: Replacement) -> str | None:
    """Return the reason to store. A ruling's reason is part of the story, so it outlasts the mending of its entry."""
    old = replacement.entry
    stored = old.because if old and isinstance(old.fact, BoutOverturned | CardMoved | CardCancelled) else None
    return replacement.keep("because", stamp.because, stored, None) or None


def note_for(stamp: Stamp, spot: Placement, replacement: Replacement) -> str | None:
    given = spot.note and clean_text(spot.note, "note") if stamp.note is None else stamp.note
    return replacement.keep("note", given, replacement.entry.note if replacement.entry else None, None) or None


def version_to_replace(view: View, name: EntryName) -> Entry:
    entry = view.entry(name)
    history = view.history
    if current := history.slots.get(entry.slot):
        return current
    if history.undone_by(entry):
        hint = words(either("Redo", run("redo", entry.number)), " it first, or write a new entry.")
        raise Refusal(f"Entry {entry.number} has been undone.", hint)
    raise Refusal(f"Entry {entry.number} is an undo or a redo, and cannot be replaced.")


def spot_for(
    view: View, number: int, day: datetime.date | None, before: EntryName | None, replaced: Entry | None
) -> Placement:
    """Return where an entry goes.

    A new entry goes last on its day. A replacement stays where the old version was, unless it is told to move.
    """
    slot = replaced.slot if replaced else number
    if before is not None:
        named = view.entry(before)
        follower = view.history.slots.get(named.slot, named)
        if day not in (None, follower.date):
            cause = f"Entry {follower.number} is dated {follower.date}, not {day}."
            raise Refusal(cause, words(option("before"), " orders entries within one day."))
        return just_before(follower, number)._replace(slot=slot)
    if replaced:
        return Placement(day or replaced.date, replaced.place, slot)
    return Placement(day or view.today, str(number), slot)


def just_before(follower: Entry, number: int) -> Placement:
    return Placement(follower.date, f"{follower.place}.{number}", number)


def spot_of(entry: Entry) -> Placement:
    return Placement(entry.date, entry.place, entry.slot)
