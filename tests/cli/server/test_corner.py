"""The brief that opens a player's corner: what to do, what is next, and what has happened."""

import html
import os
import re
import shutil
from pathlib import Path

import pytest

from cli.server.ringside import looks
from tests.cli.server.room import PHONE, go, tap
from tests.cli.server.test_requests import NEW, asks
from tests.gm import DEE, MAYA, SEAN, YUKI
from tests.served import Server


@pytest.fixture(autouse=True)
def in_2031(played):
    played.json("calendar set 2031-01-04")


def section(caller, name):
    """The words of one of the brief's three lists."""
    markup = re.search(rf'(?s)<section class="{name}">(.*?)</section>', caller.page("corner.html").text)[1]
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def a_month_goes_by(server, played):
    """Maya is knocked out, falls a place, gains a score, loses one bout to a scratch and reaches a fight night."""
    played.win(MAYA, SEAN)
    played.json("regimen set", MAYA, "ring-iq")
    played.json("card book Gala", MAYA, YUKI, "--on 2031-02-06")
    played.json("card book Spring", MAYA, SEAN, "--on 2031-04-05")
    server.sam.did("looked", clears=True)
    played.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nfirst blue\nhurt red head 99\nhook head 19 slip 2")
    played.json("card scratch Spring", SEAN, "--because", "a bad back")
    played.json("request decline", asks(server.sam, "weigh-in", MAYA, 160), "--because", "too heavy")
    played.json("calendar advance 33d")


def test_a_player_who_comes_back_is_told_what_happened_and_what_is_next(server, played):
    ring_iq = played.sheet(MAYA)["scores"]["ring-iq"]
    a_month_goes_by(server, played)
    assert section(server.sam, "to-do") == "To do Today is Thu 6 Feb 2031 Nothing waits for you."
    assert section(server.sam, "coming").startswith(f"Next Tonight: v {YUKI} Gala")
    news = section(server.sam, "lately")
    for told in (
        f"Lost to {DEE} by KO in round 1",
        played.json("bout recap 2")["text"].splitlines()[-1],
        "Down from #1 to #2",
        f"Ring IQ {ring_iq} → {ring_iq + 1}",
        f"The bout with {SEAN} is off",
        "a bad back",
        f"Declined: {MAYA} weighs in at 160 lb “too heavy”",
    ):
        assert told in news
    assert f"Beat {SEAN}" not in news


def test_news_outlasts_reloads_other_writes_and_a_restart_until_it_is_cleared_or_the_visit_ends(
    server, played, monkeypatch
):
    server.sam.did("looked")
    played.win(MAYA, DEE)
    server.sam.did("looked")
    played.win(SEAN, YUKI)
    server.restart()
    assert f"Beat {DEE}" in section(server.sam, "lately")
    server.sam.did("looked", clears=True)
    assert "Nothing new" in section(server.sam, "lately")
    played.win(MAYA, SEAN)
    server.sam.did("looked")
    played.win(YUKI, MAYA)
    server.sam.post("looked", version="of an old tab", clears=True)
    monkeypatch.setattr(looks, "AWAY", 0)
    assert re.findall("Beat|Lost to", section(server.sam, "lately")) == ["Lost to"]


def test_a_first_look_and_one_after_a_restored_backup_begin_with_the_last_bout(server, played, tmp_path):
    played.win(DEE, MAYA)
    played.json("calendar advance 20w")
    played.json("backup", tmp_path / "copy.ringbook")
    assert f"Lost to {DEE}" in section(server.sam, "lately")
    played.win(MAYA, SEAN)
    server.sam.did("looked", clears=True)
    shutil.move(tmp_path / "copy.ringbook", played.path)
    assert f"Lost to {DEE}" in section(server.sam, "lately")


