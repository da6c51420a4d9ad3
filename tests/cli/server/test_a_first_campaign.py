"""A new GM on a phone's screen, in Chromium: from an empty folder to a title defense, and each page on the way."""

import os
import time
from contextlib import closing
from pathlib import Path

import pytest

from cli.server.desk.actions import action
from tests.cli.server.reading import terminal_talk
from tests.cli.server.room import PHONE, Room, go
from tests.cli.server.test_a_gms_year import SCORES, send, written
from tests.gm import DEE, GM, MAYA, SEAN
from tests.served import Server

MOST_EVENINGS = 30


def close(page):
    """Close a write's dialog by the keyboard, since a tap this soon would be taken for the rest of a double tap."""
    assert terminal_talk(written(page)) == []
    page.keyboard.press("Escape")


def press(page, selector):
    page.locator(selector).first.press("Enter")


def defenses_of(league, name):
    return sum(title["defenses"] for title in league.json("title list") if title["holder"] == name)


def win_a_bout(desk):
    """Book the title fight that the desk proposes, or else the safest offer. Go to its night, and enter a win."""
    go(desk, "desk.html")
    if desk.locator("button:text-is('Book it')").count():
        press(desk, "button:text-is('Book it')")
    else:
        press(desk, "a:text-is('Offers')")
        press(desk, ".offer button:text-is('Book it')")
    press(desk, "button:text-is('Next card')")
    desk.wait_for_selector("dialog .digest button:text-is('Copy')")
    close(desk)
    press(desk, "a:text-is('Result')")
    send(desk, winner="Ada Quinn", method="ko", round="2")
    close(desk)
    desk.wait_for_selector(".today")


def test_from_an_empty_folder_to_a_players_first_title_defense(browser):
    league = GM("league.ringbook")
    with Server(league) as server, closing(Room(browser, server)) as room:
        desk = room.join(server.gm)
        send(desk, name="Harbour League", today="1926-09-23", players="Sam")
        assert "Sam" in desk.wait_for_selector(".codes section:has(svg)").text_content()
        desk.click("text=To the desk")
        desk.click("a:text-is('New boxer') >> nth=0")
        specialty = {"specialty[].focus": "Jab", "specialty[].ability": "speed"}
        send(desk, name="Ada Quinn", weight="145", player="Sam", **SCORES, **specialty)
        close(desk)
        desk.wait_for_selector(".today")
        for _ in range(MOST_EVENINGS):
            win_a_bout(desk)
            if defenses_of(league, "Ada Quinn"):
                break
        assert room.trouble == []
    assert defenses_of(league, "Ada Quinn") == 1


@pytest.fixture
def desk(browser, server):
    with closing(Room(browser, server)) as room:
        yield room.join(server.gm)


def test_a_way_out_leads_back_to_the_form_as_it_was_filled_in(desk, played):
    played.json("weigh-in", SEAN, "200")
    desk.click("a:text-is('Book a bout')")
    send(desk, red=SEAN, blue=DEE, name="Gala", on="2090-01-07")
    desk.click(".fault a:text-is('Weigh in')")
    send(desk, weight="146")
    close(desk)
    desk.locator("[name='purse[].amount']").first.fill("5,000")
    send(desk)
    close(desk)
    desk.wait_for_selector(".today")
    assert played.json("card show Gala")["bouts"][0]["purses"] == {"red": 5000}


def test_a_card_is_built_from_a_list_that_stays(desk, played):
    desk.click("a:text-is('Build a card')")
    desk.click("a:text-is('New card')")
    send(desk)
    for left in (1, 0):
        press(desk, "button:text-is('Book')")
        desk.wait_for_function("left => document.querySelectorAll('[data-do=card-book]').length === left", arg=left)
    assert not desk.is_visible("dialog")
    assert len(played.json("card show", "Fight Night 1")["bouts"]) == 2


