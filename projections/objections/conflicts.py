"""The objections that are never left as notes."""

from typing import NamedTuple

from events.words import Text, either, run, words
from projections.objections.base import Consequence, Objection


class Obstacle(NamedTuple):
    """What keeps a write from going through, when it is the write's effect on other entries."""

    entries: tuple[int, ...]  # switching off any one would clear it; the likeliest comes first
    cause: str
    hint: Text = ""


class Conflict(Objection, frozen=True):
    """An objection that no write may bring about, whichever entry it falls on."""

    def obstacle(self, entry: int) -> Obstacle:
        return Obstacle((entry,), f"Entry {entry} would no longer fit: {self.cause}", "Undo or replace it first.")


class InBothCorners(Conflict, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} would be in both corners."

    @property
    def hint(self) -> Text:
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
    def hint(self) -> Text:
        typed = f"ringbook boxer {self.command} … --replaces {self.given_by}"
        return words("To mend the first sheet: ", either(typed, run("amend", self.given_by)))

    def obstacle(self, entry: int) -> Obstacle:
        cause = f"Entry {entry} gives {self.name} a first sheet too."
        mend = either(f"ringbook boxer edit … --replaces {entry}", run("amend", entry))
        return Obstacle((entry, self.given_by), cause, words("To mend that one: ", mend))


class HasWeight(Conflict, frozen=True):
    CONSEQUENCE = Consequence.STANDS

    @property
    def cause(self) -> str:
        return f"{self.name} already has a weight."

    @property
    def hint(self) -> Text:
        return words("Record a new one with ", run("weigh-in"), ".")
