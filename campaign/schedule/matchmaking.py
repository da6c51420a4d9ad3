"""A proposed card: who should fight whom, and why."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from datetime import date
from functools import partial
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from campaign.bouts.planning import strength_of
from campaign.bouts.terms import Booking
from campaign.schedule import defenses
from campaign.schedule.commitments import Commitments
from events.values import Format
from projections import contention, ladder, shots
from projections.book import Book, Boxer, Title
from projections.divisions import LIMITS
from projections.names import key
from projections.rankings import Table, places, prestige, table_of


class Pairing(NamedTuple):
    """A bout worth making. Nothing is written until it is fought."""

    division: str
    red: Boxer
    blue: Boxer
    titles: list[Title]
    reason: str


def propose(
    book: Book,
    today: date,
    boxers: Iterable[Boxer],
    commitments: Commitments,
    *,
    rematches: bool = False,
    titles: bool = True,
    ready: Collection[int] | None = None,
) -> list[Pairing]:
    """Pair boxers: title fights, then rivals, then whoever has waited longest against the nearest rating.

    Nobody fights twice. If only some are `ready`, the others fight only for a belt that must be defended.
    """
    ranked = places(book, today)

    def best_first(boxer: Boxer) -> tuple[int, float, str]:
        return ranked.get(boxer.id, len(ranked) + 1), -boxer.rating, key(boxer.name)

    pools: dict[Table, list[Boxer]] = {table: [] for table in product(LIMITS, ladder.levels(book))}
    for boxer in boxers:
        if boxer.division and commitments.leave_free(book, boxer, today):
            pools[table_of(book, boxer)].append(boxer)
    belts = [title for title in book.titles.values() if titles and book.has_joined(title, today)]
    on_offer = list(filter(commitments.leave_on_offer, belts))
    pairings = []

    def has_earned(title: Title, boxer: Boxer) -> bool:
        return not shots.lacks(book, title, boxer, today)

    for table, pool in pools.items():
        card = _Card(table[0], sorted(pool, key=best_first), commitments, rematches)
        own = [title for title in on_offer if table_of(book, title) == table]
        willing = {boxer.id for boxer in pool if ready is None or boxer.id in ready}
        card.add_defenses(book, today, [title for title in own if contention.must_be_defended(book, title)], willing)
        card.leave_out(boxer for boxer in pool if boxer.id not in willing)
        card.add_title_fights([title for title in own if not contention.must_be_defended(book, title)], has_earned)
        if book.rule("build-records") == "on":
            card.add_rivalries(boxer for boxer in pool if book.player_of(boxer, today))
            card.add_records_to_build(partial(strength_of, book))
        else:
            card.add_rivalries(card.free)
            card.add_the_rest()
        pairings += card.pairings
    return pairings


def booking_for(book: Book, pairing: Pairing) -> Booking:
    """Return the terms for a pairing.

    Without the ladder, a bout is an amateur one until both boxers have reached the professional ranks.
    """
    if pairing.titles or ladder.is_on(book):
        return Booking(titles=[title.name for title in pairing.titles])
    professional = ladder.has_a_professionals_rank(book, min(pairing.red.points, pairing.blue.points))
    return Booking(Format.PRO if professional else Format.AMATEUR)


def _why_for(title: Title, challenger: Boxer, *, is_a_choice: bool = False) -> str:
    if is_a_choice:
        return f"The champion may choose this defense of {title.name}, and {challenger.name} is in the top five"
    if title.holder:
        return f"{challenger.name} is the top contender free to fight, for {title.name}"
    return f"The top two free to fight, for the vacant {title.name}"


class _Card:
    """One division's card as it fills. A boxer who is paired is no longer free."""

    def __init__(self, division: str, best_first: list[Boxer], commitments: Commitments, rematches: bool) -> None:
        self.pairings: list[Pairing] = []
        self._division = division
        self._free = {boxer.id: boxer for boxer in best_first}
        self._commitments, self._rematches = commitments, rematches
        self._places = {boxer.id: place for place, boxer in enumerate(best_first)}
        self._by_rating = sorted(best_first, key=self._rating_and_place)  # those who are free

    @property
    def free(self) -> list[Boxer]:
        return list(self._free.values())

    def add_defenses(self, book: Book, day: date, belts: list[Title], ready: Collection[int]) -> None:
        """Pair the bouts for belts that must be defended, greatest first. Their champions take no other bout."""
        lines = {title.id: contention.in_line(book, title, day) for title in belts}
        for title in sorted(belts, key=lambda title: (-prestige(book, title), title.holder is None)):
            if any(title in pairing.titles for pairing in self.pairings):
                continue
            if pair := defenses.pair_for(book, title, lines[title.id], self._free, ready, self._commitments, day):
                why = _why_for(title, pair[1], is_a_choice=defenses.may_choose(book, title, day))
                taken = [belt.id for pairing in self.pairings for belt in pairing.titles]
                open_lines = {number: line for number, line in lines.items() if number not in taken}
                self._pair(*pair, contention.at_stake(book, open_lines, *pair), why)
        self.leave_out(book.boxer(title.holder) for title in belts if title.holder and lines[title.id])

    def add_title_fights(self, belts: list[Title], has_earned: Callable[[Title, Boxer], bool]) -> None:
        """Pair the title fights.

        A champion meets the top contender. Then the best two who are left meet for a vacant belt.
        """
        for title in sorted(belts, key=lambda title: title.holder is None):
            best = list(self._free.values())[: title.top and title.top + len(belts)]
            worthy = [boxer for boxer in best if has_earned(title, boxer)]
            red = self._free.get(title.holder) if title.holder else next(iter(worthy), None)
            if red is None or not (blue := self._first_to_meet(red, worthy)):
                continue
            held = [belt for belt in belts if belt is title or belt.holder in (red.id, blue.id)]
            at_stake = [belt for belt in held if has_earned(belt, red) and has_earned(belt, blue)]
            self._pair(red, blue, at_stake, _why_for(title, blue))

    def add_rivalries(self, boxers: Iterable[Boxer]) -> None:
        """Pair some boxers with their rivals."""
        named: dict[str, list[Boxer]] = defaultdict(list)
        for boxer in self._free.values():
            named[key(boxer.name)].append(boxer)
        for red in boxers:
            if red.id not in self._free or "rival" not in red.story:
                continue
            if blue := self._first_to_meet(red, named[key(red.story["rival"])]):
                self._pair(red, blue, [], f"{blue.name} is {red.name}'s rival")

    def add_the_rest(self) -> None:
        """Pair whoever has waited longest with the nearest rating, until nobody is left."""
        for red in sorted(self._free.values(), key=lambda boxer: boxer.last_fought or date.min):
            if red.id not in self._free or not (blue := self._nearest(red)):
                continue
            idle = f"has been idle since {red.last_fought}" if red.last_fought else "has yet to fight"
            gap = round(abs(red.rating - blue.rating))
            self._pair(red, blue, [], f"{red.name} {idle}, and this is the closest rating ({gap} apart)")

    def add_records_to_build(self, strength: Callable[[Boxer], float]) -> None:
        """Pair the stronger half with the weaker half, the best record against the weakest opponent.

        That is how a prospect is brought on. Whoever they have met lately comes last.
        """
        weakest_first = sorted(self.free, key=strength)
        half = (len(weakest_first) + 1) // 2
        others, favoured = weakest_first[:half], weakest_first[half:]
        for red in sorted(favoured, key=lambda boxer: (boxer.record.losses + 1) / (boxer.record.bouts + 2)):
            strangers = (boxer for boxer in others if set(red.recent).isdisjoint(boxer.recent))
            if blue := self._first_to_meet(red, strangers) or self._first_to_meet(red, others):
                self._pair(red, blue, [], f"{red.name} has a record to build, and {blue.name} needs the work")

    def leave_out(self, boxers: Iterable[Boxer]) -> None:
        for boxer in boxers:
            if self._free.pop(boxer.id, None):
                at = bisect_left(self._by_rating, self._rating_and_place(boxer), key=self._rating_and_place)
                del self._by_rating[at]

    def _nearest(self, boxer: Boxer) -> Boxer | None:
        """Return the opponent with the closest rating; of several, the best."""
        rated, rating = self._by_rating, attrgetter("rating")

        def first_between(start: int, end: int) -> Boxer | None:
            return self._first_to_meet(boxer, map(rated.__getitem__, range(start, end)))

        end = bisect_left(rated, boxer.rating, key=rating)
        above, below = first_between(end, len(rated)), None
        while end and not below:  # down by one rating at a time
            start = bisect_left(rated, rated[end - 1].rating, key=rating)
            below, end = first_between(start, end), start
        either = [other for other in (above, below) if other]
        return min(either, key=lambda other: (abs(other.rating - boxer.rating), self._places[other.id]), default=None)

    def _rating_and_place(self, boxer: Boxer) -> tuple[float, int]:
        return boxer.rating, self._places[boxer.id]

    def _first_to_meet(self, boxer: Boxer, others: Iterable[Boxer]) -> Boxer | None:
        return next((other for other in others if self._may_meet(boxer, other)), None)

    def _may_meet(self, boxer: Boxer, other: Boxer) -> bool:
        if other is boxer or other.id not in self._free:
            return False
        return self._rematches or not self._commitments.is_rematch(boxer, other)

    def _pair(self, red: Boxer, blue: Boxer, titles: list[Title], reason: str) -> None:
        self.leave_out((red, blue))
        self.pairings.append(Pairing(self._division, red, blue, titles, reason))
