"""The record book: streaks, knockouts, reigns, upsets and punch statistics."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from events.entry import Entry
from events.facts import BoutRecorded
from events.values import Outcome, Punch, Result, Side, Target
from projections.book import Book, Rated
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
    """Return the punches thrown and landed: in all, by punch and by target."""
    table = {name: {"thrown": 0, "landed": 0} for name in ("total", *Punch, *Target)}
    for own in totals:
        for blow, (thrown, landed) in own.items():
            for name in ("total", *blow.split()):
                table[name]["thrown"] += thrown
                table[name]["landed"] += landed
    return table


def as_they_stand(book: Book, bouts: Iterable[Rated]) -> list[Rated]:
    """Return the bouts, with the official result of any that has been overturned."""
    overturned = {bout: outcome(review.result, Side.RED) for bout, review in book.reviews.items() if review}
    return [bout._replace(went=overturned[bout.bout]) if bout.bout in overturned else bout for bout in bouts]


def winning_streaks(bouts: Iterable[Rated]) -> Iterator[Mark]:
    """Yield every run of wins. A no contest neither lengthens nor ends one."""
    running: dict[int, list[date]] = {}
    for _, day, red, blue, _, _, went in bouts:
        if went is Outcome.NO_CONTEST:
            continue
        for boxer, won in ((red, went is Outcome.WIN), (blue, went is Outcome.LOSS)):
            if won:
                running.setdefault(boxer, []).append(day)
            elif run := running.pop(boxer, None):
                yield Mark(boxer, len(run), f"{run[0]} to {run[-1]}")
    yield from (Mark(boxer, len(run), f"since {run[0]}") for boxer, run in running.items())


def ratings_before(book: Book) -> dict[tuple[int, int], float]:
    """Return the rating that each boxer took into each bout, by (entry, boxer). It needs a book with workings."""
    before, latest = {}, {number: boxer.first_rating for number, boxer in book.boxers.items()}
    for working in book.workings or ():
        if working.of == "rating":
            before[working.entry, working.boxer], latest[working.boxer] = latest[working.boxer], working.value
    return before


def upsets(book: Book, bouts: Iterable[Rated]) -> Iterator[Mark]:
    """Yield wins over a higher rating, by the size of the gap."""
    for bout, _, red, blue, red_rating, blue_rating, went in bouts:
        if went is Outcome.WIN:
            winner, loser, own, other = red, blue, red_rating, blue_rating
        elif went is Outcome.LOSS:
            winner, loser, own, other = blue, red, blue_rating, red_rating
        else:
            continue
        if other > own:
            about = f"beat {book.boxer(loser).name} with a {expected(own, other):.0%} chance"
            yield Mark(winner, round(other - own), about, bout)


def of_all_time(book: Book, rated: Iterable[Rated], today: date) -> dict[str, Iterable[Mark]]:
    """Return the marks of the record book, in no order."""
    bouts, boxers = as_they_stand(book, rated), book.boxers.values()
    reigns = [(title, reign) for title in book.titles.values() for reign in title.reigns]
    return {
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


def best(book: Book, marks: Iterable[Mark], top: int, *, ties: bool = False) -> list[Mark]:
    """Return the highest marks. With `ties`, the list goes on past `top` for all who are level with its last."""
    ranked = sorted((m for m in marks if m.value > 0), key=lambda m: (-m.value, book.boxer(m.boxer).name))
    return ranked[:top] + [mark for mark in ranked[top:] if ties and mark.value == ranked[top - 1].value]
