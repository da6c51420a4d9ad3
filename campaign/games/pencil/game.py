"""Pencil boxing's parts, gathered into a `Game`."""

from campaign.games.pencil import notation, rules
from events.detail import BoutDecided


class PencilGame:
    decide = staticmethod(rules.decide)
    evolve = staticmethod(rules.evolve)
    result = staticmethod(rules.result)
    parse = staticmethod(notation.parse)
    write = staticmethod(notation.write)
    move_of = staticmethod(notation.move_of)
    choose = staticmethod(rules.choose)
    scoreboard = staticmethod(notation.scoreboard)
    tell = staticmethod(notation.tell)

    def verdict(self, paper: rules.Paper) -> BoutDecided | None:
        return paper.verdict

    def expected(self, paper: rules.Paper) -> str:
        return "another throw"
