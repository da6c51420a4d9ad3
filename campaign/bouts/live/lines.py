"""The lines of a live bout so far: reading them back, playing one more, and retyping one."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from campaign.bouts.live.stored import Live
from campaign.games.dice import Dice
from campaign.games.fight import Fight
from campaign.games.frames import Frame, frames
from campaign.games.game import EndOfLines, Move, State, Step, steps
from events.detail import ActionLost, Commented, Detail
from events.refusal import Refusal


class Played(NamedTuple):
    """A line is in the log."""

    number: int
    frames: list[Frame]


class TakenBack(NamedTuple):
    """A line no longer stands."""

    number: int
    text: str


class Misfit(NamedTuple):
    """A retyped line cost the bout its later ones."""

    refusal: Refusal
    texts: list[str]


class Lines(Generic[State, Move]):
    def __init__(self, live: Live, fresh: Fight[State, Move]) -> None:
        self._live, self._fresh = live, fresh
        self._after = [fresh]  # the fight after no line, one line, and so on, as far as has been asked

    def __len__(self) -> int:
        return len(self._live.lines)

    def __getitem__(self, number: int) -> Step:
        """Return one line, counting from 1."""
        return self._live.lines[number - 1]

    def fight_before(self, number: int) -> Fight[State, Move]:
        """Return a copy of the fight before a line, to play on."""
        while len(self._after) < number:
            self._after.append(self._after[-1].followed_by(self[len(self._after)]))
        return self._after[number - 1].followed_by(())

    def fight(self) -> Fight[State, Move]:
        return self.fight_before(len(self) + 1)

    def texts(self) -> list[str]:
        return [self._text_of(line) for line in self._live.lines]

    def _text_of(self, line: Step) -> str:
        return " / ".join(map(self._fresh.line_of, steps(line)))

    def typed_as(self, number: int) -> str:
        """Return a line's own move and comment, without the initiative or lost action that came with it."""
        parts = steps(self[number])
        is_remarked_on = len(parts) > 1 and isinstance(parts[-1][0], Commented)
        return "  ".join(map(self._fresh.line_of, parts[-2:] if is_remarked_on else parts[-1:]))

    def played_since(self, first: int) -> Iterator[Played]:
        for number in range(max(1, first), len(self) + 1):
            yield Played(number, list(frames(self.fight_before(number), self[number], self._live.names)))

    def take_back(self, count: int) -> list[TakenBack]:
        if not self._live.lines:
            raise Refusal("There is no line to take back.")
        keep = max(0, len(self) - count)
        gone = [TakenBack(number, self._text_of(self[number])) for number in range(len(self), keep, -1)]
        self._commit(keep, [])
        return gone

    def play(self, number: int, move: Move | EndOfLines | None, comment: str, dice: Dice) -> Misfit | None:
        """Play line `number`, which is the next or an earlier one, and commit it."""
        old = self._live.lines[number - 1 :]
        new, misfit = self.tried(number, move, comment, dice)
        if new or old:
            self._commit(number - 1, new)
        if misfit:
            self._live.before_fix = number - 1, old
        return misfit

    def tried(
        self, number: int, move: Move | EndOfLines | None, comment: str, dice: Dice
    ) -> tuple[list[list[Detail]], Misfit | None]:
        """Return the lines from `number` on, were that one this move.

        Any later lines are played again with their own dice, for as long as they fit.
        """
        fight, later = self.fight_before(number), self._live.lines[number:]
        new, misfit = [fight.play_line(move, comment, dice)], None
        for at, line in enumerate(later):
            try:
                new.append([event for step in _as_typed(line) for event in fight.play_again(step, dice)])
            except Refusal as refusal:
                refusal.line = number + 1 + at
                misfit = Misfit(refusal, [self._text_of(lost) for lost in later[at:]])
                break
        return [line for line in new if line], misfit  # one that changes nothing, such as `round 2`, is only checked

    def bring_back(self) -> list[Played]:
        """Reverse a fix that has just dropped lines."""
        assert self._live.before_fix
        keep, old = self._live.before_fix
        self._commit(keep, old)
        return list(self.played_since(keep + 1))

    def _commit(self, keep: int, new: Sequence[list[Detail]]) -> None:
        self._live.commit(keep, new)
        del self._after[keep + 1 :]


def _as_typed(line: Sequence[Detail]) -> list[list[Detail]]:
    """Return a move's words, without the lost actions that came with it.

    Nobody typed them, and the rules put back any still due.
    """
    typed = steps(line)
    while isinstance(typed[0][0], ActionLost) and any(not isinstance(step[0], Commented) for step in typed[1:]):
        del typed[0]
    return typed
