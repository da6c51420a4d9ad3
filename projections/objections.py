"""The ways in which a fact can fail to fit the league that it meets.

An objection to the entry being written is a refusal. An objection to an older entry, which a correction has brought
about, is a note: the entry stays in force, with the objection's consequence. A `Conflict` is never left as a note.
"""

from datetime import date
from enum import StrEnum
from typing import ClassVar, NamedTuple

from msgspec import Struct

from events.refusal import Refusal
from events.values import Ability, spelled


class Consequence(StrEnum):
    """What an objection means for an entry that is already in the log, as in "It has no effect"."""

    NO_EFFECT = "has no effect"
    STANDS = "stands all the same"
    BELT_STAYS = "stands as a bout, but the belt does not move"
    ORDINARY_BOUT = "no longer belongs to the tournament, and stands as an ordinary bout"
    WAITS = "waits until it is earned"


class Objection(Struct, frozen=True, tag=True):
    """`subject` is the id of the boxer, title or tournament that it is about, and `name` is what that is called."""

    CONSEQUENCE: ClassVar[Consequence] = Consequence.NO_EFFECT
    subject: int
    name: str

    @property
    def cause(self) -> str:
        raise NotImplementedError

    @property
    def hint(self) -> str:
        return ""

    @property
    def key(self) -> tuple[type, int]:
        """Equal for the same objection in two Books, even if someone has been renamed in between."""
        return type(self), self.subject

    def refusal(self) -> Refusal:
        return Refusal(self.cause, self.hint)


# Careers


class NoScores(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} has no scores yet."

    @property
    def hint(self) -> str:
        return "Give them with `ringbook boxer edit`."


class AtTheCap(Objection, frozen=True):
    ability: Ability
    cap: int

    @property
    def cause(self) -> str:
        return f"{self.name}'s {spelled(self.ability)} is already {self.cap}."

    @property
    def hint(self) -> str:
        return "Choose another ability."


class EnoughSpecialties(Objection, frozen=True):
    limit: int

    @property
    def cause(self) -> str:
        return f"{self.name} already has {self.limit} specialties, which is the limit."


class SpecialtyUnearned(Objection, frozen=True):
    CONSEQUENCE = Consequence.WAITS
    needed: int
    points: int

    @property
    def cause(self) -> str:
        return f"{self.name} has not earned another specialty."

    @property
    def hint(self) -> str:
        return f"The next comes at {self.needed} Career Points; they have {self.points}."


class RetirementUnchanged(Objection, frozen=True):
    retired: bool

    @property
    def cause(self) -> str:
        return f"{self.name} is {'already' if self.retired else 'not'} retired."


class KnowledgeUnchanged(Objection, frozen=True):
    technique: str
    knows: bool

    @property
    def cause(self) -> str:
        return f"{self.name} {'already knows' if self.knows else 'has not learned'} {self.technique}."


# Who may meet


