"""The d20 game's parts, gathered into a `Game`."""

from campaign.games.ring import commentary, notation, rules, scoreboard, state, statistics, tactics
from events.detail import BoutDecided


class RingGame:
    decide = staticmethod(rules.decide)
    evolve = staticmethod(state.evolve)
    result = staticmethod(statistics.result)
    expected = staticmethod(rules.expected)
    parse = staticmethod(notation.parse)
    write = staticmethod(notation.write)
    move_of = staticmethod(notation.move_of)
    choose = staticmethod(tactics.choose)
    scoreboard = staticmethod(scoreboard.scoreboard)
    tell = staticmethod(commentary.tell)

    def verdict(self, ring: state.Ring) -> BoutDecided | None:
        return ring.verdict
