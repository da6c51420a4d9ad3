"""Reports on the story: conditions, the journal, and a boxer's timeline."""

from datetime import date
from typing import NotRequired, TypedDict

from campaign.reports.bout_lines import CareerBout, career_bout
from campaign.view import View
from events.about import boxers_of
from events.climb import TurnedPro
from events.facts import BoutRecorded, Retired, TitleAwarded, TitleVacated, Unretired
from events.story import BoutOverturned, ConditionAdded, ConditionEnded, JournalWritten
from events.values import Ability
from projections import conditions
from projections.book import Book, Boxer, ConditionPeriod
from projections.summary import summary

_TURNS = BoutOverturned | ConditionAdded | ConditionEnded | Retired | Unretired | TitleAwarded | TitleVacated


class ConditionReport(TypedDict):
    """An injury, a suspension or the like."""

    label: str
    out: bool
    until: date | None  # its last day; none while it lasts until ended
    since: date
    effects: dict[Ability, int]
    about: str  # all that in a few words
    entry: int
    secret: bool


class JournalReport(TypedDict):
    """A line of the story."""

    entry: int
    date: date
    text: str
    boxers: list[str]
    secret: bool


class Moment(TypedDict):
    """One thing in a boxer's life: a bout, a journal line, or a turn such as an injury."""

    entry: int
    date: date
    text: str
    because: str | None
    secret: bool
    bout: NotRequired[CareerBout]


def conditions_in_force(boxer: Boxer, day: date) -> list[ConditionReport]:
    return list(map(_condition, conditions.in_force(boxer, day)))


def _condition(spell: ConditionPeriod) -> ConditionReport:
    return {
        "label": spell.condition.label,
        "out": spell.out,
        "until": spell.until,
        "since": spell.since,
        "effects": dict(spell.condition.effects or {}),
        "about": conditions.in_words(spell.condition, spell.out, spell.until),
        "entry": spell.entry,
        "secret": spell.secret,
    }


def journal_lines(book: Book, about: Boxer | None = None) -> list[JournalReport]:
    """Return the journal's lines, oldest first."""
    return [
        {
            "entry": line.entry,
            "date": line.date,
            "text": line.text,
            "boxers": [book.boxer(number).name for number in line.boxers],
            "secret": line.secret,
        }
        for line in book.journal
        if about is None or about.id in line.boxers
    ]


def timeline(view: View, name: str) -> list[Moment]:
    """Return a boxer's career, oldest first."""
    book = view.book
    boxer, names = book.find_boxer(name), view.history.names
    moments: list[Moment] = []
    for entry in view.entries:
        fact = entry.fact
        if not isinstance(fact, BoutRecorded | JournalWritten | TurnedPro | _TURNS):
            continue
        if all(book.boxer(each) is not boxer for each in boxers_of(fact)):
            continue
        moment: Moment = {
            "entry": entry.number,
            "date": entry.date,
            "text": summary(entry, names),
            "because": entry.because,
            "secret": conditions.is_secret(boxer, entry),
        }
        if isinstance(fact, JournalWritten):
            moment["text"], moment["secret"] = fact.text, fact.secret
        elif isinstance(fact, BoutRecorded):
            moment["bout"] = career_bout(book, entry, boxer.id)
        moments.append(moment)
    return moments
