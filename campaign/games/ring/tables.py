"""The handbook's tables and sums for the ring."""

from typing import NamedTuple

from events.values import Ability, Answer, Punch

FULL_HEALTH = 100
WINDED = -2
EDGE = 1  # for winning a reposition
CORNER = 1
RECOVER = 1
CHECK_AT_STAMINA = 2
CHECK_DC = 12  # plus the attacker's Power modifier
COUNT_DC = 10
KNOCKDOWNS_FOR_TKO = 3
WIDE_LEAD = 5


class Blow(NamedTuple):
    ability: Ability
    stamina: int
    health: int
    can_floor: bool


PUNCHES = {
    Punch.JAB: Blow(Ability.SPEED, 1, 3, can_floor=False),
    Punch.CROSS: Blow(Ability.POWER, 2, 6, can_floor=True),
    Punch.HOOK: Blow(Ability.POWER, 2, 8, can_floor=True),
    Punch.UPPERCUT: Blow(Ability.POWER, 3, 10, can_floor=True),
}

ANSWERS = {Answer.BLOCK: Ability.DEFENSE, Answer.SLIP: Ability.FOOTWORK, Answer.READ: Ability.RING_IQ}
REPOSITIONING = (Ability.FOOTWORK, Ability.RING_IQ)

# The area whose damage hampers each ability's rolls.
HAMPERED_BY = {
    Ability.DEFENSE: "guard",
    Ability.POWER: "body",
    Ability.CONDITIONING: "body",
    Ability.SPEED: "head",
    Ability.RING_IQ: "head",
}


class Quality(NamedTuple):
    name: str
    least_margin: int
    stamina: int
    health: int
    points: int


QUALITIES = (Quality("flush", 10, +1, +2, 3), Quality("clean", 5, 0, 0, 2), Quality("grazing", 1, -1, -2, 1))
NATURAL_TWENTY = (1, 2)  # Stamina, health


def quality(margin: int) -> Quality:
    return next(row for row in QUALITIES if margin >= row.least_margin)


def lands(face: int, margin: int) -> bool:
    """A tie is defended, and a natural 1 always fails."""
    return margin > 0 and face != 1


def damage(punch: Punch, margin: int, face: int) -> tuple[int, int]:
    """What a landed punch takes from Stamina and from health."""
    blow, row = PUNCHES[punch], quality(margin)
    stamina, health = NATURAL_TWENTY if face == 20 else (0, 0)
    return max(1, blow.stamina + row.stamina) + stamina, max(1, blow.health + row.health) + health


def guard_wear(punch: Punch) -> int:
    return -(-PUNCHES[punch].health // 2)


def penalty(health: int) -> int:
    return -2 if health <= 25 else -1 if health <= 50 else 0


def stamina_rest(conditioning: int) -> int:
    return 1 + max(0, conditioning)


def health_rest(recovery: int) -> int:
    return max(1, 5 + recovery)


def card(knockdown_lead: int, point_lead: int) -> tuple[int, int]:
    """A round's score, from red's lead in each. Knockdowns come before points."""
    if knockdown_lead:
        loser = 8 if abs(knockdown_lead) == 1 else 7
    else:
        loser = 8 if abs(point_lead) >= WIDE_LEAD else 9 if point_lead else 10
    return (10, loser) if (knockdown_lead or point_lead) > 0 else (loser, 10)
