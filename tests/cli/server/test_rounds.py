"""A bout by rounds, a round handed to a plan, and what a bot is told."""

import re
import subprocess
import sys
from contextlib import closing

import pytest

from tests.cli.server.room import DESKTOP, Room, caught_up, go, tap
from tests.gm import DEE, MAYA, ROOT
from tests.served import PATIENCE, ServerProcess


@pytest.fixture(autouse=True)
def long_bouts(played):
    played.json("rules preset distance")


def punches(gm, side, bout=1):
    return re.findall(rf"(?m)^{side} (jab|cross|hook|uppercut) (\w+)", gm.text("bout export", bout))


@pytest.mark.process
def test_a_round_is_fought_once_both_plans_are_in_with_options_for_that_round_only(server, played):
    played.json("plan set", DEE, "--punch cross --target head")
    state = server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    assert (state["waiting"]["what"], state["waiting"]["owed"]) == ("plan", ["red", "blue"])
    assert "Waiting for both corners" in server.watch.page("screen.html").text
    assert server.kim.tries("plan --target moon").status == 422
    assert server.kim.say("plan --target body")["waiting"]["owed"] == ["red"]
    assert f"Waiting for {MAYA}" in server.watch.page("screen.html").text
    assert server.kim.tries("plan").status == 403
    fought = server.sam.tries("plan --punch jab --punch=hook", state["version"]).ok
    assert (len(fought["cards"]), fought["round"], fought["waiting"]["owed"]) == (1, 1, ["red", "blue"])
    assert server.kim.tries("plan", state["version"]).status == 409
    assert set(punches(played, "blue")) == {("cross", "body")}
    assert {punch for punch, _ in punches(played, "red")} <= {"jab", "hook"}
    server.sam.say("plan")
    assert "corner" not in played.text("bout export 1")
    server.restart()
    assert server.gm.state()["waiting"]["owed"] == ["blue"]
    assert server.gm.say("plan")["round"] == 2
    assert punches(played, "blue")[-1] == ("cross", "head")


def test_the_gm_can_leave_an_absent_corner_to_its_plan_and_change_the_pace(server, played):
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    version = server.sam.say("plan --punch jab")["version"]
    server.gm.did("seat", bout=1, version=version, seats={"auto": ["blue"], "pace": "rounds"})
    assert [punch for punch, _ in punches(played, "red")] == ["jab"] * 6
    server.gm.did("seat", bout=1, version=server.gm.state()["version"], seats={})
    assert server.gm.state()["waiting"]["what"] == "call"


@pytest.mark.process
def test_a_corner_hands_the_rest_of_a_round_to_its_plan_and_has_the_next_back(server, played):
    played.json("plan set", MAYA, "--punch jab --answer slip")
    server.gm.start(MAYA, DEE, dice="typed", seed=1)
    server.gm.say("first red")
    assert server.kim.tries("plan").status == 403
    waiting = server.sam.say("plan")["waiting"]
    assert (waiting["for"], waiting["declared"].split()[0], waiting["due"]) == ("blue", "jab", None)
    server.restart()
    assert server.kim.say("slip")["waiting"]["due"] == "defense"
    server.kim.say("20")
    waiting = server.kim.say("plan")["waiting"]
    assert (waiting["what"], waiting["owed"]) == ("call", ["red", "blue"])
    assert [punch for punch, _ in punches(played, "red")] == ["jab"] * 6


@pytest.mark.parametrize("pace", ["exchanges", "rounds"])
@pytest.mark.slow
def test_the_bot_in_the_docs_plays_either_pace(server, pace):
    bot = re.search(r"```py\n(.*?)```", (ROOT / "docs" / "players.md").read_text("utf-8"), re.DOTALL)[1]
    server.gm.start(MAYA, DEE, pace=pace, rounds=2, seed=1)
    corners = {"red": server.sam, "blue": server.kim}
    bots = [subprocess.Popen([sys.executable, "-c", bot, each.link, "1", side]) for side, each in corners.items()]
    try:
        assert [each.wait(PATIENCE) for each in bots] == [0, 0]
    finally:
        for each in bots:
            each.kill()
    assert server.gm.say("accept")["finished"]