class IsRetired(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS

    @property
    def cause(self) -> str:
        return f"{self.name} is retired."

    @property
    def hint(self) -> str:
        return "Bring them back with `ringbook boxer unretire`."


class DifferentDivisions(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    opponent: str
    opponents_division: str

    @property
    def cause(self) -> str:
        return f"{self.name} is a {self.division} and {self.opponent} is a {self.opponents_division}."

    @property
    def hint(self) -> str:
        return "Record a weigh-in, or make it --catchweight."


# Titles


class OutsideTitlesDivision(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    title: str
    titles_division: str

    @property
    def cause(self) -> str:
        return f"{self.title} is a {self.titles_division} title, and {self.name} is a {self.division}."

    @property
    def hint(self) -> str:
        return "Record a weigh-in first."


class HolderAbsent(Objection, frozen=True):
    CONSEQUENCE = Consequence.BELT_STAYS
    holder: str
    bout: int | None

    @property
    def cause(self) -> str:
        return f"{self.name} is held by {self.holder}, who is not in this bout."

    @property
    def hint(self) -> str:
        return "A belt changes hands only with its holder in the ring. Vacate or strip it first."


class AwardedToRetired(IsRetired, frozen=True):
    CONSEQUENCE = Consequence.NO_EFFECT


class AlreadyHolder(Objection, frozen=True):
    title: str

    @property
    def cause(self) -> str:
        return f"{self.name} already holds {self.title}."


class NotHolder(Objection, frozen=True):
    title: str
    day: date

    @property
    def cause(self) -> str:
        return f"{self.name} does not hold {self.title} on {self.day}."


# Tournaments


class PairingNotDue(Objection, frozen=True):
    CONSEQUENCE = Consequence.ORDINARY_BOUT
    red: str
    blue: str

    @property
    def cause(self) -> str:
        return f"{self.red} v {self.blue} is not a pairing that is due in {self.name}."

    @property
    def hint(self) -> str:
        return "`ringbook tournament show` lists what is left to fight."


class NothingToWithdrawFrom(Objection, frozen=True):
    tournament: str

    @property
    def cause(self) -> str:
        return f"{self.name} has nothing left to fight in {self.tournament}."


class HolderNotEntered(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS

    @property
    def cause(self) -> str:
        return f"The holder of {self.name} is not entered."

    @property
    def hint(self) -> str:
        return "Enter them, or vacate or strip the title first."


class MixedEntrants(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    divisions: tuple[str, ...]

    @property
    def cause(self) -> str:
        return f"The entrants are in different divisions: {', '.join(self.divisions)}."

    @property
    def hint(self) -> str:
        return "Make it --catchweight."


# Conflicts


class Obstacle(NamedTuple):
    """What keeps a write from going through, when it is the write's effect on other entries."""

    entries: tuple[int, ...]  # switching off any one would clear it; the likeliest comes first
    cause: str
    hint: str = ""


class Conflict(Objection, frozen=True):
    """An objection that no write may bring about, whichever entry it falls on."""

    def obstacle(self, entry: int) -> Obstacle:
        return Obstacle((entry,), f"Entry {entry} would no longer fit: {self.cause}", "Undo or replace it first.")


class InBothCorners(Conflict, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} would be in both corners."

    @property
    def hint(self) -> str:
        return "Nobody fights themselves."

    def obstacle(self, entry: int) -> Obstacle:
        return Obstacle((entry,), f"Entry {entry} is a bout between the two: {self.cause}", "Undo that bout first.")


class AlreadyMerged(Conflict, frozen=True):
    merged_by: int

    @property
    def cause(self) -> str:
        return f"That boxer is already {self.name}."

    def obstacle(self, entry: int) -> Obstacle:
        return Obstacle((entry, self.merged_by), self.cause, "Undo one of the merges first.")


class BothEntered(Conflict, frozen=True):
    other: str
    tournament: str
    drawn_by: int

    @property
    def cause(self) -> str:
        return f"{self.name} and {self.other} are both entered in {self.tournament}."

    def obstacle(self, entry: int) -> Obstacle:
        return Obstacle((entry, self.drawn_by), self.cause)


class HasScores(Conflict, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    given_by: int
    command: str  # the one that gave them

    @property
    def cause(self) -> str:
        return f"{self.name} already has scores, and they change only through training and specialties."

    @property
    def hint(self) -> str:
        return f"To mend the first sheet: ringbook boxer {self.command} … --replaces {self.given_by}"

    def obstacle(self, entry: int) -> Obstacle:
        cause = f"Entry {entry} gives {self.name} a first sheet too."
        return Obstacle((entry, self.given_by), cause, f"To mend that one: ringbook boxer edit … --replaces {entry}")


class HasWeight(Conflict, frozen=True):
    CONSEQUENCE = Consequence.STANDS

    @property
    def cause(self) -> str:
        return f"{self.name} already has a weight."

    @property
    def hint(self) -> str:
        return "Record a new one with `ringbook weigh-in`."


# The cache tells them apart by their class names.
AnyObjection = (
    NoScores
    | AtTheCap
    | EnoughSpecialties
    | SpecialtyUnearned
    | RetirementUnchanged
    | KnowledgeUnchanged
    | IsRetired
    | DifferentDivisions
    | OutsideTitlesDivision
    | HolderAbsent
    | AwardedToRetired
    | AlreadyHolder
    | NotHolder
    | PairingNotDue
    | NothingToWithdrawFrom
    | HolderNotEntered
    | MixedEntrants
    | InBothCorners
    | AlreadyMerged
    | BothEntered
    | HasScores
    | HasWeight
)
