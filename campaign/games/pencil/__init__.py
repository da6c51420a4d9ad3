"""Pencil boxing: janken for who hits, a d6 for how hard."""

from campaign.games.game import Game
from campaign.games.pencil import notation, rules

PENCIL = Game(
    revision=rules.REVISION,
    start=rules.start,
    decide=rules.decide,
    evolve=rules.evolve,
    parse=notation.parse,
    write=notation.write,
    move_of=notation.move_of,
    choose=rules.choose,
    expected=lambda _: "another throw",
    result=rules.result,
    standing=notation.standing,
    tell=notation.tell,
)
