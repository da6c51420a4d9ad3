"""When ringbook spends an action on moving to another range. It does so only where the rules give range an edge."""

from functools import lru_cache

from campaign.games.ring.effects import Roll
from campaign.games.ring.evaluation import (
    PAIRS,
    Attack,
    actions_to_the_bell,
    attack_of,
    best_defense,
    bonus,
    contests_won,
    punch_worths,
)
from campaign.games.ring.rulebook import REPOSITIONING, Rulebook
from campaign.games.ring.state import Ring
from events.values import OTHER, Ability, Plan, Punch, Range, Side

AN_ACTION = 9  # the points, over all the attack rolls left in the round, for which a punch is given up
MOST_EDGE = 4  # counted of a larger one, which the opponent would give up an action to take back
CLEARLY_BETTER = 1.1  # times as good as the present range, for ringbook to want another
_STEP = {Range.INSIDE: 0, Range.MID: 1, Range.OUTSIDE: 2}


def best_footing(ring: Ring, side: Side) -> Ability:
    return max(REPOSITIONING, key=lambda ability: bonus(ring, side, Roll.REPOSITION, ability))


def range_sought(ring: Ring, who: Side, plan: Plan) -> Range | None:
    """Return the range to reposition for now, if that is worth the action: the plan's, or else ringbook's own pick."""
    here = ring.range
    if here is None:
        return None
    wanted = plan.range or _suited(ring.rules, _attack(ring, who), plan.punches, _attack(ring, OTHER[who]), here)
    if wanted is here:
        return None
    own, theirs = (bonus(ring, side, Roll.REPOSITION, best_footing(ring, side)) for side in (who, OTHER[who]))
    edge = min(ring.rules.range_edge, MOST_EDGE) * abs(_STEP[wanted] - _STEP[here])
    return wanted if edge * actions_to_the_bell(ring) * contests_won(own - theirs) >= AN_ACTION * PAIRS else None


def _attack(ring: Ring, who: Side) -> Attack:
    defense, _ = best_defense(ring.rules, ring.of(OTHER[who]))
    return attack_of(ring.rules, ring.of(who), defense)


@lru_cache(maxsize=1 << 14)
def _suited(rules: Rulebook, own: Attack, punches: tuple[Punch, ...], theirs: Attack, here: Range) -> Range:
    """Return the range at which a boxer's punches are worth the most beside the opponent's.

    The opponent is reckoned to have every punch, since their plan is secret.
    """
    ratios = {
        each: _usual_worth(rules, own, punches, each) / (1 + _usual_worth(rules, theirs, (), each)) for each in Range
    }
    best = max(ratios, key=ratios.__getitem__)
    return best if ratios[best] > CLEARLY_BETTER * ratios[here] else here


def _usual_worth(rules: Rulebook, attack: Attack, punches: tuple[Punch, ...], distance: Range) -> int:
    """Return what an action is worth at a range in the long run: the best two punches in turn, or one again and again.

    No punches stand for all four.
    """
    fresh = dict(punch_worths(rules, attack, distance, None))
    best, *others = sorted(punches or Punch, key=fresh.__getitem__, reverse=True)
    repeated = dict(punch_worths(rules, attack, distance, best))[best]
    return max(repeated, (fresh[best] + fresh[others[0]]) // 2) if others else repeated
