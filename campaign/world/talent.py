"""How good one of the world's boxers can become, how fast, and what they work on."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from campaign.bouts.planning import style_fought_in
from campaign.games.dice import Chance, face
from campaign.games.ring.strength import weights
from events.values import Ability, Scores
from projections.abilities import CAP
from projections.book import Book, Boxer
from projections.specialties import SPECIALTY_BONUS


class Talent(NamedTuple):
    """A boxer's natural gifts."""

    pace: int  # in the gym, in per cent of the players'
    total: int  # the ceiling for the seven scores together, where all 20s are 140
    best: int = CAP  # the ceiling for any one


# By the handbook every score soon reaches the cap, so the world only stops a little short of that.
PACES = range(75, 111)  # the world also gains specialties, from more bouts than the players have
TOTALS = range(118, 139)
OF_A_RIVAL = Talent(100, TOTALS[-1])  # whom the GM protects, so that they keep pace with the players

PUNCHERS = ("slugger", "swarmer", "peek-a-boo", "pressure-fighter")
TECHNICIANS = ("out-boxer", "counterpuncher")
EITHER = PUNCHERS + TECHNICIANS


class Card(NamedTuple):
    """What a made-up boxer is dealt under `slow-growth`."""

    best: int
    styles: tuple[str, ...] = ()  # a gifted boxer is built for one of these, and anyone else by chance


# A division's newcomers are dealt these in turn, so that every era has a great boxer or two among its journeymen.
DECK = (
    *(Card(20, EITHER), Card(11), Card(13), Card(17, TECHNICIANS), Card(12), Card(11), Card(14), Card(13)),
    *(Card(19, TECHNICIANS), Card(11), Card(12), Card(15, PUNCHERS), Card(13), Card(11), Card(15), Card(12)),
    *(Card(19, PUNCHERS), Card(13), Card(11), Card(15, TECHNICIANS), Card(12), Card(11), Card(14), Card(13)),
    *(Card(20, TECHNICIANS), Card(11), Card(13), Card(17, PUNCHERS), Card(12), Card(15), Card(11), Card(13)),
)
USUAL_BEST = 14  # a boxer with this ceiling keeps the players' pace
PACE_A_POINT = 22
TICKETS = 20  # in the draw for what to train, for an ability that counts in full; every ability has one more


def growth_is_slow(book: Book) -> bool:
    return book.rule("slow-growth") != "never"


def next_card(book: Book, division: str, chance: Chance) -> int | None:
    """Return the place in the deck for a division's next made-up boxer, or None if talent is not dealt."""
    if not growth_is_slow(book):
        return None
    dealt = [each.talent for each in book.boxers.values() if each.division == division and each.talent is not None]
    return (dealt[-1] + 1) % len(DECK) if dealt else chance.below(len(DECK))


def talent_of(book: Book, boxer: Boxer) -> Talent:
    return OF_A_RIVAL if boxer.protected else talent_from(boxer.id, boxer.talent, growth_is_slow(book))


@cache
def talent_from(boxer: int, card: int | None, is_slow: bool) -> Talent:
    """Return the talent of a place in the deck. One that was not dealt goes by the boxer's id, for good."""
    if not is_slow:
        pace, total = (each[face(boxer, f"gym.{each.start}", len(each)) - 1] for each in (PACES, TOTALS))
        return Talent(pace, total)
    best = DECK[(face(boxer, "talent", len(DECK)) if card is None else card) % len(DECK)].best
    return Talent(100 + PACE_A_POINT * (best - USUAL_BEST), TOTALS[-1], best)


class Build(NamedTuple):
    """What decides the abilities that one of the world's boxers works on."""

    ceiling: int = CAP  # for any one score
    is_planned: bool = False  # growth is slow, so they must spend it where it counts
    style: str | None = None

    def to_train(self, scores: Scores, chance: Chance, room: int = 1) -> Ability | None:
        """Choose an ability that has room to rise.

        Boxers mostly build on their three best, which keeps them unlike each other; or on what their style uses.
        """
        below = [ability for ability in Ability if scores[ability] + room <= self.ceiling]
        if not below:
            return None
        if self.is_planned:
            worth = weights(scores, self.style)
            return chance.pick([each for each in below for _ in range(1 + round(TICKETS * worth.get(each, 0)))])
        best_first = sorted(below, key=lambda ability: -scores[ability])
        favourites = best_first[:3]
        return chance.pick([*favourites, *favourites, *best_first])

    def for_a_specialty(self, scores: Scores, chance: Chance) -> Ability | None:
        """Choose where a specialty goes: within the boxer's ceiling if it fits, or else to their weakest score."""
        weakest = min(Ability, key=scores.__getitem__)
        fitting = self.to_train(scores, chance, SPECIALTY_BONUS if self.is_planned else 1)
        return fitting or (weakest if scores[weakest] < CAP else None)


def build_of(book: Book, talent: Talent, story: Mapping[str, str]) -> Build:
    return Build(talent.best, growth_is_slow(book), style_fought_in(book, story))
