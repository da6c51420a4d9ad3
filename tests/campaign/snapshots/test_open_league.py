"""A league that stays open, as a server's does: each view and each line pays only for what is new."""

import gc
from collections import Counter
from datetime import timedelta

import pytest

from campaign import Booking, League, Stamp, View, train, undo
from campaign.bouts.live.stored import Live
from campaign.bouts.live.table import seat
from campaign.bouts.opening import ready_bout
from campaign.games.host import Seating
from campaign.schedule.calendar import set_calendar
from campaign.snapshots.snapshot import Snapshot
from events.history import History
from events.log import Log
from projections.book import Book
from tests.campaign.from_nothing import check_view
from tests.gm import DEE, MAYA


@pytest.fixture
def league(gm):
    with League.open(gm.path) as opened:
        yield opened


def under_way(league):
    live, _ = Live.start(league, Stamp(), lambda draft: ready_bout(draft, MAYA, DEE, Booking(rounds=2, seed=1)))
    return live, seat(live, Seating(asks=True, typed_dice=True))


def test_a_line_of_a_live_bout_leaves_the_snapshots_current(gm, league):
    _, table = under_way(league)
    before = View(league.log)
    table.say("first red", table.state.version)
    assert View(league.log).last_fact == before.head
    assert not gm.json("rebuild")["changed"]


def test_views_share_what_they_read_until_a_fact_is_written(league):
    _, table = under_way(league)
    first = league.view()
    read = first.book, first.history, first.worked_book
    table.say("first red", table.state.version)
    second = league.view()
    assert all(map(lambda one, other: one is other, read, (second.book, second.history, second.worked_book)))
    with league.write() as draft:
        train(draft, DEE, "speed")
    assert league.view().book != first.book
    check_view(first)


def test_a_later_view_reads_only_the_new_entries_whoever_wrote_them(gm, league, monkeypatch):
    first, facts, read = league.view(), Log.facts, []
    known = list(first.history.effective)
    gm.json("train", DEE, "speed")
    gm.json("train", MAYA, "speed", "--date 2001-01-01")
    with monkeypatch.context() as patch:
        patch.setattr(Log, "facts", lambda *args, **more: read.append(facts(*args, **more)) or read[-1])
        history = league.view().history
    assert list(map(len, read)) == [2]
    assert first.history.effective == known
    assert history.effective == View(league.log).history.effective


def test_what_it_keeps_does_not_grow_with_the_views_and_writes_that_it_has_served(league):
    """Without the collector's help, which the program seldom asks for."""

    def kept_after(weeks):
        for _ in range(weeks):
            for day in (None, league.view().today - timedelta(3)):
                with league.write(Stamp(date=day)) as draft:
                    train(draft, DEE, "speed")
            with league.write() as draft:
                undo(draft)
            with league.write() as draft:
                set_calendar(draft, draft.today + timedelta(7))
            for view in (league.view(), league.view(draft.today), league.view(as_known=draft.entry - 1)):
                assert view.book.boxers
                assert view.entries
                assert view.worked_book.workings
        return Counter(type(each) for each in gc.get_objects() if type(each) in (Book, History, Snapshot, View))

    gc.collect()
    gc.disable()
    try:
        assert kept_after(7) == kept_after(10)
    finally:
        gc.enable()
