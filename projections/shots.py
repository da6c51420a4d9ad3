"""Earning a title shot: the career rank that a belt needs, and a place among its top contenders."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from projections import rankings
from projections.book import Book, Boxer, Title
from projections.career_points import rank_starts
from projections.objections.ladder import ShotUnearned


def lacks(book: Book, title: Title, boxer: Boxer, day: date) -> str | None:
    """Return what a boxer still needs to fight for a title. The holder needs nothing, and no champion needs a place."""
    if title.holder == boxer.id:
        return None
    wanted = []
    if title.needs and (short := rank_starts(book)[title.needs] - boxer.points) > 0:
        wanted.append(f"the rank {title.needs}, which is {short} Career Point{'s' * (short > 1)} away")
    if title.top and (rankings.table_of(book, title), boxer.id) not in rankings.champions(book):
        ranked = rankings.contenders(book, title, day)
        if boxer.id not in ranked[: title.top]:
            place = f"contender {ranked.index(boxer.id) + 1}" if boxer.id in ranked else "not ranked there"
            wanted.append(f"a place in the top {title.top}, and they are {place}")
    return "; and ".join(wanted) or None


def are_earned(book: Book, title: int, boxers: Iterable[int], day: date) -> bool:
    """Return whether some boxers could be booked for a title on a day."""
    return not any(lacks(book, book.titles[title], book.boxers[boxer], day) for boxer in boxers)


def all_unearned(book: Book, titles: Iterable[int], boxers: Sequence[Boxer], day: date) -> Iterator[ShotUnearned]:
    return filter(None, (unearned(book, book.titles[title], boxer, day) for title in titles for boxer in boxers))


def unearned(book: Book, title: Title, boxer: Boxer, day: date) -> ShotUnearned | None:
    wanted = lacks(book, title, boxer, day)
    return ShotUnearned(boxer.id, boxer.name, title.name, wanted) if wanted else None
