"""ringbook's own dice and picks: a hash of a seed and an address, so the same on every Python and platform."""

import os
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from itertools import count
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from events.detail import DieRolled
from events.refusal import Refusal
from events.values import Side
from projections.limits import within

T = TypeVar("T")

LARGEST_SEED = 2**63 - 1
BONUS = "bonus"  # the reason given for a GM's bonus among a die's modifiers


def seed_or_fresh(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(6))  # short enough to be exact in any JSON reader
    return within("The seed", seed, -LARGEST_SEED, LARGEST_SEED)


def face(seed: int, address: str, sides: int) -> int:
    """A die's address says where in the bout it falls, so taking a line back is no re-roll."""
    return int.from_bytes(sha256(f"{seed}:{address}".encode()).digest()[:8]) % sides + 1


class Die(NamedTuple):
    """A die as a line gives it. Without a face, ringbook rolls it; a marked one claims that ringbook did."""

    face: int | None = None
    marked: bool = False
    bonus: int = 0

    @classmethod
    def of(cls, rolled: DieRolled) -> "Die":
        return cls(rolled.face, not rolled.typed, rolled.plus.get(BONUS, 0) if rolled.plus else 0)

    def __str__(self) -> str:
        words = []
        if self.face is not None:
            words.append(f"~{self.face}" if self.marked else str(self.face))
        if self.bonus:
            words.append(f"bonus {self.bonus:+}")
        return " ".join(words)


LEFT_OUT = Die()


class Due(NamedTuple):
    """A die that the rules need now."""

    who: Side
    why: str
    sides: int
    plus: dict[str, int]
    needs: int | None = None


class DieWanted(Exception):
    """A move cannot be made until somebody at the table has rolled. It is then made again, from its start."""

    def __init__(self, address: str, due: Due) -> None:
        self.address, self.due = address, due


class Dice(NamedTuple):
    """A bout's source of dice: the line itself, then whoever is at the table, then the seed."""

    seed: int
    rollers: Collection[Side] = ()  # the corners that roll real dice
    told: Mapping[str, Die] = MappingProxyType({})  # what they have rolled so far, by address

    def roll(self, address: str, due: Due, die: Die) -> DieRolled:
        if die.face is None and due.who in self.rollers:
            if address not in self.told:
                raise DieWanted(address, due)
            told = self.told[address]
            die = told._replace(bonus=told.bonus + die.bonus)
        if die.face is None:
            shown, typed = face(self.seed, address, due.sides), False
        elif 1 <= die.face <= due.sides:
            shown, typed = die.face, not die.marked or die.face != face(self.seed, address, due.sides)
        else:
            raise Refusal(f"A d{due.sides} cannot show {die.face}.", "Write the face of the die, not the total.")
        plus = {**due.plus, BONUS: die.bonus} if die.bonus else due.plus
        return DieRolled(due.who, due.why, due.sides, shown, typed, plus or None)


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
