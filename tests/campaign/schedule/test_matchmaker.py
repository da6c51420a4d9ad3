"""The matchmaker's shortcut through a division finds what a search of everyone would."""

from datetime import date
from random import Random

from campaign import League
from campaign.schedule.commitments import Commitments
from campaign.schedule.matchmaking import propose
from projections.names import key

TODAY = date(2024, 6, 1)


def test_the_matchmaker_finds_the_opponent_that_a_search_of_everyone_would(empty):
    empty.json("boxer generate --division welterweight --seed 1 --count 28")
    with League.open(empty.path) as league:
        book = league.book()
    boxers, chance = list(book.boxers.values()), Random(1)
    for _ in range(100):
        for boxer in boxers:
            boxer.story.pop("rival", None)
            boxer.rating, boxer.last_opponent = 1500 + 10 * chance.randrange(12), chance.choice(boxers).id
        free = sorted(boxers, key=lambda boxer: (-boxer.rating, key(boxer.name)))
        pairings = propose(book, TODAY, boxers, Commitments(book))
        assert len(pairings) >= 13
        for _, red, blue, _, _ in pairings:
            free.remove(red)
            fresh = [other for other in free if other.id != red.last_opponent and red.id != other.last_opponent]
            assert blue is min(fresh, key=lambda other: abs(other.rating - red.rating))
            free.remove(blue)
