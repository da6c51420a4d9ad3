"""A bout at the table: each accepted line is committed at once, and lines can be taken back or retyped."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from campaign.bouts.booking import ReadyBout
from campaign.bouts.replay import StoredBout, no_rolls, read_bout
from campaign.draft import Draft
from campaign.games.dice import Dice
from campaign.games.game import Comment, Fight, steps
from campaign.games.transcript import play_line
from campaign.league import League
from campaign.placement import Stamp, spot_of
from campaign.reports.bouts import corner_names
from campaign.view import EntryName
from events.detail import ActionLost, Commented, LinesTakenBack
from events.entry import Entry
from events.facts import BoutFact
from events.refusal import Refusal
from events.values import Event, Side


class Overtaken(Refusal):
    """Another terminal has moved the bout on, so this one must stop."""


class Misfit(NamedTuple):
    """Why a retyped line cost the bout its later ones, and those lines."""

    refusal: Refusal
    lines: list[str]


class Live:
    def __init__(self, league: League, stamp: Stamp, entry: Entry, bout: StoredBout, names: dict[Side, str], seen: int):
        assert bout.opening
        self.league, self.stamp, self.entry, self.names = league, stamp, entry, names
        self.opening, self.lines = bout.opening, bout.lines
        self.fight = self.fight_after(self.lines)
        # A note given at the start is on the bout's own entry already; one given on resuming goes with what follows.
        self._later = Stamp(None if stamp.note == entry.note else stamp.note, stamp.by)
        self._seen = seen  # the bout's last entry, as this terminal knows it

    @classmethod
    def start(cls, league: League, stamp: Stamp, book: Callable[[Draft], ReadyBout]) -> tuple["Live", list[str]]:
        with league.write(stamp) as draft:
            ready = book(draft)
            entry = ready.record(draft)
        bout = StoredBout(ready.fight.opening, [])
        return cls(league, draft.stamp, entry, bout, corner_names(draft.book, entry), entry.number), draft.warnings

    @classmethod
    def resume(cls, league: League, stamp: Stamp, number: EntryName) -> "Live":
        view = league.view()
        entry = view.bout(number)
        bout = read_bout(view, entry)
        if not bout.fight():
            raise no_rolls(entry)
        if getattr(entry.fact, "result", None):
            raise Refusal(f"Bout {entry.bout} is finished.", f"To mend it: ringbook bout edit {entry.bout}")
        seen = max(header.number for header, _, _ in view.log.stored(view.upto, bout=entry.bout))
        return cls(league, stamp, entry, bout, corner_names(view.book, entry), seen)

    def fight_after(self, lines: Sequence[Sequence[Event]]) -> Fight:
        return Fight(self.opening, [event for line in lines for event in line])

    def text_of(self, line: Sequence[Event]) -> str:
        moves = map(self.fight.move_of, steps(line))
        return " / ".join(f"# {m.text}" if isinstance(m, Comment) else self.fight.game.write(m) for m in moves)

    def typed_as(self, line: Sequence[Event]) -> str:
        """A line's own move and comment, without the initiative or lost action that came with it."""
        *_, last = (part for part in steps(line) if not isinstance(part[0], Commented) or part[0] is line[0])
        remark = [event for event in line[1:] if isinstance(event, Commented)]
        return self.text_of(last) + "".join(f"  # {comment.text}" for comment in remark)

    def say(self, move: Any, comment: str = "", dice: Dice | None = None) -> None:
        """Play one line and commit it. One that changes nothing, such as `round 2`, is only checked."""
        if events := play_line(self.fight_after(self.lines), move, comment, dice):
            self._commit(len(self.lines), [events])

    def take_back(self, count: int = 1) -> None:
        if not self.lines:
            raise Refusal("There is no line to take back.")
        self._commit(max(0, len(self.lines) - count), [])

    def fight_before(self, number: int) -> Fight:
        if not 1 <= number <= len(self.lines):
            raise Refusal(f"There is no line {number}.", f"So far there are {len(self.lines)}.")
        return self.fight_after(self.lines[: number - 1])

    def fix(self, number: int, move: Any, comment: str = "", dice: Dice | None = None) -> Misfit | None:
        """Retype a line, and play the later ones again with their own dice for as long as they fit."""
        fight, later, misfit = self.fight_before(number), self.lines[number:], None
        new = [play_line(fight, move, comment, dice)]
        for at, line in enumerate(later):
            written = steps(line)
            if isinstance(written[0][0], ActionLost) and not all(isinstance(s[0], Commented) for s in written[1:]):
                del written[0]  # nobody typed it, and the rules will put it back if it is still due
            try:
                new.append([event for step in written for event in fight.play(fight.move_of(step), dice)])
            except Refusal as refusal:
                refusal.line = number + 1 + at
                misfit = Misfit(refusal, [self.text_of(lost) for lost in later[at:]])
                break
        self._commit(number - 1, [line for line in new if line])
        return misfit

    def accept(self) -> Draft:
        """Write the result, which makes the bout count."""
        assert isinstance(self.entry.fact, BoutFact) and self.fight.result
        fact = evolve(self.entry.fact, result=self.fight.result)
        if self.stamp.dry_run:
            stored = self.entry.slot <= self.league.view().upto
            with self.league.write(self.stamp._replace(replaces=self.entry.slot if stored else None)) as draft:
                draft.record(fact, spot=spot_of(self.entry)._replace(slot=draft.spot().slot))
            draft.warnings.clear()  # they were given at the start
            return draft
        with self.league.write(self._later) as draft:
            self._still_ours(draft)
            draft.continue_bout(self.entry, (), fact)
        return draft

    def _commit(self, keep: int, new: list[list[Event]]) -> None:
        if not self.stamp.dry_run:
            with self.league.write(self._later) as draft:
                self._still_ours(draft)
                written: list[Sequence[Event]] = [[LinesTakenBack(keep)]] if keep < len(self.lines) else []
                for line in (written := [*written, *new]):
                    draft.continue_bout(self.entry, line)
            self._seen = draft.base.head.number + len(written)
        self.lines = self.lines[:keep] + new
        self.fight = self.fight_after(self.lines)

    def _still_ours(self, draft: Draft) -> None:
        number = self.entry.bout or 0
        current = draft.base.bouts([number]).get(number)
        if current is None or current.number != self.entry.number:
            raise Overtaken(f"Bout {number} has been undone or replaced from another terminal.")
        if draft.base.log.last_entry(bout=number) != self._seen:
            raise Overtaken(
                f"Bout {number} has gone on in another terminal, so this line was not recorded.",
                f"Take it up from there: ringbook bout play --resume {number}",
            )
