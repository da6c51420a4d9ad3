"""What no route may tell a player or a spectator."""

import re
from datetime import date, timedelta
from urllib.parse import urljoin

import pytest

from tests.gm import DEE, MAYA, YUKI
from tests.markers import plant_markers
from tests.served import Server

SEED = 918273645
NO_END = 10**9  # of requests in a burst


def everything(caller, bouts, *more):
    """Every page that links lead to, every stream's first event, and the API's state of each bout."""
    known = ["index.html", "search.js", "screen.html", "corner.html", "live/screen", "live/corner", "live/league"]
    known += more
    for number in bouts:
        known += [f"bouts/{number}.html", f"bouts/{number}.bout", f"/api/bouts/{number}", f"/api/bouts/{number}/stream"]
        known += [f"{page}?bout={number}" for page in ("screen.html", "corner.html", "live/screen", "live/corner")]
    found, left = {}, {urljoin(f"{caller.path}/", path) for path in known}
    while left:
        path = left.pop()
        answer = caller.request("GET", path)
        assert answer.status != 429, "a page that is refused for coming too soon goes unread"
        found[path] = text = answer.text
        left |= {urljoin(path, link) for link in re.findall(r'(?:href|src)="([^"#:]+)', text)} - found.keys()
    whole = ("/gm/download/backup.ringbook", "/gm/download/log.jsonl")  # the GM's own copies of the league
    return "".join(text for path, text in found.items() if "/static/" not in path and path not in whole)


@pytest.mark.parametrize("hidden", [(), ("sheets", "stories", "notes")])
def test_no_marker_and_no_live_seed_reaches_a_player_or_a_spectator(gm, hidden):
    markers = {kind: marker.decode() for kind, marker in plant_markers(gm).items()}
    gm.json("boxer edit", DEE, "--player Kim")
    with Server(gm, *(f"--hide {kind}" for kind in hidden), burst=NO_END) as server:
        bout = server.gm.start("Bo", DEE, seed=SEED)["bout"]
        server.gm.say("first red # NOTElive", bout=bout)
        for caller in (server.watch, server.players["Kim"]):
            seen = everything(caller, (1, bout), f"index.html?on={date.today() - timedelta(1)}")
            assert not re.search(rf"SECRET|7,?654,?32|{SEED}|{server.gm.token}", seen)
            assert {kind for kind, marker in markers.items() if marker not in seen} == set(hidden)
        desk = everything(server.gm, (1, bout))
        assert all(marker in desk for marker in ("SECRETline", *markers.values()))
        assert str(SEED) not in desk
        assert not re.search("SECRET", server.gm.page("screen.html").text)
        server.gm.say("stop blue", "accept", bout=bout)
        assert server.watch.state(bout)["seed"] == SEED


def test_a_hidden_sheets_modifiers_are_not_on_the_panel_even_of_the_gms_big_screen(played):
    with Server(played, "--hide sheets") as server:
        server.gm.start(MAYA, YUKI)
        server.gm.say("first blue", "hook head 17 block 3")
        assert server.watch.state()["sheets"]["blue"] == {} != server.watch.state()["sheets"]["red"]
        totals = {
            page: re.findall(r'class="roll (\w+)".*<b>= \d+</b>', caller.page(page).text)
            for caller, page in ((server.gm, "table.html"), (server.gm, "screen.html"))
        }
        assert "blue" in totals["table.html"]
        assert "blue" not in totals["screen.html"]
        assert not re.search(r'class="roll blue".*<b>= ', server.players["Sam"].page("corner.html").text)


def test_a_pencil_hand_leaves_no_trace_until_both_are_in(server):
    server.gm.did("start", red="Black Joe", blue="White Tiger", pencil=True, seats={"red": "Sam", "blue": "Kim"})
    seen = []
    for hand in server.sam.state()["waiting"]["choices"]:
        version = server.sam.say(hand)["version"]
        paths = ("/api/bouts/1", f"{server.kim.path}/corner.html", f"{server.kim.path}/live/screen")
        seen.append([server.kim.request("GET", path).text.replace(version, "") for path in paths])
        server.gm.say("undo")
    assert len(seen) == 3
    assert seen[0] == seen[1] == seen[2]


def test_a_player_sees_their_own_boxers_secret_field_and_nobody_else_does(server, played):
    played.json("boxer edit", MAYA, "--stake Bakery --secret stake")
    page = f"boxers/{played.sheet(MAYA)['id']}.html"
    callers = (server.gm, server.sam, server.kim, server.watch)
    assert ["Bakery" in caller.page(page).text for caller in callers] == [True, True, False, False]


def test_the_gm_is_shown_which_things_are_secret(server, played):
    page = f"boxers/{played.sheet(DEE)['id']}.html"
    for options in ((), ("--secret",)):
        played.json("journal add Rumour --boxer", DEE, *options)
        played.json("tally", DEE, "debt", "+5", *options)
    played.json("boxer edit", DEE, "--stake Bakery --gym Docks --secret stake")
    assert [caller.page(page).text.count('class="secret"') for caller in (server.gm, server.sam)] == [3, 0]
