"""What a player is shown, and may say, where range and repeating matter."""

import re

import pytest

from tests.gm import DEE, MAYA, YUKI


@pytest.fixture(autouse=True)
def styles(played):
    for rule in ("range-edge 6", "repeat-penalty 3", "heavy-hands 18", "fight-in-style on", "stamina 30"):
        played.json(f"rules set {rule}")


def punch_buttons(page):
    found = re.findall(r'data-say="(\w+) head".*?<b>(.*?)</b>', page, re.DOTALL)
    return {punch: int(plus.replace("−", "-")) for punch, plus in found}


def test_the_corner_shows_the_range_and_what_each_punch_gets_now(server):
    server.gm.start(MAYA, DEE, seed=1)
    server.gm.say("first red")
    at_mid = punch_buttons(server.sam.page("corner.html").text)
    server.gm.say("hook head 1 slip 20", "reposition inside footwork 20 footwork 1")
    page = server.sam.page("corner.html").text
    assert "inside range" in page
    assert {punch: plus - at_mid[punch] for punch, plus in punch_buttons(page).items()} == {
        "jab": -6,
        "cross": -6,
        "hook": 3,
        "uppercut": 6,
    }


def test_a_player_chooses_how_to_resist_when_ringbook_moves_for_range(server, played):
    played.json("plan set", YUKI, "--range outside")
    version = server.gm.start(MAYA, YUKI, seed=1)["version"]
    server.gm.did("seat", bout=1, version=version, seats={"auto": ["blue"]})
    waiting = server.gm.say("first blue")["waiting"]
    assert (waiting["for"], waiting["choices"]) == ("red", ["footwork", "ring-iq"])
    assert "moves for outside range" in server.sam.page("corner.html").text


def test_a_sealed_plan_can_name_a_range(server, played):
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    assert 'name="range"' in server.sam.page("corner.html").text
    server.sam.say("plan --range outside")
    server.kim.say("plan --range mid")
    assert "red reposition outside" in played.text("bout export 1")


def test_a_player_can_give_their_own_plan_a_range(server):
    server.sam.command("plan set", MAYA, "--range inside")
    assert server.sam.command("plan show", MAYA).ok["plan"]["range"] == "inside"


def test_making_a_boxer_goes_by_the_leagues_rules(server, played):
    page = server.sam.page("make.html").text
    assert "From 18, each takes 1 more Stamina" in page
    assert "Out-boxer: Footwork, then Speed" in page
    assert "at outside range" in page
    played.json("rules preset handbook")
    assert re.findall("From 18|outside range|winning the range", server.sam.page("make.html").text) == []
