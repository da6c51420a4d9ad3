"""Facts: the events that projections read. An entry holds at most one, as its last event.

A boxer, title, tournament or pencil fighter is known by the number of the entry that first brought it in.
"""

from datetime import date
from typing import ClassVar

from attrs import frozen

from events.values import (
    Ability,
    Balance,
    Event,
    Fighter,
    FirstSheet,
    Format,
    Result,
    Specialty,
    Terms,
    TournamentKind,
    Weight,
)


class Fact(Event):
    __slots__ = ()
    # What exists and what it is called is folded by entry number, before anything that goes by date.
    DATED: ClassVar[bool] = True

    @property
    def boxers(self) -> tuple[int, ...]:
        """The boxers that this fact is about."""
        boxer: int | None = getattr(self, "boxer", None)
        return () if boxer is None else (boxer,)

    @property
    def references(self) -> tuple[int, ...]:
        """The ids of everything that must exist for this fact to mean something."""
        title: int | None = getattr(self, "title", None)
        tournament: int | None = getattr(self, "tournament", None)
        return (*self.boxers, *(other for other in (title, tournament) if other is not None))


class Undated(Fact):
    __slots__ = ()
    DATED = False


@frozen
class Illegible(Undated):
    """Never stored. It stands in for a fact whose bytes are damaged, so that the entry can be listed and undone."""

    stored_as: str  # the fact's type
    cause: str


@frozen
class LeagueFounded(Undated):
    TYPE = "league-founded"
    name: str


@frozen
class CalendarSet(Undated):
    TYPE = "calendar-set"
    today: date | None


@frozen
class BatchOpened(Undated):
    """The parent of all that one command wrote."""

    TYPE = "batch-opened"
    what: str


@frozen
class Switched(Undated):
    """An undo or a redo. The entry that the GM named comes first in its list."""

    TYPE = "switched"
    off: tuple[int, ...] = ()
    on: tuple[int, ...] = ()


@frozen
class BoxerRegistered(Undated):
    TYPE = "boxer-registered"
    boxer: int
    name: str
    weight: Weight | None = None
    division: str | None = None
    sheet: FirstSheet | None = None
    balance: Balance | None = None
    story: dict[str, str] | None = None


@frozen
class BoxerEdited(Undated):
    """New story fields (an empty one is erased), or a first sheet for a boxer who had none."""

    TYPE = "boxer-edited"
    boxer: int
    story: dict[str, str] | None = None
    sheet: FirstSheet | None = None
    weight: Weight | None = None


@frozen
class BoxerRenamed(Undated):
    TYPE = "boxer-renamed"
    boxer: int
    name: str
    was: str


@frozen
class BoxersMerged(Undated):
    TYPE = "boxers-merged"
    boxer: int
    into: int

    @property
    def boxers(self) -> tuple[int, ...]:
        return self.boxer, self.into


@frozen
class TitleCreated(Undated):
    TYPE = "title-created"
    title: int
    name: str
    division: str | None


@frozen
class TitleKept(Undated):
    """The GM's ruling that an imported bout, fought for a title without its holder, leaves the belt where it is."""

    TYPE = "title-kept"
    title: int
    bout: int  # its number


@frozen
class TournamentCreated(Undated):
    TYPE = "tournament-created"
    tournament: int
    name: str
    draw: TournamentKind
    entrants: tuple[int, ...]  # top seed first
    format: Format | None = None
    title: int | None = None
    major: bool = False
    catchweight: bool = False

    @property
    def boxers(self) -> tuple[int, ...]:
        return self.entrants


@frozen
class FighterAdded(Undated):
    TYPE = "fighter-added"
    fighter: int
    sheet: Fighter


@frozen
class RuleSet(Fact):
    TYPE = "rule-set"
    key: str
    value: str


@frozen
class Trained(Fact):
    TYPE = "trained"
    boxer: int
    ability: Ability
    bonus: bool = False


@frozen
class SpecialtyChosen(Fact):
    TYPE = "specialty-chosen"
    boxer: int
    specialty: Specialty


@frozen
class WeighedIn(Fact):
    TYPE = "weighed-in"
    boxer: int
    weight: Weight


@frozen
class Retired(Fact):
    TYPE = "retired"
    boxer: int


@frozen
class Unretired(Fact):
    TYPE = "unretired"
    boxer: int


@frozen
class TitleAwarded(Fact):
    TYPE = "title-awarded"
    title: int
    boxer: int


@frozen
class TitleVacated(Fact):
    """Names the holder that it meant, so that no correction can turn it on another."""

    TYPE = "title-vacated"
    title: int
    boxer: int
    how: str = "vacated"  # or "stripped", or "implied"

    @property
    def implied(self) -> bool:
        """Release 1.0 stored one before an imported title bout that lacked the holder. The fold now passes it over."""
        return self.how == "implied"

    @property
    def references(self) -> tuple[int, ...]:
        return () if self.implied else (self.boxer, self.title)


@frozen
class Withdrew(Fact):
    TYPE = "withdrew"
    tournament: int
    boxer: int


@frozen
class BoutRecorded(Fact):
    """A d20 bout. Without a result it is unfinished, and counts for nothing."""

    TYPE = "bout-recorded"
    red: int
    blue: int
    terms: Terms
    result: Result | None = None
    imported: bool = False
    serial: str = ""  # the number in an imported file, which tells same-day rematches apart
    time: str = ""  # the time of day in an imported file, as HH:MM:SS, which does so too

    @property
    def boxers(self) -> tuple[int, ...]:
        return self.red, self.blue

    @property
    def references(self) -> tuple[int, ...]:
        tournament = self.terms.tournament
        return (self.red, self.blue, *self.terms.titles, *(() if tournament is None else (tournament,)))


@frozen
class PencilBoutRecorded(Fact):
    """A pencil bout. The four fighters of the original game have the ids -1 to -4."""

    TYPE = "pencil-bout-recorded"
    red: int
    blue: int
    result: Result | None = None

    @property
    def references(self) -> tuple[int, ...]:
        return tuple(fighter for fighter in (self.red, self.blue) if fighter > 0)


BoutFact = BoutRecorded | PencilBoutRecorded
