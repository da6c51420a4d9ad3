"""Pencil boxing at a live table, where two players can choose their hands unseen."""

from collections.abc import Sequence

from campaign.games.dice import Due
from campaign.games.game import Names, Step
from campaign.games.host import Button, Seating, Waiting, Wanted
from campaign.games.pencil import notation, rules
from campaign.games.pencil.rules import Janken, Paper
from campaign.games.words import Words
from events.detail import Detail
from events.values import BLUE, RED, Hand, Side

_HANDS = [Button(str(hand), hand.capitalize()) for hand in Hand]


class PencilHost:
    def __init__(self, names: Names, seating: Seating, seed: int) -> None:
        self._names, self._seating, self._seed = names, seating, seed

    def auto(self, paper: Paper) -> frozenset[Side]:
        return self._seating.auto

    def planned_round(self, paper: Paper) -> None:
        return None

    def actor(self, paper: Paper) -> None:
        return None

    def situation(self, paper: Paper) -> str:
        round_, hit = (paper.round + 1, 1) if paper.resting else (paper.round, paper.hits + 1)
        told = f"Round {round_} · hit {hit} of {rules.HITS_A_ROUND}"
        if self._seating.apart:
            return told
        asked = "throw your hand" if self._seating.auto else "type both hands, or Enter to choose unseen"
        return f"{told} · {asked}"

    def modifiers(self, paper: Paper) -> dict[str, int]:
        return {}

    def legal(self, paper: Paper) -> list[str]:
        if self._seating.auto:
            return [str(hand) for hand in Hand]
        return [f"{red} {blue}" for red in Hand for blue in Hand]

    def turn(self, paper: Paper, events: Sequence[Detail]) -> Waiting:
        then = None if self._seating.auto else self._ask_for_hand(BLUE)
        asked = self._ask_for_hand(self._seating.somebody(RED) or RED)
        return asked._replace(occasion=f"hand {paper.throws + 1}", then=then)

    def is_ruling(self, words: Words) -> bool:
        return False

    def read(self, paper: Paper, words: Words) -> Janken:
        auto, unseen = self._seating.auto, self._seating.asks and not words.peek()
        is_one_hand = self._seating.apart and words.at_last
        if not auto and not unseen and not is_one_hand:
            return notation.parse(words)
        own = rules.choose(paper, self._seed)
        move = Janken(own.red if RED in auto else None, own.blue if BLUE in auto else None)
        return move if unseen else self.answered(paper, move, words)

    def own_move(self, paper: Paper) -> Janken | None:
        return rules.choose(paper, self._seed) if len(self._seating.auto) == len(Side) else None

    def made_by_ringbook(self, line: Step) -> bool:
        return False

    def comes_first(self, paper: Paper, move: Janken) -> None:
        return None

    def complete(self, paper: Paper, move: Janken) -> Janken | Waiting:
        if move.red and move.blue:
            return move
        return self._ask_for_hand(BLUE if move.red else RED)

    def _ask_for_hand(self, side: Side) -> Waiting:
        return Waiting(side, Wanted.HAND, f"{self._names[side]}: press r, p or s (it will not show)").offering(_HANDS)

    def answered(self, paper: Paper, move: Janken, words: Words) -> Janken:
        hand = words.one_of(notation.HANDS, "your hand")
        words.end()
        return move._replace(blue=hand) if move.red else move._replace(red=hand)

    def describe(self, due: Due) -> str:
        return f"d{due.sides}"