def test_a_rule_is_tried_in_the_lab_and_then_adopted(desk, played):
    go(desk, "house-rules.html")
    desk.click("summary:text-is('More')")
    desk.fill("[name=bouts]", "8")
    desk.click("summary:text-is('In the ring')")
    desk.fill("#value-stamina", "12")
    desk.click("[aria-label='Try stamina']")
    press(desk, "[data-report] button:text-is('Adopt')")
    close(desk)
    assert {rule["key"]: rule["value"] for rule in played.json("rules")}["stamina"] == "12"


def test_a_file_that_is_mended_meanwhile_is_chosen_again_and_keeps_its_answers(desk, played, tmp_path):
    rows = f"Date,Red,Blue,Winner\n2024-01-06,Maya Tores,{DEE},Maya Tores\n2024-13-45,{MAYA},{DEE},{DEE}\n"
    (sheet := tmp_path / "results.csv").write_text(rows, "utf-8")
    go(desk, "files.html")
    desk.set_input_files("#file", sheet)
    who = desk.wait_for_selector("[name='names[].answer']")
    sheet.write_text(rows.replace("13-45", "02-03"), "utf-8")
    os.utime(sheet, (time.time() + 5,) * 2)
    who.select_option(label=f"This is {MAYA}")
    assert "has changed" in desk.wait_for_selector("#trouble").text_content()
    desk.set_input_files("#file", sheet)
    desk.dblclick("#confirm button")
    desk.wait_for_selector("#conversation :text('Undo')")
    assert played.record(MAYA) == "1-1-0"


def check(page, script, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name
    page.evaluate(script)
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], name


@pytest.fixture
def axe():
    if not (path := os.environ.get("RINGBOOK_AXE")):
        pytest.skip("RINGBOOK_AXE does not name axe-core's axe.min.js")
    return Path(path).read_text("utf-8")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_of_the_desks_pages_fits_a_phone_and_passes_axe(browser, demo, axe, scheme, tmp_path):
    rival, own = demo.sheet(MAYA)["story"]["rival"], {"name": MAYA}
    cup = demo.json("tournament create Cup --kind knockout", MAYA, rival)["tournament"]["id"]
    demo.json("card create Gala --on 6w")
    forms = {
        "boxer add": {},
        "card book": {"red": MAYA},
        "bout result": {"red": MAYA},
        "tournament sim": {"name": "Cup"},
    }
    forms |= dict.fromkeys(("condition add", "tally", "explain", "offers", "boxer stats", "boxer timeline"), own)
    forms |= {"odds": {"red": MAYA, "blue": rival, "trials": 8}, "h2h": {"one": MAYA, "other": rival}, "digest": {}}
    pages = ["desk.html", "matchmaker.html", "ready.html", f"tournaments/{cup}.html", "rankings.html?on=2024-06-01"]
    (sheet := tmp_path / "results.csv").write_text(
        f"Date,Red,Blue,Winner\n2024-01-06,Maya Tores,{rival},{rival}\n", "utf-8"
    )
    with Server(demo) as server, closing(Room(browser, server)) as room:
        desk = room.join(server.gm, color_scheme=scheme, reduced_motion="reduce")
        base = desk.url.rpartition("/")[0]
        for address in (*pages, *(action(name, values).address for name, values in forms.items())):
            desk.goto(f"{base}/{address}")
            check(desk, axe, address)
        go(desk, "files.html")
        desk.set_input_files("#file", sheet)
        desk.wait_for_selector("#answers")
        check(desk, axe, "an import")
        go(desk, "house-rules.html")
        desk.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        send(desk, bouts="8", preset="styles")
        desk.wait_for_selector(".chances")
        check(desk, axe, "the lab")
        assert room.trouble == []


def test_the_welcome_page_fits_a_phone_and_passes_axe(browser, axe):
    with Server(GM("league.ringbook")) as server, closing(Room(browser, server)) as room:
        check(room.join(server.gm), axe, "welcome")
