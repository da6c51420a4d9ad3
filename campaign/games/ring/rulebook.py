"""Rulebook: every number in the ring, and the handbook's sums with them.

The rules, the tactics and the commentary all read the bout's own Rulebook, and no other table. The numbers that a
league can change have their defaults in `projections.house_rules`, and the rest stand here.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from attrs import field, frozen
from msgspec import Struct
from msgspec.structs import replace

from events.values import Ability, Answer, Punch, Range, Side, SpecialPunch, Technique, Track
from projections.house_rules import HANDBOOK_NUMBERS
from projections.names import key

REVISION = 1  # a new one is due whenever the same opening, choices and dice would give other events
NATURAL_ONE, NATURAL_TWENTY = 1, 20

# Which ability goes with what. These are words, not numbers, and no league changes them.
PUNCHED_WITH = {
    Punch.JAB: Ability.SPEED,
    Punch.CROSS: Ability.POWER,
    Punch.HOOK: Ability.POWER,
    Punch.UPPERCUT: Ability.POWER,
}
ANSWERS = {Answer.BLOCK: Ability.DEFENSE, Answer.SLIP: Ability.FOOTWORK, Answer.READ: Ability.RING_IQ}
REPOSITIONING = (Ability.FOOTWORK, Ability.RING_IQ)
HAMPERED_BY = {
    Ability.DEFENSE: Track.GUARD,
    Ability.POWER: Track.BODY,
    Ability.CONDITIONING: Track.BODY,
    Ability.SPEED: Track.HEAD,
    Ability.RING_IQ: Track.HEAD,
}
SUITED_TO = {
    Punch.JAB: Range.OUTSIDE,
    Punch.CROSS: Range.OUTSIDE,
    Punch.HOOK: Range.INSIDE,
    Punch.UPPERCUT: Range.INSIDE,
}
AREAS = (Track.GUARD, Track.BODY, Track.HEAD)


class Blow(Struct, frozen=True, cache_hash=True):
    """A row of the handbook's table of punches."""

    ability: Ability
    stamina: int
    health: int
    accuracy: int  # added to the attack roll
    kind: Punch

    @classmethod
    def of(cls, special: SpecialPunch) -> "Blow":
        return cls(special.ability, special.stamina, special.health, special.accuracy, special.kind)

    @property
    def can_floor(self) -> bool:
        """A jab brings no knockdown check."""
        return self.kind is not Punch.JAB


class Quality(Struct, frozen=True):
    """A row of its table of margins."""

    name: str
    least_margin: int
    stamina: int
    health: int
    points: int


class Damage(NamedTuple):
    stamina: int
    health: int


