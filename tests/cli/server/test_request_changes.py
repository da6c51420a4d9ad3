"""Putting a request right: withdrawing it, a new version, the opponent's consent, and the GM's amendments."""

import json
import re
import shlex
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.server.room import Room
from tests.cli.server.test_requests import NEW, asks
from tests.gm import DEE, MAYA, SEAN, YUKI


@pytest.fixture(autouse=True)
def in_2031(played):
    played.json("calendar set 2031-01-04")


@pytest.fixture
def call_out(server):
    """Sam's, of Kim's boxer."""
    return asks(server.sam, "card book zqxNight", MAYA, DEE, "--on 2031-02-01")


def waiting(gm):
    return {each["request"]: each["waits_for"] for each in gm.json("request list")}


def test_a_withdrawn_request_no_longer_waits_stays_in_the_log_and_comes_back_by_an_undo(server, played):
    number = asks(server.sam, "weigh-in", MAYA, 1460)
    assert server.sam.command("request withdraw", number, "--dry-run").status == 200
    assert waiting(played) == {number: None}
    entry = server.sam.command("request withdraw", number).ok["entry"]
    assert waiting(played) == {}
    assert [line["by"] for line in played.json("log")[-2:]] == ["Sam", "Sam"]
    assert server.sam.command("request withdraw", number).status == 422
    for answer in ("approve", "decline"):
        assert "not waiting" in played.refused("request", answer, number)
    played.json("undo", entry)
    played.json("request approve", number)
    assert "not waiting" in played.refused("redo", entry)
    assert played.json("audit")["errors"] == []


def test_the_gm_can_withdraw_any_request_and_a_bare_undo_takes_that_back(server, played, call_out):
    played.json("request withdraw", call_out)
    played.json("undo")
    assert waiting(played) == {call_out: "Kim"}


def test_a_new_weigh_in_or_version_of_a_boxer_withdraws_that_players_earlier_one_for_the_same_boxer(server, played):
    played.json("boxer edit", YUKI, "--player Sam")
    first = asks(server.sam, "weigh-in", MAYA, 1460)
    asks(server.sam, NEW)
    kept = [asks(server.sam, "weigh-in", YUKI, 140), asks(server.sam, NEW.replace("Ada", "Bo")), asks(server.kim, NEW)]
    kept += [asks(server.sam, NEW.replace("Ada", "ADA"), "--gym Dock"), asks(server.sam, "weigh-in", MAYA, 146)]
    assert list(waiting(played)) == kept
    played.json("undo", kept[-1])
    assert first in waiting(played)


def test_a_call_out_waits_for_the_opponents_player_who_accepts_it(server, played, call_out):
    against_the_world = asks(server.sam, "card book G", MAYA, YUKI, "--on 9w")
    assert waiting(played) == {call_out: "Kim", against_the_world: None}
    assert "Kim has yet to accept" in server.gm.page("desk.html").text
    assert "needs no other player" in played.refused("request accept", against_the_world)
    assert server.kim.command("request accept", call_out).status == 200
    assert "already accepted" in server.kim.command("request accept", call_out).json["cause"]
    assert waiting(played)[call_out] is None
    assert played.sheet(DEE)["booked"] == []
    assert played.json("request approve", call_out)["warnings"] == []


def test_refusing_ends_a_call_out_even_after_it_was_accepted(server, played, call_out):
    server.kim.command("request accept", call_out)
    assert server.kim.command("request refuse", call_out).status == 200
    assert "not waiting" in played.refused("request approve", call_out)
    assert "Refused by Kim" in server.sam.page("corner.html").text


def test_the_gm_may_approve_without_consent_and_the_preview_says_so(played, call_out):
    assert "Kim has yet to accept" in played.json("request approve --dry-run", call_out)["warnings"][0]
    played.json("request approve", call_out)
    assert played.sheet(DEE)["booked"][0]["red"] == MAYA


def test_whoever_takes_over_a_boxer_is_asked_afresh(server, played, call_out):
    server.kim.command("request accept", call_out)
    played.json("boxer edit", DEE, "--player Lee")
    assert waiting(played) == {call_out: "Lee"}
    assert server.kim.command("request refuse", call_out).status == 403


def test_a_player_gets_one_answer_for_every_request_that_is_not_theirs_to_act_on(server, played, call_out):
    head = played.json("audit")["head"]
    for caller, act in (
        (server.lee, "withdraw"),
        (server.kim, "withdraw"),
        (server.lee, "accept"),
        (server.sam, "accept"),
    ):
        answers = [caller.command("request", act, number) for number in (call_out, 9999)]
        assert [each.status for each in answers] == [403, 403]
        assert len({re.sub(r"\d+", "", each.text) for each in answers}) == 1
    assert server.lee.command("request refuse", call_out).status == 403
    assert server.watch.command("request accept", call_out).status == 403
    assert server.kim.page(f"ask.html?mend={call_out}").status == 404
    assert played.json("audit")["head"] == head


def test_only_the_called_out_player_learns_of_a_call_out(server, played, call_out):
    pages = ["corner.html", "live/corner", "screen.html", "index.html", "news.html", "ledger.html", "cards.html"]
    pages += ["ask.html?do=card+book&on=2031-02-01"]

    def seen_by_others():
        played.json("publish site")
        seen = "".join(path.read_text("utf-8") for path in Path("site").rglob("*") if path.is_file())
        seen += "".join(caller.page(page).text for caller in (server.lee, server.watch) for page in pages)
        return re.findall("zqx|calls you out|call-out was|Kim accepts|Kim refuses|is withdrawn", seen)

    assert "calls you out" in server.kim.page("corner.html").text
    assert seen_by_others() == []
    for caller, act in ((server.kim, "accept"), (server.kim, "refuse"), (server.sam, "withdraw")):
        played.json("undo", caller.command("request", act, call_out).ok["entry"])
    played.json("request decline", call_out, "--because zqxwhy")
    assert seen_by_others() == []
    assert "zqxwhy" not in server.kim.page("corner.html").text