def test_a_correction_and_each_change_to_a_booking_is_news(server, played):
    played.win(MAYA, DEE)
    played.win(MAYA, SEAN)
    for card, day in (("A", "1w"), ("B", "5w"), ("C", "9w")):
        played.json("card book", card, MAYA, DEE, "--on", day)
    played.json("card book A", SEAN, YUKI)
    server.sam.did("looked", clears=True)
    played.json("card scratch A", SEAN)
    assert "Nothing new" in section(server.sam, "lately")
    for words in (("undo b1",), ("amend b2 --winner", SEAN), ("card swap A", DEE, YUKI), ("card move B --on 6w",)):
        played.json(*words)
    played.json("card cancel A")
    news = section(server.sam, "lately")
    for told in (
        "Taken back: Bout 1",
        f"Corrected: Lost to {SEAN}",
        "stands in for",
        "B is moved",
        f"with {YUKI} is off",
    ):
        assert told in news
    assert section(server.sam, "coming").count(f"v {DEE}") == 2


def test_the_news_keeps_secrets_and_waits_for_what_is_dated_ahead(played):
    with Server(played, "--hide notes") as server:
        sam = server.players["Sam"]
        played.json("card book Gala", MAYA, DEE, "--on 9w")
        sam.did("looked", clears=True)
        played.json("journal add SECRETline --secret --boxer", MAYA)
        played.json("tally", MAYA, "SECRETdebt", 5, "--secret")
        played.json("condition add", DEE, "SECRETcut", "--out --secret")
        played.json("card move Gala --on 10w --because SECRETreason")
        played.json("condition add", MAYA, "own rib", "--secret")
        played.win(MAYA, SEAN, "--date 2031-01-20")
        sam.did("looked")
        assert not re.search("SECRET|Beat", sam.page("corner.html").text)
        assert "own rib" in section(sam, "lately")
        sam.did("looked", clears=True)
        played.json("calendar set 2031-01-20")
        assert f"Beat {SEAN}" in section(sam, "lately")


def test_an_answer_is_news_however_many_newer_requests_were_answered_first(server, played):
    first, *later = (asks(server.sam, "boxer edit", MAYA, "--age", age) for age in range(20, 28))
    played.json("request approve", *later)
    server.sam.did("looked", clears=True)
    played.json("request decline", first, "--because", "too young")
    assert "too young" in section(server.sam, "lately")


def test_the_corner_opens_on_the_bout_that_waits_for_its_player(server):
    server.gm.start(MAYA, DEE, pace="rounds")
    server.gm.start(MAYA, SEAN, pace="rounds")
    server.sam.say("plan", bout=2)
    assert f"Your move {MAYA} v {DEE}" in section(server.sam, "to-do")
    assert 'data-bout="1"' in server.sam.page("corner.html").text
    assert f"Your move in {MAYA} v {DEE}" in server.sam.page("corner.html?bout=2").text


def test_a_newcomer_is_asked_for_a_boxer_only_while_none_waits(played):
    with Server(played, "--invite Pat") as server:
        pat = server.players["Pat"]
        assert "Make your boxer" in section(pat, "to-do")
        number = asks(pat, NEW)
        assert "Make your boxer" not in pat.page("corner.html").text
        assert "A new boxer, Ada Waits for the GM" in section(pat, "coming")
        played.json("request decline", number)
        assert "Mend your boxer" in section(pat, "to-do")


def test_all_three_answers_are_on_a_phones_first_screen_however_much_there_is_to_tell(room, server, played):
    a_month_goes_by(server, played)
    played.json("boxer adjust", MAYA, "--career-points +6")
    played.json("card book Summer", MAYA, SEAN, "--on 20w")
    for caller, boxer in ((server.kim, DEE), (server.lee, SEAN)):
        asks(caller, "card book Grudge", boxer, MAYA, "--on 9w")
    server.gm.start(MAYA, DEE, pace="rounds")
    phone = room.join(server.sam)
    bottoms = phone.evaluate("""() => [...document.querySelectorAll(".brief section > *")]
        .map((each) => each.getBoundingClientRect().bottom)""")
    assert max(bottoms) <= PHONE["height"]
    assert phone.evaluate("scrollY") == 0
    phone.click("text=Got it")
    phone.wait_for_selector("text=Nothing new")