@frozen(eq=False, kw_only=True)
class Rulebook:
    revision: int = REVISION
    techniques: Mapping[Side, tuple[Technique, ...]]  # that each boxer has learned

    # "Resolving a punch"
    blows: Mapping[Punch, Blow]
    qualities: tuple[Quality, ...] = (
        Quality("flush", 10, +1, +2, points=3),
        Quality("clean", 5, 0, 0, points=2),
        Quality("grazing", 1, -1, -2, points=1),
    )
    natural_twenty: Damage = field(default=Damage(1, 2))

    # "Area health"
    full_health: int = 100
    penalties: tuple[tuple[int, int], ...] = ((25, -2), (50, -1))  # at this health or less, that much
    penalty_at: tuple[int, ...] = field(init=False)  # the same, by health
    health_rest: int  # plus the Recovery modifier

    # "Knockdowns and stoppages"
    check_at: int  # Stamina, or less
    check_dc: int  # plus the attacker's Power modifier
    count_dc: int
    knockdown_limit: int

    # "Rounds and judging"
    wide_lead: int = 5  # in points, for a 10-8

    # "Sequences and stamina"
    stamina: int  # plus the Conditioning modifier
    stamina_rest: int  # plus that modifier, if it is positive
    recover: int = 1
    winded: int = -2
    position: int = +1  # for winning a reposition
    corner: int = +1  # for a corner's call

    # House rules that the handbook does not have
    repeat_penalty: int
    range_edge: int
    heavy_hands: int | None  # the least Power that has them
    heavy_stamina: int = +1  # what they add to the base damage

    @property
    def first_range(self) -> Range | None:
        """The range at which each round begins, where range matters."""
        return Range.MID if self.range_edge else None

    def has_heavy_hands(self, power: int) -> bool:
        return self.heavy_hands is not None and power >= self.heavy_hands

    def blow(self, punch: Punch, heavy_hands: bool) -> Blow:
        """Return a plain punch as one boxer throws it. Heavy hands add to all but the jab."""
        blow = self.blows[punch]
        if heavy_hands and punch is not Punch.JAB:
            return replace(blow, stamina=blow.stamina + self.heavy_stamina)
        return blow

    def for_range(self, punch: Punch, distance: Range | None) -> int:
        """Return what the range adds to an attack roll. Inside and outside each favour two punches over the others."""
        if not self.range_edge or distance in (None, Range.MID):
            return 0
        return self.range_edge if distance is SUITED_TO[punch] else -self.range_edge

    def for_repeating(self, punch: Punch, last: Punch | None) -> int:
        """Return what the boxer's last punch in the round adds to an attack roll."""
        return -self.repeat_penalty if punch is last else 0

    def technique(self, side: Side, name: str) -> Technique | None:
        return next((known for known in self.techniques[side] if key(known.name) == key(name)), None)

    def lands(self, face: int, margin: int) -> bool:
        """Return whether a punch lands. A tie is defended, and a natural 1 always fails."""
        return margin > 0 and face != NATURAL_ONE

    def quality(self, margin: int) -> Quality:
        for row in self.qualities:
            if margin >= row.least_margin:
                return row
        raise ValueError("a punch that did not land has no quality")

    def damage(self, blow: Blow, margin: int, face: int) -> Damage:
        """Return a punch's damage: the base, then the margin's adjustment with its minimum of 1, then a natural 20's
        extra.
        """
        quality = self.quality(margin)
        extra = self.natural_twenty if face == NATURAL_TWENTY else Damage(0, 0)
        stamina = max(1, blow.stamina + quality.stamina) + extra.stamina
        health = max(1, blow.health + quality.health) + extra.health
        return Damage(stamina, health)

    def guard_wear(self, blow: Blow) -> int:
        """Return what a block costs: half the punch's base health damage, rounded up."""
        return (blow.health + 1) // 2

    def penalty(self, health: int) -> int:
        """Return the penalty for a hurt area. The lower threshold replaces the higher."""
        for threshold, penalty in self.penalties:
            if health <= threshold:
                return penalty
        return 0

    @penalty_at.default
    def _penalty_at_each_health(self) -> tuple[int, ...]:
        return tuple(map(self.penalty, range(self.full_health + 1)))

    def stamina_regained(self, conditioning: int) -> int:
        return self.stamina_rest + max(0, conditioning)

    def health_regained(self, recovery: int) -> int:
        return max(1, self.health_rest + recovery)

    def score_round(self, knockdown_lead: int, point_lead: int) -> tuple[int, int]:
        """Return red's and blue's score, from red's lead in each. Ruling: knockdowns come first, net of each other."""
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


@lru_cache(maxsize=256)  # a season's bouts then share one, and with it all that the tactics have worked out
def rulebook(
    house_rules: tuple[tuple[str, int], ...] = (), red: tuple[Technique, ...] = (), blue: tuple[Technique, ...] = ()
) -> Rulebook:
    """Return the handbook with some house rules, for two boxers who know these techniques."""
    numbers = HANDBOOK_NUMBERS | dict(house_rules)
    blows = {
        punch: Blow(
            ability, numbers[f"{punch}-stamina"], numbers[f"{punch}-health"], numbers[f"{punch}-accuracy"], punch
        )
        for punch, ability in PUNCHED_WITH.items()
    }
    return Rulebook(
        techniques={Side.RED: red, Side.BLUE: blue},
        blows=blows,
        health_rest=numbers["health-rest"],
        check_at=numbers["check-at"],
        check_dc=numbers["check-dc"],
        count_dc=numbers["count-dc"],
        knockdown_limit=numbers["knockdown-limit"],
        stamina=numbers["stamina"],
        stamina_rest=numbers["stamina-rest"],
        repeat_penalty=numbers["repeat-penalty"],
        range_edge=numbers["range-edge"],
        heavy_hands=numbers.get("heavy-hands"),
    )
