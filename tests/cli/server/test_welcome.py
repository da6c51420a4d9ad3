"""`serve` in an empty folder."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pexpect
import pytest

from tests.gm import GM, PROGRAM
from tests.served import PATIENCE, Server

FORM = {"name": "Harbour League", "today": "1926-09-23", "start": "handbook", "players": "Sam, Kim"}


@pytest.fixture
def nothing():
    return GM("league.ringbook")


@pytest.fixture
def waiting(nothing):
    with Server(nothing) as server:
        yield server


def found(caller, **changes):
    return caller.request("POST", "/gm/do/found", FORM | changes)


def test_the_welcome_page_is_the_gms_alone_and_writes_nothing_until_it_is_sent(waiting):
    assert "Start your league" in waiting.gm.page("desk.html").text
    assert waiting.watch.page("screen.html").status == 503
    assert waiting.stranger.request("GET", "/gm/desk.html").status == 401
    assert (found(waiting.stranger).status, found(waiting.watch).status) == (401, 403)
    assert list(Path().iterdir()) == []


def test_it_starts_the_league_and_ends_on_the_players_codes(waiting, nothing):
    page = waiting.gm.page(found(waiting.gm).ok["go"]).text
    assert page.count("<svg") == 3
    assert "ringbook serve --lan" in page
    assert [nothing.json("status")[key] for key in ("league", "today")] == ["Harbour League", "1926-09-23"]


def test_the_first_links_outlast_a_restart(waiting):
    before = waiting.links
    found(waiting.gm)
    waiting.restart()
    assert [waiting.links[each] for each in ("gm", "watch")] == [before["gm"], before["watch"]]
    assert list(waiting.players) == ["Kim", "Sam"]


def test_a_spreadsheet_is_asked_for_next(waiting):
    assert found(waiting.gm, start="spreadsheet").ok == {"go": "files.html"}


def test_a_slip_is_refused_at_its_field_and_leaves_no_file(waiting):
    for field, changes in {
        "name": {"name": " "},
        "today": {"today": "soon"},
        "players": {"players": "x" * 500},
        "division": {"start": "campaign"},
    }.items():
        assert found(waiting.gm, **changes).json["fields"] == [field]
    assert list(Path().iterdir()) == []


def test_a_double_tap_starts_one_league(waiting, nothing):
    with ThreadPoolExecutor(2) as pool:
        statuses = set(pool.map(lambda _: found(waiting.gm).status, range(2)))
    assert statuses <= {200, 405}
    assert len(nothing.json("log")) == 2


def test_a_league_that_is_made_at_a_terminal_meanwhile_is_served(waiting, nothing):
    nothing.json("init Pier")
    deadline = time.monotonic() + PATIENCE
    while "Pier" not in waiting.gm.page("desk.html").text:
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
def test_a_terminal_is_asked_nothing_and_opens_the_page(monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with pexpect.spawn(PROGRAM, ["serve", "--port", "0", "--open"], timeout=PATIENCE) as terminal:
        terminal.expect("This link starts one")
        terminal.expect("opened http://127.0.0.1:[0-9]+/in/")
