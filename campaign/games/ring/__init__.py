"""The d20 game of the Player's Handbook."""

from campaign.games.game import Game
from campaign.games.ring import commentary, notation, rules, state, tactics

RING = Game(
    revision=rules.REVISION,
    start=state.start,
    decide=rules.decide,
    evolve=state.evolve,
    parse=notation.parse,
    write=notation.write,
    move_of=notation.move_of,
    choose=tactics.choose,
    expected=rules.expected,
    result=state.result,
    standing=commentary.standing,
    tell=commentary.tell,
)
