"""A bout's replay on the published site: its words, and its page in a real Chromium at a phone's size."""

import json
import re
from html import unescape

import pytest

from tests.gm import DEE, EXAMPLES, GM, MAYA
from tests.manual import squeezed

HOSTILE = """</script><img src=x onerror="window.hit=1">"""
LONG_RED, LONG_BLUE = "Maximiliana Wolfeschlegelsteinhausenbergerdorff", "Bartholomew Montgomery-Featherstonehaugh III"
DESKTOP = {"width": 1200, "height": 900}

# The most that one moment can hold: a technique, four rolls of two dice, conditions, bonuses and a knockdown.
CROWDED = f"""
red: {LONG_RED}
blue: {LONG_BLUE}
rounds: 3
rule: check-at 12
technique: red "The long way round to the liver" punch hook power stamina 4 health 6 accuracy -1 cost 1
technique: blue "Clinch" contest power power opponent -2 speed round
condition: blue "cut over the left eye" speed:-1 conditioning:-1 defense:-1
condition: red "sore hand" power:-1

initiative 14 9
red technique "The long way round to the liver" body advantage 6 20 bonus +2 block disadvantage 8 3 bonus -1 \
check disadvantage 2 9 bonus +1 count advantage 19 4 bonus +1
# {"The crowd is on its feet, and stays there. " * 12}
blue skip
red reposition inside footwork 12 ring-iq 7
blue technique "Clinch" 17 4
effect blue "</script><i>dazed" -1 speed,ring-iq bout
deduct red 1 "holding"
hurt red head 30 "a clash of heads"
heal red head 5
down red count 18 "a knee touched"
bell # {HOSTILE}
deduct blue 1 "a late blow"
corner blue power
first blue
clear red "sore hand"
recover
towel blue
"""

LAST_PUNCH = "sequences: 2\nrounds: 2\nfirst red\njab head 2 slip 9\ncross head 15 slip 8 # Right on the bell\nstop red"
ENDINGS = {
    "first red\nuppercut head 20 slip 2 check 1 count 1": "Dee Okafor was knocked down, and did not beat the count.",
    "first red\nhurt blue head 100": "Dee Okafor's Head is down to 0, which is a knockout.",
    "first red\nhurt blue body 100": "Dee Okafor's Body is down to 0, and they cannot go on.",
    "first red\ndown blue count 20\ndown blue count 20\ndown blue": (
        "Dee Okafor has been down 3 times, which ends a bout without a count."
    ),
    "first red\ntowel blue": "Dee Okafor's corner threw in the towel.",
    "first red\nstop blue": "The referee stepped in to protect Dee Okafor.",
    "first red\ndisqualify blue": "The referee disqualified Dee Okafor.",
    "no-contest": "The bout was called off, and nobody wins.",
    "first red\nbell\ncards": "The GM stopped the bout, so the judges add up the 1 round completed.",
}


def record(gm, lines):
    return gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\n{lines}")["bout"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replays")
    gm = GM.founding(folder / "league.ringbook")
    gm.json("import boxers", EXAMPLES / "boxers.csv")
    gm.add(LONG_RED)
    gm.add(LONG_BLUE)
    gm.bouts = {
        "annotated": gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout")["bout"],
        "crowded": gm.json("bout record -", input=CROWDED)["bout"],
        "last punch": record(gm, LAST_PUNCH),
        "long": record(gm, "rounds: 12\nsequences: 6\nseed: 1\n" + "jab head slip\njab body read\n" * 36),
        "pencil": gm.json("pencil sim", "Kamikaze Sansuki", "Black Joe", "--seed 1")["bout"],
    }
    gm.site = folder / "site"
    gm.json("publish", gm.site)
    return gm


@pytest.fixture
def watch(visit, published):
    return lambda bout, moment="", **options: visit(f"bouts/{published.bouts[bout]}.html{moment}", **options)