def make_a_boxer(phone, name, scores):
    phone.click("text=Make your boxer")
    phone.fill("[name=name]", name)
    phone.fill("[name=weight]", "72kg")
    for control, score in zip(phone.locator("[data-score]").all(), scores, strict=True):
        control.select_option(score)
    phone.fill("[name='specialty[].focus']", "Roadwork")
    phone.select_option("[name='specialty[].ability']", "conditioning")
    phone.wait_for_selector("#follows:has-text('Middleweight · Stamina 13'):has-text('Conditioning 12 +1')")
    send(phone)


def send(phone):
    phone.click(".command .main")
    phone.wait_for_selector("dialog :text('Sent to the GM')")
    phone.evaluate("setTimeout(() => document.querySelector('dialog').close())")
    phone.wait_for_selector(".answer:text('Waits')")


def approve(desk):
    desk.locator("button:text('Approve')").first.click()
    desk.wait_for_selector("dialog :text('is approved')")
    desk.reload()


def test_two_players_make_boxers_agree_a_fight_and_fight_it_by_rounds_through_a_killed_server(browser, played):
    with ServerProcess(played, "--invite Pat") as server, closing(Room(browser, server)) as room:
        desk = room.join(server.gm, DESKTOP)
        go(desk, "links.html")
        desk.fill("[name=player]", "Quin")
        desk.click("text=Make their link")
        desk.wait_for_selector("summary:text('Quin')")
        server.restart()
        pat, quin = (room.join(server.players[name]) for name in ("Pat", "Quin"))
        make_a_boxer(pat, "Ada", ["15", "14", "13", "12", "10", "8"])
        make_a_boxer(quin, "Bo", ["8", "12", "13", "14", "10", "15"])
        go(desk, "desk.html")
        approve(desk)
        approve(desk)
        quin.wait_for_selector(".answer:text('Approved')")
        pat.click("text=Call out")
        pat.fill("[name=name]", "Grudge Night")
        pat.select_option("[name=blue]", "Bo")
        pat.fill("[name=on]", played.json("calendar")["today"])
        send(pat)
        approve(desk)
        desk.click(".rows a:text('Start')")
        desk.select_option("[name='seats.pace']", "rounds")
        desk.click("#start button.main")
        desk.wait_for_selector(".ring")
        while (state := server.gm.state())["waiting"]["for"] != "gm":
            caught_up([pat, quin], state)
            assert pat.title().startswith("Your move")
            pat.select_option("[name=target]", "body")
            quin.click("text=Seal it")
            quin.wait_for_selector("text=Yours is in")
            if state["round"] == 0:
                server.restart()
            caught_up([pat], server.gm.state())
            pat.click("text=Seal it")
            pat.wait_for_selector(f".ring:not([data-round='{state['round']}'])")
        tap(desk, "accept")
        shown, state = played.json("bout show 1"), server.gm.state()
        caught_up([pat, quin], state)
        assert {key: state[key] for key in shown} == shown
        assert pat.text_content(".situation h2") == shown["verdict"]
        assert {target for _, target in punches(played, "red")} == {"body"}
        pat.click("summary:text('for the chat')")
        pat.click("[data-copy]")
        assert pat.input_value(".copyable textarea") == played.json("bout recap 1")["text"]
        assert pat.text_content("[data-copy]") == "Copied"
    assert room.trouble == []
    assert played.json("audit")["errors"] == []


def test_a_new_style_takes_the_place_of_the_old_plan_in_its_form(browser, server, played):
    played.json("plan set", MAYA, "--punch jab --target body --recover-at 3")
    with closing(Room(browser, server)) as room:
        phone = room.join(server.sam)
        phone.click("li:has-text('Plan:') a")
        phone.select_option("[name=like]", "slugger")
        phone.select_option("[name=answer]", "slip")
        phone.click(".command .main")
        phone.wait_for_selector("dialog[open]")
    plan = played.json("plan show", MAYA)["plan"]
    assert plan["about"] == "hook or uppercut; to the head; slip; the corner calls Power"
