"""What stands in the way of an undo or a redo: entries that would be left dangling, or in conflict.

3 Ada is registered ◀── 5 Ada trains ── 6 Ada beats Bo      `undo 3` would leave 5 and 6 dangling,
7 switched, off: 3, 5, 6                                    so `--cascade` lists them too,
8 switched, on: 3, 5, 6                                     and one `redo` brings back that list.
"""

from collections.abc import Iterator

from campaign.draft import Draft
from campaign.writing import judging
from events.about import references
from events.entry import Entry
from events.facts import Creation, Switched, UnreadableFact
from events.history import History
from events.refusal import Refusal
from events.words import option, words
from projections.objections.conflicts import Obstacle
from projections.summary import summary_in


def switch(draft: Draft, asked: Switched, *, cascade: bool) -> Entry:
    """Add an undo or a redo to a draft. Whatever is in its way is a refusal, or with `cascade` is switched off too.

    One entry's going can put another in the way, so it is tried again until none is left.
    """
    before, book = draft.history, draft.readable_book
    in_the_way: dict[int, str] = {}
    while True:
        entry = draft.switch(fact := Switched((*asked.off, *in_the_way), asked.on))
        missing = [*_dangling(draft.history), *_later_versions(before, draft.history, fact)]
        found = missing or list(judging.conflicts(book, draft.readable_book))
        if not found and (cascade or not in_the_way):
            return entry
        draft.drop_last()
        if not found:
            raise _refusal(before, asked, in_the_way)
        for obstacle in found:
            standing = [number for number in obstacle.entries if before.in_force(before.entries[number])]
            if not standing and asked.on:
                cause = f"Entry {obstacle.entries[0]} cannot come back. {obstacle.cause}"
                raise Refusal(cause, missing[0].hint if missing else "")
            in_the_way[(standing or obstacle.entries)[0]] = obstacle.cause


def _refusal(history: History, asked: Switched, in_the_way: dict[int, str]) -> Refusal:
    return Refusal(
        f"Entry {(asked.on or asked.off)[0]} cannot be {'redone' if asked.on else 'undone'} while these entries stand:",
        words("Undo them first, or add ", option("cascade"), " to take them along."),
        details=[f"{n}  {summary_in(history, history.entries[n])}. {cause}" for n, cause in sorted(in_the_way.items())],
    )


def _dangling(history: History) -> Iterator[Obstacle]:
    """Yield the entries in force that refer to something whose own entry is not."""
    absent = (entry for number, entry in history.entries.items() if number not in history.slots)
    gone = {
        entry.number
        for entry in absent
        if not entry.is_replacement and isinstance(entry.fact, Creation | UnreadableFact)
    }
    for entry in history.slots.values() if gone else ():
        if missing := next((slot for slot in references(entry.fact) if slot in gone), None):
            yield Obstacle((entry.number,), f"It needs entry {missing}.", "Redo that one first.")


def _later_versions(before: History, after: History, switch: Switched) -> Iterator[Obstacle]:
    """Yield the later versions that stand in an undo's way.

    A boxer or title goes with the import that brought it in, but not silently with what another command gave it.

    A plain replacement does go silently when its original is named, since that is how a thing is dropped altogether.
    """
    for entry in before.entries.values():
        if not entry.is_replacement or entry.slot in after.slots or not isinstance(entry.fact, Creation):
            continue
        going_anyway = before.undone_by(entry) or entry.number in switch.off or entry.parent in switch.off
        if not going_anyway and (entry.parent is not None or entry.slot not in switch.off):
            yield Obstacle((entry.number,), f"It builds on entry {entry.slot}.")
