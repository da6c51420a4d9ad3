"""The working behind a sheet: for each of its numbers, the entries that made it."""

from collections.abc import Iterator
from datetime import date
from typing import TypedDict

from campaign.reports.climb import within_reach
from campaign.reports.story import ConditionReport, conditions_in_force
from campaign.view import View
from events.about import boxers_of
from events.entry import Entry
from events.values import Ability
from projections import career_points, ladder, rankings, regimens
from projections.book import Book, Boxer, in_force_on


class WorkingReport(TypedDict):
    """What one entry did to a number."""

    entry: int
    bout: int | None
    date: date
    sum: str
    value: float  # afterwards


class WorkedNumber(TypedDict):
    """A number on a sheet, and how it came to be."""

    value: float
    steps: list[WorkingReport]


class WorkedPoints(WorkedNumber):
    """The working of a boxer's Career Points, with the rank that they give."""

    rank: str


class WorkedRating(WorkedNumber):
    """A rating, with where it began."""

    start: float


class WithoutEffect(TypedDict):
    """An entry that is in force, but that a correction has left with nothing to do."""

    entry: int
    cause: str


class Explanation(TypedDict):
    """Why a boxer's sheet and place are what they are."""

    name: str
    scores: dict[Ability, WorkedNumber]
    career_points: WorkedPoints
    rating: WorkedRating
    tallies: dict[str, WorkedNumber]
    age_rolls: list[WorkingReport]  # each one's value is the die
    conditions: list[ConditionReport]  # in force
    ranking: list[str]  # in sentences
    climb: list[str]  # likewise: their level, and the belts within their reach
    without_effect: list[WithoutEffect]


def explain(view: View, name: str) -> Explanation:
    book = view.worked_book
    boxer = book.find_boxer(name)
    own = [working for working in book.workings or () if working.boxer == boxer.id]
    entries = view.numbered({working.entry for working in own} | book.notes.keys())

    def worked(of: str, value: float) -> WorkedNumber:
        steps: list[WorkingReport] = [
            {
                "entry": working.entry,
                "bout": entries[working.entry].bout,
                "date": working.date,
                "sum": working.sum,
                "value": working.value,
            }
            for working in own
            if working.of == of
        ]
        return {"value": value, "steps": steps}

    return {
        "name": boxer.name,
        "scores": {ability: worked(ability, score) for ability, score in boxer.scores.items()},
        "career_points": {**worked("points", boxer.points), "rank": career_points.career_rank(book, boxer.points)},
        "rating": {**worked("rating", boxer.rating), "start": boxer.first_rating},
        "tallies": {what: worked(f"tally:{what}", tally.total) for what, tally in boxer.tallies.items()},
        "age_rolls": worked("age", 0)["steps"],
        "conditions": conditions_in_force(boxer, view.today),
        "ranking": _why_ranked(book, boxer, view.today),
        "climb": list(_climb(book, boxer, view.today)),
        "without_effect": _without_effect(entries, book, boxer),
    }


def _climb(book: Book, boxer: Boxer, today: date) -> Iterator[str]:
    if ladder.is_on(book):
        since = f"since entry {boxer.level_by}" if boxer.level_by else "since they were registered"
        yield f"{'A professional' if ladder.is_pro(book, boxer) else 'An amateur'} {since}."
    if regimen := in_force_on(boxer.regimens, today):
        yield f"Their regimen: {regimens.in_words(regimen)}."
    for shot in within_reach(book, boxer, today):
        if shot["lacks"]:
            yield f"A shot at {shot['title']} takes {shot['lacks']}."


def _why_ranked(book: Book, boxer: Boxer, today: date) -> list[str]:
    """Return why a boxer has each of their places in the rankings.

    A champion who has changed weight is ranked in two divisions.
    """
    reasons = []
    for table, ranked in rankings.rankings(book, today).items():
        if boxer not in ranked:
            continue
        at = ranked.index(boxer)
        reasons.append(
            f"#{at + 1} of {len(ranked)} at {rankings.heading(table)}, ordered by {book.rule('ranking-order')}."
        )
        if at > 0:
            ahead = ranked[at - 1]
            reasons.append(f"Behind {ahead.name}: {rankings.why_ahead(book, table, ahead, boxer)}.")
        if at + 1 < len(ranked):
            behind = ranked[at + 1]
            reasons.append(f"Ahead of {behind.name}: {rankings.why_ahead(book, table, boxer, behind)}.")
    return reasons or [f"Not ranked: {rankings.unranked(book, boxer, today)}."]


def _without_effect(entries: dict[int, Entry], book: Book, boxer: Boxer) -> list[WithoutEffect]:
    found: list[WithoutEffect] = []
    for number, objections in book.notes.items():
        entry = entries[number]
        if entry.bout:
            continue  # a bout stands, whatever is noted against it
        if any(book.boxer(each).id == boxer.id for each in boxers_of(entry.fact)):
            found += [{"entry": number, "cause": objection.cause} for objection in objections if objection.REFUSES]
    return found