def moments(site, bout):
    """Each moment's sentences, by its id."""
    page = (site / "bouts" / f"{bout}.html").read_text("utf-8").replace("\n", " ")
    return {
        name: [squeezed(unescape(re.sub("<.*?>", "", line))) for line in re.findall("<p.*?>(.*?)</p>", told)]
        for name, told in re.findall(r'<li id="(\w+)">(.*?)</li>', page, re.DOTALL)
    }


def gauges(page):
    shown = {"red": {}, "blue": {}}
    read = "all => all.map(each => [each.dataset.side, each.dataset.track, each.querySelector('b').textContent])"
    for side, track, level in page.locator(".gauge").evaluate_all(read):
        shown[side][track] = int(level)
    return shown


def tracks(corners):
    return {side: {k: v for k, v in corner.items() if k != "knockdowns"} for side, corner in corners.items()}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def current(page):
    return page.inner_text("#report [aria-current] a")


def test_a_knockdown_is_told_in_a_players_words_with_where_its_dc_comes_from(published):
    told = moments(published.site, published.bouts["annotated"])
    assert next(lines for lines in told.values() if "uppercut" in lines[0]) == [
        "Maya Torres throws an uppercut to the body",
        "20 Maya Torres attacks +2 Power = 22",
        "9 Dee Okafor tries to read it +2 Ring IQ = 11",
        "Ahead by 11: a flush hit, worth 3 points.",
        "A natural 20 hits harder: Dee Okafor loses 5 Stamina and 14 Body.",
        "12 Dee Okafor tries to stay up +1 Conditioning = 13",
        "On 1 Stamina, staying up takes 14: a base of 12, +2 for the puncher's Power.",
        "Dee Okafor is DOWN!",
        "9 Dee Okafor tries to get up +1 Conditioning = 10",
        "Beats the count, which takes 10, but loses the next action.",
    ]


def test_the_cards_are_always_reds_first(published):
    told = moments(published.site, published.bouts["last punch"])
    assert told["bell1"][1:3] == [
        "The judges' card: Maya Torres 9, Dee Okafor 10.",
        "Points for punches: Maya Torres 0, Dee Okafor 2.",
    ]


def test_a_healing_is_told_as_no_more_than_there_was_room_for(gm, tmp_path):
    bout = record(gm, "first red\nhurt red head 2\nheal red head 5\nstop blue")
    gm.json("publish site")
    assert ["GM's ruling", "Maya Torres regains 2 Head, and has 100."] in moments(tmp_path / "site", bout).values()


def test_the_end_says_why_the_bout_ended(gm, tmp_path):
    reasons = {record(gm, f"rule: check-at 12\n{lines}"): reason for lines, reason in ENDINGS.items()}
    gm.json("publish site")
    assert {bout: moments(tmp_path / "site", bout)["end"][1] for bout in reasons} == reasons


def test_an_overturned_bout_ends_as_it_was_fought_and_says_what_became_of_it(gm, tmp_path):
    bout = record(gm, "first red\nstop blue")
    gm.json("bout overturn", bout, "--no-contest")
    gm.json("publish site")
    fought, _, since = moments(tmp_path / "site", bout)["end"]
    assert fought == "Maya Torres wins by referee's stoppage in round 1"
    assert since.endswith(f"{gm.json('bout show', bout)['verdict']}.")


def test_a_hidden_sheet_gives_away_no_modifier_total_margin_or_dc(gm, tmp_path):
    gm.json("boxer edit", DEE, "--player Sam")
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout")
    gm.json("publish site --hide sheets")
    told = moments(tmp_path / "site", 1)
    assert next(lines for lines in told.values() if "uppercut" in lines[0])[1:7] == [
        "20 Maya Torres attacks",
        "9 Dee Okafor tries to read it +2 Ring IQ = 11",
        "Ahead: a flush hit, worth 3 points.",
        "A natural 20 hits harder: Dee Okafor loses 5 Stamina and 14 Body.",
        "12 Dee Okafor tries to stay up +1 Conditioning = 13",
        "On 1 Stamina, staying up takes 12 plus the puncher's Power.",
    ]
    said = [line for lines in told.values() for line in lines]
    assert not [line for line in said if re.search(r"^\d+ Maya.*[=+−]| by \d|tie goes", line)]


