"""Whole bouts in Chromium, as a room plays them."""

import os
from pathlib import Path

import pytest

from tests.cli.server.room import CHOICES, DESKTOP, PHONE, caught_up, go, tap, tracks
from tests.gm import DEE, MAYA

HOSTILE = '<img src=x onerror="alert(1)"> & {{7*7}}'


def start(desk, red, blue, **fields):
    go(desk, "start.html")
    for name, value in {"red": red, "blue": blue}.items():
        desk.select_option(f'#start [name="{name}"]', value)
    for name, value in fields.items():
        desk.fill(f'#start [name="{name}"]', value)
    desk.click("#start button.main")
    desk.wait_for_selector(".ring")


@pytest.mark.process
def test_a_gm_two_phones_and_a_big_screen_fight_a_bout_through_a_reload_and_a_killed_server(room, server, played):
    desk, screen = room.join(server.gm, DESKTOP), room.join(server.watch, DESKTOP)
    phones = {"red": room.join(server.sam), "blue": room.join(server.kim)}
    everyone = [desk, screen, *phones.values()]
    start(desk, MAYA, DEE, **{"terms.rounds": "1"})

    taps = 0
    while (state := server.gm.state())["waiting"]["for"] != "gm":
        caught_up(everyone, state)
        assert not phones["red" if state["waiting"]["for"] == "blue" else "blue"].locator(CHOICES).count()
        assert not screen.locator("[data-say]").count()
        assert len({str(tracks(page)) for page in everyone}) == 1
        if taps == 2:
            phones[state["waiting"]["for"]].reload()
        if taps == 4:
            server.kill()
            screen.wait_for_selector("#offline:visible")
            server.begin()
            for page in everyone:
                page.wait_for_selector("#offline", state="hidden")
            caught_up(everyone, state := server.gm.state())  # a punch with no answer is dropped
        tap(phones[state["waiting"]["for"]], "jab body" if "jab body" in state["waiting"]["choices"] else None)
        taps += 1
    assert taps > 4
    tap(desk, "accept")

    shown, state = played.json("bout show 1"), server.gm.state()
    caught_up(everyone, state)
    assert shown["finished"]
    assert {key: state[key] for key in shown} == shown
    levels = {f"{side} {track}": level for side, each in shown["corners"].items() for track, level in each.items()}
    for page in everyone:
        assert page.text_content(".situation h2") == shown["verdict"]
        assert len(tracks(page)) == 8
        assert tracks(page).items() <= levels.items()
    assert played.json("audit")["errors"] == []


def test_every_button_of_an_attack_is_on_a_phones_first_screen_and_a_double_tap_counts_once(room, server):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red")
    phone = room.join(server.sam)
    # All in one instant, since the stream's first event draws the panel again.
    boxes = phone.evaluate("""() => [...document.querySelectorAll(".asking [data-say]")]
        .filter((button) => button.checkVisibility()).map((button) => button.getBoundingClientRect().toJSON())""")
    assert len(boxes) >= 8
    for box in boxes:
        assert box["height"] >= 44
        assert box["y"] + box["height"] <= PHONE["height"]
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
    phone.locator('[data-say="jab head"]').evaluate("button => { button.click(); button.click() }")
    phone.wait_for_selector(".question.waiting")
    assert server.gm.state()["waiting"]["for"] == "blue"
    assert not phone.is_visible("dialog")


def test_real_dice_are_typed_on_a_pad_and_a_knockdown_fills_the_big_screen(room, server, played):
    server.gm.start(MAYA, DEE, dice="typed")
    server.gm.say("first red", "jab head", "slip")
    screen, phones = room.join(server.watch, DESKTOP), [room.join(server.sam), room.join(server.kim)]
    assert phones[0].locator(CHOICES).all_inner_texts() == [str(face) for face in range(1, 21)]
    tap(phones[0], "3")
    phones[1].wait_for_selector(".ring:has-text('throws a jab to the head') .question:has-text('to defend')")
    tap(phones[1], "17")
    assert "jab head 3 slip 17" in played.text("bout export 1")
    server.gm.say("down blue")
    assert DEE in screen.wait_for_selector("#shout.knockdown", state="attached").text_content()
    phones[1].wait_for_selector(".question:has-text('is DOWN!'):has-text('to beat the count')")


