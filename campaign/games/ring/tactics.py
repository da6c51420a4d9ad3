"""How ringbook boxes when the moves are left to it."""

from bisect import bisect
from functools import cache, lru_cache
from itertools import accumulate

from campaign.games.dice import face
from campaign.games.game import Plans
from campaign.games.ring import moves
from campaign.games.ring.effects import CORNER, Roll
from campaign.games.ring.evaluation import (
    Worths,
    attack_of,
    best_defense,
    bonus,
    greatest,
    punch_worths,
    technique_worths,
)
from campaign.games.ring.punches import answers
from campaign.games.ring.ranging import best_footing, range_sought
from campaign.games.ring.state import Corner, Ring
from events.values import BLUE, OTHER, RED, Ability, Aim, Answer, Plan, Punch, Side, Target

HURT = 10  # an area this far below the other is the one to work
_OPEN = Plan()


def choose(ring: Ring, seed: int, plans: Plans) -> moves.RingMove:
    """Choose the next move: by each corner's plan, as far as it has one and that is legal."""
    who = ring.turn
    if who is None:
        return corner_call(ring, RED, plans) or corner_call(ring, BLUE, plans) or moves.SettleInitiative()
    own, opponent = (ring.red, ring.blue) if who is RED else (ring.blue, ring.red)
    if own.action_lost:
        return moves.Skip(who)
    recover_at = plans[who].recover_at if who in plans else None
    if recover_at is not None and own.stamina <= recover_at and not own.just_recovered:
        return moves.Recover(who)
    if own.winded and _can_spare_a_breather(ring, own, opponent):
        return moves.Recover(who)
    if ring.rules.range_edge and (sought := range_sought(ring, who, plans.get(who, _OPEN))):
        return moves.Reposition(who, sought, best_footing(ring, who), best_footing(ring, OTHER[who]))
    return _attack(ring, who, own, opponent, seed, plans)


def corner_call(ring: Ring, side: Side, plans: Plans) -> moves.CallCorner | None:
    """Choose the corner's call between rounds: the plan's, or else the better of the two punching abilities."""
    if not ring.resting or not ring.round:
        return None
    planned = plans[side].call if side in plans else None
    standing = [effect.abilities for effect in ring.of(side).effects if effect.reason == CORNER]
    if standing and (not planned or (planned,) in standing):
        return None
    best = max((Ability.POWER, Ability.SPEED), key=lambda ability: bonus(ring, side, Roll.PUNCH, ability))
    return moves.CallCorner(side, planned or best)


def answer_of(ring: Ring, side: Side, plans: Plans) -> Answer:
    planned = plans[side].answer if side in plans else None
    return planned if planned and planned in answers(ring.of(side)) else best_defense(ring.rules, ring.of(side))[1]


def _can_spare_a_breather(ring: Ring, own: Corner, opponent: Corner) -> bool:
    """Return whether one recovery would end being winded.

    That pays unless the opponent is there for the taking, or the bell is near.
    """
    return not own.just_recovered and opponent.stamina > ring.rules.check_at and ring.sequence + 1 < ring.sequences


def _attack(ring: Ring, who: Side, own: Corner, opponent: Corner, seed: int, plans: Plans) -> moves.Action:
    """Choose mostly the best punch or technique, but not only: the chance of each goes with the fourth power of its
    worth.

    A technique is in the draw only where it beats every punch, so that knowing a poor one does no harm.
    """
    defense, answer = best_defense(ring.rules, opponent)
    worths = punch_worths(ring.rules, attack_of(ring.rules, own, defense), ring.range, own.last_punch)
    plan = plans.get(who, _OPEN)
    if plans:
        answer = answer_of(ring, OTHER[who], plans)
    if plan.punches:
        worths = tuple(each for each in worths if each[0] in plan.punches)
    elif ring.rules.techniques[who]:
        worths += technique_worths(ring, who, defense, to_beat=greatest(worths))
    totals = _running_weights(worths)
    drawn = face(seed, f"{ring.round}.{ring.sequence}.tactics", 2 * totals[-1]) - 1
    pick, coin = drawn // 2, drawn % 2
    choice, _ = worths[bisect(totals, pick)]
    target = _target(opponent, coin, plan.target)
    if isinstance(choice, Punch):
        return _throw(who, choice, target, answer)
    if choice.punch:
        return moves.Throw(who, None, target, answer, technique=choice.name)
    return moves.UseTechnique(who, choice.name)


_throw = cache(moves.Throw)


@lru_cache(maxsize=1 << 12)
def _running_weights(worths: Worths) -> tuple[int, ...]:
    return tuple(accumulate(max(0, worth) ** 4 // 10**8 + 1 for _, worth in worths))


def _target(opponent: Corner, coin: int, aim: Aim | None) -> Target:
    if aim and aim is not Aim.WEAKER:
        return Target(aim)
    gap = 1 if aim else HURT
    if opponent.head <= opponent.body - gap:
        return Target.HEAD
    if opponent.body <= opponent.head - gap:
        return Target.BODY
    return Target.HEAD if coin else Target.BODY
