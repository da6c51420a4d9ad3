"""A bout's replay: each step with its line, its commentary, and how things stand after it."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from campaign.games.fight import Fight
from campaign.games.game import Move, Names, Scene, Scoreboard, State, Tone, steps
from events.detail import Commented, Detail


class FrameLine(TypedDict):
    """One sentence of commentary."""

    tone: Tone
    text: str


class Frame(Scoreboard):
    """One step, and the scoreboard after it."""

    line: str
    told: list[FrameLine]


def frames(fight: Fight[State, Move], events: Sequence[Detail], names: Names) -> Iterator[Frame]:
    """Yield the frames of `events`, which follow on from `fight` and leave it unchanged."""
    game, state = fight.game, fight.state
    for step in steps(events):
        scene = Scene(step, names)
        told: list[FrameLine] = []
        for event in step:
            if isinstance(event, Commented):
                told.append({"tone": "comment", "text": event.text})
                continue
            before, state = state, game.evolve(state, event)
            told += [{"tone": tone, "text": text} for tone, text in game.tell(event, before, state, scene)]
        yield {"line": fight.line_of(step), "told": told, **game.scoreboard(state)}
