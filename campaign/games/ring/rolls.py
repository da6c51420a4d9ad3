"""A d20 roll in the ring, and all that is added to it."""

from campaign.games.dice import Die, Due
from campaign.games.game import Turn
from campaign.games.ring.effects import Roll
from campaign.games.ring.rulebook import HAMPERED_BY
from campaign.games.ring.state import Ring
from events.detail import DieRolled
from events.values import OTHER, Ability, Side

WINDED, ACCURACY = "winded", "accuracy"  # stored reasons
_TIRING = (Roll.PUNCH, Roll.DEFENSE)  # the rolls that being winded touches


def modifiers(ring: Ring, who: Side, kind: Roll, ability: Ability) -> dict[str, int]:
    """By reason: the ability, a hurt area ("Area health"), being winded ("Sequences and stamina"), then effects."""
    corner = ring.of(who)
    plus: dict[str, int] = {ability: corner.modifiers[ability]}
    area = HAMPERED_BY.get(ability)
    if area and (penalty := ring.rules.penalty(corner.level(area))):
        plus[area] = penalty
    if corner.winded and kind in _TIRING:
        plus[WINDED] = ring.rules.winded
    for effect in corner.effects:
        if effect.touches(kind, ability):
            plus[effect.reason] = effect.amount
    return plus


def roll(
    turn: Turn[Ring],
    role: str,
    who: Side,
    kind: Roll,
    ability: Ability,
    die: Die,
    needs: int | None = None,
    *,
    accuracy: int = 0,
) -> DieRolled:
    """`role` tells the dice of one sequence apart; docs/format.md lists them."""
    ring = turn.state
    plus = modifiers(ring, who, kind, ability)
    if accuracy:
        plus[ACCURACY] = accuracy
    due = Due(who, kind, 20, plus, needs)
    rolled = turn.dice.roll(f"{ring.round}.{ring.sequence}.{role}", due, die)
    turn.emit(rolled)
    return rolled


def contest(turn: Turn[Ring], who: Side, kind: Roll, own: tuple[Ability, Die], other: tuple[Ability, Die]) -> int:
    """An opposed roll that is no punch, and the margin of the boxer who began it."""
    return roll(turn, "act", who, kind, *own).total - roll(turn, "answer", OTHER[who], kind, *other).total
