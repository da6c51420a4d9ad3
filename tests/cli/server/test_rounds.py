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
    assert server.lee.tries("plan").status == 403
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


def test_a_sealed_plan_is_shown_back_and_can_be_said_again_until_the_other_is_in(server, played):
    played.json("plan set", DEE, "--punch cross --recover-at 17")
    unsealed = server.gm.start(MAYA, DEE, pace="rounds", seed=1)["version"]
    server.kim.say("plan --target head")
    assert "You sealed: <b>cross; to the head; recover at 17 Stamina</b>" in server.kim.page("corner.html").text
    assert server.kim.tries("plan --punch hook", unsealed).status == 409  # a double tap, or a stale tab
    assert server.kim.tries("plan --target moon").status == 422
    sealed = server.kim.say("plan --like nothing --punch jab --target body")
    assert sealed["waiting"]["owed"] == ["red"]
    server.restart()
    assert "You sealed: <b>jab; to the body</b>" in server.players["Kim"].page("corner.html").text
    for page in (server.sam.page("corner.html"), server.gm.page("table.html"), server.watch.page("screen.html")):
        assert "jab; to the body" not in page.text
    sealed = server.gm.state()
    server.sam.say("plan")
    assert server.kim.tries("plan --punch hook", sealed["version"]).status == 409
    assert punches(played, "blue") == [("jab", "body")] * 6


def test_a_round_is_told_in_order_after_its_key_moments(server, played):
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    server.gm.say("first red", "hurt blue stamina 9", "hook head 19 slip 2 check 1 count 20", "plan", "plan")
    key_moments, _, whole = server.sam.page("corner.html").text.partition('class="whole-round"')
    assert re.search("(?s)The judges&#39; card.*GM&#39;s ruling.*is DOWN", key_moments.partition("key moments")[2])
    thrown = re.findall(r"(?m)^(?:red|blue) (jab|cross|hook|uppercut) (\w+)", played.text("bout export 1"))
    assert re.findall(r"throws an? (\w+) to the (\w+)", whole.partition("</section>")[0]) == thrown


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
    bot = re.search(r"```py\n(.*?)```", (ROOT / "docs" / "http-api.md").read_text("utf-8"), re.DOTALL)[1]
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
    phone.wait_for_selector(".answer:has-text('Waits')")


def approve(desk):
    desk.locator("button:text('Approve')").first.click()
    desk.wait_for_selector("#brief :text('is approved'), dialog :text('is approved')")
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
        pat.select_option("[name=blue]", "Bo")
        pat.select_option("#night select", "")
        pat.fill("[name=day]", played.json("calendar")["today"])
        with pat.expect_navigation():
            pat.click("text=See who is free")
        send(pat)
        quin.click("button:text('Accept')")
        desk.wait_for_selector("text=Quin has accepted")
        approve(desk)
        desk.click(".rows button:text('Start')")
        desk.select_option("[data-part=seats] [name='seats.pace']", "rounds")
        desk.wait_for_selector(".ring[data-pace=rounds]")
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
        pat.click(".brief .result summary")
        pat.click(".brief [data-copy]")
        assert pat.input_value(".brief textarea") == played.json("bout recap 1")["text"]
        assert pat.text_content(".brief [data-copy]") == "Copied"
    assert room.trouble == []
    assert played.json("audit")["errors"] == []


def test_a_new_style_takes_the_place_of_the_old_plan_in_its_form(browser, server, played):
    played.json("plan set", MAYA, "--punch jab --target body --recover-at 3")
    with closing(Room(browser, server)) as room:
        phone = room.join(server.sam)
        phone.click("li:has-text('Plan:') a")
        assert phone.is_checked("[value=jab]")
        phone.select_option("select:not([name])", index=1)
        phone.select_option("[name=answer]", "slip")
        phone.click(".command .main")
        phone.wait_for_selector("dialog[open]")
    plan = played.json("plan show", MAYA)["plan"]
    assert plan["about"] == "hook or uppercut; to the head; slip; the corner calls Power"


def test_a_rounds_form_starts_from_the_standing_plan_and_keeps_its_ticks_while_the_other_seals(browser, server, played):
    played.json("plan set", MAYA, "--punch jab --target body --recover-at 3")
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    with closing(Room(browser, server)) as room:
        phone = room.join(server.sam)
        assert (phone.is_checked("[value=jab]"), phone.input_value("[name=recover_at]")) == (True, "3")
        phone.check("[value=hook]")
        phone.select_option("[name=recover_at]", "")
        phone.dblclick("text=Seal it")
        phone.wait_for_selector(".as-sealed:has-text('jab or hook; to the body.')")
        phone.click("summary:has-text('Change it')")
        phone.uncheck("[value=jab]")
        phone.click("text=Seal this instead")
        phone.wait_for_selector(".as-sealed:has-text('sealed: hook; to the body.')")
        caught_up([phone], server.kim.say("plan"))
        assert (phone.is_checked("[value=jab]"), phone.is_checked("[value=hook]")) == (True, False)
        phone.check("[value=cross]")
        caught_up([phone], server.kim.say("plan"))
        assert phone.is_checked("[value=cross]")
    assert room.trouble == []
    assert set(punches(played, "red")) == {("hook", "body")}
