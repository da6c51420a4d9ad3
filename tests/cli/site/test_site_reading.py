"""The site as a reader meets it in Chromium: its menu, its search, its words, its printing and its accessibility."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.gm import GM, MAYA

MONTY, CUP = "Maximiliana Featherstone Montgomery", "Intercontinental Invitational"

# Each word or score whose letters lie on more than one line. A line may end at a hyphen between letters.
BROKEN_WORDS = r"""() => {
  const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("script, code, .unseen, .skip")) continue;
    for (const word of node.data.matchAll(/\d+(-\d+)+|[\p{L}\p{N}]+/gu)) {
      const range = document.createRange();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def published(tmp_path_factory, demo_file):
    """The demo, with long but real words, a card to come, and a bracket of twenty."""
    folder = tmp_path_factory.mktemp("published")
    gm = GM(shutil.copy(demo_file, folder))
    gm.json("rules set ladder off")
    story = " ".join(
        f"--{field} '{'word and longer ' * 7}'" for field in ("reason", "goal", "stake", "style", "gym", "rival")
    )
    gm.monty = gm.add(MONTY, story, "--age 30 --hometown Leeds --identity she/her --player Kim", weight=165)
    for name in ("Ana Li", "Li", "Seán O'Rourke", "Jean-Luc Ødegård"):
        gm.add(name, weight=165)
    gm.json("technique learn", MONTY, "Force the guard")
    belt = gm.belt("Commonwealth Championship", "super middleweight")
    title = ("--title", "Commonwealth Championship")
    bout = gm.json(
        "bout record -", *title, input=f"red: {MONTY}\nblue: Li\nfirst red\nbell\nfirst red\nbell\ndeduct blue 1\ncards"
    )["bout"]
    card = gm.json("card create", "Featherweight Extravaganza", "--on 2030-01-01")["entry"]
    gm.json("card book", "Featherweight Extravaganza", MONTY, "Ana Li", *title)
    gm.json("rules preset distance")
    others = [name for name in gm.ranked() if name != MONTY]
    gm.cup = gm.json("tournament create", CUP, "--kind knockout --catchweight", *others[:19], MONTY)["entry"]
    gm.site = folder / "site"
    gm.json("publish", gm.site)
    gm.pages = [path.name for path in gm.site.glob("*.html")] + [
        *(f"boxers/{number}.html" for number in (gm.monty, gm.sheet(MAYA)["id"])),
        *(f"bouts/{number}.html" for number in (1, bout - 1, bout)),
        *(f"cards/{number}.html" for number in (card, gm.json("card list")[0]["id"])),
        *(f"titles/{belt}.html", f"tournaments/{gm.cup}.html", "archive/2024.html", "archive/2025-07.html"),
        *("divisions/super-middleweight.html", "divisions/heavyweight.html"),
    ]
    return gm


def each_page(page, published):
    for address in published.pages:
        page.goto((published.site / address).as_uri())
        yield address


def test_on_a_phone_no_word_or_score_breaks_in_the_middle(visit, published):
    page = visit("index.html")
    for address in each_page(page, published):
        assert page.evaluate(BROKEN_WORDS) == [], address
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, address
    page.add_style_tag(content="h1 { width: 3em }")
    assert page.evaluate(BROKEN_WORDS) == ["Heavyweight"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_on_any_kind_of_page(visit, published, scheme):
    if not (axe := os.environ.get("RINGBOOK_AXE")):
        pytest.skip("RINGBOOK_AXE does not name axe-core's axe.min.js")
    page, script = visit("index.html", color_scheme=scheme), Path(axe).read_text("utf-8")
    for address in each_page(page, published):
        page.evaluate(script)
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [
            (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
        ]
        assert serious == [], address


def test_the_menu_is_on_the_first_screen_with_targets_of_44_pixels(visit):
    boxes = {link.text_content(): link.bounding_box() for link in visit("index.html").locator("header a").all()}
    assert {"Cards", "Results", "Rankings", "Titles", "Tournaments"} <= boxes.keys()
    assert all(min(box["width"], box["height"]) >= 44 and box["y"] < 150 for box in boxes.values())


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("o’rourke", "Seán O'Rourke"),
        ("orourke", "Seán O'Rourke"),
        ("jean luc", "Jean-Luc Ødegård"),
        ("odegard", "Jean-Luc Ødegård"),
        ("torres maya", MAYA),
        ("MÁYAtor", MAYA),
        ("Li", "Li"),
    ],
)
def test_search_takes_enter_to_the_best_match(visit, typed, found):
    page = visit("index.html")
    page.fill("#search", typed)
    page.keyboard.press("Enter")
    page.wait_for_url("**/boxers/*")
    assert page.text_content("h1") == found


def test_search_says_when_there_are_more(visit):
    page = visit("index.html")
    page.fill("#search", "a")
    assert page.locator("#found li").count() == 8
    assert re.match(r"And \d+ more", page.inner_text("#none"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_with_a_long_name_and_story_prints_on_one_page(visit, published, paper):
    page, margin = visit(f"boxers/{published.monty}.html"), dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin))) == 1


@pytest.mark.parametrize("width", [375, 800, 1280])
def test_a_bracket_of_twenty_shows_its_final(visit, published, width):
    page = visit(f"tournaments/{published.cup}.html", viewport={"width": width, "height": 800})
    final = page.locator(".match").last.bounding_box()
    assert final["x"] + final["width"] <= width
    assert page.evaluate(BROKEN_WORDS) == []


def test_a_point_of_the_rating_chart_leads_to_its_bout(visit, published):
    first = published.json("explain", MAYA)["rating"]["steps"][0]
    page = visit(f"boxers/{published.sheet(MAYA)['id']}.html")
    page.get_by_title(f"{first['date']}: {round(first['value'])}").click()
    page.wait_for_url(f"**/bouts/{first['bout']}.html*")
