"""What can be done in a d20 bout. An action's `who` may be left out, since turns alternate."""

from typing import NamedTuple

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import EndOfLines
from events.values import Ability, Answer, Method, Punch, Range, Side, Target


class Throw(NamedTuple):
    who: Side | None
    punch: Punch
    target: Target
    answer: Answer | None
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT
    check: Die | None = None  # none: not written
    rise: Die | None = None  # the count


class Recover(NamedTuple):
    who: Side | None = None


class Reposition(NamedTuple):
    who: Side | None
    range: Range | None
    ability: Ability
    against: Ability | None
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT


class Technique(NamedTuple):
    who: Side | None
    name: str
    ability: Ability | None = None
    against: Ability | None = None
    attack: Die = LEFT_OUT
    defense: Die = LEFT_OUT


class Skip(NamedTuple):
    who: Side | None = None


class Initiative(NamedTuple):
    named: Side | None = None
    red: Die = LEFT_OUT
    blue: Die = LEFT_OUT


class Round(NamedTuple):
    number: int


class Bell(NamedTuple):
    pass


class Corner(NamedTuple):
    who: Side
    ability: Ability


class Halt(NamedTuple):
    method: Method
    loser: Side | None = None


Action = Throw | Recover | Reposition | Technique | Skip
Move = Action | Initiative | Round | Bell | Corner | Halt | EndOfLines
