"""A d20 roll in the ring, and all that is added to it."""

from functools import cache

from campaign.games.dice import Die, Due
from campaign.games.game import Turn
from campaign.games.ring.effects import Roll
from campaign.games.ring.modifiers import Reasons, form_of
from campaign.games.ring.state import Ring
from events.detail import DieRolled
from events.values import OTHER, RED, Ability, Side


def roll(
    turn: Turn[Ring],
    role: str,
    who: Side,
    kind: Roll,
    ability: Ability,
    die: Die,
    needs: int | None = None,
    extra: Reasons = (),
) -> DieRolled:
    """Roll a d20 with its modifiers, and record it.

    `role` tells the dice of one sequence apart; docs/format.md lists them. `extra` is what a punch itself adds.
    """
    ring = turn.state
    corner = ring.red if who is RED else ring.blue
    reasons = form_of(ring.rules, corner).reasons[kind][ability]
    due = _due(who, kind, ability, corner.modifiers[ability], reasons + extra, needs)
    return turn.roll(f"{ring.round}.{ring.sequence}.{role}", due, die)


@cache
def _due(who: Side, kind: Roll, ability: Ability, modifier: int, reasons: Reasons, needs: int | None) -> Due:
    return Due(who, kind, 20, {ability: modifier, **dict(reasons)}, needs)


def contest(turn: Turn[Ring], who: Side, kind: Roll, own: tuple[Ability, Die], other: tuple[Ability, Die]) -> int:
    """Roll a contest that is no punch, and return the margin of the boxer who began it."""
    return roll(turn, "act", who, kind, *own).total - roll(turn, "answer", OTHER[who], kind, *other).total
