"""What must stay in view and in reach: zoomed in, with long names, and with many buttons."""

import pytest

from tests.cli.server.room import tap
from tests.gm import DEE, MAYA

LONG = "Maximiliana Wolfeschlegelsteinhausen de la Santísima Torres"
CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility())
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.textContent)"""
OUTCOME_FITS = """() => { const box = document.querySelector(".story-so-far");
    return box.firstElementChild.getBoundingClientRect().bottom <= box.getBoundingClientRect().bottom + 1 }"""


def box(page, selector):
    return page.evaluate("selector => document.querySelector(selector).getBoundingClientRect().toJSON()", selector)


@pytest.mark.parametrize(("width", "height"), [(188, 334), (640, 360), (375, 667)])
def test_a_corner_with_three_techniques_and_a_check_can_be_read_at_any_zoom(room, server, played, width, height):
    for technique in played.json("technique list"):
        played.json("technique learn", DEE, technique["name"])
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "hurt blue stamina 3", "hook head 15 slip 12 check 20")
    phone = room.join(server.kim, {"width": width, "height": height})
    assert phone.evaluate("document.documentElement.scrollWidth") <= width
    assert phone.evaluate(OUTCOME_FITS)
    assert phone.evaluate(CUT_OFF, ".side, .offers button") == []
    assert box(phone, ".track .bar")["width"] >= 30
    labels = phone.locator(".techniques .label").all_text_contents()
    assert len(set(labels)) == len(labels) > 3
    assert box(phone, ".masthead nav a")["height"] >= 44


def test_a_long_name_and_its_verdict_fit_the_big_screen(room, server, played):
    played.json("boxer rename", MAYA, LONG)
    server.gm.start(LONG, DEE)
    server.gm.say("first red", "stop blue")
    screen = room.join(server.watch, {"width": 1280, "height": 720})
    assert box(screen, ".side.red h3")["bottom"] <= box(screen, ".side.red .track")["top"]
    assert box(screen, ".side.red .state")["bottom"] <= box(screen, ".side.red")["bottom"]
    assert screen.evaluate(CUT_OFF, ".side h3, .situation h2") == []
    assert screen.evaluate(OUTCOME_FITS)


def test_a_turn_shows_in_the_title_a_punch_names_its_thrower_and_focus_stays_in_the_bout(room, server):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red")
    red, blue = room.join(server.sam), room.join(server.kim)
    assert red.title().startswith("Your move")
    assert not blue.title().startswith("Your move")
    tap(red, "hook head")
    assert blue.wait_for_selector("[data-by=red] .declared").text_content() == f"{MAYA}: Hook to the head!"
    assert blue.title().startswith("Your move")
    red.wait_for_selector(".story-so-far:focus")


def test_a_player_finds_their_row_their_next_card_and_anyone_on_the_roster(room, server, played):
    played.win(MAYA, DEE)
    played.json("card create Gala --on 2090-01-07")
    played.json("card book Gala", MAYA, DEE)
    phone = room.join(server.sam)
    assert phone.locator(".next-bout a").all_text_contents() == [DEE, "Gala"]
    phone.click("a:has-text('#1')")
    assert MAYA in phone.wait_for_selector("tr.yours").text_content()
    phone.click("a:text-is('Boxers')")
    phone.fill("#search", "oka")
    assert DEE in phone.text_content("#found")


def test_a_specialty_shows_what_it_gives_and_its_form_is_cleared(room, server, played):
    played.json("boxer adjust", MAYA, "--career-points +12 --score power:+20 --score speed:+20")
    played.json("boxer adjust", MAYA, "--score speed:-1")
    phone = room.join(server.sam)
    offered = phone.text_content("[name='choice.ability']")
    assert "Speed 19 → 20, wasting a point" in offered
    assert "Power" not in offered
    phone.fill("[name='choice.focus']", "Iron chin")
    phone.select_option("[name='choice.ability']", "defense")
    phone.click("text=Take it")
    phone.wait_for_selector("text=You have earned 1 specialty")
    phone.wait_for_selector("dialog h2")
    assert phone.input_value("[name='choice.focus']") == ""
