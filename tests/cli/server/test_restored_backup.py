"""A backup that is restored under a running server uncovers nothing that the server was hiding."""

import shutil

import pytest

from tests.gm import MAYA, YUKI
from tests.served import Server

GYM, LINE = "Zqxgym", "Zqxline"


@pytest.fixture
def hiding(played):
    """A server that hides stories and sheets, and old.ringbook, which hides nothing."""
    played.json("boxer edit", YUKI, "--gym", GYM)
    played.json("journal add", LINE)
    played.json("bout sim", MAYA, YUKI, "--seed 1")
    played.json("backup old.ringbook")
    with Server(played, "--hide stories", "--hide sheets") as server:
        server.gm.start(MAYA, YUKI, seed=2)
        played.json("undo b2")
        yield server


def restore(gm, mode=0o644):
    shutil.copy("old.ringbook", "restoring")
    (copy := gm.path.with_name("restoring")).chmod(mode)
    copy.replace(gm.path)


def public_answers(server, gm):
    sam, page = server.players["Sam"], f"boxers/{gm.sheet(YUKI)['id']}.html"
    feed = server.watch.page("index.html").text.partition("/feeds/")[2].partition("/")[0]
    return [
        *(caller.page(name).text for caller in (server.watch, sam) for name in (page, "news.html")),
        server.stranger.request("GET", f"/feeds/{feed}/feed.xml").text,
    ]


def is_story_told(server, gm):
    return [GYM in text or LINE in text for text in public_answers(server, gm)]


def of_the_sheet(server):
    """What would change if Yuki's sheet were shown."""
    return [
        server.watch.state()["sheets"],
        server.watch.stream("/api/bouts/1/stream").next()["sheets"],
        server.players["Sam"].command("offers", MAYA).ok,
        server.gm.command("bout recap 1").ok,
        server.gm.did("bout-recap", number="1", round="1"),
    ]


@pytest.mark.parametrize("mode", [0o644, 0o444], ids=["writable", "read-only"])
def test_every_route_goes_on_hiding(hiding, played, mode):
    before = of_the_sheet(hiding)
    restore(played, mode)
    assert not any(is_story_told(hiding, played))
    assert of_the_sheet(hiding) == before


def test_an_open_stream_goes_on_hiding(hiding, played):
    stream = hiding.watch.stream("/api/bouts/1/stream")
    stream.next()
    restore(played)
    played.json("boxer rename", MAYA, "Renamed")
    assert stream.until(lambda state: state["red"] == "Renamed")["sheets"]["blue"] == {}


def test_the_restored_league_stores_it_again(hiding, played):
    restore(played)
    hiding.watch.page("index.html")
    assert played.json("publish site")["hidden"] == ["sheets", "stories"]


def test_hide_nothing_ends_it(hiding, played):
    restore(played)
    hiding.watch.page("index.html")
    played.json("publish site --hide nothing")
    assert all(is_story_told(hiding, played))


def test_a_backup_from_when_the_gm_had_said_nothing_is_hidden_too(played):
    played.json("journal add", LINE)
    for what in ("stories", "nothing"):
        played.json("publish site --hide", what)
    played.json("backup old.ringbook")
    with Server(played) as server:
        played.json("publish site --hide stories")
        server.watch.page("news.html")
        restore(played)
        assert LINE not in server.watch.page("news.html").text


def test_a_restored_file_is_left_as_it_is_if_nothing_was_hidden(server, played):
    played.json("backup old.ringbook")
    server.gm.did("train", name=MAYA, ability="speed")
    restore(played)
    restored = played.path.read_bytes()
    server.watch.page("index.html")
    assert played.path.read_bytes() == restored


def test_the_files_page_says_that_the_bouts_hold_the_purses(server, played):
    played.win(MAYA, YUKI, "--purse", f"{MAYA}:4321")
    assert "4321" in server.gm.page("download/bouts.csv").text
    assert "the bouts hold every purse" in " ".join(server.gm.page("files.html").text.split())
