"""Objections on the climb: to a level, a regimen, a title shot, or the weight for an agreed division."""

from events.words import Text, either, option, run, words
from projections.objections.base import Consequence, Objection


def _called(pro: bool) -> str:
    return "a professional" if pro else "an amateur"


class LevelUnchanged(Objection, frozen=True):
    pro: bool

    @property
    def cause(self) -> str:
        return f"{self.name} is already {_called(self.pro)}."


class HoldsProfessionalBelt(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    holder: str
    created_by: int

    @property
    def cause(self) -> str:
        return f"{self.holder} holds {self.name}, a professional title, which nobody could take from an amateur."

    @property
    def hint(self) -> Text:
        return words(
            "First give the belt up with ",
            run("title vacate"),
            ", or make it an amateur one with ",
            run("amend", self.created_by, amateur=True),
            ".",
        )


class NoRegimen(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} has no regimen."


class NoPlan(Objection, frozen=True):
    @property
    def cause(self) -> str:
        return f"{self.name} has no plan."


class DifferentLevels(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    professional: str

    @property
    def cause(self) -> str:
        return f"{self.name} is an amateur, and {self.professional} is a professional."

    @property
    def hint(self) -> Text:
        return words("They can only spar, until ", run("boxer turn-pro"), ".")


class WrongFormat(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    pro: bool
    format: str

    @property
    def cause(self) -> str:
        return f"{self.name} is {_called(self.pro)}, and cannot box in the {self.format} format."

    @property
    def hint(self) -> Text:
        return words("Without a ", option("format"), ", a new bout takes the one that fits.")


class TitleOfOtherLevel(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    boxer: str
    pro: bool

    @property
    def cause(self) -> str:
        return f"{self.name} is {_called(not self.pro)} title, and {self.boxer} is {_called(self.pro)}."


class ShotUnearned(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    title: str
    lacks: str

    @property
    def cause(self) -> str:
        return f"{self.name} has not earned a shot at {self.title}: it takes {self.lacks}."


class TooHeavy(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    to_lose: str

    @property
    def cause(self) -> str:
        return f"{self.name} has {self.to_lose} to lose for {self.division}."

    @property
    def hint(self) -> Text:
        weigh_in = either("Record a weigh-in", words("Use ", run("weigh-in", self.name)))
        return words(weigh_in, ", or give the weight on the night with ", option("weighed"), ".")


class TitleOfOtherDivision(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    agreed: str

    @property
    def cause(self) -> str:
        return f"{self.name} is a {self.division} title, and the bout is agreed at {self.agreed}."
