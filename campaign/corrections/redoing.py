"""Redo: append one more entry, which switches on again what an undo switched off."""

import re

from campaign.corrections import obstacles, returning, targets
from campaign.draft import Draft
from campaign.view import EntryName
from events.entry import Entry, asked_to_undo
from events.facts import Switched
from events.history import History
from events.refusal import Refusal
from events.words import either, run, words


def redo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> int:
    """Switch an entry on again, with all that its undo took along; by default, the latest that was undone.

    What comes back is judged like a new entry. Returns the redo's own entry.
    """
    before = draft.history
    on = _still_off(before, targets.latest_undo(before)) if entry is None else _with_its_followers(draft, entry)
    returning.judge_answers(draft, on)
    switch = obstacles.switch(draft, Switched(on=on), cascade=cascade)
    try:
        returning.judge(draft, before)
    except Refusal:
        draft.drop_last()
        raise
    return switch.number


def _with_its_followers(draft: Draft, name: EntryName) -> tuple[int, ...]:
    """Return an undone entry, and whatever its undo took along if that was asked for this entry."""
    history, target = draft.history, targets.named(draft.base, name)
    if re.match(r"\s*[bB]", str(name)):
        target = targets.undone_version(history, target)
    switch = history.switched_off.get(target.number)
    asked_for = switch and asked_to_undo(switch)
    is_its_own = asked_for and history.entries[asked_for].slot == target.slot
    along = _still_off(history, switch) if switch and is_its_own else (target.number,)
    for keeper in (target.parent, target.slot):
        if keeper and keeper not in along and history.undone_by(history.entries[keeper]):
            hint = either(f"Redo {keeper} first.", words(run("redo", keeper), " that one first."))
            raise Refusal(f"Entry {target.number} went with entry {keeper}, which is undone.", hint)
    if switch is None:
        raise Refusal(f"Entry {target.number} has not been undone.")
    return along


def _still_off(history: History, switch: Entry) -> tuple[int, ...]:
    listed = switch.fact.off if isinstance(switch.fact, Switched) else ()
    return tuple(number for number in listed if history.switched_off.get(number) == switch)
