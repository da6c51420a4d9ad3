"""Objections to what a boxer trains, chooses or becomes."""

from datetime import date

from events.values import Ability, spelled
from events.words import Text, run, words
from projections.objections.base import Consequence, Objection


class NoScores(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} has no scores yet."

    @property
    def hint(self) -> Text:
        return words("Give them with ", run("boxer edit"), ".")


class AtTheCap(Objection, frozen=True):
    ability: Ability
    cap: int

    @property
    def cause(self) -> str:
        return f"{self.name}'s {spelled(self.ability)} is already {self.cap}."

    @property
    def hint(self) -> Text:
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
    def hint(self) -> Text:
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


class ProtectionUnchanged(Objection, frozen=True):
    protected: bool

    @property
    def cause(self) -> str:
        return f"{self.name} is {'already' if self.protected else 'not'} protected."


class NoSuchCondition(Objection, frozen=True):
    label: str
    day: date
    in_force: tuple[str, ...]

    @property
    def cause(self) -> str:
        return f'{self.name} has no condition "{self.label}" on {self.day}.'

    @property
    def hint(self) -> Text:
        return f"In force: {', '.join(self.in_force)}." if self.in_force else "None is in force."
