"""What can be done in a d20 bout. An action's `who` may be left out, since turns alternate."""

from typing import NamedTuple

from campaign.games.dice import LEFT_OUT, Die
from events.values import Ability, Answer, Method, Modifier, Punch, Range, Side, Target, Track


class Throw(NamedTuple):
    who: Side | None
    punch: Punch | None  # none for a technique, which has its own
    target: Target
    answer: Answer | None  # none until the defender has chosen
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT
    check: Die | None = None  # none: not written
    rise: Die | None = None  # the count's
    technique: str = ""


class Recover(NamedTuple):
    who: Side | None = None


class Reposition(NamedTuple):
    who: Side | None
    range: Range | None
    ability: Ability
    against: Ability | None  # none until the opponent has chosen
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT


class UseTechnique(NamedTuple):
    who: Side | None
    name: str
    ability: Ability | None = None
    against: Ability | None = None
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT


class Skip(NamedTuple):
    """Let the action that was lost to a knockdown go by."""

    who: Side | None = None


class SettleInitiative(NamedTuple):
    named: Side | None = None  # by the GM, in place of dice
    red: Die = LEFT_OUT
    blue: Die = LEFT_OUT


class CheckRound(NamedTuple):
    """The line `round 2`, which only checks the count."""

    number: int


class RingBell(NamedTuple):
    pass


class CallCorner(NamedTuple):
    who: Side
    ability: Ability


class Halt(NamedTuple):
    method: Method
    loser: Side | None = None


# The GM's rulings


class Deduct(NamedTuple):
    on: Side
    points: int
    reason: str = ""


class MoveTrack(NamedTuple):
    """The line `hurt` or `heal`."""

    on: Side
    track: Track
    by: int
    reason: str = ""


class RuleDown(NamedTuple):
    on: Side
    reason: str = ""
    rise: Die | None = None  # the count's; none: not written


class GiveEffect(NamedTuple):
    on: Side
    label: str
    modifier: Modifier


class ClearEffect(NamedTuple):
    on: Side
    label: str


class ThrowTowel(NamedTuple):
    who: Side


class CallCards(NamedTuple):
    pass


Ruling = Deduct | MoveTrack | RuleDown | GiveEffect | ClearEffect | ThrowTowel | CallCards
Action = Throw | Recover | Reposition | UseTechnique | Skip  # each takes a sequence
RingMove = Action | SettleInitiative | CheckRound | RingBell | CallCorner | Halt | Ruling
