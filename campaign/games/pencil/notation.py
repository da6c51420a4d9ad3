"""A pencil bout in words: its transcript lines, and its commentary."""

from collections.abc import Iterator
from typing import assert_never

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import Scene, Scoreboard, Step, Tone, dice_in
from campaign.games.pencil.rules import Janken, Paper
from campaign.games.words import Words
from events import detail
from events.detail import Detail
from events.refusal import Refusal
from events.values import BLUE, RED, Hand, Side

HANDS = {str(hand): hand for hand in Hand} | {hand[0]: hand for hand in Hand}


def parse(words: Words) -> Janken:
    move = Janken(words.one_of(HANDS, "red's hand"), words.one_of(HANDS, "blue's hand"), words.die())
    words.end()
    return move


def write(move: Janken) -> str:
    return f"{move.red} {move.blue} {move.die}".rstrip()


def move_of(step: Step) -> Janken:
    if not isinstance(hands := step[0], detail.HandsThrown):
        raise Refusal(f"A {hands.TYPE} event is no move of pencil boxing.")
    return Janken(hands.red, hands.blue, next(map(Die.of, dice_in(step)), LEFT_OUT))


def scoreboard(paper: Paper) -> Scoreboard:
    return {
        "round": paper.round,
        "sequence": paper.hits,
        "cards": [],
        "corners": {side: {"hp": paper.hp[side]} for side in Side},
        "maxima": {side: {"hp": paper.fighters[side].hp} for side in Side},
        "effects": {side: [] for side in Side},
    }


def tell(event: Detail, before: Paper, after: Paper, scene: Scene) -> Iterator[tuple[Tone, str]]:
    if not isinstance(event, detail.PencilEvent):
        return
    names = scene.names
    match event:
        case detail.HandsThrown(red, blue):
            thrown = f"{names[RED]} throws {red}, {names[BLUE]} {blue}"
            yield "move", f"{thrown}: a tie" if red is blue else thrown
        case detail.DieRolled():
            yield "sum", f"{names[event.who]} hits: d6 {'' if event.typed else '~'}{event.face}"
        case detail.StrikeLanded(on, strike, damage):
            called = strike[:1].upper() + strike[1:]
            yield "hit", f"{called}! {names[on]}'s HP {before.hp[on]} - {damage} → {after.hp[on]}"
        case detail.Healed(red, blue):
            yield "card", f"Round {after.round} ends: {names[RED]} heals {red}, {names[BLUE]} {blue}."
        case detail.RoundBegan() | detail.BoutDecided():
            pass  # a replay shows these as its headings and its last line
        case _:
            assert_never(event)
