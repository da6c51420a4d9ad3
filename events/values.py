"""The words and small values that events are made of. Every member's value is part of the stored format."""

from enum import StrEnum
from functools import lru_cache
from typing import ClassVar

from attrs import astuple, frozen


class Event:
    """One thing that happened. `TYPE` is its stored name, which never changes."""

    __slots__ = ()
    TYPE: ClassVar[str]
    VERSION: ClassVar[int] = 1


class Ability(StrEnum):
    """The seven scores on a sheet."""

    POWER = "power"
    SPEED = "speed"
    FOOTWORK = "footwork"
    DEFENSE = "defense"
    CONDITIONING = "conditioning"
    RING_IQ = "ring-iq"
    RECOVERY = "recovery"


def spelled(ability: str) -> str:
    """Return an ability as the handbook prints it."""
    return "Ring IQ" if ability == Ability.RING_IQ else ability.capitalize()


class Side(StrEnum):
    """A corner of the ring."""

    RED = "red"
    BLUE = "blue"


RED, BLUE = Side.RED, Side.BLUE
OTHER = {RED: BLUE, BLUE: RED}


class Punch(StrEnum):
    """The handbook's four punches."""

    JAB = "jab"
    CROSS = "cross"
    HOOK = "hook"
    UPPERCUT = "uppercut"


class Target(StrEnum):
    """The areas that a punch can be aimed at."""

    HEAD = "head"
    BODY = "body"

    @property
    def track(self) -> "Track":
        return Track.HEAD if self is Target.HEAD else Track.BODY


class Track(StrEnum):
    """What a boxer can run out of in a bout: Stamina, and the health of three areas."""

    STAMINA = "stamina"
    GUARD = "guard"
    BODY = "body"
    HEAD = "head"


class Answer(StrEnum):
    """How a defender meets a punch."""

    BLOCK = "block"
    SLIP = "slip"
    READ = "read"


class Range(StrEnum):
    """How far apart the boxers stand. It changes no roll, unless the league has a `range-edge`."""

    INSIDE = "inside"
    MID = "mid"
    OUTSIDE = "outside"


class Hand(StrEnum):
    """A throw in janken."""

    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


class Format(StrEnum):
    """The kind of a bout, which sets its usual number of rounds."""

    SPARRING = "sparring"
    AMATEUR = "amateur"
    PRO = "pro"
    CHAMPIONSHIP = "championship"


class Method(StrEnum):
    """How a bout ended."""

    DECISION = "decision"
    DRAW = "draw"
    KO = "ko"
    TKO = "tko"
    STOPPAGE = "stoppage"
    DISQUALIFICATION = "disqualification"
    NO_CONTEST = "no-contest"
    OTHER = "other"  # a win by a method that boxing does not have, which `Result.written` names


class Lasting(StrEnum):
    """How long an effect stays on a boxer."""

    NEXT = "next"  # until the first roll that it touches
    ROUND = "round"  # until the next bell
    BOUT = "bout"


class Luck(StrEnum):
    """Which of two dice counts."""

    ADVANTAGE = "advantage"  # the higher
    DISADVANTAGE = "disadvantage"


class Outcome(StrEnum):
    """A result from one boxer's side, as a record prints it."""

    WIN = "W"
    LOSS = "L"
    DRAW = "D"
    NO_CONTEST = "NC"