def test_a_new_boxer_outlives_a_reload_and_is_mended_from_where_it_was_left(room, server, played):
    number = asks(server.sam, NEW, "--stake Bakery --secret stake")
    played.json("request decline", number, "--because", "another name, please")
    phone = room.join(server.sam)
    phone.click(".brief a:text('Mend')")
    phone.wait_for_selector("#follows:has-text('Welterweight')")
    assert "another name, please" in phone.text_content("main")
    phone.fill("[name=name]", "Bo")
    phone.reload()
    phone.click(".command .main")
    phone.wait_for_selector("dialog :text('Sent to the GM')")
    played.json("request approve", played.json("request list")[0]["request"])
    sheet = played.sheet("Bo")
    assert (sheet["scores"]["speed"], sheet["story"]["stake"], sheet["secret"]) == (16, "Bakery", ["stake"])


def test_the_story_form_shows_whole_sentences_and_secrets_and_mends_a_declined_change(room, server, played):
    sentence = "To pay off the bakery that her mother lost in the flood, and to buy back the ovens one by one"
    played.json("boxer edit", MAYA, "--stake", sentence, "--secret stake --hometown Cork")
    played.json("request decline", asks(server.sam, "boxer edit", MAYA, "--gym Dock --secret gym"))
    phone = room.join(server.sam)
    phone.click(".brief a:text('Mend')")
    assert phone.locator("[name=stake]").evaluate("each => each.scrollHeight <= each.clientHeight")
    assert phone.locator("[data-field]:has(.secret)").get_attribute("data-field") == "stake"
    phone.check("[name='reveal[]']")
    phone.click(".command .main")
    phone.wait_for_selector("dialog :text('Sent to the GM')")
    assert played.json("request list")[0]["summary"] == f"{MAYA}'s story; gym: Dock; gym kept secret; stake revealed"


BROKEN_WORDS = """() => { const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = [], range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".unseen, noscript") || !text.parentElement.checkVisibility()) continue;
        for (const word of text.data.matchAll(/[A-Za-z]{2,}/g)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken }"""


def test_at_double_zoom_no_word_breaks_no_page_is_too_wide_and_nothing_covers_the_focus(room, server, played):
    a_month_goes_by(server, played)
    played.json("plan set", MAYA, "--like out-boxer")
    asks(server.kim, "card book Grudge", DEE, MAYA, "--on 9w")
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    server.gm.say("plan", "plan", bout=3)
    phone = room.join(server.sam, {"width": 188, "height": 334})
    assert phone.locator(".whole-round li:visible").count() > 1
    for page in ("corner.html", *(f"ask.html?do={do}" for do in ("card+book", "boxer+edit", "plan+set")), "make.html"):
        go(phone, page)
        assert phone.evaluate(BROKEN_WORDS) == [], page
        assert phone.evaluate("document.documentElement.scrollWidth") <= 188, page
    for _ in range(25):
        phone.keyboard.press("Tab")
        assert phone.evaluate("""() => { const box = document.activeElement.getBoundingClientRect();
            const y = (Math.max(0, box.top) + Math.min(innerHeight, box.bottom)) / 2;
            return document.activeElement.contains(document.elementFromPoint(box.left + 5, y)) }""")


def test_a_tap_needs_no_abort_signal_timeout_and_wakes_the_sound_of_a_phone_that_has_locked(room, server):
    server.gm.start(MAYA, DEE)
    server.gm.say("first red")
    phone = room.join(server.sam)
    phone.evaluate("""() => { delete AbortSignal.timeout;
        window.AudioContext = class extends AudioContext { constructor() { super(); window.sound = this } } }""")
    phone.click(".situation")
    phone.evaluate("sound.suspend()")
    tap(phone, "jab head")
    phone.wait_for_function("() => sound.state === 'running'")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_corner_or_its_forms(room, server, played, scheme):
    if not (axe := os.environ.get("RINGBOOK_AXE")):
        pytest.skip("RINGBOOK_AXE does not name axe-core's axe.min.js")
    a_month_goes_by(server, played)
    asks(server.kim, "card book Grudge", DEE, MAYA, "--on 9w")
    server.gm.start(MAYA, DEE, pace="rounds", seed=1)
    server.gm.say("plan", "plan", bout=3)
    phone = room.join(server.sam, color_scheme=scheme, reduced_motion="reduce")
    forms = (f"ask.html?do={do}" for do in ("card+book", "boxer+edit", "weigh-in", "plan+set"))
    for page in ("corner.html", "make.html", *forms):
        go(phone, page)
        phone.evaluate(Path(axe).read_text("utf-8"))
        found = phone.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], page
