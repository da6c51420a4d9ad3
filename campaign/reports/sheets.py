"""Reports on boxers: the character sheet, and the roster."""

from datetime import date
from typing import TypedDict

from campaign.reports.bout_lines import CareerBout, career_bout
from campaign.reports.cards import BookedBout, bouts_to_come
from campaign.reports.climb import (
    ComingChange,
    PlanReport,
    RegimenReport,
    ShotReport,
    coming_for,
    plan_of,
    regimen_of,
    within_reach,
)
from campaign.reports.story import ConditionReport, JournalReport, conditions_in_force, journal_lines
from campaign.view import View
from events.values import Ability, Record, Specialty
from projections import abilities, career_points, rankings, specialties, training
from projections.ageing import Stage, stage
from projections.book import Book, Boxer
from projections.divisions import division_named
from projections.identity import age_on, story_on
from projections.ladder import Level, level_of
from projections.names import key
from projections.results import RECENT
from projections.titles import out_of_division


class RecordReport(TypedDict):
    """A boxer's record. The knockouts are among the wins."""

    wins: int
    losses: int
    draws: int
    no_contests: int
    knockouts: int


class SpecialtyReport(TypedDict):
    """A specialty, and the ability that it adds to."""

    focus: str
    ability: Ability


class SplitRecord(TypedDict):
    """The parts of a record. What a boxer came with is neither amateur nor professional."""

    amateur: RecordReport
    professional: RecordReport
    carried_in: RecordReport


class NextRank(TypedDict):
    """The career rank that comes next, and the Career Points at which it does."""

    rank: str
    career_points: int


class BoxerSheet(TypedDict):
    """A boxer's character sheet. `scores`, `modifiers` and `xp` are empty for a boxer who came without scores."""

    id: int  # the number of the entry that registered them
    name: str
    division: str | None
    weight: str | None  # with its unit: "147 lb"
    scores: dict[Ability, int]  # with training and specialties
    modifiers: dict[Ability, int]
    xp: dict[Ability, int]
    xp_per_rise: int  # by the league's rules
    xp_needed: dict[Ability, int]  # for each score's next rise, which is more under `slow-growth`
    specialties: list[SpecialtyReport]
    specialties_available: int  # earned, and still to be chosen
    specialties_waiting: list[SpecialtyReport]  # chosen, but not yet earned
    techniques: list[str]  # in the order learned
    career_points: int
    career_rank: str
    career_rank_from: int  # the Career Points at which it began
    next_rank: NextRank | None  # none at the top
    max_stamina: int | None
    rating: float
    record: RecordReport
    records: SplitRecord
    titles: list[str]
    titles_out_of_division: list[str]  # those of `titles` whose division the boxer has left
    retired: bool
    custom: bool  # not made from the standard array
    protected: bool
    story: dict[str, str]  # as it was typed
    secret: list[str]  # fields of the story
    age_now: int | None
    stage: Stage | None  # none where nobody ages
    conditions: list[ConditionReport]  # in force
    tallies: dict[str, int]
    secret_tallies: list[str]  # those of which some or all is secret
    private_tallies: list[str]  # those that hold a purse, and so are for the GM and the boxer's player
    last_fought: date | None
    level: Level | None  # none while the ladder is off
    regimen: RegimenReport | None  # today's, as are the plan and the story's player
    plan: PlanReport | None
    coming: list[ComingChange]  # to those three, soonest first


class BoxerReport(BoxerSheet):
    """A boxer's sheet, with their place in the rankings and their latest bouts."""

    place: int | None  # in their own division, from 1; none if they are unranked
    recent_bouts: list[CareerBout]  # newest first
    journal: list[JournalReport]  # the latest lines about them, newest first
    booked: list[BookedBout]  # soonest first
    within_reach: list[ShotReport]


def boxer_show(view: View, name: str) -> BoxerReport:
    """Return one boxer's sheet, place and latest bouts: what `ringbook boxer show --json` prints.

    Raises `Refusal` if nobody has that name.
    """
    book = view.book
    boxer = book.find_boxer(name)
    bouts = view.bouts(boxer.recent) if boxer.recent else {}
    newest_first = [bouts[number] for number in reversed(boxer.recent) if number in bouts]
    return {
        **sheet(book, boxer, view.today),
        "place": rankings.places(book, view.today).get(boxer.id),
        "recent_bouts": [career_bout(book, entry, boxer.id) for entry in newest_first],
        "journal": journal_lines(book, boxer)[::-1][:RECENT],
        "booked": bouts_to_come(book, boxer),
        "within_reach": within_reach(book, boxer, view.today),
    }