class TournamentKind(StrEnum):
    """How a tournament pairs its entrants."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"


Scores = dict[Ability, int]


@frozen
class Weight:
    """A weight in the unit it was taken in, because each unit has its own column of limits."""

    amount: float
    unit: str = "lb"

    def __str__(self) -> str:
        return f"{self.amount:g} {self.unit}"


@frozen
class Specialty:
    """A named strength, which adds to one ability."""

    focus: str  # such as "Left hook"
    ability: Ability


@frozen
class Record:
    """A tally of results."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    no_contests: int = 0
    knockouts: int = 0  # among the wins

    @property
    def bouts(self) -> int:
        return self.wins + self.losses + self.draws + self.no_contests

    def __add__(self, other: "Record") -> "Record":
        return _record(
            self.wins + other.wins,
            self.losses + other.losses,
            self.draws + other.draws,
            self.no_contests + other.no_contests,
            self.knockouts + other.knockouts,
        )

    def without(self, other: "Record") -> "Record":
        """Return the record less another, with no count below 0."""
        return Record(*(max(0, own - less) for own, less in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}-{self.draws}" + (f" ({self.no_contests} NC)" if self.no_contests else "")


_record = lru_cache(maxsize=1 << 13)(Record)  # a fold adds two a bout for each boxer, and most have been seen before


@frozen
class FirstSheet:
    """The scores that a career starts from. A custom sheet's scores already include its specialties."""

    scores: Scores
    specialties: tuple[Specialty, ...] = ()
    custom: bool = False  # taken as it stands, and not held to the standard array
    xp: Scores | None = None  # Training XP so far


@frozen
class Balance:
    """Career Points and a record carried in, as they stand on the registration's date."""

    points: int | None = None
    record: Record | None = None
    # An exported roster also covers that very day's bouts, should they be imported beside it.
    covers_day: bool = False
    rating: float | None = None  # to start from, before any bout in the book


@frozen
class Terms:
    """What a d20 bout was fought under, and for."""

    format: Format = Format.PRO
    rounds: int | None = None  # scheduled; none where an imported file did not say
    titles: tuple[int, ...] = ()  # at stake
    tournament: int | None = None  # that it counts in
    major: bool = False  # it is worth a Career Point more, like a title bout
    title_point: bool = True  # the GM has not withheld that point
    catchweight: bool = False  # the boxers may be of different divisions
    missed_weight: tuple[Side, ...] = ()  # they fight all the same, but cannot win a belt
    division: str | None = None  # agreed: both must be within its limit, and a lighter boxer may come up
    purses: dict[Side, int] | None = None
    weighed: dict[Side, Weight] | None = None  # for this bout alone


@frozen
class Result:
    """How a bout ended."""

    method: Method
    winner: Side | None = None  # nobody, in a draw or a no contest
    round: int | None = None  # the last one begun
    cards: tuple[tuple[int, int], ...] = ()  # red's and blue's score in each completed round
    # side -> "hook head" -> (thrown, landed)
    punches: dict[Side, dict[str, tuple[int, int]]] | None = None
    # The method as the sport wrote it, where that says more than `method`: UD, SD, RTD.
    written: str = ""


@frozen
class TwoDice:
    """A roll with advantage or disadvantage."""

    luck: Luck
    faces: tuple[int, int]
    typed: tuple[bool, bool]  # whether each was a real die at the table


@frozen
class Modifier:
    """What an effect adds, to which rolls, and for how long."""

    amount: int
    abilities: tuple[Ability, ...]  # whose rolls it touches; empty for all
    lasting: Lasting


@frozen
class SpecialPunch:
    """A technique that is thrown and answered like any punch, but with numbers of its own."""

    kind: Punch  # what it counts as in the statistics; like a jab, it then brings no knockdown check
    ability: Ability
    stamina: int  # its base damage
    health: int
    accuracy: int = 0


@frozen
class Contest:
    """A technique that is an opposed roll, and gives an effect if it is won."""

    ability: Ability
    against: Ability  # the opponent's
    gives: Modifier
    on_opponent: bool = False  # or else on the boxer who used it


@frozen
class Technique:
    """A league's own move, as data: either a punch or a contest."""

    name: str
    punch: SpecialPunch | None = None
    contest: Contest | None = None
    cost: int = 0  # in Stamina
    uses: int | None = None  # in a bout; none for no limit


@frozen
class Condition:
    """An injury or the like, as it follows a boxer into the ring."""

    label: str
    effects: Scores | None = None  # what it adds to every roll of each ability


@frozen
class Goal:
    """One step of a regimen: an ability, and the score at which its training stops."""

    ability: Ability
    score: int | None = None  # none for the cap


class Aim(StrEnum):
    """Where a plan has its boxer punch."""

    HEAD = "head"
    BODY = "body"
    WEAKER = "weaker"  # whichever has less health left


@frozen
class Plan:
    """How ringbook fights for a boxer. Whatever is left open is its own pick."""

    punches: tuple[Punch, ...] = ()  # to pick among
    target: Aim | None = None
    answer: Answer | None = None
    recover_at: int | None = None  # Stamina
    call: Ability | None = None  # the corner's
    range: Range | None = None  # to reposition for


@frozen
class Contender:
    """A boxer's sheet as it is frozen into a bout."""

    boxer: int
    scores: Scores
    techniques: tuple[Technique, ...] = ()  # that they have learned
    conditions: tuple[Condition, ...] = ()  # that were in force, and have effects


@frozen
class Fighter:
    """A pencil fighter. `favourites` gives the damage of each favourite strike."""

    name: str
    hp: int
    special: str
    special_damage: int
    favourites: dict[str, int]


class Undated(Event):
    """What exists and what it is called. It is folded before anything that goes by date, so no date hides it."""

    __slots__ = ()
    DATED: ClassVar[bool] = False


class Dated(Event):
    """What happened on a day of the game. It is folded in the order of those days."""

    __slots__ = ()
    DATED: ClassVar[bool] = True
