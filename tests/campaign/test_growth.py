"""Work that must grow in step with its size, and not with the square of it."""

from collections import Counter
from datetime import date, timedelta
from functools import partial
from random import Random

import pytest

from campaign import League, Stamp, weigh_in
from campaign.world.commitments import Commitments
from campaign.world.matchmaking import propose
from projections.names import key
from tests.campaign.from_nothing import check_against_a_fold_from_nothing
from tests.campaign.work import counting, steps
from tests.gm import GM

TODAY = date(2024, 6, 1)
LONG_AGO = TODAY - timedelta(100)  # before the checkpoint


def league_of(boxers, path="league.ringbook", *, later_entry=True):
    gm = GM.founding(path)
    gm.json("calendar set", TODAY)
    gm.json("boxer generate --division welterweight --seed 1 --count", boxers)
    gm.json("tournament create Cup --kind knockout", *(boxer["name"] for boxer in gm.json("boxer list")[:32]))
    gm.json("journal add First --date", LONG_AGO)
    gm.json("journal add Another --date", TODAY + timedelta(365) if later_entry else LONG_AGO)
    return gm


def free_in(book):
    commitments = Commitments(book)
    return [boxer for boxer in book.boxers.values() if commitments.leave_free(boxer, TODAY)]


def folds_of_the_busiest_entry(work):
    return max(Counter(entry.number for entry in work.folded).values())


@pytest.mark.parametrize("day", [TODAY, LONG_AGO])
def test_a_tournament_before_a_later_entry_takes_a_fold_a_round_and_not_one_a_bout(day):
    gm, plain = league_of(32), league_of(32, "plain.ringbook", later_entry=False)
    with counting() as work:
        gm.json("tournament sim Cup --seed 1 --date", day)
    assert len(gm.json("bout list")) >= 31 and folds_of_the_busiest_entry(work) <= 10
    plain.json("tournament sim Cup --seed 1 --date", day)
    assert gm.views() == plain.views()


@pytest.mark.parametrize("night", [TODAY, LONG_AGO])
def test_a_card_before_a_later_entry_is_filled_and_fought_in_a_few_folds(night):
    gm, plain = league_of(80), league_of(80, "plain.ringbook", later_entry=False)
    for each in (gm, plain):
        each.json("card create Gala --on", night)
    for command in ("card fill Gala --bouts 20", "card run Gala --seed 1"):
        with counting() as work:
            gm.json(command)
        assert folds_of_the_busiest_entry(work) <= 4
        plain.json(command)
    assert len(gm.json("bout list")) == 20 and gm.views() == plain.views()


@pytest.mark.parametrize("day", [TODAY, LONG_AGO])
def test_back_dated_entries_in_one_draft_share_a_fold(day):
    with League.open(league_of(32).path) as league:
        with counting() as work, league.write(Stamp(date=day)) as draft:
            for boxer in league.book().boxers.values():
                weigh_in(draft, boxer.name, 150)
        assert len(draft.entries) == 32 and folds_of_the_busiest_entry(work) <= 4
        check_against_a_fold_from_nothing(league)


@pytest.mark.parametrize("ratings", ["level", "spread"])
def test_four_times_the_division_takes_about_four_times_the_matchmaking(ratings):
    with League.open(league_of(400).path) as league:
        book = league.book()
    boxers, commitments = free_in(book), Commitments(book)
    for boxer, rival in zip(boxers, reversed(boxers), strict=True):
        boxer.rating = 1500 if ratings == "level" else 1000 + boxer.id * 37 % 1000
        boxer.story["rival"] = rival.name if boxer.id % 4 == 0 else "Nobody"
    few, many = (steps(partial(propose, book, TODAY, boxers[:count], commitments)) for count in (90, 360))
    assert many < 5 * few


def test_the_matchmaker_finds_the_opponent_that_a_search_of_everyone_would():
    with League.open(league_of(60).path) as league:
        book = league.book()
    boxers, chance = free_in(book), Random(1)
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
