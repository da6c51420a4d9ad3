"""Objections to who meets, and for what."""

from datetime import date

from events.words import Text, either, option, run, words
from projections.objections.base import Consequence, Objection

# Who may meet


class IsRetired(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS

    @property
    def cause(self) -> str:
        return f"{self.name} is retired."

    @property
    def hint(self) -> Text:
        return words("Bring them back with ", run("boxer unretire"), ".")


class IsOut(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    label: str
    day: date
    until: date | None
    secret: bool = False

    @property
    def cause(self) -> str:
        return f"{self.name} is out on {self.day}: {self.label}" + (f", until {self.until}." if self.until else ".")

    @property
    def hint(self) -> Text:
        return words("Choose a later date, or lift it with ", run("condition end"), ".")


class DifferentDivisions(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    opponent: str
    opponents_division: str

    @property
    def cause(self) -> str:
        return f"{self.name} is a {self.division} and {self.opponent} is a {self.opponents_division}."

    @property
    def hint(self) -> Text:
        return words(
            either("Record a weigh-in", words("Use ", run("weigh-in"))), ", or make it ", option("catchweight"), "."
        )


# Titles


def _vacate_or_strip(title: str) -> Text:
    return words("Without the holder, use ", run("title vacate", title), " or ", run("title strip", title), " first.")


class OutsideTitlesDivision(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    division: str
    title: str
    titles_division: str

    @property
    def cause(self) -> str:
        return f"{self.title} is a {self.titles_division} title, and {self.name} is a {self.division}."

    @property
    def hint(self) -> Text:
        return either("Record a weigh-in first.", words("Use ", run("weigh-in", self.name), " first."))


class HolderAbsent(Objection, frozen=True):
    CONSEQUENCE = Consequence.BELT_STAYS
    holder: str
    bout: int | None

    @property
    def cause(self) -> str:
        return f"{self.name} is held by {self.holder}, who is not in this bout."

    @property
    def hint(self) -> Text:
        first = either("Vacate or strip it first.", _vacate_or_strip(self.name))
        return words("A belt changes hands only with its holder in the ring. ", first)


class IsClosed(Objection, frozen=True):
    day: date

    @property
    def cause(self) -> str:
        return f"{self.name} was closed on {self.day}."


class ClosedTitleAtStake(IsClosed, frozen=True):
    CONSEQUENCE = Consequence.BELT_STAYS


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
    def hint(self) -> Text:
        return words(run("tournament show"), " lists what is left to fight.")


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
    def hint(self) -> Text:
        return either("Enter them, or vacate or strip the title first.", _vacate_or_strip(self.name))


class MixedEntrants(Objection, frozen=True):
    CONSEQUENCE = Consequence.STANDS
    divisions: tuple[str, ...]

    @property
    def cause(self) -> str:
        return f"The entrants are in different divisions: {', '.join(self.divisions)}."

    @property
    def hint(self) -> Text:
        return words("Make it ", option("catchweight"), ".")
