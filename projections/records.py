"""The record book: streaks, knockouts, reigns, upsets and punch statistics."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from events.entry import Entry
from events.facts import BoutRecorded
from events.values import OTHER, Outcome, Punch, Result, Side, Target
from projections.book import Book
from projections.rating import expected
from projections.results import counts, official, outcome


class Fought(NamedTuple):
    """A bout that counts, from one corner."""

    entry: Entry
    result: Result
    side: Side
    boxer: int
    opponent: int
    outcome: Outcome


class Mark(NamedTuple):
    boxer: int
    value: float
    about: str = ""
    bout: int | None = None


def fought(book: Book, entries: Iterable[Entry]) -> Iterator[Fought]:
    for entry in entries:
        if isinstance(bout := entry.fact, BoutRecorded) and (result := official(book, entry)) and counts(bout):
            red, blue = book.boxer(bout.red).id, book.boxer(bout.blue).id
            for side, boxer, opponent in ((Side.RED, red, blue), (Side.BLUE, blue, red)):
                yield Fought(entry, result, side, boxer, opponent, outcome(result, side))


def punch_statistics(totals: Iterable[Mapping[str, tuple[int, int]]]) -> dict[str, dict[str, int]]:
    """Thrown and landed: in all, by punch and by target."""
    table = {name: {"thrown": 0, "landed": 0} for name in ("total", *Punch, *Target)}
    for own in totals:
        for blow, (thrown, landed) in own.items():
            for name in ("total", *blow.split()):
                table[name]["thrown"] += thrown
                table[name]["landed"] += landed
    return table


def winning_streaks(bouts: Iterable[Fought]) -> Iterator[Mark]:
    """Every run of wins. A no contest neither lengthens nor ends one."""
    running: dict[int, list[date]] = {}
    for bout in bouts:
        if bout.outcome is Outcome.WIN:
            running.setdefault(bout.boxer, []).append(bout.entry.date)
        elif bout.outcome is not Outcome.NO_CONTEST and (run := running.pop(bout.boxer, None)):
            yield Mark(bout.boxer, len(run), f"{run[0]} to {run[-1]}")
    yield from (Mark(boxer, len(run), f"since {run[0]}") for boxer, run in running.items())


def ratings_before(book: Book) -> dict[tuple[int, int], float]:
    """(entry, boxer) -> the rating that they took into that bout. It needs a book with workings."""
    before, latest = {}, {number: boxer.first_rating for number, boxer in book.boxers.items()}
    for working in book.workings or ():
        if working.of == "rating":
            before[working.entry, working.boxer], latest[working.boxer] = latest[working.boxer], working.value
    return before


def upsets(book: Book, bouts: Iterable[Fought]) -> Iterator[Mark]:
    """Wins over a higher rating, by the size of the gap."""
    before = ratings_before(book)
    for bout in bouts:
        if bout.outcome is Outcome.WIN and bout.boxer != bout.opponent:
            if review := book.reviews.get(bout.entry.bout or 0):  # it may have been fought to no contest, and unrated
                own, other = review.ratings[bout.side], review.ratings[OTHER[bout.side]]
            else:
                own, other = (before[bout.entry.number, boxer] for boxer in (bout.boxer, bout.opponent))
            about = f"beat {book.boxer(bout.opponent).name} with a {expected(own, other):.0%} chance"
            yield Mark(bout.boxer, round(other - own), about, bout.entry.bout)


def records(
    book: Book, entries: Iterable[Entry], today: date, top: int, *, ties: bool = False
) -> dict[str, list[Mark]]:
    """With `ties`, a list goes on past `top` for all who are level with its last."""
    bouts, boxers = list(fought(book, entries)), book.boxers.values()
    reigns = [(title, reign) for title in book.titles.values() for reign in title.reigns]
    tables: dict[str, Iterable[Mark]] = {
        "wins": (Mark(boxer.id, boxer.record.wins, str(boxer.record)) for boxer in boxers),
        "knockouts": (Mark(b.id, b.record.knockouts, str(b.record)) for b in boxers),
        "streaks": winning_streaks(bouts),
        "reigns": (
            Mark(reign.holder, ((reign.ended or today) - reign.won).days, f"{title.name}, from {reign.won}")
            for title, reign in reigns
        ),
        "defenses": (Mark(reign.holder, reign.defenses, f"{title.name}, from {reign.won}") for title, reign in reigns),
        "upsets": upsets(book, bouts),
    }
    best = {}
    for name, marks in tables.items():
        ranked = sorted((m for m in marks if m.value > 0), key=lambda m: (-m.value, book.boxer(m.boxer).name))
        best[name] = ranked[:top] + [mark for mark in ranked[top:] if ties and mark.value == ranked[top - 1].value]
    return best
