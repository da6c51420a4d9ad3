"""The Book: the state of a league at one point of its history."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol, TypeVar

from attrs import Factory, define
from msgspec import Struct, json

from events.climb import RegimenSet
from events.facts import BoutFact, BoutRecorded, RequestAnswered, Requested, TournamentCreated
from events.refusal import Refusal
from events.stock import ORIGINAL_FIGHTERS, STOCK_TECHNIQUES
from events.story import BoutBooked
from events.values import (
    BLUE,
    RED,
    Balance,
    Condition,
    Fighter,
    Outcome,
    Plan,
    Record,
    Result,
    Scores,
    Side,
    Specialty,
    Technique,
    Terms,
    Weight,
)
from events.words import Text, run, words
from projections.house_rules import RULES, ring_differences
from projections.names import key, unknown
from projections.objections import AnyObjection

FIRST_RATING = 1500.0


class Working(Struct, frozen=True, array_like=True, gc=False):
    """One step in the making of a number on a sheet. A Struct, since a fold of ten years makes over 100,000."""

    entry: int
    date: datetime.date  # from Python 3.14 on, a bare `date` here would name this field
    boxer: int
    of: str  # an ability, "points", "rating", "record", "age", or "tally:" and what is counted
    value: int | float  # a score must not come back from a snapshot as 15.0
    sum: str


class Rated(NamedTuple):
    """A bout that counts, as it was fought, with the ratings that went into it."""

    bout: int
    date: datetime.date
    red: int
    blue: int
    red_rating: float
    blue_rating: float
    went: Outcome  # for red


@define
class ConditionPeriod:
    """The time for which a boxer has a condition."""

    condition: Condition
    entry: int
    out: bool
    since: date
    until: date | None  # its last day
    ended: date | None = None
    ended_by: int | None = None  # the entry
    secret: bool = False
    tournament: int | None = None  # whose bouts it does not bar

    def covers(self, day: date) -> bool:
        return self.since <= day <= (self.until or day) and not (self.ended and self.ended <= day)


@define
class Tally:
    total: int = 0
    known: int | None = None  # the sum of what is not secret; none if all is
    has_purse: bool = False  # and so is for the GM and the boxer's player, as a purse is


@define
class Boxer:
    id: int
    name: str
    named_by: int  # the entry that gave the name
    since: date
    former_names: list[str] = Factory(list)
    story: dict[str, str] = Factory(dict)
    secret: list[str] = Factory(list)  # fields of the story
    age_given: date | None = None  # the day on which the story's age was true
    rival_by: int = 0  # the slot that named the rival
    sheet_by: int = 0  # the slot that gave the first scores
    weight: Weight | None = None
    division: str | None = None
    custom: bool = False
    balance: Balance | None = None
    scores: Scores = Factory(dict)  # effective; empty for a boxer who came without
    xp: Scores = Factory(dict)
    specialties: list[Specialty] = Factory(list)
    waiting: list[tuple[int, Specialty]] = Factory(list)  # chosen in these entries, but not yet earned
    techniques: list[int] = Factory(list)  # in the order learned
    points: int = 0
    record: Record = Factory(Record)
    amateur: Record = Factory(Record)  # with `professional`, the part of it that was not carried in
    professional: Record = Factory(Record)
    rating: float = FIRST_RATING
    last_fought: date | None = None
    last_opponent: int | None = None
    recent: list[int] = Factory(list)  # bout numbers, oldest first
    stopped: int = 0  # bouts lost inside the distance, as they were fought
    aged_on: date | None = None  # the day of their last age roll
    fading_since: date | None = None
    talent: int | None = None
    debuted: bool = False  # the world brought them in
    retired: bool = False
    retired_by_world: bool = False
    protected: bool = False
    spells: list[ConditionPeriod] = Factory(list)
    rest: ConditionPeriod | None = None  # after their last stoppage
    tallies: dict[str, Tally] = Factory(dict)
    pro: bool | None = None  # none leaves it to the Career Points that they came with
    level_by: int = 0  # the entry that last changed that
    came_as_pro: bool | None = None  # what `pro` was at first
    awaits_debut: bool = False  # a new professional, who is unranked until they have fought as one
    joins: date = date.min  # the day before which the world and the players know nothing of them
    # Each of these lists its changes with their dates, since the Book also holds what is dated ahead.
    regimens: list[tuple[date, RegimenSet | None]] = Factory(list)
    plans: list[tuple[date, Plan | None]] = Factory(list)
    players: list[tuple[date, str | None]] = Factory(list)

    @property
    def regimen(self) -> RegimenSet | None:
        """The last one that has been folded in."""
        return self.regimens[-1][1] if self.regimens else None

    @property
    def plan(self) -> Plan | None:
        """The last one that has been folded in."""
        return self.plans[-1][1] if self.plans else None

    @property
    def first_rating(self) -> float:
        return FIRST_RATING if self.balance is None or self.balance.rating is None else self.balance.rating


@define
class Reign:
    holder: int
    won: date
    bout: int | None  # none for an award
    ended: date | None = None
    how_ended: str | None = None
    defenses_on: list[date] = Factory(list)  # the day of each defense
    defended: date | None = None  # the day on which the holder last put it at stake, and kept it
    implied_by: int | None = None  # the imported bout which shows that the belt had been given up
    by_overturn: bool = False  # it began when `bout` was overturned

    @property
    def defenses(self) -> int:
        return len(self.defenses_on)


@define
class Title:
    id: int
    name: str
    named_by: int
    division: str | None
    amateur: bool = False
    needs: str | None = None
    top: int | None = None
    defend_within: int | None = None  # weeks
    reigns: list[Reign] = Factory(list)
    beaten: dict[int, date] = Factory(dict)  # by boxer: the day on which they last lost a bout for it
    kept_through: list[int] = Factory(list)  # imported bouts that the GM has ruled to imply no vacancy
    protected: bool = False
    closed: date | None = None
    joins: date = date.min  # as for a boxer

    @property
    def holder(self) -> int | None:
        return self.reigns[-1].holder if self.reigns and self.reigns[-1].ended is None else None


class Meeting(NamedTuple):
    """The bout that settled a tournament pairing."""

    bout: int
    winner: int | None
    knockout: bool
    overturned: bool = False


@define
class Tournament:
    id: int
    name: str
    named_by: int
    rules: TournamentCreated
    entrants: list[int]
    met: dict[str, Meeting] = Factory(dict)  # by tournaments.pair
    withdrawn: list[int] = Factory(list)


@define
class Booked:
    red: int
    blue: int
    terms: Terms
    entry: int
    made: date
    bout: int | None = None  # once it has begun
    troubles: list[AnyObjection] | None = None  # as its night found them, once the fold has gone past that


@define
class Card:
    id: int
    name: str
    named_by: int
    night: date
    venue: str
    since: date  # when it was announced
    world: bool
    division: str | None  # of a season's night that had only one
    cancelled: bool = False
    bookings: list[Booked] = Factory(list)
    bouts: list[int] = Factory(list)  # all that were fought on it. A season's need no booking
    fought_on: date | None = None  # the date of the last of those, which is its night unless a move was undone
    because: str | None = None  # why it was last moved, or cancelled


@define
class Stake:
    """A belt, and what a bout did with it."""

    title: int
    held_by: int | None  # going in
    reigns: int  # how many it had had, once the bout or its last overturn was done
    left_with: int | None
    defended: int | None  # the index of the reign in which the bout is, or could be, a defense


@define
class Review:
    """What it takes to overturn a bout. It is kept only for bouts that are."""

    fought: BoutRecorded
    day: date
    result: Result  # the official one
    ratings: dict[Side, float]  # that went into it
    k: int
    stakes: list[Stake] = Factory(list)
    overturned: date | None = None
    because: str | None = None  # the reason for the latest overturn


RequestState = Literal["waits", "approved", "declined", "withdrawn", "replaced", "refused"]


@define
class Request:
    """What a player has asked for, and what has become of it."""

    fact: Requested
    made: date
    moved_by: int  # the entry that last changed its state, or accepted it
    moved_on: date
    state: RequestState = "waits"  # it is replaced by a new version, and refused by the opponent's player
    accepted_by: str | None = None  # that player
    answer: RequestAnswered | None = None  # the GM's
    because: str | None = None


class JournalLine(NamedTuple):
    entry: int
    date: datetime.date
    text: str
    boxers: list[int]
    secret: bool


@define
class PencilFighter:
    id: int
    name: str
    named_by: int
    sheet: Fighter
    wins: int = 0
    losses: int = 0


@define
class KnownTechnique:
    id: int
    name: str
    named_by: int
    sheet: Technique


class Named(Protocol):
    id: int
    name: str
    named_by: int


N = TypeVar("N", bound=Named)
T = TypeVar("T")


def in_force_on(changes: Sequence[tuple[date, T | None]], day: date) -> T | None:
    """Return what the last of some changes up to a day has left in force."""
    return next((value for since, value in reversed(changes) if since <= day), None)


@define
class Book:
    name: str = ""
    calendar: date | None = None
    furthest: date | None = None  # that the calendar has been: later than today if it has been set back
    rules: dict[str, str] = Factory(dict)  # only those that were set
    defenses_from: date | None = None  # the day on which `defend-within` was given its weeks, while it has any
    boxers: dict[int, Boxer] = Factory(dict)
    merged: dict[int, int] = Factory(dict)  # from -> into
    merged_by: dict[int, int] = Factory(dict)  # from -> the entry that merged them away
    titles: dict[int, Title] = Factory(dict)
    tournaments: dict[int, Tournament] = Factory(dict)
    fighters: dict[int, PencilFighter] = Factory(
        lambda: {number: PencilFighter(number, sheet.name, 0, sheet) for number, sheet in ORIGINAL_FIGHTERS.items()}
    )
    techniques: dict[int, KnownTechnique] = Factory(
        lambda: {number: KnownTechnique(number, sheet.name, 0, sheet) for number, sheet in STOCK_TECHNIQUES.items()}
    )
    cards: dict[int, Card] = Factory(dict)
    journal: list[JournalLine] = Factory(list)
    requests: dict[int, Request] = Factory(dict)  # by entry, oldest first
    unfinished: dict[int, list[int]] = Factory(dict)  # by bout: the boxers and titles that it ties up
    reviews: dict[int, Review | None] = Factory(dict)  # by bout; none until it has been fought
    notes: dict[int, list[AnyObjection]] = Factory(dict)  # by entry
    illegible: dict[int, str] = Factory(dict)  # entries in force that cannot be read, each with the cause
    last: tuple[date, str] | None = None  # the date and place of the last dated entry folded in
    last_bout: date | None = None  # the day of the last d20 bout
    last_arrival: date = date.min  # no undated entry waits for a later day: see `agenda.due_on`
    left_real_date: tuple[int, date] = (0, date.min)  # the slot that gave it a calendar, and the real day of that
    hidden: tuple[str, ...] | None = None  # from players and the public; none until the GM has said
    workings: list[Working] | None = None  # kept only by a fold that asks for them
    rated: list[Rated] | None = None  # likewise

    @property
    def today(self) -> date:
        """The league's own today, or else the real one."""
        return self.calendar or date.today()

    def rule(self, name: str) -> str:
        return self.rules.get(name) or RULES[name].default

    def ring_rules(self) -> dict[str, int]:
        """Return the ring's house rules that differ from the handbook."""
        return ring_differences(self.rules)

    def techniques_of(self, boxer: Boxer) -> tuple[Technique, ...]:
        return tuple(self.techniques[number].sheet for number in boxer.techniques)

    def boxer(self, number: int) -> Boxer:
        return self.boxers[self.merged.get(number, number)]

    def corner_names(self, bout: BoutFact) -> dict[Side, str]:
        if isinstance(bout, BoutRecorded):
            return {RED: self.boxer(bout.red).name, BLUE: self.boxer(bout.blue).name}
        return {RED: self.fighters[bout.red].name, BLUE: self.fighters[bout.blue].name}

    def corners(self, bout: BoutRecorded | BoutBooked | Booked) -> dict[Side, Boxer]:
        return {RED: self.boxer(bout.red), BLUE: self.boxer(bout.blue)}

    def player_of(self, boxer: Boxer, day: date = date.min) -> str | None:
        """Return who plays a boxer today, or on a later day."""
        return in_force_on(boxer.players, max(day, self.today)) if boxer.players else None

    def has_joined(self, subject: Boxer | Title, day: date) -> bool:
        """Return whether a boxer or a belt is in the league by a day. What is in it today can be given a past."""
        return subject.joins <= day or subject.joins <= self.today

    def played_by(self, player: str | None) -> list[Boxer]:
        """Return the boxers that one player has today, active ones first."""
        own = (each for each in self.boxers.values() if player and key(self.player_of(each) or "") == key(player))
        return sorted(own, key=lambda boxer: boxer.retired)

    def belts(self, boxer: Boxer) -> list[Title]:
        return [title for title in self.titles.values() if title.holder == boxer.id]

    def find_boxer(self, name: str) -> Boxer:
        try:
            return _find("boxer", name, self.boxers, words(run("boxer list"), " shows who is registered."))
        except Refusal as refusal:
            for boxer in self.boxers.values():
                if key(name) in map(key, boxer.former_names):
                    refusal.advise(f"That is a former name of {boxer.name}.", instead=True)
            if any(key(fighter.name) == key(name) for fighter in self.fighters.values()):
                refusal.advise(
                    words("That is a pencil fighter: use the commands under ", run("pencil"), "."), instead=True
                )
            raise

    def find_title(self, name: str) -> Title:
        return _find("title", name, self.titles, words(run("title list"), " shows the titles."))

    def find_tournament(self, name: str) -> Tournament:
        return _find("tournament", name, self.tournaments, words(run("tournament list"), " shows the tournaments."))

    def find_fighter(self, name: str) -> PencilFighter:
        return _find("pencil fighter", name, self.fighters, words(run("pencil fighters"), " shows them all."))

    def find_card(self, name: str) -> Card:
        return _find("card", name, self.cards, words(run("card list"), " shows the cards."))

    def find_technique(self, name: str) -> KnownTechnique:
        return _find("technique", name, self.techniques, words(run("technique list"), " shows the techniques."))

    def named(self) -> dict[str, Mapping[int, Named]]:
        return {
            "boxer": self.boxers,
            "title": self.titles,
            "tournament": self.tournaments,
            "pencil fighter": self.fighters,
            "technique": self.techniques,
            "card": self.cards,
        }

    def names(self) -> dict[int, str]:
        return {number: thing.name for things in self.named().values() for number, thing in things.items()}

    def names_ever(self) -> dict[int, str]:
        """Return the names by id, where one who was merged away has the name of the boxer who was kept."""
        return self.names() | {gone: self.boxers[kept].name for gone, kept in self.merged.items()}

    def doubled(self) -> Iterable[tuple[str, Named, Named]]:
        """Yield each two things of one kind that have one name."""
        for what, things in self.named().items():
            seen: dict[str, Named] = {}
            for thing in things.values():
                if (first := seen.setdefault(key(thing.name), thing)) is not thing:
                    yield what, first, thing


def copy_of(book: Book) -> Book:
    """Return a Book that shares nothing with this one."""
    return json.decode(json.encode(book), type=Book)


def _find(what: str, name: str, things: Mapping[int, N], otherwise: Text) -> N:
    wanted = key(name)
    for thing in things.values():
        if key(thing.name) == wanted:
            return thing
    raise unknown(what, name, (thing.name for thing in things.values()), otherwise)
