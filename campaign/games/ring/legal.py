"""What may be typed next at a d20 bout. The rules themselves are asked, so that there is no second copy of them."""

from collections.abc import Iterator, Sequence
from itertools import product

from campaign.games.dice import Dice
from campaign.games.game import EndOfLines
from campaign.games.ring.effects import labels
from campaign.games.ring.moves import Action
from campaign.games.ring.notation import parse
from campaign.games.ring.rulebook import REPOSITIONING
from campaign.games.ring.rules import decide
from campaign.games.ring.state import Ring
from campaign.games.words import ANY_LABEL, Words
from events.refusal import Refusal
from events.values import Ability, Answer, Lasting, Punch, Range, Side, Target, Track


def settled(ring: Ring) -> Ring:
    """Return the ring once the lost actions that are due have been spent."""
    return decide(ring, EndOfLines(), Dice(0)).state


def _candidates(ring: Ring, acting: Side | None) -> Iterator[str]:
    """Yield each line that might be legal. A ruling is offered with a stand-in for its number or label."""
    for words in (
        *product(Punch, Target, Answer),
        ["recover"],
        *product(["reposition"], ["", *Range], REPOSITIONING, REPOSITIONING),
        *_techniques(ring, acting),
        ['technique "name"'],
        ["skip"],
        ["initiative"],
        *product(["first"], Side),
        ["bell"],
        *product(["corner"], Side, Ability),
        *product(["stop", "disqualify"], Side),
        ["no-contest"],
        *product(["deduct"], Side, ["1"]),
        *product(["hurt", "heal"], Side, Track, ["1"]),
        *product(["down"], Side),
        *product(["effect"], Side, [ANY_LABEL], ["+1"], ["all", *Ability], Lasting),
        *(["clear", side, f'"{label}"'] for side in Side for label in labels(ring.of(side).effects)),
        *product(["towel"], Side),
        ["cards"],
    ):
        yield " ".join(filter(None, words))


def _techniques(ring: Ring, acting: Side | None) -> Iterator[Sequence[str]]:
    for technique in ring.rules.techniques[acting] if acting else ():
        named = f'technique "{technique.name}"'
        yield from product([named], Target, Answer) if technique.punch else [[named]]


def legal_lines(ring: Ring) -> list[str]:
    """Return the lines that are legal now, without dice or the actor.

    Until initiative is settled nobody knows whose action it is, so none is offered.
    """
    lines, acting = [], settled(ring).turn
    for text in _candidates(ring, acting):
        move = parse(Words(text))
        if isinstance(move, Action) and not (ring.turn if text == "skip" else acting):
            continue
        try:
            if decide(ring, move, Dice(0)).events:
                lines.append(text)
        except Refusal:
            continue
    return lines
