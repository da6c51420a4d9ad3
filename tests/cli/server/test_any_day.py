"""The served League pages on another day."""

import re
from datetime import timedelta
from operator import attrgetter

import pytest
from attrs import evolve

from campaign.known import DayView
from campaign.league import League
from projections.fold import fold
from tests.cli.server.reading import text_of
from tests.served import Server

THEN = "on=2030-01-10"


@pytest.fixture
def league(trio):
    """Ana beat Bo for the belt on the 6th, and lost it to Cy on the 20th, after Di had joined. Today is February 1."""
    trio.belt()
    trio.win("Ana", "Bo", "--title Belt --date 2030-01-06")
    trio.json("calendar set 2030-01-20")
    trio.add("Di")
    trio.win("Cy", "Ana", "--title Belt")
    trio.json("calendar set 2030-02-01")
    return trio


@pytest.fixture
def served(league):
    with Server(league) as server:
        yield server


def test_every_seat_sees_the_belts_and_the_roster_as_they_stood(served):
    for caller in (served.gm, served.watch, served.players["Sam"]):
        titles = text_of(caller.page(f"titles.html?{THEN}").text)
        assert "as it stood on Thu 10 Jan 2030" in titles
        assert ("Ana" in titles, "Cy" in titles) == (True, False)
        assert ">Di<" not in caller.page(f"boxers.html?{THEN}").text
        assert ">Di<" in caller.page("boxers.html").text


def test_links_keep_to_the_day_but_for_the_ways_back(served):
    page = served.gm.page(f"boxers/3.html?{THEN}").text
    leaving = {link for link in re.findall(r'<a [^>]*href="([^"]*\.html[^"]*)"', page) if THEN not in link}
    assert leaving == {"../desk.html", "3.html"}


def test_a_page_that_had_not_begun_gives_that_days_first_page(served, league):
    page = served.watch.page(f"boxers/{league.sheet('Di')['id']}.html?{THEN}").text
    assert "had not begun" in page
    assert 'href="../static/style.css"' in page
    assert served.watch.page(f"boxers/999.html?{THEN}").status == 404


def test_only_the_gm_can_go_past_today(served, league):
    league.json("title strip Belt --date 2030-03-01")
    assert "Vacant" in served.gm.page("titles.html?on=2030-03-02").text
    for caller in (served.watch, served.players["Sam"]):
        page = caller.page("titles.html?on=2030-03-02").text
        assert "Vacant" not in page
        assert "This is today" in page


def test_what_is_secret_today_is_secret_on_every_day(served, league):
    league.json("boxer edit Bo --stake MARKER --date 2030-01-05")
    league.json("tally Bo money 4242 --date 2030-01-05")
    assert "MARKER" in served.watch.page(f"boxers/4.html?{THEN}").text
    league.json("boxer edit Bo --secret stake")
    league.win("Bo", "Di", "--purse Bo:10")
    page = served.watch.page(f"boxers/4.html?{THEN}").text
    assert ("MARKER" in page, "4,242" in page) == (False, False)
    assert "MARKER" in served.gm.page(f"boxers/4.html?{THEN}").text


def test_a_boxers_secrets_are_for_whoever_plays_them_today(league):
    league.json("boxer edit Ana --stake MARKER --secret stake --date 2030-01-05")
    league.json("boxer edit Ana --player Kim")
    with Server(league) as server:
        seen = {name: "MARKER" in caller.page(f"boxers/3.html?{THEN}").text for name, caller in server.players.items()}
    assert not seen.get("Sam")
    assert seen["Kim"]


def test_every_page_can_be_had_on_any_day(served):
    pages = ("index", "rankings", "titles", "records", "news", "cards", "archive", "ledger", "rules", "bouts/1")
    for day in ("0001-01-01", "2030-01-06", "9999-12-31"):
        for caller in (served.gm, served.watch):
            assert {caller.page(f"{page}.html?on={day}").status for page in pages} == {200}, day
    assert served.watch.page("index.html?on=soon").status == 422


def test_another_day_is_what_a_plain_fold_gives_whichever_shortcut_it_takes(demo):
    """A recent day goes on from the stored snapshot, and the rankings before an old one from a waypoint."""
    with League.open(demo.path) as league:
        today, by_boxer = league.view(), attrgetter("boxer")
        for days in (0, 10, 200, 700):
            day = today.today - timedelta(days)
            then = DayView(today, today, day)
            quick, plain = then.worked_book, fold(then.entries, workings=True)
            assert sorted(quick.workings, key=by_boxer) == sorted(plain.workings, key=by_boxer)
            assert evolve(quick, workings=None) == evolve(plain, workings=None)
            for earlier in (day - timedelta(back) for back in (30, 100, 400)):
                assert then.books.book(earlier) == fold(then.history.until(earlier))
