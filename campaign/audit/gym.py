"""The audit of the gym: sessions that the calendar recorded for a boxer who, by a later correction, was out."""

from collections import defaultdict
from collections.abc import Iterator

from campaign.audit.findings import Finding
from events.entry import Entry
from events.gym import Trained
from events.history import History
from projections.book import Book
from projections.sessions import Sessions


def trained_while_out(history: History, book: Book) -> Iterator[Finding]:
    """Yield a note for each condition that has sessions within it. A regimen's follow, so these are the world's."""
    sessions, within = Sessions(history, book.merged), defaultdict[tuple[str, str], list[Entry]](list)
    for (day, number), originals in sessions.recorded.items():
        boxer = book.boxers.get(number)
        for spell in boxer.spells if boxer else ():
            if not (spell.out and spell.covers(day)):
                continue
            came_after_the_session = day == spell.since and not sessions.is_back_dated(history.entries[spell.entry])
            versions = filter(None, (history.slots.get(original.slot) for original in originals))
            if boxer and not came_after_the_session:
                within[boxer.name, spell.condition.label] += [e for e in versions if isinstance(e.fact, Trained)]
    for (name, label), entries in within.items():
        if entries:
            times = "once" if len(entries) == 1 else f"{len(entries)} times"
            yield Finding(f"{name} trained {times} while out ({label}). That stands all the same.", entries[0].number)