@pytest.mark.parametrize("bout", ["annotated", "crowded", "last punch", "long", "pencil"])
def test_a_released_link_names_the_same_step_as_bout_replay(published, bout):
    number = published.bouts[bout]
    frames, ids = published.json("bout replay", number)["frames"], list(moments(published.site, number))
    assert [name for name in ids if name[0] == "m"] == [f"m{at}" for at in range(len(frames) + 1)]
    page = (published.site / "bouts" / f"{number}.html").read_text("utf-8")
    boards = json.loads(re.search('id="boards">(.*?)</script>', page)[1])
    for at, frame in enumerate(frames, 1):
        # A frame that takes in a bell is as things stand after that bell.
        index = ids.index(f"m{at}")
        bell = [near for near in range(index + 1, len(ids))[:2] if ids[near].startswith("bell")]
        levels = [level for corner in tracks(frame["corners"]).values() for level in corner.values()]
        assert levels in [boards[near][1] for near in (index, *bell)]


def test_the_bell_is_a_moment_of_its_own_after_the_punch_and_the_remark_on_it(watch, published):
    ids = list(moments(published.site, published.bouts["last punch"]))
    assert ids == ["m0", "m1", "m2", "m3", "m4", "bell1", "m5", "end"]
    page = watch("last punch", "#m3")
    assert "loses 2 Stamina" in page.inner_text("#now")
    assert gauges(page)["red"]["stamina"] == 5
    press(page, "Next")
    press(page, "Next")
    assert "The bell ends round 1" in page.inner_text("#now")
    assert gauges(page)["red"]["stamina"] == 7
    assert page.locator(".carded b").all_inner_texts() == ["9", "10"]
    page.wait_for_url("**#bell1")


EVERY_MOMENT = """() => {
  const [now, scrub] = ["now", "scrub"].map((id) => document.getElementById(id));
  const parts = [...document.querySelectorAll(".gauge, #now, .controls > *, #plot")];
  const places = () => parts.map((part) => part.getBoundingClientRect());
  const start = JSON.stringify(places()), faults = [];
  for (let at = 0; at <= scrub.max; at++) {
    if (at) document.querySelector("[data-go=on]").click();
    const inView = (box) => box.height && box.top >= 0 && box.left >= 0 && box.bottom <= 667 && box.right <= 375;
    if (!places().slice(0, -1).every(inView)) faults.push([at, "off the screen"]);
    if (now.scrollHeight > now.clientHeight || now.scrollWidth > now.clientWidth) faults.push([at, "overflows"]);
    if (JSON.stringify(places()) !== start) faults.push([at, "moved"]);
  }
  return faults;
}"""


@pytest.mark.parametrize("bout", ["annotated", "crowded", "long", "pencil"])
def test_every_moment_fits_a_phone_and_the_last_equals_bout_show(watch, published, bout):
    page, shown = watch(bout, "#m0"), published.json("bout show", published.bouts[bout])
    assert gauges(page) == shown["maxima"]
    assert page.evaluate(EVERY_MOMENT) == []
    assert current(page) == "End"
    assert gauges(page) == tracks(shown["corners"])
    assert page.evaluate("window.hit || document.images.length") == 0
    transcript = published.site / "bouts" / f"{shown['bout']}.bout"
    assert transcript.read_text("utf-8") == published.text("bout export", shown["bout"])


def test_every_touch_target_is_44_pixels(watch):
    sizes = "all => all.map(each => Math.min(each.offsetWidth, each.offsetHeight))"
    assert min(watch("annotated").locator(".controls > *, #report a").evaluate_all(sizes)) >= 44


