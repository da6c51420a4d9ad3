"""Undo and redo: one more entry, which switches others off or on."""

import re

from campaign import conflicts
from campaign.draft import Draft
from campaign.view import EntryName
from events.entry import Entry
from events.facts import LeagueFounded, Switched
from events.history import History
from events.refusal import Refusal
from projections.fold import fold
from projections.summary import summary_in


def undo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> None:
    """Switch off an entry; by default, the latest command that is still in force."""
    history = draft.history
    if entry is None:
        commands = [e for e in history.slots.values() if e.parent is None and not isinstance(e.fact, LeagueFounded)]
        if not commands:
            raise Refusal("There is nothing to undo.")
        target = max(commands, key=lambda e: history.finished_by.get(e.number, e.number))
    else:
        target = _target(draft, entry)
        if switch := history.undone_by(target):
            raise Refusal(
                f"Entry {target.number} is already undone, by entry {switch.number}.", "`ringbook redo` brings it back."
            )
    _switch(draft, [target.number], [], cascade)


def redo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> None:
    """Switch an entry on again, with all that its undo took along; by default, the latest that was undone."""
    history = draft.history
    off = history.switched_off
    if entry is not None and re.match(r"\s*[bB]", str(entry)):
        slot = _target(draft, entry).slot
        if slot in history.slots or slot in off:  # of a bout's versions: the original, else the one undone last
            undone = [number for number in off if history.entries[number].slot == slot]
            entry = slot if slot in off else max(undone, key=lambda number: off[number].number, default=entry)
    if entry is None:
        undos = [switch for switch in off.values() if isinstance(switch.fact, Switched) and not switch.fact.on]
        if not undos:
            raise Refusal("There is nothing to redo.")
        switch = max(undos, key=lambda each: each.number)
        _switch(draft, [], _still_off(history, switch), cascade)
        return
    target = _target(draft, entry)
    along = _still_off(history, off[target.number]) if target.number in off else []
    if not (along and _named(history, off[target.number]) == target.slot):  # it was only swept along by another's undo
        along = [target.number]
    for keeper in (target.parent, target.slot):
        if keeper and keeper not in along and history.undone_by(history.entries[keeper]):
            raise Refusal(f"Entry {target.number} went with entry {keeper}, which is undone.", f"Redo {keeper} first.")
    if target.number not in off:
        raise Refusal(f"Entry {target.number} has not been undone.")
    _switch(draft, [], along, cascade)


def _named(history: History, switch: Entry) -> int | None:
    """The slot that an undo was asked for."""
    fact = switch.fact
    return history.entries[fact.off[0]].slot if isinstance(fact, Switched) and not fact.on else None


def _still_off(history: History, switch: Entry) -> list[int]:
    listed = switch.fact.off if isinstance(switch.fact, Switched) else ()
    return [number for number in listed if history.switched_off.get(number) == switch]


def _target(draft: Draft, name: EntryName) -> Entry:
    entry = draft.base.entry(name)
    if isinstance(fact := entry.fact, Switched):
        way_back = f"undo {fact.on[0]}" if fact.on else f"redo {fact.off[0]}"
        raise Refusal(f"Entry {entry.number} is itself an undo or a redo.", f"To reverse it: ringbook {way_back}")
    if isinstance(fact, LeagueFounded):
        raise Refusal("The founding of the league cannot be undone.")
    return entry


def _switch(draft: Draft, off: list[int], on: list[int], cascade: bool) -> None:
    """Find all that stands in the way. One entry's going can put another in the way, so look until none is left."""
    before = draft.history
    in_the_way: dict[int, str] = {}
    while True:
        fact = Switched((*off, *in_the_way), tuple(on))
        trial = Entry(draft.spot().slot, draft.today, "", None, None, None, 0, "0", None, fact)
        after = History([trial], before)
        found = list(conflicts.in_history(after))
        if not found:
            book = fold(after.effective)
            found = list(conflicts.in_book(draft.book, book))
        if not found:
            break
        for conflict in found:
            standing = [number for number in conflict.entries if before.in_force(before.entries[number])]
            if not standing and on:
                raise Refusal(f"Entry {conflict.entries[0]} cannot come back. {conflict.cause}", "Redo that one first.")
            in_the_way[(standing or conflict.entries)[0]] = conflict.cause
    if in_the_way and not cascade:
        raise Refusal(
            f"Entry {(on or off)[0]} cannot be {'redone' if on else 'undone'} while these entries stand:",
            "Undo them first, or add --cascade to take them along.",
            details=[
                f"{n}  {summary_in(before, before.entries[n])}. {cause}" for n, cause in sorted(in_the_way.items())
            ],
        )
    draft.switch(fact, book)
