"""A pencil bout in words: its transcript lines, and its commentary."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from campaign.games.dice import Die
from campaign.games.game import Names, dice_in
from campaign.games.pencil.rules import Janken, Paper
from campaign.games.transcript import Words
from events import detail
from events.refusal import Refusal
from events.values import BLUE, RED, Event, Hand, Side

HANDS = {str(hand): hand for hand in Hand} | {hand[0]: hand for hand in Hand}


def parse(text: str) -> Janken:
    words = Words(text)
    move = Janken(words.one_of(HANDS, "red's hand"), words.one_of(HANDS, "blue's hand"), words.die())
    words.end()
    return move


def write(move: Janken) -> str:
    return f"{move.red} {move.blue} {move.die}".rstrip()


def move_of(step: Sequence[Event]) -> Janken:
    if not isinstance(hands := step[0], detail.HandsThrown):
        raise Refusal(f"A {hands.TYPE} event is no move of pencil boxing.")
    return Janken(hands.red, hands.blue, *map(Die.of, dice_in(step)[:1]))


def standing(paper: Paper) -> dict[str, Any]:
    return {
        "round": paper.round,
        "sequence": paper.hits,
        "cards": [],
        "corners": {side: {"hp": paper.hp[side]} for side in Side},
        "maxima": {side: {"hp": paper.fighters[side].hp} for side in Side},
        "effects": {side: [] for side in Side},
    }


def tell(
    event: Event, step: Sequence[Event], before: Paper, paper: Paper, names: Names, veiled: Collection[Side]
) -> Iterator[tuple[str, str]]:
    match event:
        case detail.HandsThrown(red, blue):
            yield "move", f"{names[RED]} throws {red}, {names[BLUE]} {blue}" + ": a tie" * (red is blue)
        case detail.DieRolled():
            yield "sum", f"{names[event.who]} hits: d6 {'' if event.typed else '~'}{event.face}"
        case detail.StrikeLanded(on, strike, damage):
            yield (
                "hit",
                f"{strike[:1].upper()}{strike[1:]}! {names[on]}'s HP {before.hp[on]} - {damage} → {paper.hp[on]}",
            )
        case detail.Healed(red, blue):
            yield "card", f"Round {paper.round} ends: {names[RED]} heals {red}, {names[BLUE]} {blue}."
