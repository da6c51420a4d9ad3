"""Fight: a bout in progress, in either game."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, Self

from campaign.games.dice import Dice
from campaign.games.game import EndOfLines, Game, Move, Plans, Scoreboard, State, Step
from campaign.games.words import Words
from events.detail import BoutDecided, Commented, Detail, EffectRuled, Opening
from events.refusal import Refusal
from events.values import Result

MOST_EFFECT_LINES = 100


class Comment(NamedTuple):
    """A move in any game, which changes nothing."""

    text: str
    inline: bool = False


class Fight(Generic[State, Move]):
    """An opening, the events since, and the state that they have led to. `rulebooks.begin` makes one."""

    def __init__(self, game: Game[State, Move], opening: Opening, start: State, events: Iterable[Detail] = ()) -> None:
        self.game, self.opening, self.dice = game, opening, Dice.of(opening)
        self.events = list(events)
        self._start = self.state = start
        for event in self.events:
            self.state = game.evolve(self.state, event)

    def with_events(self, events: Iterable[Detail]) -> "Fight[State, Move]":
        """Return the same bout, had these been its events."""
        return Fight(self.game, self.opening, self._start, events)

    def followed_by(self, events: Iterable[Detail]) -> "Fight[State, Move]":
        """Return a copy that has gone on by these events."""
        later = Fight(self.game, self.opening, self.state, events)
        later.events, later._start = self.events + later.events, self._start
        return later

    @property
    def verdict(self) -> BoutDecided | None:
        return self.game.verdict(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state, self.events)

    def scoreboard(self) -> Scoreboard:
        return self.game.scoreboard(self.state)

    def play(self, move: Move | Comment | EndOfLines, dice: Dice | None = None) -> list[Detail]:
        """Make a move. One that is refused changes nothing."""
        events: list[Detail]
        if isinstance(move, Comment):
            events = [Commented(move.text, move.inline)]
        else:
            turn = self.game.decide(self.state, move, dice or self.dice)
            self.state, events = turn.state, turn.events
        self.events += events
        return events

    def play_line(self, move: Move | EndOfLines | None, comment: str = "", dice: Dice | None = None) -> list[Detail]:
        """Play a line that somebody has typed, which has a move, a comment, or both."""
        events = [] if move is None else self.play(move, dice)
        if events and isinstance(events[-1], EffectRuled):
            self._check_effect_lines()
        if comment:
            events = events + self.play(Comment(comment, inline=bool(events)))
        return events

    def _check_effect_lines(self) -> None:
        """Refuse a bout with too many effect lines.

        Every later roll and every frame of a replay lists the effects in force.
        """
        if sum(isinstance(event, EffectRuled) for event in self.events) > MOST_EFFECT_LINES:
            raise Refusal(f"A bout can have at most {MOST_EFFECT_LINES} `effect` lines.")

    def play_words(self, words: str, comment: str = "") -> list[Detail]:
        return self.play_line(self.game.parse(Words(words)) if words else None, comment)

    def play_again(self, step: Step, dice: Dice | None = None) -> list[Detail]:
        """Make the move of a recorded step, with its own dice."""
        if isinstance(choice := step[0], Commented):
            return self.play(Comment(choice.text, choice.inline))
        return self.play(self.game.move_of(step), dice)

    def play_out(self, plans: Plans | None = None) -> Self:
        """Leave the rest of the bout to ringbook's tactics and dice."""
        plans = plans or {}
        verdict, choose, seed = self.game.verdict, self.game.choose, self.dice.seed
        while not verdict(self.state):
            self.play(choose(self.state, seed, plans))
        return self

    def line_of(self, step: Step) -> str:
        """Return a recorded step in the notation."""
        if isinstance(choice := step[0], Commented):
            return f"# {choice.text}"
        return self.game.write(self.game.move_of(step))


AnyFight = Fight[Any, Any]  # for code that handles neither states nor moves, and so need not know the game
