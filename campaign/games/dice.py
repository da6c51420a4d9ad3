"""ringbook's own dice and picks: a hash of a seed and an address, so the same on every Python and platform."""

import os
import struct
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from hashlib import sha256
from itertools import count
from types import MappingProxyType
from typing import Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from events.detail import Detail, DieRolled, Opening
from events.refusal import Refusal
from events.values import Luck, Side, TwoDice
from projections.limits import within

T = TypeVar("T")

LARGEST_SEED = 2**63 - 1
BONUS = "bonus"  # the reason given for a GM's bonus among a die's modifiers
_first_eight_bytes = struct.Struct(">Q").unpack_from


def seed_or_fresh(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(7)) >> 3  # 53 bits: the hardest to guess that any JSON reader keeps exact
    return within("The seed", seed, -LARGEST_SEED, LARGEST_SEED)


def face(seed: int, address: str, sides: int) -> int:
    """Return the face of ringbook's own die.

    A die's address says where in the bout it falls, so taking a line back is no re-roll.
    """
    number: int = _first_eight_bytes(sha256(f"{seed}:{address}".encode()).digest())[0]
    return number % sides + 1


class Face(Struct, frozen=True):
    """One die as a line gives it. Without a number, ringbook rolls it; a marked one claims that ringbook did."""

    number: int | None = None
    marked: bool = False

    def __str__(self) -> str:
        if self.number is None:
            return ""
        return f"~{self.number}" if self.marked else str(self.number)


class Die(Struct, frozen=True):
    """A roll as a line gives it: a face, or with luck two, and the GM's bonus."""

    face: Face = Face()
    bonus: int = 0
    luck: Luck | None = None
    second: Face = Face()

    @classmethod
    def of(cls, rolled: DieRolled) -> "Die":
        bonus = rolled.plus.get(BONUS, 0) if rolled.plus else 0
        if rolled.both is None:
            return cls(Face(rolled.face, not rolled.typed), bonus)
        first, second = (
            Face(face, not typed) for face, typed in zip(rolled.both.faces, rolled.both.typed, strict=True)
        )
        return cls(first, bonus, rolled.both.luck, second)

    @property
    def is_whole(self) -> bool:
        """Whether nothing of it is left to be rolled."""
        return self.face.number is not None and (self.luck is None or self.second.number is not None)

    def __str__(self) -> str:
        words = (self.luck, str(self.face), str(self.second), f"bonus {self.bonus:+}" if self.bonus else "")
        return " ".join(filter(None, words))


LEFT_OUT = Die()


class Due(Struct, frozen=True, eq=False):
    """A die that the rules need now. Make each only once: its faces are kept for as long as the process runs."""

    who: Side
    why: str
    sides: int
    plus: dict[str, int]
    needs: int | None = None


@cache  # a game asks with the same few Dues again and again, and an event is immutable
def _plainly_rolled(due: Due, shown: int) -> DieRolled:
    return DieRolled(due.who, due.why, due.sides, shown, False, due.plus or None)


class DieWanted(Exception):
    """A move cannot be made until somebody at the table has rolled. It is then made again, from its start."""

    def __init__(self, address: str, due: Due) -> None:
        self.address, self.due = address, due
        self.so_far: Sequence[Detail] = ()  # the move's events up to that die


class Dice(Struct, frozen=True):
    """A bout's source of dice: the line itself, then whoever is at the table, then the seed."""

    seed: int
    rollers: Collection[Side] = ()  # the corners that roll real dice
    told: Mapping[str, Die] = MappingProxyType({})  # what they have rolled so far, by address
    carried: Mapping[str, int] = MappingProxyType({})  # what an earlier seed gave in this bout, by address

    @classmethod
    def of(cls, opening: Opening, rollers: Collection[Side] = (), told: Mapping[str, Die] | None = None) -> Self:
        return cls(opening.seed, rollers, told or {}, opening.carried or {})

    def gives(self, address: str, sides: int, shown: int) -> bool:
        """Return whether ringbook rolled this face at this address."""
        return shown in (face(self.seed, address, sides), self.carried.get(address))

    def roll(self, address: str, due: Due, die: Die) -> DieRolled:
        if die is LEFT_OUT and not self.rollers:  # as in every simulated bout
            return _plainly_rolled(due, face(self.seed, address, due.sides))
        if die.face.number is None and due.who in self.rollers:
            told = self._ask(address, due)
            die = replace(told, bonus=told.bonus + die.bonus, luck=die.luck or told.luck)
        shown, typed = self._show(address, due, die.face)
        both = None
        if die.luck:
            address, second = f"{address}.again", die.second
            if second.number is None and due.who in self.rollers:
                second = self._ask(address, replace(due, why=f"{due.why}, second die")).face
            other, other_typed = self._show(address, due, second)
            both = TwoDice(die.luck, (shown, other), (typed, other_typed))
            if other != shown and (other > shown) == (die.luck is Luck.ADVANTAGE):
                shown, typed = other, other_typed
        plus = {**due.plus, BONUS: die.bonus} if die.bonus else due.plus
        return DieRolled(due.who, due.why, due.sides, shown, typed, plus or None, both)

    def _ask(self, address: str, due: Due) -> Die:
        if address not in self.told:
            raise DieWanted(address, due)
        return self.told[address]

    def _show(self, address: str, due: Due, given: Face) -> tuple[int, bool]:
        """Return what a die shows, and whether it was typed. A marked one that the seed does not give was."""
        if given.number is None:
            return face(self.seed, address, due.sides), False
        if not 1 <= given.number <= due.sides:
            raise Refusal(f"A d{due.sides} cannot show {given.number}.", "Write the face of the die, not the total.")
        return given.number, not given.marked or not self.gives(address, due.sides, given.number)


class NotedDice(Dice, frozen=True):
    """A source of dice that notes each face which was ringbook's own, by its address."""

    own: dict[str, int] = field(default_factory=dict)

    def _show(self, address: str, due: Due, given: Face) -> tuple[int, bool]:
        shown, typed = super()._show(address, due, given)
        if not typed:
            self.own[address] = shown
        return shown, typed


class Chance:
    """A run of picks from one seed, for what is not a die: who trains, who meets whom, what a boxer is called."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._seed, self._addresses = seed, (f"{purpose}.{n}" for n in count())

    def below(self, limit: int) -> int:
        return face(self._seed, next(self._addresses), limit) - 1

    def seed(self) -> int:
        return self.below(1 << 48)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _: self.seed())
