"""A d20 roll in the ring, and all that is added to it."""

from campaign.games.dice import Die, Due
from campaign.games.game import Turn
from campaign.games.ring.effects import Roll
from campaign.games.ring.rulebook import HAMPERED_BY
from campaign.games.ring.state import Ring
from events.detail import DieRolled
from events.values import Ability, Side

WINDED = "winded"  # a stored reason


def modifiers(ring: Ring, who: Side, kind: Roll, ability: Ability) -> dict[str, int]:
    """By reason: the ability, a hurt area ("Area health"), being winded ("Sequences and stamina"), then effects."""
    corner = ring.of(who)
    plus = {str(ability): corner.modifiers[ability]}
    area = HAMPERED_BY.get(ability)
    if area and (penalty := ring.rules.penalty(corner.level(area))):
        plus[str(area)] = penalty
    if corner.winded and kind in (Roll.PUNCH, Roll.DEFENSE):
        plus[WINDED] = ring.rules.winded
    for effect in corner.effects:
        if effect.touches(kind, ability):
            plus[effect.reason] = effect.amount
    return plus


def roll(
    turn: Turn[Ring], role: str, who: Side, kind: Roll, ability: Ability, die: Die, needs: int | None = None
) -> DieRolled:
    """`role` tells the dice of one sequence apart; docs/format.md lists them."""
    ring = turn.state
    due = Due(who, kind, 20, modifiers(ring, who, kind, ability), needs)
    rolled = turn.dice.roll(f"{ring.round}.{ring.sequence}.{role}", due, die)
    turn.emit(rolled)
    return rolled
