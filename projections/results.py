"""What a bout does to careers: who may meet, and the record, Career Points and rating that follow."""

from collections.abc import Iterator

from events.entry import Entry
from events.facts import BoutRecorded
from events.values import BLUE, RED, Format, Method, Record, Result, Side
from projections import eligibility, titles, tournaments
from projections.book import Book, Boxer, Meeting
from projections.boxers import earn, show_working
from projections.objections import AnyObjection

KNOCKOUTS = frozenset({Method.KO, Method.TKO, Method.STOPPAGE})
RECENT = 5


def outcome(result: Result, side: Side) -> str:
    """W, L, D or NC, from one corner."""
    if result.winner:
        return "W" if result.winner == side else "L"
    return "NC" if result.method == Method.NO_CONTEST else "D"


def counts(bout: BoutRecorded) -> bool:
    """Whether a bout goes on the record."""
    return bout.result is not None and bout.terms.format != Format.SPARRING


def expected(rating: float, opponent: float) -> float:
    """Elo's expected score."""
    return float(1 / (1 + 10 ** ((opponent - rating) / 400)))


def record_bout(book: Book, entry: Entry, bout: BoutRecorded) -> Iterator[AnyObjection]:
    red, blue, terms, result = book.boxer(bout.red), book.boxer(bout.blue), bout.terms, bout.result
    if objection := eligibility.in_both_corners(red, blue):
        yield objection
        return
    yield from eligibility.to_bout(book, bout, red, blue)
    winner = {RED: red, BLUE: blue}[result.winner] if result and result.winner else None
    for number in terms.titles:
        yield from titles.contest(book, entry, bout, book.titles[number])
    if terms.tournament is not None:
        tournament = book.tournaments[terms.tournament]
        if misfit := tournaments.misfit(tournament, red, blue):
            yield misfit
        elif result:
            meeting = Meeting(entry.bout or 0, winner.id if winner else None, result.method in KNOCKOUTS)
            tournaments.settle(tournament, red.id, blue.id, meeting, result.method)
    if result:
        ratings = red.rating, blue.rating
        _count(book, entry, bout, result, RED, red, blue, ratings[1])
        _count(book, entry, bout, result, BLUE, blue, red, ratings[0])


def _count(
    book: Book,
    entry: Entry,
    bout: BoutRecorded,
    result: Result,
    side: Side,
    boxer: Boxer,
    opponent: Boxer,
    rated: float,
) -> None:
    terms, mark, sparring = bout.terms, outcome(result, side), not counts(bout)
    boxer.recent = [*boxer.recent[1 - RECENT :], entry.bout or 0]
    balance = boxer.balance
    if balance and (
        entry.date > boxer.since or (entry.date == boxer.since and not (balance.covers_day and bout.imported))
    ):
        balance = None  # it covers earlier bouts only

    if mark != "NC" and (not sparring or book.rule("sparring-points") == "on"):
        reasons = ["for the bout"] + ["for the win"] * (mark == "W")
        if (terms.titles or terms.major) and terms.title_point:
            reasons.append("for a title bout" if terms.titles else "for a major tournament")
        if balance and balance.points is not None:
            show_working(book, entry, boxer, "points", boxer.points, "already in the opening balance")
        else:
            earn(book, entry, boxer, reasons)
    if sparring:
        return

    boxer.last_fought, boxer.last_opponent = entry.date, opponent.id
    if not (balance and balance.record):
        old = boxer.record
        boxer.record = Record(
            old.wins + (mark == "W"),
            old.losses + (mark == "L"),
            old.draws + (mark == "D"),
            old.no_contests + (mark == "NC"),
            old.knockouts + (mark == "W" and result.method in KNOCKOUTS),
        )
        if book.workings is not None:
            show_working(book, entry, boxer, "record", boxer.record.bouts, str(boxer.record))
    if mark != "NC":
        k, had = int(book.rule("elo-k")), boxer.rating
        score, chance = {"W": 1, "D": 0.5, "L": 0}[mark], expected(had, rated)
        boxer.rating += k * (score - chance)
        if book.workings is not None:
            how = f"{mark} v {opponent.name} ({rated:.1f}): {had:.1f} + {k} × ({score} - {chance:.3f})"
            show_working(book, entry, boxer, "rating", boxer.rating, how)
