"""Pencil boxing at a live table, where two players can choose their hands unseen."""

from campaign.games.dice import Due
from campaign.games.game import Names, Step
from campaign.games.host import Seating, Waiting, Wanted
from campaign.games.pencil import notation, rules
from campaign.games.pencil.rules import Janken, Paper
from campaign.games.words import Words
from events.values import BLUE, RED, Hand, Side


class PencilHost:
    def __init__(self, names: Names, seating: Seating, seed: int) -> None:
        self._names, self._seating, self._seed = names, seating, seed

    def actor(self, paper: Paper) -> None:
        return None

    def situation(self, paper: Paper) -> str:
        round_, hit = (paper.round + 1, 1) if paper.resting else (paper.round, paper.hits + 1)
        asked = "throw your hand" if self._seating.auto else "type both hands, or Enter to choose unseen"
        return f"Round {round_} · hit {hit} of {rules.HITS_A_ROUND} · {asked}"

    def legal(self, paper: Paper) -> list[str]:
        if self._seating.auto:
            return [str(hand) for hand in Hand]
        return [f"{red} {blue}" for red in Hand for blue in Hand]

    def read(self, paper: Paper, words: Words) -> Janken:
        auto, unseen = self._seating.auto, self._seating.asks and not words.peek()
        if not auto and not unseen:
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
        side = BLUE if move.red else RED
        question = f"{self._names[side]}: press r, p or s (it will not show)"
        return Waiting(side, Wanted.HAND, question, [str(hand) for hand in Hand])

    def answered(self, paper: Paper, move: Janken, words: Words) -> Janken:
        hand = words.one_of(notation.HANDS, "your hand")
        words.end()
        return move._replace(blue=hand) if move.red else move._replace(red=hand)

    def describe(self, due: Due) -> str:
        return f"d{due.sides}"
