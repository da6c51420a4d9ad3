"""A bout as one line of a list. The line needs only the bout's fact, so this module loads neither game."""

from datetime import date
from typing import TypedDict

from campaign.view import View
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.values import BLUE, RED, Format, Method, Outcome, Result, Side
from projections.book import Book
from projections.results import official, outcome
from projections.summary import how, verdict


class BoutTerms(TypedDict):
    """What a bout was fought under, and for. A pencil bout has no format, no rounds and no stakes."""

    format: Format | None
    rounds: int | None
    titles: list[str]
    tournament: str | None
    major: bool
    catchweight: bool
    missed_weight: list[Side]
    card: str | None
    division: str | None  # if one was agreed
    weighed: dict[Side, str]
    purses: dict[Side, int]


class ResultReport(TypedDict):
    """How a bout ended."""

    winner: Side | None
    method: Method | None
    how: str  # "TKO in round 3"
    verdict: str  # the same in a sentence, with the names


class Overturn(ResultReport):
    """The result that a bout was given afterwards."""

    date: date
    because: str | None


class IfOverturned(TypedDict, total=False):
    """The two results of a bout that has been overturned."""

    as_fought: ResultReport
    overturned: Overturn


class BoutLine(BoutTerms, ResultReport, IfOverturned):
    """Who fought, when, and the official result."""

    bout: int
    entry: int  # the version in force
    game: str  # "d20" or "pencil"
    date: date
    red: str
    blue: str
    round: int | None
    finished: bool


class CareerBout(BoutLine):
    """A bout's line as it stands in one boxer's record."""

    opponent: str
    outcome: Outcome | None  # none while it is unfinished


def bout_line(book: Book, entry: Entry) -> BoutLine:
    fact = entry.fact
    assert isinstance(fact, BoutFact) and entry.bout
    if isinstance(fact, BoutRecorded):
        game, terms = "d20", _d20_terms(book, fact)
    else:
        game, terms = "pencil", _pencil_terms()
    names, result = book.corner_names(fact), official(book, entry)
    both: IfOverturned = {}
    if (review := book.reviews.get(entry.bout)) and review.overturned:
        overturned: Overturn = {**_result(names, result), "date": review.overturned, "because": review.because}
        both = {"as_fought": _result(names, fact.result), "overturned": overturned}
    return {
        "bout": entry.bout,
        "entry": entry.number,
        "game": game,
        "date": entry.date,
        "red": names[RED],
        "blue": names[BLUE],
        **_result(names, result),
        "round": result.round if result else None,
        "finished": result is not None,
        **terms,
        **both,
    }


def _result(names: dict[Side, str], result: Result | None) -> ResultReport:
    return {
        "winner": result.winner if result else None,
        "method": result.method if result else None,
        "how": how(result) if result else "unfinished",
        "verdict": verdict(names[RED], names[BLUE], result),
    }


def _d20_terms(book: Book, bout: BoutRecorded) -> BoutTerms:
    terms = bout.terms
    return {
        "format": terms.format,
        "rounds": terms.rounds,
        "titles": [book.titles[title].name for title in terms.titles],
        "tournament": book.tournaments[terms.tournament].name if terms.tournament else None,
        "major": terms.major,
        "catchweight": terms.catchweight,
        "missed_weight": list(terms.missed_weight),
        "card": book.cards[bout.card].name if bout.card else None,
        "division": terms.division,
        "weighed": {side: str(weight) for side, weight in terms.weighed.items()} if terms.weighed else {},
        "purses": dict(terms.purses) if terms.purses else {},
    }


def _pencil_terms() -> BoutTerms:
    return {
        "format": None,
        "rounds": None,
        "titles": [],
        "tournament": None,
        "major": False,
        "catchweight": False,
        "missed_weight": [],
        "card": None,
        "division": None,
        "weighed": {},
        "purses": {},
    }


def career_bout(book: Book, entry: Entry, boxer: int) -> CareerBout:
    fact, line = entry.fact, bout_line(book, entry)
    assert isinstance(fact, BoutRecorded)
    if book.boxer(fact.red).id == boxer:
        side, opponent = RED, line["blue"]
    else:
        side, opponent = BLUE, line["red"]
    result = official(book, entry)
    return {**line, "opponent": opponent, "outcome": outcome(result, side) if result else None}


def bout_list(view: View, boxer: str | None = None, *, unfinished: bool = False) -> list[BoutLine]:
    """Return the bouts in force, oldest first: all of them, one boxer's, or only the unfinished."""
    book = view.book
    entries = [entry for entry in view.entries if entry.bout]
    if boxer is not None:
        wanted = book.find_boxer(boxer).id
        entries = [entry for entry in entries if _fought_in(book, entry, wanted)]
    lines = [bout_line(book, entry) for entry in entries]
    if unfinished:
        return [line for line in lines if not line["finished"]]
    return lines


def _fought_in(book: Book, entry: Entry, boxer: int) -> bool:
    """Return whether a boxer was in a bout, under their own name or under one that has since been merged into it."""
    fact = entry.fact
    return isinstance(fact, BoutRecorded) and any(book.boxer(corner).id == boxer for corner in fact.boxers)
