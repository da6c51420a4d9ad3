"""The order in which entries are folded: first what exists and what it is called, and then what happened, by date."""

from collections.abc import Iterable

from events.about import boxers_of, references
from events.entry import Entry, Position, position_of
from events.facts import BoxerRegistered, BoxersMerged, TitleCreated, UnreadableFact


def in_game_order(in_force: list[Entry]) -> list[Entry]:
    """Return the entries in force as they are folded, but for any about something whose own entry is damaged."""
    undated = [entry for entry in in_force if not entry.fact.DATED]
    lost = damaged_slots(undated)
    while lost and (lost := {entry.slot for entry in in_force if not lost.isdisjoint(references(entry.fact))}):
        in_force = [entry for entry in in_force if entry.slot not in lost]
        undated = [entry for entry in undated if entry.slot not in lost]
    return _in_order_of_need(undated) + sorted((entry for entry in in_force if entry.fact.DATED), key=position_of)


def damaged_slots(in_force: Iterable[Entry]) -> set[int]:
    """Return the slots whose entry cannot be read."""
    return {entry.slot for entry in in_force if type(entry.fact) is UnreadableFact}


def dated_before(entries: Iterable[Entry], at: Position, vacant: int | None = None) -> list[Entry]:
    """Return what exists, and what happened before a position, but for the slot `vacant`."""
    return [entry for entry in entries if not entry.fact.DATED or (position_of(entry) < at and entry.slot != vacant)]


def _in_order_of_need(undated: list[Entry]) -> list[Entry]:
    """Order undated entries by slot, with two exceptions that keep the order of undos and redos from mattering.

    Boxers and titles come first of all, since a replacement in an old slot may name a newer one. And a merge waits
    until all has been said of the boxer who goes, as it would if it were written now.
    """
    last_named: dict[int, int] = {}
    for entry in undated:
        if not isinstance(entry.fact, BoxersMerged):
            for boxer in boxers_of(entry.fact):
                last_named[boxer] = max(entry.slot, last_named.get(boxer, 0))

    def turn(entry: Entry) -> tuple[int, ...]:
        if isinstance(entry.fact, BoxerRegistered | TitleCreated):
            return 0, entry.slot
        if isinstance(entry.fact, BoxersMerged):
            return max(entry.slot, last_named.get(entry.fact.boxer, 0)), entry.slot
        return (entry.slot,)

    return sorted(undated, key=turn)
