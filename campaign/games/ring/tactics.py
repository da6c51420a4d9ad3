"""How ringbook boxes when the moves are left to it."""

from functools import cache

from campaign.games.dice import face
from campaign.games.ring import tables
from campaign.games.ring.moves import Corner, Initiative, Move, Recover, Skip, Throw
from campaign.games.ring.rules import answers, modifiers
from campaign.games.ring.state import Boxer, Ring
from events.values import OTHER, Ability, Answer, Punch, Side, Target

HURT = 10  # an area this far below the other is the one to work


def _bonus(boxer: Boxer, why: str, ability: Ability) -> int:
    return sum(modifiers(boxer, why, ability).values())


def best_answer(boxer: Boxer) -> Answer:
    """The highest roll; of equals, one that spares the Guard."""
    return _defense(boxer)[2]


def _defense(boxer: Boxer) -> tuple[int, bool, Answer]:
    return max((_bonus(boxer, "defense", tables.ANSWERS[a]), a is not Answer.BLOCK, a) for a in answers(boxer))


def best_footing(boxer: Boxer) -> Ability:
    return max(tables.REPOSITIONING, key=lambda ability: _bonus(boxer, "reposition", ability))


@cache
def _worth(punch: Punch, advantage: int) -> int:
    """What a punch does over all 400 rolls, counting Stamina, health and the judges' points."""
    worth = 0
    for own in range(1, 21):
        for margin in range(own + advantage - 20, own + advantage):
            if tables.lands(own, margin):
                stamina, health = tables.damage(punch, margin, own)
                worth += 2 * stamina + health + 2 * tables.quality(margin).points
    return worth


def corner_call(ring: Ring, side: Side) -> Corner | None:
    boxer = ring.of(side)
    if not ring.resting or not ring.round or boxer.corner:
        return None
    return Corner(side, max((Ability.POWER, Ability.SPEED), key=lambda ability: _bonus(boxer, "punch", ability)))


def choose(ring: Ring, seed: int) -> Move:
    who = ring.turn
    if who is None:
        return next((call for side in Side if (call := corner_call(ring, side))), Initiative())
    own, other = ring.of(who), ring.of(OTHER[who])
    if own.action_lost:
        return Skip(who)
    # Being winded costs 2 on every roll, and one recovery ends it. That pays unless the opponent is there for the
    # taking, or the bell is about to bring the rest anyway.
    closing = other.stamina <= tables.CHECK_AT_STAMINA or ring.sequence + 1 >= ring.sequences
    if own.winded and not own.just_recovered and not closing:
        return Recover(who)

    defense, _, answer = _defense(other)
    bonus = {ability: _bonus(own, "punch", ability) - defense for ability in (Ability.POWER, Ability.SPEED)}
    # Mostly the best punch, but not only: the chance of each goes with the fourth power of its worth.
    weights = {punch: _worth(punch, bonus[blow.ability]) ** 4 // 10**8 + 1 for punch, blow in tables.PUNCHES.items()}
    pick, coin = divmod(face(seed, f"{ring.round}.{ring.sequence}.tactics", 2 * sum(weights.values())) - 1, 2)
    for punch, weight in weights.items():  # noqa: B007
        if (pick := pick - weight) < 0:
            break
    lean = other.body - other.head
    target = Target.HEAD if lean >= HURT or (lean > -HURT and coin) else Target.BODY
    return Throw(who, punch, target, answer)
