"""Rankings by division, and the reason for each rung. Champions come first; the rest is a ruling."""

from collections.abc import Callable
from datetime import date

from projections.book import Book, Boxer
from projections.divisions import LIMITS
from projections.names import key

# What each order compares, most important first; higher is better. The name breaks the last tie.
_MEASURES: dict[str, Callable[[Boxer], float]] = {
    "rating": lambda boxer: boxer.rating,
    "Career Points": lambda boxer: boxer.points,
    "wins": lambda boxer: boxer.record.wins,
    "losses": lambda boxer: -boxer.record.losses,
}
_ORDERS = {
    "rating": ("rating", "wins"),
    "points": ("Career Points", "wins"),
    "record": ("wins", "losses"),
}


def unranked(book: Book, boxer: Boxer, today: date) -> str | None:
    """Return why a boxer is left out of their division's rankings, a belt aside."""
    if boxer.retired:
        return "retired"
    if boxer.division is None:
        return "no division"
    if not boxer.last_fought and not boxer.record.bouts:
        return "no bout yet"
    if (months := book.rule("idle-months")) != "never":
        last = boxer.last_fought or boxer.since
        if (today.year * 12 + today.month - int(months), today.day) > (last.year * 12 + last.month, last.day):
            return f"idle since {last}, which is longer than {months} months"
    return None


def champions(book: Book) -> set[tuple[str | None, int]]:
    """Return each (division, boxer) with a belt."""
    return {(title.division, title.holder) for title in book.titles.values() if title.holder is not None}


def rankings(book: Book, today: date, order: str | None = None) -> dict[str, list[Boxer]]:
    """Return each division that has anyone to rank, lightest first, with its boxers best first."""
    first, second = (_MEASURES[name] for name in _ORDERS[order or book.rule("ranking-order")])
    belts = champions(book)
    eligible = belts | {(b.division, b.id) for b in book.boxers.values() if not unranked(book, b, today)}

    def order_of(ranked: tuple[str | None, int]) -> tuple[bool, float, float, str]:
        boxer = book.boxers[ranked[1]]
        return ranked not in belts, -first(boxer), -second(boxer), key(boxer.name)

    divisions: dict[str | None, list[Boxer]] = {}
    for division, number in sorted(eligible, key=order_of):
        divisions.setdefault(division, []).append(book.boxers[number])
    return {division: divisions[division] for division in LIMITS if division in divisions}


def rungs(book: Book, today: date, order: str | None = None) -> dict[tuple[str, int], int]:
    """Return the rung of each (division, boxer), from 1."""
    return {
        (division, boxer.id): rung
        for division, boxers in rankings(book, today, order).items()
        for rung, boxer in enumerate(boxers, 1)
    }


def why_ahead(book: Book, division: str, ahead: Boxer, behind: Boxer) -> str:
    if {(division, ahead.id), (division, behind.id)} & champions(book) == {(division, ahead.id)}:
        return f"{ahead.name} holds a title in the division"
    level: list[str] = []
    for name in _ORDERS[book.rule("ranking-order")]:
        first, second = (abs(_MEASURES[name](boxer)) for boxer in (ahead, behind))
        if first != second:
            reason = f"{name} {first:.7g} against {second:.7g}"
            break
        level.append(f"{name} ({first:.7g})")
    else:
        reason = "by name"
    return f"level on {' and '.join(level)}, so {reason}" if level else reason
