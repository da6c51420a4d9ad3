"""A ruling that release 1.0 stored in a way of its own, as today's history reads it."""

from collections.abc import Collection, Iterator, Mapping

from events.entry import Entry, asked_to_undo
from events.facts import TitleKept, TitleVacated


def titles_kept(
    entries: Mapping[int, Entry], switched_off: Mapping[int, Entry], slots: Collection[int]
) -> Iterator[Entry]:
    """Yield a `TitleKept` for each champion whom a GM kept by an undo.

    In release 1.0 an import stored a vacancy before a title bout that lacked the holder, and the GM could undo that.
    """
    for number, switch in switched_off.items():
        entry = entries.get(number)
        if entry is None or not isinstance(entry.fact, TitleVacated) or not entry.fact.implied:
            continue
        if asked_to_undo(switch) == number and entry.fact.title in slots and "." in entry.place:
            bout = entries.get(int(entry.place.split(".")[-2]))
            if bout and bout.bout:
                yield entry._replace(fact=TitleKept(entry.fact.title, bout.bout))
