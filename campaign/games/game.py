"""What a game must provide, so that recording, live play, simulation, odds and audit can be one loop.

    move ──▶ decide ──▶ events ──▶ evolve ──▶ state
             has all               has none
             the rules

A state is never stored: it is what `evolve` makes of a bout's events.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, NotRequired, Protocol, TypedDict, TypeVar

from msgspec import Struct, field

from campaign.games.dice import Dice, Die, DieWanted, Due
from campaign.games.words import Words
from events.detail import BoutDecided, Choice, Detail, DieRolled
from events.values import Plan, Range, Result, Side

State = TypeVar("State")
Move = TypeVar("Move")
Names = Mapping[Side, str]
Plans = Mapping[Side, Plan]  # of the corners that have one
Step = Sequence[Detail]  # a choice, with the dice and outcomes that followed from it
Tone = Literal["move", "sum", "outcome", "hit", "drama", "card", "rest", "comment", "ruling"]


class EndOfLines(NamedTuple):
    """A move that nobody writes: the end of a transcript."""


class Turn(Struct, Generic[State]):
    """What one move gives: its events, and the state that `evolve` makes of them.

    `decide` needs that state as it goes, since a knockdown check depends on the damage just before it.
    """

    state: State
    evolve: Callable[[State, Detail], State]
    dice: Dice
    events: list[Detail] = field(default_factory=list)

    def emit(self, event: Detail) -> None:
        self.events.append(event)
        evolve = self.evolve  # called as a method, it would be looked for among the methods first
        self.state = evolve(self.state, event)

    def roll(self, address: str, due: Due, die: Die) -> DieRolled:
        """Roll a die, and record it."""
        try:
            self.emit(rolled := self.dice.roll(address, due, die))
        except DieWanted as wanted:
            wanted.so_far = self.events
            raise
        return rolled


class Scoreboard(TypedDict):
    """How a bout stands, for showing."""

    round: int
    sequence: int
    cards: list[list[int]]
    range: NotRequired[Range | None]
    corners: dict[Side, dict[str, int]]  # each track's level, and the knockdowns suffered
    maxima: dict[Side, dict[str, int]]  # each track's
    points: NotRequired[dict[Side, int]]  # scored in this round
    effects: dict[Side, list[str]]  # in words


class Scene(NamedTuple):
    """What commentary needs beside the event that it tells."""

    step: Step
    names: Names


class Game(Protocol[State, Move]):
    """A game's rules, notation, tactics and commentary."""

    def decide(self, state: State, move: Move | EndOfLines, dice: Dice, /) -> Turn[State]:
        """Return the events that a move gives, or a Refusal."""

    def evolve(self, state: State, event: Detail, /) -> State: ...

    def verdict(self, state: State, /) -> BoutDecided | None: ...

    def result(self, state: State, events: Sequence[Detail], /) -> Result | None: ...

    def expected(self, state: State, /) -> str:
        """Return what must come next, in words."""

    def parse(self, words: Words, /) -> Move: ...

    def write(self, move: Move, /) -> str: ...

    def move_of(self, step: Step, /) -> Move:
        """Return the move that made a recorded step, with the dice that it had."""

    def choose(self, state: State, seed: int, plans: Plans, /) -> Move:
        """Return a sensible move, and the same one for the same seed."""

    def scoreboard(self, state: State, /) -> Scoreboard: ...

    def tell(self, event: Detail, before: State, after: State, scene: Scene, /) -> Iterable[tuple[Tone, str]]: ...


def steps(events: Iterable[Detail]) -> list[list[Detail]]:
    split: list[list[Detail]] = []
    for event in events:
        if isinstance(event, Choice) or not split:
            split.append([event])
        else:
            split[-1].append(event)
    return split


def dice_in(step: Step) -> list[DieRolled]:
    return [event for event in step if type(event) is DieRolled]
