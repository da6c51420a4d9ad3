"""How ringbook boxes when the moves are left to it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from campaign.games.dice import face
from campaign.games.ring import moves
from campaign.games.ring.effects import CORNER, Roll
from campaign.games.ring.punches import answers
from campaign.games.ring.rolls import modifiers
from campaign.games.ring.rulebook import ANSWERS, REPOSITIONING, Blow, Rulebook
from campaign.games.ring.state import Corner, Ring
from events.values import OTHER, Ability, Answer, Side, Target

T = TypeVar("T")

HURT = 10  # an area this far below the other is the one to work
FACES = range(1, 21)


def choose(ring: Ring, seed: int) -> moves.RingMove:
    who = ring.turn
    if who is None:
        calls = (corner_call(ring, side) for side in Side)
        return next(filter(None, calls), moves.SettleInitiative())
    if ring.of(who).action_lost:
        return moves.Skip(who)
    if _needs_a_breather(ring, who):
        return moves.Recover(who)
    return _throw(ring, who, seed)


def corner_call(ring: Ring, side: Side) -> moves.CallCorner | None:
    """Between rounds, for the better of the two punching abilities."""
    called = any(effect.reason == CORNER for effect in ring.of(side).effects)
    if called or not ring.resting or not ring.round:
        return None
    best = max((Ability.POWER, Ability.SPEED), key=lambda ability: _bonus(ring, side, Roll.PUNCH, ability))
    return moves.CallCorner(side, best)


def best_answer(ring: Ring, side: Side) -> Answer:
    return _best_defense(ring, side)[1]


def best_footing(ring: Ring, side: Side) -> Ability:
    return max(REPOSITIONING, key=lambda ability: _bonus(ring, side, Roll.REPOSITION, ability))


def _bonus(ring: Ring, side: Side, kind: Roll, ability: Ability) -> int:
    return sum(modifiers(ring, side, kind, ability).values())


def _best_defense(ring: Ring, side: Side) -> tuple[int, Answer]:
    """The highest bonus. Of equals a slip, then a read, since a block wears the Guard."""
    bonuses = {answer: _bonus(ring, side, Roll.DEFENSE, ANSWERS[answer]) for answer in answers(ring.of(side))}
    preferred = (answer for answer in (Answer.SLIP, Answer.READ, Answer.BLOCK) if answer in bonuses)
    best = max(preferred, key=bonuses.__getitem__)
    return bonuses[best], best


def _needs_a_breather(ring: Ring, who: Side) -> bool:
    """One recovery ends being winded. That pays unless the opponent is there for the taking, or the bell is near."""
    own, other = ring.of(who), ring.of(OTHER[who])
    closing = other.stamina <= ring.rules.check_at or ring.sequence + 1 >= ring.sequences
    return own.winded and not own.just_recovered and not closing


def _throw(ring: Ring, who: Side, seed: int) -> moves.Throw:
    """Mostly the best punch, but not only: the chance of each goes with the fourth power of its worth."""
    defense, answer = _best_defense(ring, OTHER[who])
    lead = {ability: _bonus(ring, who, Roll.PUNCH, ability) - defense for ability in (Ability.POWER, Ability.SPEED)}
    weights = {
        punch: _worth(ring.rules, blow, lead[blow.ability]) ** 4 // 10**8 + 1
        for punch, blow in ring.rules.blows.items()
    }
    drawn = face(seed, f"{ring.round}.{ring.sequence}.tactics", 2 * sum(weights.values())) - 1
    pick, coin = divmod(drawn, 2)
    return moves.Throw(who, _weighted(weights, pick), _target(ring.of(OTHER[who]), coin), answer)


@lru_cache(maxsize=1 << 12)
def _worth(rules: Rulebook, blow: Blow, lead: int) -> int:
    """What a punch does over all 400 rolls, counting Stamina, health and the judges' points."""
    worth = 0
    for own in FACES:
        for other in FACES:
            margin = own + lead - other
            if rules.lands(own, margin):
                stamina, health = rules.damage(blow, margin, own)
                worth += 2 * stamina + health + 2 * rules.quality(margin).points
    return worth


def _weighted(weights: Mapping[T, int], pick: int) -> T:
    for choice, weight in weights.items():
        if pick < weight:
            return choice
        pick -= weight
    raise ValueError("the pick is beyond the weights")


def _target(opponent: Corner, coin: int) -> Target:
    if opponent.head <= opponent.body - HURT:
        return Target.HEAD
    if opponent.body <= opponent.head - HURT:
        return Target.BODY
    return Target.HEAD if coin else Target.BODY
