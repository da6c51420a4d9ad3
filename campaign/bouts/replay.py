"""A bout's detail, read back from the log."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaign.games.game import Fight, steps
from campaign.view import View
from events.codec import decode
from events.detail import LinesTakenBack, Opening
from events.entry import Entry
from events.facts import Fact
from events.refusal import Refusal, Unreadable
from events.values import Event


class StoredBout(NamedTuple):
    opening: Opening | None  # none for a bare result
    lines: list[list[Event]]

    @property
    def events(self) -> list[Event]:
        return [event for line in self.lines for event in line]

    def fight(self) -> Fight | None:
        try:
            return Fight(self.opening, self.events) if self.opening else None
        except (LookupError, AttributeError, TypeError) as error:
            raise Unreadable("This bout's events are damaged.", "`ringbook audit` shows where.") from error


def assemble(entries: Iterable[Sequence[Event]]) -> StoredBout:
    """From the events of a bout's own entry, and then of each live line under it."""
    own, *children = ([event for event in events if not isinstance(event, Fact)] for events in entries)
    if not own or not isinstance(own[0], Opening):
        return StoredBout(None, steps(own))
    lines = steps(own[1:])
    for line in filter(None, children):
        if isinstance(line[0], LinesTakenBack):
            del lines[line[0].keep :]
        else:
            lines.append(line)
    return StoredBout(own[0], lines)


def read_bout(view: View, bout: Entry) -> StoredBout:
    entries = view.log.stored(view.upto, bout=bout.bout)
    return assemble(
        [decode(*row) for row in rows] for header, _, rows in entries if bout.number in (header.number, header.parent)
    )


def no_rolls(entry: Entry) -> Refusal:
    return Refusal(
        f"Bout {entry.bout} is a bare result, with no rolls kept.",
        f"`ringbook bout show {entry.bout}` shows it, and `ringbook bout result … --replaces b{entry.bout}` mends it.",
    )