def test_play_brings_the_dice_into_view_and_is_paced_by_content_and_speed(watch):
    page = watch("annotated")
    spy = "window.waits = []; window.setTimeout = (then, wait) => waits.push({then, wait}); 0"
    page.evaluate(spy)
    press(page, "Watch the bout")
    box = page.locator("#viewer").bounding_box()
    assert box["y"] >= 0
    assert box["y"] + box["height"] <= 667
    waits = {}
    while "DOWN" not in (told := page.inner_text("#now")):
        waits[told] = page.evaluate("waits.at(-1).wait")
        page.evaluate("waits.at(-1).then()")
    knockdown = page.evaluate("waits.at(-1).wait")
    assert knockdown > max(waits.values()) > 2 * min(waits.values())
    page.select_option("#speed", "4")
    assert page.evaluate("waits.at(-1).wait") == knockdown / 4
    press(page, "Pause")


def test_play_stops_at_the_end(watch):
    page = watch("last punch", "#bell1")
    page.select_option("#speed", "4")
    press(page, "Play")
    page.wait_for_url("**#end")
    assert page.get_by_role("button", name="Play").is_visible()


def test_share_gives_a_link_to_the_moment_by_whatever_the_browser_has(watch):
    page = watch("annotated", "#m3")
    press(page, "Next")
    page.evaluate("navigator.share = undefined; navigator.clipboard.writeText = async (url) => (window.given = url); 0")
    press(page, "Share")
    assert page.evaluate("given").endswith("bouts/1.html#m4")
    assert page.get_by_role("button", name="Copied").is_visible()
    press(page, "Next")
    page.evaluate("navigator.share = async ({url}) => (window.given = url); 0")
    press(page, "Share")
    assert page.evaluate("given").endswith("#m5")
    page.evaluate(
        "navigator.share = undefined; delete Navigator.prototype.clipboard; prompt = (_, url) => (given = url); 0"
    )
    press(page, "Next")
    press(page, "Share")
    assert page.evaluate("given").endswith("#m6")


def test_a_click_on_a_row_moves_neither_the_list_nor_the_page(watch):
    page = watch("long", viewport=DESKTOP)
    row = page.locator("#report .told").nth(20)
    row.scroll_into_view_if_needed()
    place = row.bounding_box()
    row.click()
    assert row.bounding_box() == place
    assert page.text_content("#now") == row.text_content()


def test_back_returns_to_the_moment_before_a_link(watch):
    page = watch("annotated", viewport=DESKTOP)
    page.click("#report a[href='#m2']")
    page.wait_for_function("document.getElementById('scrub').value == 2")
    page.go_back()
    page.wait_for_function("document.getElementById('scrub').value == 0")


def test_end_scrolls_the_page_unless_the_replay_has_the_focus(watch):
    page = watch("annotated")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("End")
    page.wait_for_function("scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
    assert current(page) == "1"
    page.focus("#now")
    page.keyboard.press("End")
    assert current(page) == "End"


def test_a_scrub_changes_the_address_once(watch):
    page = watch("long")
    page.evaluate("""() => {
      const [scrub, replace] = [document.getElementById("scrub"), history.replaceState.bind(history)];
      window.changes = 0;
      history.replaceState = (...given) => (changes++, replace(...given));
      for (let at = 1; at <= 5; at++) (scrub.value = at), scrub.dispatchEvent(new Event("input"));
    }""")
    page.wait_for_url("**#m5")
    assert page.evaluate("changes") == 1


def test_without_javascript_a_bout_is_still_a_report(watch, published):
    page = watch("annotated", "#m9", java_script_enabled=False)
    text = " ".join(page.inner_text("#report").split()).casefold()
    told = moments(published.site, published.bouts["annotated"])
    assert all(" ".join(line.split()).casefold() in text for lines in told.values() for line in lines)
    assert 0 <= round(page.locator("#m9").bounding_box()["y"]) < 667
    assert not page.locator(".controls").first.is_visible()
