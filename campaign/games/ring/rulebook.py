"""Rulebook: every number in the ring, and the handbook's sums with them.

The rules, the tactics and the commentary all read the bout's own Rulebook, and no other table.
"""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import field, frozen

from events.values import Ability, Answer, Punch, Track
from projections.abilities import BASE_STAMINA

NATURAL_ONE, NATURAL_TWENTY = 1, 20

# Which ability goes with what. These are words, not numbers, and no league changes them.
ANSWERS = {Answer.BLOCK: Ability.DEFENSE, Answer.SLIP: Ability.FOOTWORK, Answer.READ: Ability.RING_IQ}
REPOSITIONING = (Ability.FOOTWORK, Ability.RING_IQ)
HAMPERED_BY = {
    Ability.DEFENSE: Track.GUARD,
    Ability.POWER: Track.BODY,
    Ability.CONDITIONING: Track.BODY,
    Ability.SPEED: Track.HEAD,
    Ability.RING_IQ: Track.HEAD,
}
AREAS = (Track.GUARD, Track.BODY, Track.HEAD)


class Blow(NamedTuple):
    """A row of the handbook's table of punches."""

    ability: Ability
    stamina: int
    health: int
    can_floor: bool  # it can bring a knockdown check


class Quality(NamedTuple):
    """A row of its table of margins."""

    name: str
    least_margin: int
    stamina: int
    health: int
    points: int


class Damage(NamedTuple):
    stamina: int
    health: int


@frozen(eq=False)
class Rulebook:
    revision: int = 1  # a new one is due whenever the same choices and dice would give other events

    # "Resolving a punch"
    blows: Mapping[Punch, Blow] = {
        Punch.JAB: Blow(Ability.SPEED, 1, 3, can_floor=False),
        Punch.CROSS: Blow(Ability.POWER, 2, 6, can_floor=True),
        Punch.HOOK: Blow(Ability.POWER, 2, 8, can_floor=True),
        Punch.UPPERCUT: Blow(Ability.POWER, 3, 10, can_floor=True),
    }
    qualities: tuple[Quality, ...] = (
        Quality("flush", 10, +1, +2, points=3),
        Quality("clean", 5, 0, 0, points=2),
        Quality("grazing", 1, -1, -2, points=1),
    )
    natural_twenty: Damage = field(default=Damage(1, 2))

    # "Area health"
    full_health: int = 100
    penalties: tuple[tuple[int, int], ...] = ((25, -2), (50, -1))  # at this health or less, that much
    health_rest: int = 5  # plus the Recovery modifier

    # "Knockdowns and stoppages"
    check_at: int = 2  # Stamina, or less
    check_dc: int = 12  # plus the attacker's Power modifier
    count_dc: int = 10
    knockdown_limit: int = 3

    # "Rounds and judging"
    wide_lead: int = 5  # in points, for a 10-8

    # "Sequences and stamina"
    stamina: int = BASE_STAMINA  # plus the Conditioning modifier
    stamina_rest: int = 1  # plus that modifier, if it is positive
    recover: int = 1
    winded: int = -2
    position: int = +1  # for winning a reposition
    corner: int = +1  # for a corner's call

    def lands(self, face: int, margin: int) -> bool:
        """A tie is defended, and a natural 1 always fails."""
        return margin > 0 and face != NATURAL_ONE

    def quality(self, margin: int) -> Quality:
        return next(row for row in self.qualities if margin >= row.least_margin)

    def damage(self, blow: Blow, margin: int, face: int) -> Damage:
        """The base, then the margin's adjustment with its minimum of 1, then a natural 20's extra."""
        quality = self.quality(margin)
        extra = self.natural_twenty if face == NATURAL_TWENTY else Damage(0, 0)
        stamina = max(1, blow.stamina + quality.stamina) + extra.stamina
        health = max(1, blow.health + quality.health) + extra.health
        return Damage(stamina, health)

    def guard_wear(self, blow: Blow) -> int:
        """A block costs half the punch's base health damage, rounded up."""
        return (blow.health + 1) // 2

    def penalty(self, health: int) -> int:
        """The lower threshold replaces the higher."""
        for threshold, penalty in self.penalties:
            if health <= threshold:
                return penalty
        return 0

    def stamina_regained(self, conditioning: int) -> int:
        return self.stamina_rest + max(0, conditioning)

    def health_regained(self, recovery: int) -> int:
        return max(1, self.health_rest + recovery)

    def score_round(self, knockdown_lead: int, point_lead: int) -> tuple[int, int]:
        """Red's and blue's score, from red's lead in each. Ruling: knockdowns come first, net of each other."""
        if abs(knockdown_lead) >= 2:
            loser = 7
        elif knockdown_lead or abs(point_lead) >= self.wide_lead:
            loser = 8
        elif point_lead:
            loser = 9
        else:
            return 10, 10
        red_won = (knockdown_lead or point_lead) > 0
        return (10, loser) if red_won else (loser, 10)


HANDBOOK = Rulebook()