def test_the_gm_adds_a_purse_and_changes_the_rounds_and_the_day_while_approving(server, played, call_out):
    played.json("request approve", call_out, "--purse", f"{MAYA}:4000", "--purse", f"{DEE}:777", "--rounds 6 --on 8w")
    [booked] = played.sheet(MAYA)["booked"]
    assert (booked["card"], booked["date"], booked["rounds"]) == ("zqxNight", "2031-03-01", 6)
    assert booked["purses"] == {"red": 4000, "blue": 777}
    corner = server.sam.page("corner.html").text
    assert "Approved, but over 6 rounds and on 2031-03-01" in corner
    assert not re.search(r"for 777\b", corner)
    undo = played.json("undo")["summary"]
    played.json("calendar set 2031-02-10")  # the night that was asked for has passed, and the GM's has not
    played.json("redo")
    assert played.sheet(MAYA)["booked"] == [booked], undo


def test_another_day_moves_no_card_and_names_a_new_one_for_its_night(server, played):
    for card, day in (("Gala", "2031-02-01"), ("Spring", "2031-04-05")):
        played.json("card create", card, "--on", day)
    played.json("request approve", asks(server.sam, "card book Gala", MAYA, YUKI), "--on 2031-04-05")
    offer = server.lee.command("offers", SEAN, "--on 2031-05-03").ok[0]
    played.json(
        "request approve", asks(server.lee, "card book", offer["card"], SEAN, DEE, "--on 2031-05-03"), "--on 2031-06-07"
    )
    assert [played.sheet(name)["booked"][0]["card"] for name in (MAYA, SEAN)] == ["Spring", "Fight Card 2031-06-07"]
    assert played.json("card show Gala")["date"] == "2031-02-01"


def test_amendments_are_for_one_booking_and_are_judged(server, played, call_out):
    weigh_in = asks(server.sam, "weigh-in", MAYA, 146)
    for numbers in ([weigh_in], [call_out, weigh_in]):
        assert "only for one request" in played.refused("request approve", *numbers, "--rounds 6")
    assert "has passed" in played.refused("request approve", call_out, "--on 2030-01-01")
    assert "rounds" in played.refused("request approve", call_out, "--rounds 0")
    assert "no purse" in played.refused("request approve", call_out, "--purse", f"{YUKI}:5")


def test_the_gm_sees_a_new_boxers_scores_by_name(server):
    asks(server.sam, NEW)
    assert "Power 15, Speed 14, Footwork 13" in server.gm.page("desk.html").text


def test_a_call_out_lists_only_whom_the_player_knows_could_be_fought(server, played):
    played.add("Heavy", weight=230)
    for name, options in (("Hurt", "--out"), ("Hushed", "--out --secret"), ("Later", "--out --date 2031-01-20")):
        played.add(name)
        played.json("condition add", name, "flu", options)
    played.json("boxer retire", SEAN)
    played.add("Busy")
    played.json("card book Gala Busy", YUKI, "--on 2031-02-01")
    played.belt()
    played.json("title award Belt", DEE)
    page = server.sam.page("ask.html?do=card+book").text
    listed = {
        name: json.loads(stakes) for name, stakes in re.findall(r"""value="([^"]+)"\s+data-stakes='(.*?)'""", page)
    }
    assert listed == {DEE: ["Belt"], "Hushed": [], "Later": []}
    assert f"Booked or out then: Busy, Hurt, {YUKI}." in page
    assert "already past" in server.sam.page("ask.html?do=card+book&on=2030-01-01").text


def test_status_says_which_corners_may_speak_in_each_unfinished_bout(server, played):
    server.gm.start(MAYA, DEE, pace="rounds")
    server.gm.start(SEAN, YUKI)
    server.gm.say("first blue", bout=2)
    assert [bout["owed"] for bout in played.json("status")["unfinished"]] == [["red", "blue"], ["blue"]]
    server.sam.say("plan")
    server.gm.say("stop red", bout=2)
    assert [bout["owed"] for bout in played.json("status")["unfinished"]] == [["blue"], []]


def test_an_offers_purse_is_kept_unless_the_gm_gives_another_and_the_opponent_never_sees_it(server, played):
    played.json("rules set purses 987000")
    [offer] = [each for each in server.sam.command("offers", MAYA).ok if each["opponent"] == DEE]
    number = asks(server.sam, shlex.join(offer["words"]))
    assert f"{offer['purse']:,}" in server.gm.page("desk.html").text
    assert f"{offer['purse']:,}" not in server.kim.page("corner.html").text
    for boxer, purses in ((DEE, {"red": offer["purse"], "blue": 5}), (MAYA, {"red": 5})):
        played.json("request approve", number, "--purse", f"{boxer}:5")
        assert played.sheet(MAYA)["booked"][0]["purses"] == purses
        played.json("undo")


def test_the_desk_approves_with_other_terms(browser, server, played, call_out):
    with closing(Room(browser, server)) as room:
        desk = room.join(server.gm)
        desk.click("summary:has-text('Change the terms')")
        desk.get_by_label(f"A purse for {DEE}").fill("4,000")
        desk.fill(".terms [name=rounds]", "6")
        desk.click("text=Approve with these terms")
        desk.wait_for_selector("text=is approved")
    [booked] = played.sheet(MAYA)["booked"]
    assert (booked["purses"], booked["rounds"], booked["date"]) == ({"blue": 4000}, 6, "2031-02-01")
