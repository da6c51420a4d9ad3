"""The HTTP API, as a chat bot would use it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI


def as_shown(state):
    return {key: value for key, value in state.items() if key not in ("version", "waiting")}


@pytest.mark.parametrize("dice", ["rolled", "typed"])
def test_the_choices_carry_a_bout_to_what_bout_show_gives(server, played, dice):
    chance, speakers = Random(1), {"red": server.sam, "blue": server.kim, "gm": server.gm}
    state = server.gm.start(MAYA, DEE, rounds=2, seed=77, dice=dice)
    stream, versions = server.watch.stream("/api/bouts/1/stream"), []
    while waiting := state["waiting"]:
        assert stream.next() == state
        assert state["seed"] is None
        versions.append(state["version"])
        state = speakers[waiting["for"]].tries(chance.choice(waiting["choices"]), state["version"]).ok
    assert stream.next() == state
    assert len(set(versions)) == len(versions)
    assert as_shown(state) == played.json("bout show 1")
    assert (state["seed"], state["finished"]) == (77, True)
    assert played.json("audit")["errors"] == []


def test_each_refusal_has_its_status_and_writes_nothing(server, played):
    opening = server.gm.start(MAYA, DEE)["version"]
    version = server.gm.say("first red")["version"]
    head = played.json("audit")["head"]
    refusals = [
        (409, server.sam.tries("jab head", opening)),
        (409, server.gm.tries("undo", 1)),
        (403, server.kim.tries("jab head")),
        (403, server.lee.tries("jab head")),
        (403, server.sam.tries("jab head 20")),
        (403, server.sam.tries("stop blue")),
        (422, server.gm.tries("haymaker")),
        (404, server.gm.tries("jab head", version, bout=2)),
        (422, server.gm.request("POST", "/api/bouts", {"red": MAYA, "blue": "Nobody"})),
        (422, server.gm.request("POST", "/api/bouts", {"red": SEAN, "blue": YUKI, "round": 4})),
        (422, server.gm.request("POST", "/api/bouts", {"red": SEAN, "blue": YUKI, "rounds": "4"})),
        (422, server.gm.request("POST", "/api/bouts", {"red": SEAN, "blue": YUKI, "rounds": 0})),
        (422, server.gm.request("POST", "/api/bouts", {"red": SEAN, "blue": YUKI, "seed": 10**30})),
        (422, server.gm.request("POST", "/api/bouts", {"red": SEAN, "blue": YUKI, "format": "sumo"})),
        (422, server.gm.request("POST", "/api/bouts", {"red": "\ud800", "blue": YUKI})),
        *((422, server.gm.request("POST", "/api/bouts/1/say", body)) for body in (b"", b"[", b"\xff", b"[" * 9000)),
    ]
    assert [answer.status for _, answer in refusals] == [status for status, _ in refusals]
    assert all(answer.json.keys() == {"cause", "hint"} and answer.json["cause"] for _, answer in refusals)
    assert (played.json("audit")["head"], server.sam.state()["version"]) == (head, version)


def test_of_many_taps_at_once_one_counts(server, played):
    server.gm.start(MAYA, DEE)
    version = server.gm.say("first red", "jab head")["version"]
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: server.kim.tries("block", version).status, range(8)))
    assert statuses == [200] + [409] * 7
    assert played.text("bout export 1").count("jab head") == 1


def test_the_gm_speaks_the_whole_notation_and_each_line_is_logged_under_its_speaker(server, played):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "hook head 19 slip 2", "undo", "jab body 3 block 15", "fix 2 jab body 4 block 15")
    server.kim.say("jab head")
    server.sam.say("slip")
    lines = played.text("bout export 1").splitlines()
    assert "jab body 4 block 15" in lines[-2]
    assert "hook" not in "".join(lines)
    assert played.sql("SELECT author FROM entries ORDER BY number DESC LIMIT 2") == [("Sam",), ("GM",)]


@pytest.mark.process
def test_a_killed_server_comes_back_to_the_last_line_with_the_same_links(server, played):
    server.gm.start(MAYA, DEE, dice="typed")
    committed = server.gm.say("first red", "jab head 3 slip 15")
    declared, links = server.kim.say("hook body"), server.links
    server.restart()
    assert server.links == links
    state = server.watch.state()
    assert (as_shown(state), state["waiting"]) == (as_shown(committed), committed["waiting"])
    server.kim.say("jab head")
    assert server.sam.tries("slip", declared["version"]).status == 409
    assert server.sam.say("slip")["waiting"]["what"] == "die"


def test_a_bout_passes_to_a_terminal_and_back(server, played):
    server.gm.start(MAYA, DEE)
    stale, stream = server.gm.say("first red")["version"], server.kim.stream("/api/bouts/1/stream")
    played.text("bout play --resume 1", input="jab head 3 slip 15\n")
    assert stream.until(lambda state: state["waiting"]["for"] == "blue")["version"] != stale
    assert server.sam.tries("jab head", stale).status == 409
    server.kim.say("recover")
    played.text("bout play --resume 1", input="stop blue\n")
    assert stream.until(lambda state: not state["waiting"])["winner"] == "red"
    played.json("undo b1")
    assert stream.next() is None
    assert server.kim.request("GET", "/api/bouts/1").status == 404


def test_two_bouts_run_at_once(server, played):
    states = {1: server.gm.start(MAYA, DEE, rounds=1), 2: server.gm.start(SEAN, YUKI, rounds=1)}
    while going := [number for number, state in states.items() if state["waiting"]]:
        for number in going:
            words, version = states[number]["waiting"]["choices"][0], states[number]["version"]
            states[number] = server.gm.tries(words, version, bout=number).ok
    assert list(map(as_shown, states.values())) == [played.json("bout show", number) for number in states]
    assert played.json("audit")["errors"] == []


def test_a_booked_bout_starts_on_its_terms(server, played):
    played.belt()
    played.json("card create Gala --on 2020-01-04")
    played.json("card book Gala", MAYA, DEE, "--title Belt --rounds 6")
    state = server.gm.start(MAYA, DEE, card="Gala")
    assert (state["titles"], state["rounds"], state["date"]) == (["Belt"], 6, "2020-01-04")


def test_a_ruling_does_not_throw_away_dice_that_have_been_typed(server, played):
    server.gm.start(MAYA, DEE, dice="typed")
    server.gm.say("first red", "jab head", "slip", "3")
    assert server.gm.tries("deduct red 1").status == 422
    server.gm.say("17", "deduct red 1")
    assert "jab head 3 slip 17" in played.text("bout export 1")


def test_a_body_of_the_wrong_shape_is_told_the_right_one(server):
    answer = server.gm.request("POST", "/api/bouts", {"red": MAYA})
    assert answer.status == 422
    assert "`blue`" in answer.json["cause"]
    assert answer.json["hint"].startswith("Send a JSON object with red, blue; and optionally format, rounds")


def test_an_unknown_kind_of_dice_is_told_the_kinds_and_starts_nothing(server, played):
    answer = server.gm.request("POST", "/api/bouts", {"red": MAYA, "blue": DEE, "dice": "real"})
    assert (answer.status, answer.json["hint"]) == (422, "Choose from: rolled, typed.")
    assert played.json("status")["unfinished"] == []
