"""A live bout is written as several entries, and counts in the history as one.

12 bout-recorded (no result) ── 13 line ── 14 line ── 15 bout-recorded (the result)

The lines hold no fact, and are never read into a history. The result counts with the number, date and place of 12.
"""

from collections.abc import Iterable

from events.entry import Entry


def as_one_entry_each(written: Iterable[Entry]) -> tuple[dict[int, Entry], dict[int, int]]:
    """Return entries by number, with each live bout as one; and for each such bout, the entry of its result."""
    entries: dict[int, Entry] = {}
    finished_by: dict[int, int] = {}
    for entry in written:
        begun = entries.get(entry.parent) if entry.bout and entry.parent else None
        if begun and begun.bout:
            entries[begun.number] = _finished(begun, entry)
            finished_by[begun.number] = entry.number
        else:
            entries[entry.number] = entry
    return entries, finished_by


def _finished(begun: Entry, result: Entry) -> Entry:
    return begun._replace(
        fact=result.fact,
        author=begun.author or result.author,
        note="; ".join(filter(None, (begun.note, result.note))) or None,
        because="; ".join(filter(None, (begun.because, result.because))) or None,
    )
