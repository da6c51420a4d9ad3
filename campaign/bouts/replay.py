"""A bout's detail, read back from the log."""

from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import NamedTuple

from campaign.bouts.taken_back import Cut, TakeBack, told
from campaign.games.fight import AnyFight
from campaign.games.game import steps
from campaign.games.rulebooks import begin
from campaign.view import View
from events.codec import AnyEvent, Decoded, decode
from events.detail import ChoiceSealed, Detail, LinesTakenBack, Opening, SeatsTaken
from events.entry import Entry, Stored
from events.facts import BoutFact
from events.reason import ReasonGiven
from events.refusal import Refusal, Unreadable
from events.values import Dated, Undated
from events.words import Blank, run, words


class StoredBout(NamedTuple):
    """One version of a bout, as the log has it."""

    opening: Opening | None  # none for a bare result
    lines: list[list[Detail]]  # those that still stand
    seats: SeatsTaken = SeatsTaken()
    finished: bool = False
    cuts: Sequence[Cut] = ()  # where lines were taken back
    sealed: Sequence[ChoiceSealed] = ()  # since the last of those

    @property
    def events(self) -> list[Detail]:
        return [event for line in self.lines for event in line]

    def fight(self) -> AnyFight | None:
        try:
            return begin(self.opening, self.events) if self.opening else None
        except (LookupError, AttributeError, TypeError) as error:
            raise Unreadable("This bout's events are damaged.", words(run("audit"), " shows where.")) from error

    def take_backs(self) -> list[TakeBack]:
        fight = self.fight() if self.cuts else None
        return [told(fight, cut, self.lines) for cut in self.cuts if fight and cut.lost]


def assemble(entries: Sequence[Decoded]) -> StoredBout:
    """Put a bout together from its own entry, and then each live line under it."""
    own = _detail(entries[0].events)
    finished = any(isinstance(events[-1], BoutFact) and events[-1].result for _, events in entries if events)
    if not own or not isinstance(opening := own[0], Opening):
        return StoredBout(None, steps(own), finished=finished)
    lines, seats, cuts, sealed = steps(own[1:]), SeatsTaken(), [], list[ChoiceSealed]()
    for header, events in entries[1:]:
        if not (line := _detail(events)):
            continue
        if isinstance(line[0], LinesTakenBack):
            cuts.append(Cut(header, lines[: line[0].keep], lines[line[0].keep :], []))
            del lines[line[0].keep :]
            sealed.clear()
        elif isinstance(line[0], ChoiceSealed):
            sealed.append(line[0])
        elif isinstance(line[0], SeatsTaken):
            seats = line[0]
        else:
            lines.append(line)
            if cuts:
                cuts[-1].played_next.append(line)
    return StoredBout(opening, lines, seats, finished, cuts, sealed)


def _detail(events: Sequence[AnyEvent]) -> list[Detail]:
    return [event for event in events if not isinstance(event, (Dated, Undated, ReasonGiven))]


def read_bout(view: View, bout: Entry) -> StoredBout:
    """Read one version of a bout."""
    return assemble(_decoded(_stored_versions(view, bout)[bout.number]))


def take_backs(view: View, bout: Entry) -> list[TakeBack]:
    """Read what was taken back in any of a bout's versions."""
    if not view.log.has_event(bout.bout, LinesTakenBack.TYPE):  # nearly always, and this spares reading the bout
        return []
    return [each for version in versions_of(view, bout).values() for each in version.take_backs()]


def versions_of(view: View, bout: Entry) -> dict[int, StoredBout]:
    """Read every version of a bout, by its entry."""
    return {number: assemble(_decoded(each)) for number, each in _stored_versions(view, bout).items()}


def _stored_versions(view: View, bout: Entry) -> dict[int, list[Stored]]:
    versions: dict[int, list[Stored]] = {}
    for stored in view.log.stored(view.upto, bout=bout.bout):
        header = stored.header
        versions.setdefault(header.parent if header.parent in versions else header.number, []).append(stored)
    return versions


def _decoded(version: Iterable[Stored]) -> list[Decoded]:
    return [Decoded(header, list(starmap(decode, rows))) for header, _, rows in version]


def no_rolls(entry: Entry) -> Refusal:
    return Refusal(
        f"Bout {entry.bout} is a bare result, with no rolls kept.",
        words(
            run("bout show", entry.bout),
            " shows it, and ",
            run("bout result", Blank("…"), replaces=f"b{entry.bout}"),
            " mends it.",
        ),
    )
