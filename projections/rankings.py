"""Rankings by division, and the reason for each rung. Champions come first; the rest is a ruling."""

from collections.abc import Callable, Iterable
from datetime import date
from itertools import product

from projections.book import Book, Boxer, Title
from projections.career_points import RANKS
from projections.divisions import LIMITS
from projections.ladder import Level, level_of, levels
from projections.names import key

Table = tuple[str, Level | None]  # a division, and with the ladder on one of its levels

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
    if boxer.awaits_debut and level_of(book, boxer):
        return "no bout as a professional yet"
    if (months := book.rule("idle-months")) != "never":
        last = boxer.last_fought or boxer.since
        if (today.year * 12 + today.month - int(months), today.day) > (last.year * 12 + last.month, last.day):
            return f"idle since {last}, which is longer than {months} months"
    return None


def table_of(book: Book, subject: Boxer | Title) -> Table:
    return subject.division or "", level_of(book, subject)


def heading(table: Table) -> str:
    """Return what a table is called, such as "Welterweight" or "Amateur Welterweight"."""
    return f"Amateur {table[0]}" if table[1] is Level.AMATEUR else table[0]


def champions(book: Book) -> set[tuple[Table, int]]:
    """Return each holder of a belt, with the table that it puts them on top of."""
    return {(table_of(book, title), title.holder) for title in book.titles.values() if title.holder is not None}


def prestige(book: Book, title: Title) -> int:
    """Return how great a belt is. Under `belt-order` that goes by the rank that it needs; otherwise all are equal."""
    return RANKS.index(title.needs) if title.needs and book.rule("belt-order") == "on" else 0


def is_the_greatest(book: Book, title: Title) -> bool:
    """Return whether no open belt of a title's division is greater."""
    others = (each for each in book.titles.values() if each.division == title.division and not each.closed)
    return all(prestige(book, each) <= prestige(book, title) for each in others)


def _best_belts(book: Book) -> dict[tuple[Table, int], int]:
    """Return the prestige of each champion's greatest belt in each table."""
    held = sorted(book.titles.values(), key=lambda title: prestige(book, title))
    return {(table_of(book, title), title.holder): prestige(book, title) for title in held if title.holder is not None}


def rankings(book: Book, today: date, order: str | None = None) -> dict[Table, list[Boxer]]:
    """Return each division and level that has anyone to rank, lightest first, with its boxers best first."""
    found = _ranked(book, today, order, book.boxers.values())
    return {table: found[table] for table in product(LIMITS, levels(book)) if table in found}


def _ranked(book: Book, today: date, order: str | None, boxers: Iterable[Boxer]) -> dict[Table, list[Boxer]]:
    first, second = (_MEASURES[name] for name in _ORDERS[order or book.rule("ranking-order")])
    belts = _best_belts(book)
    eligible = belts.keys() | {
        (table_of(book, boxer), boxer.id) for boxer in boxers if not unranked(book, boxer, today)
    }

    def order_of(ranked: tuple[Table, int]) -> tuple[int, float, float, str]:
        boxer = book.boxers[ranked[1]]
        return -belts.get(ranked, -1), -first(boxer), -second(boxer), key(boxer.name)

    tables: dict[Table, list[Boxer]] = {}
    for table, number in sorted(eligible, key=order_of):
        tables.setdefault(table, []).append(book.boxers[number])
    return tables


def ranked_in(book: Book, table: Table, today: date) -> list[Boxer]:
    """Return one table of the rankings, best first."""
    return _ranked(book, today, None, (each for each in book.boxers.values() if each.division == table[0])).get(
        table, []
    )


def contenders(book: Book, title: Title, today: date) -> list[int]:
    """Return who is ranked in a title's division and level, best first, without the champions."""
    table, belts = table_of(book, title), champions(book)
    return [boxer.id for boxer in ranked_in(book, table, today) if (table, boxer.id) not in belts]


def rungs(book: Book, today: date, order: str | None = None) -> dict[tuple[Table, int], int]:
    """Return the rung of each boxer in each table, from 1."""
    return {
        (table, boxer.id): rung
        for table, boxers in rankings(book, today, order).items()
        for rung, boxer in enumerate(boxers, 1)
    }


def places(book: Book, today: date) -> dict[int, int]:
    """Return each ranked boxer's rung in their own division and level."""
    every = rungs(book, today).items()
    return {number: rung for (table, number), rung in every if table == table_of(book, book.boxers[number])}


def why_ahead(book: Book, table: Table, ahead: Boxer, behind: Boxer) -> str:
    above, below = (_best_belts(book).get((table, boxer.id), -1) for boxer in (ahead, behind))
    if above > below:
        return f"{ahead.name} holds {'a' if below < 0 else 'the greater'} title in the division"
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
