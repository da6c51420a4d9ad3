"""What the two games have in common, so that recording, live play, simulation, odds and audit are one loop."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from campaign.games.dice import Dice
from events.detail import BoutDecided, Choice, Commented, DieRolled, Opening
from events.refusal import FromNewerVersion
from events.values import Event, Result, Side

S = TypeVar("S")
Names = Mapping[Side, str]


class Turn(Generic[S]):
    """What one move gives: its events, and the state that `evolve` makes of them."""

    __slots__ = ("_evolve", "dice", "events", "state")

    def __init__(self, state: S, evolve: Callable[[S, Event], S], dice: Dice) -> None:
        self.state, self._evolve, self.dice = state, evolve, dice
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._evolve(self.state, event)


class Comment(NamedTuple):
    text: str
    inline: bool = False


class EndOfLines(NamedTuple):
    """Not written by anyone: the end of a file."""


class Game(NamedTuple):
    """A game's rules, notation, tactics and commentary. Its states have `round` and `verdict`."""

    revision: int
    start: Callable[[Any], Any]  # opening -> state
    decide: Callable[[Any, Any, Dice], Turn[Any]]
    evolve: Callable[[Any, Event], Any]
    parse: Callable[[str], Any]  # line -> move
    write: Callable[[Any], str]  # move -> line
    move_of: Callable[[Sequence[Event]], Any]  # step -> the move that made it
    choose: Callable[[Any, int], Any]  # state, seed -> a sensible move
    expected: Callable[[Any], str]  # state -> what must come next, in words
    result: Callable[[Any, Sequence[Event]], Result]
    standing: Callable[[Any], dict[str, Any]]  # state -> its cards, corners and their maxima
    # event, its step, the states before and after it, names, veiled corners -> (tone, words)
    tell: Callable[[Event, Sequence[Event], Any, Any, Names, Collection[Side]], Iterable[tuple[str, str]]]


def game_of(opening: Opening) -> Game:
    game = _latest_game_of(opening)
    if opening.revision != game.revision:
        raise FromNewerVersion(f"a bout fought under revision {opening.revision} of the rules")
    return game


def _latest_game_of(opening: Opening) -> Game:
    if opening.TYPE == "pencil-bout-opened":
        from campaign.games.pencil import PENCIL

        return PENCIL
    from campaign.games.ring import RING

    return RING


def steps(events: Iterable[Event]) -> list[list[Event]]:
    """Each choice, with the dice and outcomes that followed from it."""
    split: list[list[Event]] = []
    for event in events:
        if isinstance(event, Choice) or not split:
            split.append([event])
        else:
            split[-1].append(event)
    return split


def dice_in(step: Iterable[Event]) -> list[DieRolled]:
    return [event for event in step if type(event) is DieRolled]


class Fight:
    """A bout in progress."""

    def __init__(self, opening: Opening, events: Iterable[Event] = ()) -> None:
        self.opening, self.game, self.dice = opening, game_of(opening), Dice(opening.seed)
        self.state, self.events = self.game.start(opening), list(events)
        for event in self.events:
            self.state = self.game.evolve(self.state, event)

    @property
    def verdict(self) -> BoutDecided | None:
        verdict: BoutDecided | None = self.state.verdict
        return verdict

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state, self.events) if self.verdict else None

    def move_of(self, step: Sequence[Event]) -> Any:
        return Comment(step[0].text, step[0].inline) if isinstance(step[0], Commented) else self.game.move_of(step)

    def play(self, move: Any, dice: Dice | None = None) -> list[Event]:
        """Make a move. One that is refused changes nothing."""
        if type(move) is Comment:
            events: list[Event] = [Commented(move.text, move.inline)]
        else:
            turn = self.game.decide(self.state, move, dice or self.dice)
            self.state, events = turn.state, turn.events
        self.events += events
        return events

    def play_out(self) -> "Fight":
        while not self.state.verdict:
            self.play(self.game.choose(self.state, self.dice.seed))
        return self