def boxer_list(view: View, division: str | None = None, *, players: bool = False) -> list[BoxerSheet]:
    """Return every boxer's sheet, by name, the retired included: what `ringbook boxer list --json` prints.

    `division` keeps only that division's boxers, and `players` only those who have a player. Raises `Refusal` for an
    unknown division.
    """
    book = view.book
    boxers = sorted(boxers_in(book, division), key=lambda boxer: key(boxer.name))
    return [sheet(book, boxer, view.today) for boxer in boxers if not players or book.player_of(boxer, view.today)]


def boxers_in(book: Book, division: str | None) -> list[Boxer]:
    """Return the boxers of the division that a GM has typed, or everyone if they typed none."""
    if not division:
        return list(book.boxers.values())
    wanted = division_named(division)
    return [boxer for boxer in book.boxers.values() if boxer.division == wanted]


def sheet(book: Book, boxer: Boxer, today: date) -> BoxerSheet:
    belts, rank = book.belts(boxer), career_points.career_rank(book, boxer.points)
    return {
        "id": boxer.id,
        "name": boxer.name,
        "division": boxer.division,
        "weight": str(boxer.weight) if boxer.weight else None,
        "scores": dict(boxer.scores),
        "modifiers": {ability: abilities.modifier(score) for ability, score in boxer.scores.items()},
        "xp": dict(boxer.xp),
        "xp_per_rise": int(book.rule("xp-per-rise")),
        "xp_needed": {ability: training.xp_for_a_rise(book, score) for ability, score in boxer.scores.items()},
        "specialties": [_specialty(specialty) for specialty in boxer.specialties],
        "specialties_available": specialties.specialties_to_take(book, boxer),
        "specialties_waiting": [_specialty(specialty) for _, specialty in boxer.waiting],
        "techniques": [technique.name for technique in book.techniques_of(boxer)],
        "career_points": boxer.points,
        "career_rank": rank,
        "career_rank_from": career_points.rank_starts(book)[rank],
        "next_rank": _next_rank(book, boxer.points),
        "max_stamina": _max_stamina(book, boxer),
        "rating": boxer.rating,
        "record": record_report(boxer.record),
        "records": {
            "amateur": record_report(boxer.amateur),
            "professional": record_report(boxer.professional),
            "carried_in": record_report(boxer.record.without(boxer.amateur + boxer.professional)),
        },
        "titles": [title.name for title in belts],
        "titles_out_of_division": [title.name for title in belts if out_of_division(title, boxer)],
        "retired": boxer.retired,
        "custom": boxer.custom,
        "protected": boxer.protected,
        "story": story_on(book, boxer, today),
        "secret": list(boxer.secret),
        "age_now": age_on(boxer, today),
        "stage": stage(book, boxer, today),
        "conditions": conditions_in_force(boxer, today),
        "tallies": {what: tally.total for what, tally in boxer.tallies.items()},
        "secret_tallies": [what for what, tally in boxer.tallies.items() if tally.known != tally.total],
        "private_tallies": [what for what, tally in boxer.tallies.items() if tally.has_purse],
        "last_fought": boxer.last_fought,
        "level": level_of(book, boxer),
        "regimen": regimen_of(boxer, today),
        "plan": plan_of(boxer, today),
        "coming": coming_for(book, boxer, today),
    }


def record_report(record: Record) -> RecordReport:
    return {
        "wins": record.wins,
        "losses": record.losses,
        "draws": record.draws,
        "no_contests": record.no_contests,
        "knockouts": record.knockouts,
    }


def _max_stamina(book: Book, boxer: Boxer) -> int | None:
    if not boxer.scores:
        return None
    return abilities.max_stamina(boxer.scores[Ability.CONDITIONING], int(book.rule("stamina")))


def _specialty(specialty: Specialty) -> SpecialtyReport:
    return {"focus": specialty.focus, "ability": specialty.ability}


def _next_rank(book: Book, points: int) -> NextRank | None:
    if coming := career_points.next_rank(book, points):
        rank, needed = coming
        return {"rank": rank, "career_points": needed}
    return None
