"""A proposed card: who should fight whom, and why."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from projections.book import Book, Boxer, Title
from projections.divisions import LIMITS
from projections.names import key
from projections.rankings import rungs


class Pairing(NamedTuple):
    division: str
    red: Boxer
    blue: Boxer
    titles: list[Title]
    reason: str


def propose(book: Book, today: date, boxers: Iterable[Boxer], *, rematches: bool = False) -> list[Pairing]:
    """Title fights, then rivals, then whoever has waited longest against the nearest rating. Nobody fights twice."""
    ranked = rungs(book, today)
    pools: dict[str, list[Boxer]] = {division: [] for division in LIMITS}
    for boxer in boxers:
        if boxer.division and not boxer.retired:
            pools[boxer.division].append(boxer)
    pairings = []
    for division, pool in pools.items():
        pool.sort(key=lambda boxer: (ranked.get((division, boxer.id), len(ranked) + 1), -boxer.rating, key(boxer.name)))
        for pairing in _pairings(book, division, pool, rematches):
            pool[:] = [boxer for boxer in pool if boxer is not pairing.red and boxer is not pairing.blue]
            pairings.append(pairing)
    return pairings


def _pairings(book: Book, division: str, pool: list[Boxer], rematches: bool) -> Iterator[Pairing]:
    """`pool` is best first, and the caller takes each pairing's boxers out of it."""

    def opponents(boxer: Boxer) -> Iterator[Boxer]:
        for other in pool:
            if other is not boxer and (
                rematches or (other.id != boxer.last_opponent and boxer.id != other.last_opponent)
            ):
                yield other

    belts = [title for title in book.titles.values() if title.division == division]
    for title in sorted(belts, key=lambda title: title.holder is None):
        red = next((boxer for boxer in pool if title.holder in (None, boxer.id)), None)
        if red and (blue := next(opponents(red), None)):
            held = [belt for belt in belts if belt is title or belt.holder in (red.id, blue.id)]
            why = f"{blue.name} is the top contender free to fight" if title.holder else "The top two free to fight"
            yield Pairing(division, red, blue, held, f"{why}, for {'' if title.holder else 'the vacant '}{title.name}")

    for red in [boxer for boxer in pool if "rival" in boxer.story]:
        rival = next((other for other in opponents(red) if key(other.name) == key(red.story["rival"])), None)
        if rival and any(boxer is red for boxer in pool):
            yield Pairing(division, red, rival, [], f"{rival.name} is {red.name}'s rival")

    for red in sorted(pool, key=lambda boxer: boxer.last_fought or date.min):
        blue = min(opponents(red), key=lambda other: abs(other.rating - red.rating), default=None)
        if blue and any(boxer is red for boxer in pool):
            idle = f"has been idle since {red.last_fought}" if red.last_fought else "has yet to fight"
            gap = round(abs(red.rating - blue.rating))
            yield Pairing(division, red, blue, [], f"{red.name} {idle}, and this is the closest rating ({gap} apart)")
