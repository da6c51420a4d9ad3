"""In Chromium, a double click writes once, and a second tab asks before it repeats the first."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.cli.server.room import DESKTOP, Room, go
from tests.gm import DEE, MAYA
from tests.served import PATIENCE

GAPS = (60, 100, 140, 180)  # milliseconds between the two clicks
AGAIN = "dialog button:text('Write it all the same')"
# The page hears each answer only when the test lets it, so that the stream always redraws the button first.
HOLD_ANSWERS = """() => {
    const [send, heard] = [fetch, new Promise((done) => (window.release = done))];
    window.posts = 0;
    window.fetch = async (...request) => {
        window.posts += request[0] !== "do/looked"; // which a corner sends by itself
        return (await Promise.all([send(...request), heard]))[0];
    };
}"""


@pytest.fixture
def room(browser, server, played):
    played.json("calendar set 2030-01-05")
    with closing(Room(browser, server)) as opened:
        yield opened
    assert opened.trouble == []


def today(gm):
    return gm.json("status")["today"]


def middle_of(page, selector):
    """All in one instant, since the stream's first event draws the part again."""
    return page.eval_on_selector(
        selector,
        """button => {
            button.scrollIntoView({ block: "nearest", behavior: "instant" });
            const { x, y, width, height } = button.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }""",
    )


def posts_of_a_double_click(page, selector, gap):
    """How many requests two clicks make, when the button's part is redrawn between them.

    The page's clock is stopped, so that the clicks are `gap` apart however busy the machine is.
    """
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    place, drawn = middle_of(page, selector), page.inner_text("main")
    page.evaluate(HOLD_ANSWERS)
    page.mouse.click(*place)
    expect(page.locator("main")).not_to_have_text(drawn, use_inner_text=True, timeout=1000 * PATIENCE)
    page.clock.run_for(gap)
    page.mouse.click(*place)
    page.clock.resume()
    page.evaluate("release()")
    page.wait_for_selector("dialog h2, #brief span")
    return page.evaluate("posts")


@pytest.mark.parametrize("gap", GAPS)
def test_a_double_click_moves_the_calendar_one_day(room, server, played, gap):
    desk = room.join(server.gm, DESKTOP)
    assert posts_of_a_double_click(desk, "text=A day on", gap) == 1
    assert today(played) == "2030-01-06"


def test_a_double_click_does_not_approve_the_request_that_moves_up(room, server, played):
    for player, boxer in ((server.sam, MAYA), (server.kim, DEE)):
        player.command("weigh-in", boxer, "146")
    desk = room.join(server.gm, DESKTOP | {"height": 2000})
    assert posts_of_a_double_click(desk, "button:text('Approve')", GAPS[0]) == 1
    assert len(played.json("status")["requests"]) == 1


def test_a_double_tap_in_a_corner_clears_one_thing(room, server, played):
    played.json("regimen set", MAYA, "speed")
    played.json("plan set", MAYA, "--like slugger")
    phone = room.join(server.sam)
    assert posts_of_a_double_click(phone, "button:text('Clear')", GAPS[-1]) == 1
    assert played.sheet(MAYA)["plan"]


def test_a_second_enter_on_a_redrawn_button_sends_nothing(room, server):
    desk = room.join(server.gm, DESKTOP)
    desk.evaluate(HOLD_ANSWERS)
    desk.press("text=A day on", "Enter")
    desk.wait_for_selector(".today [datetime='2030-01-06']")
    desk.press("text=A day on", "Enter")
    assert desk.evaluate("posts") == 1


def test_a_tab_can_repeat_its_own_write_unasked(room, server, played):
    desk = room.join(server.gm, DESKTOP)
    for _ in range(2):
        desk.press("text=A day on", "Enter")
        desk.wait_for_selector("dialog[open] .kicker:has-text('Entry')")
        desk.keyboard.press("Escape")
    assert today(played) == "2030-01-07"


def test_a_second_tabs_day_on_asks_though_the_tab_has_caught_up(room, server, played):
    first, second = (room.join(server.gm, DESKTOP) for _ in range(2))
    first.click("text=A day on")
    second.wait_for_selector(".today [datetime='2030-01-06']")
    second.click("text=A day on")
    second.wait_for_selector(AGAIN)
    assert today(played) == "2030-01-06"
    second.press(AGAIN, "Enter")
    second.wait_for_selector("dialog .kicker:has-text('Entry')")
    assert today(played) == "2030-01-07"


@pytest.mark.parametrize(
    ("address", "form"), [("form.html?do=bout+result&winner=Maya+Torres&", ".command"), ("start.html?", "#start")]
)
def test_a_second_tabs_bout_asks_and_keeps_what_was_filled_in(room, server, played, address, form):
    first, second = tabs = [room.join(server.gm, DESKTOP) for _ in range(2)]
    for tab in tabs:
        go(tab, f"{address}red={MAYA}")
        tab.select_option(f"{form} [name=blue]", DEE)
    second.evaluate("window.news = 0; document.addEventListener('live', () => news++)")
    first.click(f"{form} button.main")
    first.wait_for_selector("dialog h2, .ring")
    second.wait_for_function("news")
    second.click(f"{form} button.main")
    second.wait_for_selector(AGAIN)
    assert len(played.json("bout list")) == 1
    assert second.input_value(f"{form} [name=blue]") == DEE
