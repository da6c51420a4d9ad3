"""What may be typed next at a d20 bout. The rules themselves are asked, so that there is no second copy of them."""

from collections.abc import Iterator
from itertools import product

from campaign.games.dice import Dice
from campaign.games.game import EndOfLines
from campaign.games.ring.moves import Action
from campaign.games.ring.notation import parse
from campaign.games.ring.rulebook import REPOSITIONING
from campaign.games.ring.rules import decide
from campaign.games.ring.state import Ring
from campaign.games.words import Words
from events.refusal import Refusal
from events.values import Ability, Answer, Punch, Range, Side, Target


def settled(ring: Ring) -> Ring:
    """The ring once a lost action that is due has been spent."""
    return decide(ring, EndOfLines(), Dice(0)).state


def _candidates() -> Iterator[str]:
    for words in (
        *product(Punch, Target, Answer),
        ["recover"],
        *product(["reposition"], ["", *Range], REPOSITIONING, REPOSITIONING),
        ['technique "name"'],
        ["skip"],
        ["initiative"],
        *product(["first"], Side),
        ["bell"],
        *product(["corner"], Side, Ability),
        *product(["stop", "disqualify"], Side),
        ["no-contest"],
    ):
        yield " ".join(filter(None, words))


def legal_lines(ring: Ring) -> list[str]:
    """Without dice or the actor. Until initiative is settled nobody knows whose action it is, so none is offered."""
    lines, acting = [], settled(ring).turn
    for text in _candidates():
        move = parse(Words(text))
        if isinstance(move, Action) and not (ring.turn if text == "skip" else acting):
            continue
        try:
            if decide(ring, move, Dice(0)).events:
                lines.append(text)
        except Refusal:
            continue
    return lines
