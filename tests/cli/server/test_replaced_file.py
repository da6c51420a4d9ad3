"""The league's file is replaced while it is open, in each way that a GM or a sync tool does it."""

import shutil

import pexpect
import pytest

from campaign import League, Refusal
from campaign.reports.news import news
from campaign.story.journal import write_line
from tests.gm import DEE, GM, MAYA, PROGRAM, YUKI
from tests.served import PATIENCE


def rename_and_copy(league, other):
    league.rename(league.with_name("old.ringbook"))
    shutil.copy(other, league)


def copy_over(league, other):
    shutil.copy(league, league.with_name("old.ringbook"))
    shutil.copy2(other, league)


def move_over(league, other):
    league.with_name("old.ringbook").hardlink_to(league)
    other.replace(league)


WAYS = pytest.mark.parametrize("replace", [rename_and_copy, copy_over, move_over])


def lines(gm):
    return sorted(line["text"] for line in gm.json("journal list"))


def diverged(gm, writes):
    """Give a copy some writes of its own, and then the league two."""
    other = GM(gm.path.with_name("other.ringbook"))
    shutil.copy(gm.path, other.path)
    for number in range(writes):
        other.json(f"journal add theirs{number}")
    gm.json("journal add ours0")
    gm.json("journal add ours1")
    return other.path


@WAYS
@pytest.mark.parametrize("writes", [0, 2, 3])
def test_the_server_follows_the_file_at_the_path_and_harms_neither(server, played, replace, writes):
    other = diverged(played, writes)
    stream = server.gm.stream("/gm/live/log")
    before = stream.until(lambda news: "ours1" in news["parts"]["log"])["version"]
    assert "ours1" in server.sam.page("news.html").text
    replace(played.path, other)

    stale = server.gm.request("POST", "/gm/do/train", {"version": before, "name": MAYA, "ability": "speed"})
    assert stale.status == 409
    server.gm.did("train", name=MAYA, ability="power")
    played.json("journal add after")
    assert "ours" not in stream.until(lambda news: "after" in news["parts"]["log"])["parts"]["log"]
    assert "ours" not in server.sam.page("news.html").text

    old = GM(played.path.with_name("old.ringbook"))
    assert lines(played) == ["after", *(f"theirs{number}" for number in range(writes))]
    assert lines(old) == ["ours0", "ours1"]
    assert [len(each.json("log --kind train")) for each in (played, old)] == [1, 0]
    for each in (played, old):
        assert each.notes() == []
        assert each.sql("PRAGMA integrity_check") == [("ok",)]
    assert "Traceback" not in server.kill()  # it may have said that the file was not a league for a moment
    server.begin()


def test_the_ledger_forgets_a_history_that_was_discarded(server, played):
    shutil.copy(played.path, backup := played.path.with_name("backup"))
    for loser in (DEE, YUKI):
        shutil.copy(backup, played.path)
        played.win(MAYA, loser)
        played.json("undo")
        ledger = server.sam.page("ledger.html").text
        assert [name for name in (DEE, YUKI) if name in ledger] == [loser]


def test_the_server_says_that_the_file_is_away_or_another_league_and_goes_on_once_it_is_back(server, played):
    server.gm.start(MAYA, DEE)
    version = server.gm.state()["version"]
    away = played.path.rename(played.path.with_name("away"))
    answer = server.gm.tries("first red", version)
    assert (answer.status, "no longer there" in answer.json["cause"]) == (503, True)
    League.create(played.path, "Another").close()
    answer = server.gm.tries("first red", version)
    assert (answer.status, "another league" in answer.json["cause"]) == (503, True)
    answer = server.sam.page("index.html")
    assert (answer.status, answer.json["cause"]) == (503, "The league cannot be used just now.")
    away.replace(played.path)
    assert server.gm.say("first red")["waiting"]["what"] == "action"
    assert "Traceback" not in server.kill()
    server.begin()


@WAYS
def test_an_open_league_follows_the_path_and_an_old_view_refuses(gm, replace):
    other = diverged(gm, 2)
    with League.open(gm.path) as league:
        old = league.view()
        replace(gm.path, other)
        with league.write() as draft:
            write_line(draft, "after")
        assert {"after", "theirs1"} <= {item["text"] for item in news(league.view())}
        with pytest.raises(Refusal, match="replaced by another file"):
            news(old)
    assert gm.notes() == []


@WAYS
@pytest.mark.slow
def test_a_live_prompt_writes_no_line_into_another_history(gm, replace):
    other = diverged(gm, 3)
    prompt = pexpect.spawn(PROGRAM, ["--league", str(gm.path), "bout", "play", MAYA, DEE], timeout=PATIENCE)
    prompt.expect("Round 1")
    replace(gm.path, other)
    prompt.sendline("first red")
    prompt.expect("replaced by another file")
    prompt.read()
    assert (gm.json("bout list"), gm.notes()) == ([], [])
