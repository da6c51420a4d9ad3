"""Objections to what is done with a card, to an overturn, and to a request's answer."""

from datetime import date

from events.words import Text, run, words
from projections.objections.base import Consequence, Objection

# Cards


class IsCancelled(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} has been cancelled."


class AlreadyOnCard(Objection, frozen=True):
    card: str

    @property
    def cause(self) -> str:
        return f"{self.name} is already on {self.card}."

    @property
    def hint(self) -> Text:
        return words("A boxer is on a card once. ", run("card scratch"), " takes them off.")


class NotOnCard(Objection, frozen=True):
    card: str

    @property
    def cause(self) -> str:
        return f"{self.name} has no bout to come on {self.card}."


# Overturns. The subject of the first two is the bout's number.


class NotFought(Objection, frozen=True):
    day: date

    @property
    def cause(self) -> str:
        return f"{self.name} had not been fought to a result that counts, between those boxers, by {self.day}."


class ResultUnchanged(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"That is already the official result of {self.name.lower()}."


class BeltHasMovedOn(Objection, frozen=True):
    CONSEQUENCE = Consequence.RECORDS_ONLY
    REFUSES = False
    bout: int

    @property
    def cause(self) -> str:
        return f"{self.name} has moved on since bout {self.bout}, and stays where it is."


class HeirHasRetired(Objection, frozen=True):
    CONSEQUENCE = Consequence.RECORDS_ONLY
    REFUSES = False
    heir: str

    @property
    def cause(self) -> str:
        return f"{self.name} would go to {self.heir}, who has retired, so it is vacant."


class DrawStands(Objection, frozen=True):
    CONSEQUENCE = Consequence.RECORDS_ONLY
    REFUSES = False
    bout: int

    @property
    def cause(self) -> str:
        return f"In {self.name}, bout {self.bout} still counts as it did."


class NotWaiting(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} is not waiting for an answer."

    @property
    def hint(self) -> Text:
        return words(run("request list"), " shows those that are.")
