"""The published site: its files, and its pages in a real Chromium."""

import os
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.gm import DEE, EXAMPLES, GM, MAYA, YUKI

HOSTILE = """</script><img src=x onerror="window.hit=1">{{7*7}}'/../.."""
LONG = "Wolfeschlegelsteinhausenbergerdorff" * 3


def contents(folder="site"):
    return {str(p.relative_to(folder)): p.read_text("utf-8") for p in Path(folder).rglob("*") if p.is_file()}


def test_publishing_again_rewrites_only_what_changed_and_removes_what_is_no_longer_true(gm):
    gm.json("bout sim", MAYA, DEE)
    gm.json("publish site")
    Path("site/CNAME").write_text("mine")
    Path("site/bouts/99.html").write_text("mine")
    for path in Path("site").rglob("*"):
        os.utime(path, (0, 0))
    assert gm.json("publish site")["written"] == 0
    gm.json("boxer rename", YUKI, "Yuki H.")
    gm.json("publish site")
    touched = {name for name in contents() if Path("site", name).stat().st_mtime}
    assert {"boxers/6.html", "ledger.html"} <= touched
    assert not {"bouts/1.html", "static/style.css"} & touched
    gm.json("undo b1 --because", "never fought")
    assert gm.json("publish site")["removed"] == 4  # its page and transcript, and its month and year
    site = contents()
    assert "bouts/1.html" not in site
    assert site["CNAME"] == site["bouts/99.html"] == "mine"
    assert "never fought" in site["ledger.html"]
    assert gm.json("audit")["head"] in site["ledger.html"]


def test_a_file_that_ringbook_did_not_write_is_never_touched(gm):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    assert "index.html" in gm.refused("publish site")
    assert contents() == {"index.html": "mine"}
    Path("site/index.html").rename("precious.html")
    Path("site/.ringbook-site.json").write_text('{"../precious.html": ""}')
    gm.json("publish site")
    assert Path("precious.html").exists()


def test_an_empty_league_publishes(empty):
    empty.json("publish site")
    assert "No bouts yet" in contents()["index.html"]


@pytest.mark.parametrize(
    ("hide", "secrets"),
    [("sheets", ["Secretfocus", "Dee Okafor attacks <small>−1 Speed", "staying up takes 14"]),
     ("stories", ["Secretgym"]),
     ("notes", ["Secretnote", "Secretreason", "loses her action here"])],
)  # fmt: skip
def test_hide_keeps_each_kind_of_secret_off_the_site(gm, hide, secrets):
    gm.json("boxer edit", MAYA, "--player Sam --gym Secretgym")
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout", "--because Secretnote")
    gm.custom("Ada")
    gm.json("specialty Ada Secretfocus:power")
    gm.json("undo --because Secretreason")
    gm.json("redo")
    gm.json("publish site")
    assert all(secret in "".join(contents().values()) for secret in secrets)
    gm.json("publish site --hide", hide)
    site = "".join(contents().values())
    assert not any(secret in site for secret in secrets)
    assert "Maya Torres attacks <small>+2 Power" in site


@pytest.fixture(scope="module")
def published(tmp_path_factory, demo_file):
    """The demo, with hostile and overlong text wherever a user can put it."""
    folder = tmp_path_factory.mktemp("published")
    gm = GM(shutil.copy(demo_file, folder))
    gm.json("rules set ladder off")
    gm.add(HOSTILE, "--gym", HOSTILE, "--reason", LONG)
    gm.add(LONG, "--rival", HOSTILE)
    gm.belt(HOSTILE)
    gm.json("tournament create", HOSTILE, "--kind round-robin", HOSTILE, LONG, MAYA)
    lines = f"red: {HOSTILE}\nblue: {LONG}\nnote: {HOSTILE}\nfirst red # {HOSTILE}\nbell\nstop blue"
    gm.hostile = gm.json("bout record -", "--title", HOSTILE, "--tournament", HOSTILE, input=lines)["bout"]
    gm.json("pencil add", HOSTILE, "--hp 9 --special", f"{HOSTILE}:4")
    gm.pencil = gm.json("pencil sim", HOSTILE, "Black Joe")["bout"]
    gm.json("train", HOSTILE, "power")
    gm.json("undo", "--because", HOSTILE, "--by", HOSTILE)
    gm.json("card create", HOSTILE, "--on 2030-01-01 --venue", HOSTILE)
    gm.json("card book", HOSTILE, HOSTILE, LONG, "--title", HOSTILE)
    gm.json("card fill", HOSTILE, "--bouts 1")
    gm.json("journal add", f"{HOSTILE} {LONG}", "--boxer", HOSTILE)
    gm.json("tally", HOSTILE, HOSTILE, "5")
    gm.json("condition add", LONG, LONG, "--out")
    gm.site = folder / "site"
    gm.json("publish", gm.site)
    return gm


@pytest.mark.slow
def test_no_link_is_broken_and_none_leaves_the_folder(published):
    class Links(HTMLParser):
        def handle_starttag(self, tag, attrs):
            links.extend(value for name, value in attrs if name in ("href", "src", "action"))
            ids.update(value for name, value in attrs if name == "id")

    reached, pages = set(), list(published.site.rglob("*.html"))
    for page in pages:
        links, ids = [], set()
        Links().feed(page.read_text("utf-8"))
        for link in links:
            target = (page.parent / link.split("#")[0]).resolve()
            assert link[1:] in ids if link.startswith("#") else target.is_file() and published.site in target.parents, (
                page,
                link,
            )
            reached.add(target)
    assert set(pages) - reached == {published.site / "404.html"}
    assert all(re.fullmatch(r"[a-z0-9.-]+", path.name) for path in published.site.rglob("*"))


def test_no_page_scrolls_sideways_and_hostile_text_is_inert(visit, published):
    site, page = published.site, visit("index.html", color_scheme="dark")
    hostile = [path for path in site.rglob("*.html") if "onerror" in path.read_text("utf-8")]
    usual = [*site.glob("*.html"), *(next(site.glob(f"{kind}/*.html")) for kind in ("boxers", "bouts", "archive"))]
    assert len(hostile) >= 10
    for path in sorted({*hostile, *usual, *site.glob("t*/*.html")}):
        page.goto(path.as_uri())
        page.keyboard.press("End")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path
        assert page.evaluate("window.hit || document.images.length") == 0
        assert path not in hostile or HOSTILE in page.text_content("body")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(23, 21, 18)"
