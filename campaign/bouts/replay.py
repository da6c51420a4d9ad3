"""A bout's detail, read back from the log."""

from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import NamedTuple

from campaign.games.fight import AnyFight
from campaign.games.game import steps
from campaign.games.rulebooks import begin
from campaign.view import View
from events.codec import AnyEvent, decode
from events.dating import Dated, Undated
from events.detail import Detail, LinesTakenBack, Opening, SeatsTaken
from events.entry import Entry
from events.refusal import Refusal, Unreadable


class StoredBout(NamedTuple):
    opening: Opening | None  # none for a bare result
    lines: list[list[Detail]]  # those that still stand
    seats: SeatsTaken = SeatsTaken()

    @property
    def events(self) -> list[Detail]:
        return [event for line in self.lines for event in line]

    def fight(self) -> AnyFight | None:
        try:
            return begin(self.opening, self.events) if self.opening else None
        except (LookupError, AttributeError, TypeError) as error:
            raise Unreadable("This bout's events are damaged.", "`ringbook audit` shows where.") from error


def assemble(entries: Iterable[Sequence[AnyEvent]]) -> StoredBout:
    """From the events of a bout's own entry, and then of each live line under it."""
    own, *children = map(_detail, entries)
    if not own or not isinstance(own[0], Opening):
        return StoredBout(None, steps(own))
    lines, seats = steps(own[1:]), SeatsTaken()
    for line in filter(None, children):
        if isinstance(line[0], LinesTakenBack):
            del lines[line[0].keep :]
        elif isinstance(line[0], SeatsTaken):
            seats = line[0]
        else:
            lines.append(line)
    return StoredBout(own[0], lines, seats)


def _detail(events: Sequence[AnyEvent]) -> list[Detail]:
    return [event for event in events if not isinstance(event, (Dated, Undated))]


def read_bout(view: View, bout: Entry) -> StoredBout:
    """One version of a bout: its own entry, and the lines under it."""
    versions = view.log.stored(view.upto, bout=bout.bout)
    own = (rows for header, _, rows in versions if bout.number in (header.number, header.parent))
    return assemble(list(starmap(decode, rows)) for rows in own)


def no_rolls(entry: Entry) -> Refusal:
    return Refusal(
        f"Bout {entry.bout} is a bare result, with no rolls kept.",
        f"`ringbook bout show {entry.bout}` shows it, and `ringbook bout result … --replaces b{entry.bout}` mends it.",
    )
