"""A GM who never opens a terminal, in Chromium."""

from contextlib import closing

import pytest

from tests.cli.server.room import Room, go
from tests.gm import DEE, MAYA
from tests.served import Server

SCORES = {"power": "15", "speed": "14", "footwork": "13", "defense": "12", "conditioning": "10", "ring_iq": "8"}


def send(page, button=".command button.main", **values):
    for name, value in values.items():
        named = f'.command [name="{name}"]:enabled'
        if (option := page.locator(f'{named}:is([type=radio], [type=checkbox])[value="{value}"]')).count():
            option.check()
        elif (control := page.locator(f"{named}:not([type=radio])").first).evaluate("each => each.matches('select')"):
            control.select_option(value)
        else:
            control.fill(value)
    page.click(button)


def written(page):
    """Return what a write's dialog says. It is left open, since closing it may leave the page at any moment."""
    page.wait_for_selector("dialog:has(.kicker:text-matches('^Entry'))")
    return page.text_content("dialog")


def confirm(page):
    page.press("dialog button.main", "Enter")


def test_from_an_empty_league_through_a_title_fight_to_its_correction_a_month_later(browser, empty):
    with Server(empty) as server, closing(Room(browser, server)) as room:
        desk = room.join(server.gm)

        def from_the_desk(action, **values):
            go(desk, "desk.html")
            desk.click(f"a.button:text-is('{action}')")
            send(desk, **values)
            return written(desk)

        assert "What is next" in desk.text_content("main")
        from_the_desk("Set the calendar", today="2024-01-06")
        for name in ("Ada", "Bo"):
            specialty = {"specialty[].focus": "Jab", "specialty[].ability": "speed"}
            from_the_desk("New boxer", name=name, weight="145", player="Sam", **SCORES, **specialty)
        go(desk, "titles.html")
        desk.click("a.button:text-is('New belt')")
        send(desk, name="Crown", division="Welterweight")
        written(desk)
        from_the_desk("Book a bout", red="Ada", blue="Bo", name="Gala", on="2024-02-03", **{"title[]": "Crown"})
        go(desk, "desk.html")
        desk.click("button:text-is('Next card')")
        written(desk)
        assert "gains Crown" in from_the_desk("Result", winner="Ada", method="ko", round="3")
        go(desk, "form.html?do=calendar+advance")
        send(desk, step="30d")
        written(desk)

        go(desk, "find.html?q=ada+crown+ko")
        desk.click("a:text-is('Correct')")
        send(desk, winner="Bo")
        desk.wait_for_selector("dialog :text('gains Crown')")
        assert empty.reigns("Crown") == [("Ada", 0, True)]
        confirm(desk)
        written(desk)
        assert room.trouble == []
    assert empty.reigns("Crown") == [("Bo", 0, True)]
    assert [empty.json("bout show 1")[key] for key in ("date", "round", "card")] == ["2024-02-03", 3, "Gala"]


@pytest.fixture
def desk(browser, server):
    with closing(Room(browser, server)) as room:
        yield room.join(server.gm)


def test_a_refusal_shows_at_its_field_and_keeps_what_was_typed(desk):
    go(desk, "form.html?do=bout+result")
    send(desk, red=MAYA, blue=DEE, winner=DEE, round="2")
    assert "“Method”" in desk.wait_for_selector("[data-field=method] + .fault").text_content()
    assert desk.input_value("[name=round]") == "2"


def test_a_lost_reply_and_a_second_press_make_one_bout(desk, played):
    def lose(route):
        route.fetch()
        route.abort()

    go(desk, "form.html?do=bout+result")
    desk.route("**/do/bout-result", lose, times=1)
    send(desk, red=MAYA, blue=DEE, winner=DEE)
    desk.wait_for_selector("dialog :text('did not answer')")
    desk.keyboard.press("Escape")
    send(desk)
    assert "Bout 1" in written(desk)
    assert len(played.json("bout list")) == 1


def test_a_double_tap_on_undo_leaves_its_preview_up(desk, played):
    entry = played.win(MAYA, DEE)["entry"]
    go(desk, "log.html")
    # The second tap comes in the very instant in which the preview opens.
    desk.evaluate("""() => new MutationObserver(() => {
        const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1});
        window.wasIgnored = !document.querySelector("dialog button.main").dispatchEvent(tap);
    }).observe(document.querySelector("dialog"), {attributes: true})""")
    desk.click(f"[aria-label='Undo entry {entry}']")
    desk.wait_for_selector("dialog button.main")
    assert desk.evaluate("wasIgnored")
    assert len(played.json("bout list")) == 1


def test_a_cleared_field_is_unset_and_an_edit_stores_only_its_changes(desk, played):
    played.belt()
    played.win(MAYA, DEE, "--title Belt")
    go(desk, "form.html?entry=b1")
    desk.uncheck("[name='title[]']")
    send(desk)
    confirm(desk)
    written(desk)
    assert played.reigns() == []
    go(desk, f"form.html?do=boxer+edit&name={MAYA}")
    send(desk, gym="Dock", player="")
    written(desk)
    assert played.json("log --entry", played.json("log")[-1]["entry"])["events"][0]["data"]["story"] == {
        "gym": "Dock",
        "player": "",
    }
