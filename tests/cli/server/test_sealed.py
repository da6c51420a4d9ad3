"""Choices that either corner makes first, and the ways back from a slip at the table."""

import re

import pytest

from campaign.bouts.live import spotlight
from tests.gm import DEE, MAYA, SEAN, YUKI


@pytest.fixture
def resting(server):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "bell")
    return server


def lines(gm, bout=1):
    return [line for line in gm.text("bout export", bout).split("\n\n", 1)[1].splitlines() if line]


@pytest.mark.process
def test_a_call_is_unseen_until_both_are_in_and_outlives_a_restart_and_a_ruling(resting, played):
    resting.kim.say("corner blue defense")
    resting.restart()
    resting.gm.say("deduct red 1")
    assert "corner" not in played.text("bout export 1")
    assert "Advice" not in resting.sam.page("corner.html").text
    assert resting.kim.tries("corner blue power").status == 403
    assert resting.sam.say("corner red power")["waiting"]["what"] == "initiative"
    assert lines(played)[-2:] == ["corner red power", "corner blue defense"]
    assert played.json("audit")["errors"] == []


def test_a_sealed_choice_is_not_stale_for_the_others_but_a_second_tap_is(resting):
    version = resting.gm.state()["version"]
    assert resting.kim.tries("corner blue defense", version).status == 200
    assert resting.kim.tries("corner blue defense", version).status == 409
    assert resting.sam.tries("corner red power", version).ok["waiting"]["what"] == "initiative"


def test_a_call_that_is_in_counts_when_the_gm_goes_on_without_the_other(resting, played):
    resting.kim.say("corner blue defense")
    assert resting.gm.tries("initiatiive").status == 422
    assert "corner" not in played.text("bout export 1")
    resting.gm.say("initiative")
    assert "corner blue defense" in lines(played)


def test_the_gms_double_tap_of_a_hand_is_not_taken_for_the_other_fighter(server):
    server.gm.did("start", pencil="true", red="Black Joe", blue="White Tiger")
    version = server.gm.state()["version"]
    assert server.gm.tries("rock", version).ok["waiting"]["for"] == "blue"
    assert server.gm.tries("rock", version).status == 409


@pytest.mark.process
def test_both_hands_show_and_are_kept_while_a_real_die_is_waited_for(server, played):
    seats = {"red": "Sam", "blue": "Kim", "dice": "typed"}
    server.gm.did("start", pencil="true", red="Black Joe", blue="White Tiger", seats=seats)
    server.kim.say("paper")
    server.sam.say("rock")
    server.restart()
    assert "Paper beats rock" in server.sam.page("corner.html").text
    assert server.gm.say("undo")["waiting"]["what"] == "hand"
    server.gm.say("rock", "paper", "5")
    assert lines(played) == ["rock paper 5"]


def test_each_real_die_and_its_effect_show_as_it_falls(server):
    server.gm.start(MAYA, DEE, dice="typed")
    server.gm.say("first red", "hurt blue stamina 4", "hook head", "slip", "19", "2")
    page = server.kim.page("corner.html").text
    assert "to stay up" in page
    assert f"{DEE} loses" in page
    assert '<b class="d20">19</b>' in page


def test_a_wrong_die_can_be_taken_back_by_its_roller_until_the_next(server, played):
    server.gm.start(MAYA, DEE, dice="typed")
    server.gm.say("first red", "jab head", "slip")
    server.sam.say("13")
    assert "You rolled <b>13</b>" in server.sam.page("corner.html").text
    assert server.kim.tries("wrong die").status == 403
    server.sam.say("wrong die", "18")
    server.kim.say("3")
    assert server.sam.tries("wrong die").status == 403
    server.kim.say("jab body", "wrong die", "8")
    assert lines(played)[-1] == "red jab head 18 slip 8"
    assert played.json("bout show 1")["taken_back"] == 1
    server.kim.say("recover")
    assert server.gm.tries("wrong die").status == 422


def test_a_fix_that_drops_lines_asks_and_undo_brings_them_back(server, played):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "jab head 3 slip 9", "recover", "jab head 4 slip 9")
    before, said = lines(played), {"bout": 1, "words": "fix 1 first blue", "version": server.gm.state()["version"]}
    assert "would drop 3 later lines" in server.gm.did("say", **said)["show"]
    assert lines(played) == before
    server.gm.did("say", **said, sure=True)
    assert lines(played) == ["round 1", "first blue"]
    assert "taken back or fixed" in server.sam.page("corner.html").text
    server.gm.say("undo")
    assert lines(played) == before


def test_undo_with_ringbook_in_both_corners_steps_back_and_waits(server, played):
    server.gm.did("start", red=MAYA, blue=DEE, seats={"auto": ["red", "blue"]})
    whole = lines(played)
    assert server.gm.say("undo", "undo")["waiting"]["choices"] == ["go on"]
    assert len(lines(played)) < len(whole)
    server.gm.say("go on")
    assert lines(played) == whole


def test_the_big_screen_follows_the_bout_that_moves_and_a_phone_keeps_its_result(server):
    server.gm.start(MAYA, DEE)
    server.gm.start(MAYA, YUKI)
    server.gm.say("first red")
    assert 'data-bout="1"' in server.watch.page("screen.html").text
    server.gm.say("stop blue", "accept")
    assert "The replay" in server.sam.page("corner.html").text


def test_between_bouts_the_big_screen_has_tonights_bill_with_its_results(server, played):
    played.json("calendar set 2024-01-06")
    server.gm.start(MAYA, DEE)
    played.json("card create Gala --on 2024-01-27")
    played.json("card book Gala", SEAN, YUKI)
    asked = server.gm.did("start", red=SEAN, blue=YUKI, terms={"card": "Gala"})
    assert "Advance to its night" in asked["show"]
    played.json("calendar advance next")
    played.win(SEAN, YUKI)
    assert f"beats {YUKI}" in server.watch.page("screen.html").text


def test_the_big_screen_returns_to_the_bill_a_moment_after_a_result_is_accepted(server, played, monkeypatch):
    monkeypatch.setattr(spotlight, "AFTER_ACCEPTANCE", 0.6)
    played.json("calendar set 2024-01-06")
    played.json("card book Gala", SEAN, YUKI, "--on 2024-01-06")
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "stop blue")
    screen = server.watch.stream("/watch/live/screen")
    server.gm.say("accept")
    screen.until(lambda news: "The result is in the book" in news["parts"]["bout"])
    bill = screen.until(lambda news: "Gala" in news["parts"]["bout"])["parts"]["bout"]
    assert f"{MAYA} beats {DEE}" in bill


def test_the_big_screen_stays_with_a_knockdown_and_its_count_while_another_bout_moves(server):
    def on_screen():
        return int(re.search(r'data-bout="(\d+)"', server.watch.page("screen.html").text)[1])

    for pair in ((MAYA, DEE), (SEAN, YUKI)):
        server.gm.start(*pair, dice="typed")
    server.gm.say("first red", "hurt blue stamina 9")
    server.gm.say("first red", bout=2)
    server.gm.say("hook head", "slip", "19")
    assert on_screen() == 2
    for die in ("2", "1", "20"):  # it lands, she is down, and she rises
        server.gm.say(die)
        server.gm.say("recover" if die != "20" else "jab head 3 slip 9", bout=2)
        assert on_screen() == 1, die
