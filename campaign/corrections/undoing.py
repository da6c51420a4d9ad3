"""Undo: append one more entry, which switches an earlier one off.

the log       4 trained   5 trained   6 trained   7 switched, off: 4
                  x           │           │
the history               5 trained   6 trained
                              │           │
the Book      XP 0    ──▶   XP 1   ──▶  XP 2

Nothing knows how to reverse a training session, or a title fight with ten years of bouts after it. The entry leaves
the history, and the fold does the rest.
"""

from campaign.corrections import obstacles, targets
from campaign.draft import Draft
from campaign.view import EntryName
from events.facts import Switched
from events.refusal import Refusal
from events.words import run, words


def undo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> int:
    """Switch off an entry, given by its number or as "b12" for bout 12's; by default, the latest command in force.

    Entries that would be left dangling are a refusal, unless `cascade` takes them along. Returns the undo's own entry.
    """
    target = targets.latest_command(draft.history) if entry is None else targets.named(draft.base, entry)
    if earlier := draft.history.undone_by(target):
        cause = f"Entry {target.number} is already undone, by entry {earlier.number}."
        raise Refusal(cause, words(run("redo"), " brings it back."))
    return obstacles.switch(draft, Switched(off=(target.number,)), cascade=cascade).number
