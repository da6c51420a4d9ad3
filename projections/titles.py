"""The rules for titles: who takes a belt, who keeps it, and how a reign ends."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.values import Method
from projections.book import Book, Boxer, Objection, Reign, Title


def end_reign(title: Title, day: date, how: str) -> None:
    if title.holder is not None:
        title.reigns[-1].ended, title.reigns[-1].how_ended = day, how


def out_of_division(title: Title, boxer: Boxer) -> bool:
    return None not in (title.division, boxer.division) and title.division != boxer.division


def wrong_division(title: Title, boxer: Boxer) -> Iterator[Objection]:
    if out_of_division(title, boxer):
        yield Objection(
            "title-division",
            f"{title.name} is a {title.division} title, and {boxer.name} is a {boxer.division}.",
            "Record a weigh-in first.",
        )


def retired(boxer: Boxer) -> Iterator[Objection]:
    if boxer.retired:
        yield Objection("retired", f"{boxer.name} is retired.", "Bring them back with `ringbook boxer unretire`.")


def award(entry: Entry, title: Title, boxer: Boxer) -> Iterator[Objection]:
    yield from wrong_division(title, boxer)
    if boxer.retired:
        yield next(retired(boxer))._replace(code="retired-holder")
    elif title.holder == boxer.id:
        yield Objection("holds-it", f"{boxer.name} already holds {title.name}.")
    else:
        end_reign(title, entry.date, "awarded to another")
        title.reigns.append(Reign(boxer.id, entry.date, None))


def vacate(entry: Entry, title: Title, boxer: Boxer, how: str) -> Iterator[Objection]:
    if how == "implied":
        return
    if title.holder == boxer.id:
        end_reign(title, entry.date, how)
    else:
        yield Objection("not-holder", f"{boxer.name} does not hold {title.name} on {entry.date}.")


def holder_absent(book: Book, title: Title, red: int, blue: int) -> Iterator[Objection]:
    if title.holder not in (None, red, blue):
        yield Objection(
            f"holder-absent-{title.id}",
            f"{title.name} is held by {book.boxer(title.reigns[-1].holder).name}, who is not in this bout.",
            "A belt changes hands only with its holder in the ring. Vacate or strip it first.",
        )


def contest(entry: Entry, title: Title, method: Method, winner: Boxer | None) -> None:
    """A bout for a title that is vacant, or whose holder is in the ring."""
    if winner and winner.id != title.holder:
        end_reign(title, entry.date, "lost")
        title.reigns.append(Reign(winner.id, entry.date, entry.bout))
    elif title.holder is not None and method != Method.NO_CONTEST:
        title.reigns[-1].defenses += 1