def test_a_knockdown_that_ringbook_rolls_fills_the_big_screen_too(room, server):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "hurt blue stamina 5")
    screen = room.join(server.watch, DESKTOP)
    server.gm.say("hook head 19 slip 2 check 1")
    assert "is DOWN" in screen.wait_for_selector("#shout.knockdown", state="attached").text_content()


def test_what_a_player_has_typed_and_chosen_outlives_a_refresh(room, server, played):
    played.json("boxer adjust", MAYA, "--career-points +6")
    phone = room.join(server.sam)
    phone.fill("[name='choice.focus']", "Iron chin")
    phone.select_option("[name='choice.ability']", "defense")
    played.json("train", MAYA, "speed")
    phone.wait_for_selector(".scores :text('1 of 3 XP')")
    phone.click("text=Take it")
    phone.wait_for_selector("dialog h2")
    assert {"focus": "Iron chin", "ability": "defense"}.items() <= played.sheet(MAYA)["specialties"][-1].items()


@pytest.mark.process
def test_pencil_hands_go_in_in_either_order(room, server, played):
    server.gm.did("start", pencil="true", red="Black Joe", blue="White Tiger", seats={"red": "Sam", "blue": "Kim"})
    red, blue = room.join(server.sam), room.join(server.kim)
    before = red.text_content("main")
    tap(blue, "scissors")
    server.restart()
    blue.reload()
    assert "Yours is in" in blue.text_content(".asking")
    caught_up([red], server.gm.state())
    assert red.text_content("main") == before
    tap(red, "rock")
    red.wait_for_selector(".story-so-far .roll.red")
    assert "rock scissors" in played.text("bout export 1")


def test_users_text_stays_text(room, server, played):
    played.json("boxer rename", MAYA, HOSTILE)
    desk, screen = room.join(server.gm, DESKTOP), room.join(server.watch, DESKTOP)
    assert HOSTILE in desk.text_content("main")
    start(desk, HOSTILE, DEE)
    tap(desk, "initiative")
    desk.fill("#notation input", 'deduct red 1 "<b id=bold>low</b>"')
    desk.keyboard.press("Enter")
    screen.wait_for_selector("text=<b id=bold>low</b>")
    desk.fill("#notation input", "<img src=y>")
    with desk.expect_console_message():  # the refusal's status
        desk.keyboard.press("Enter")
    assert "<img" in desk.wait_for_selector("dialog .doubt").text_content()
    assert "422" in room.trouble.pop()
    for page in (desk, screen):
        assert page.text_content(".side.red h3").strip() == HOSTILE
        assert not page.locator("img, #bold").count()


def test_a_player_who_is_reading_the_league_is_called_to_their_corner(room, server):
    phone = room.join(server.sam)
    go(phone, "rankings.html")
    server.gm.start(MAYA, DEE)
    server.gm.say("first red")
    phone.click("#call:has-text('Your move')")
    phone.wait_for_selector('[data-say="jab head"]')


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_is_wider_than_a_phone_and_axe_finds_nothing_serious(room, server, scheme):
    if not (axe := os.environ.get("RINGBOOK_AXE")):
        pytest.skip("RINGBOOK_AXE does not name axe-core's axe.min.js")
    script = Path(axe).read_text("utf-8")
    server.gm.start(MAYA, DEE)
    server.gm.say("first red", "jab head 18 slip 2")
    desk_pages = ("desk", "start", "form", "find", "files", "log", "links", "table", "screen")
    for caller, names in ((server.gm, desk_pages), (server.kim, ("corner",))):
        page = room.join(caller, color_scheme=scheme, reduced_motion="reduce")
        for name in names:
            go(page, f"{name}.html?bout=1&do=bout+result")
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name
            page.evaluate(script)
            found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], name
