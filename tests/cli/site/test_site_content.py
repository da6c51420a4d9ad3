"""What the site says: plans, the archive, the ledger, feeds, and what it keeps back."""

import json
import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import icalendar
import pytest

from campaign import League, boxer_show
from campaign.reports.redaction import GM, PUBLIC, Audience, Viewer
from campaign.reports.sheets import BoxerReport
from tests.gm import DEE, EXAMPLES, MAYA, SEAN, YUKI
from tests.markers import plant_markers

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture(autouse=True)
def new_year(gm):
    gm.json("calendar set 2024-01-06")


def source(address):
    return Path("site", address).read_text("utf-8")


def words(address):
    """A page's main part, as a reader has it."""
    main = re.search(r"<main.*</main>", source(address), re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", re.sub(r"</?(span|time|a|b)\b[^>]*>", "", main))).split())


def page(gm, address, *options):
    gm.json("publish site", *options)
    return words(address)


def every_byte():
    return b"".join(path.read_bytes() for path in Path("site").rglob("*") if path.is_file())


def test_a_card_has_the_tale_of_the_tape_and_then_its_results(gm):
    gm.belt()
    card = gm.json("card create Gala --on 2024-03-02 --venue Docks")["entry"]
    gm.json("card book Gala", SEAN, YUKI)
    gm.json("card book Gala", MAYA, DEE, "--title Belt")
    assert f"Coming up Sat 2 Mar 2024 Gala {MAYA} v {DEE} Belt Docks · 2 bouts" in page(gm, "index.html")
    assert f"Main event championship Belt Tale of the tape {MAYA} v {DEE}" in words(f"cards/{card}.html")
    assert "14 Power 14" in words(f"cards/{card}.html")
    assert "14 Power" not in page(gm, f"cards/{card}.html", "--hide sheets")
    gm.json("calendar advance next")
    gm.json("card run Gala")
    assert "Coming up" not in page(gm, "index.html")
    assert "Tale" not in words(f"cards/{card}.html")
    assert f"Results {MAYA} v {DEE}" in words(f"cards/{card}.html")


def test_home_has_the_whole_night_and_the_archive_has_every_bout_in_pages(gm):
    gm.belt()
    gm.json("calendar set 2024-05-04")
    gm.win(YUKI, SEAN, "--title Belt")
    rows = "".join(f"{number},2024-05-04,{MAYA},{DEE}\n" for number in range(100, 310))
    gm.json("import bouts -", input=f"bout,date,winner,loser\n{rows}")
    gm.win(SEAN, MAYA, "--date 2023-12-30")
    assert f"Sat 4 May 2024 {YUKI} v {SEAN}" in page(gm, "index.html")
    assert words("index.html").count(" v ") == 211
    assert "2024 211 bouts · awards, records and cards May 211 bouts 2023 1 bout" in words("archive.html")
    listed = [
        re.findall(r"bouts/(\d+)", source(f"archive/{name}.html")) for name in ("2023-12", "2024-05", "2024-05-2")
    ]
    assert list(map(len, listed)) == [1, 200, 11]
    assert len({bout for some in listed for bout in some}) == 212
    assert re.findall(r'rel="(prev|next)" href="(\d+)', source("bouts/1.html")) == [("prev", "212"), ("next", "2")]


def test_the_story_is_on_a_boxers_page_and_in_the_news(gm):
    gm.win(MAYA, DEE, "--method ko")
    gm.json("bout overturn 1 --no-contest --date 2024-02-03")
    gm.json("journal add", "A letter comes.", "--boxer", MAYA)
    gm.json("condition add", MAYA, "cut eye", "--effect speed:-1")
    gm.json("tally", MAYA, "money", "1500")
    gm.json("tally", MAYA, "money", "77", "--secret")
    gm.json("technique learn", MAYA, "Feint")
    gm.json("rules set stamina 9")
    gm.json("calendar set 2024-02-03")
    sheet = page(gm, f"boxers/{gm.sheet(MAYA)['id']}.html")
    assert all(told in sheet for told in ("A letter comes.", "cut eye (Speed -1)", "Money 1,500", "Feint.", "NC 1"))
    assert words("news.html").index("Bout 1 is overturned") < words("news.html").index("A letter comes.")
    assert f"Overturned on Sat 3 Feb 2024. As it was fought: {MAYA} beats {DEE} by KO" in words("bouts/1.html")
    assert "Conditioning modifier stamina 9 6" in words("rules.html")


def test_rankings_show_their_rule_its_column_and_why_someone_is_unranked(gm):
    gm.win(MAYA, DEE)
    gm.json("rules set ranking-order points")
    gm.json("boxer retire", DEE)
    told = page(gm, "divisions/welterweight.html")
    assert "The rest go by Career Points" in told
    assert "Record Points" in told
    assert "1-0-0 2 " in told
    assert f"{DEE} retired" in told
    assert f"{YUKI} no bout yet" in told


def test_the_ledger_says_what_changed_and_why(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --because slip")
    gm.win(DEE, MAYA, "--title Belt --because slip --replaces b1")
    told = page(gm, "ledger.html")
    assert f"In the game on 2024-01-06 · see bout 1 slip {MAYA}: loses Belt; record 1-0-0 → 0-1-0" in told
    gm.win(DEE, MAYA, "--title Belt --replaces b1 --date 2024-01-05")
    gm.json("bout record", EXAMPLES / "bouts" / "annotated.bout")
    gm.json(
        "bout record - --replaces b2", input=gm.text("bout export 2").replace("initiative 1", "initiative 20 1 #", 1)
    )
    gm.json("undo --cascade", gm.sheet(DEE)["id"])
    told = page(gm, "ledger.html")
    assert "The date: 2024-01-06 → 2024-01-05" in told
    assert '→ "initiative 20 1' in told
    assert re.search(r"It took \d more entries along Bout 1", told)


def test_a_belt_that_did_not_move_is_not_worn(gm):
    gm.belt()
    gm.json("title award Belt", MAYA)
    gm.win(DEE, MAYA, "--title Belt")
    gm.win(SEAN, DEE, "--title Belt")
    gm.json("undo b1")
    assert f"{SEAN} by decision All results" in page(gm, "index.html")
    assert "not at stake" in words("bouts/2.html")


def test_a_tournament_tells_of_withdrawals_replayed_draws_and_a_title_that_was_not_at_stake(gm):
    gm.belt()
    gm.json("title award Belt", MAYA)
    cup = gm.json("tournament create Cup --kind knockout --title Belt", MAYA, DEE, SEAN, YUKI)["entry"]
    assert "The final is for Belt" in page(gm, f"tournaments/{cup}.html")
    gm.json("bout result", DEE, SEAN, "--draw --tournament Cup")
    gm.json("tournament withdraw Cup", MAYA)
    gm.json("tournament sim Cup --seed 1")
    told = page(gm, f"tournaments/{cup}.html")
    assert f"Belt was not at stake after all. Withdrew: {MAYA}." in told
    assert "Bout 1: a draw, so fought again" in told


def test_the_record_book_keeps_a_tie_whole_and_the_command_keeps_its_five(gm):
    for number in range(7):
        gm.add(f"Winner {number}")
        gm.win(f"Winner {number}", DEE)
    assert len(gm.json("records")["wins"]) == 5
    assert page(gm, "records.html").split("Longest")[0].count("Winner") == 7


def test_small_things_are_told_right(gm):
    gm.win(MAYA, DEE)
    gm.win(MAYA, DEE, "--format sparring")
    assert "4 boxers · 2 bouts · 1 division " in page(gm, "index.html")
    assert "Pencil" not in source("index.html")
    assert "Tale of the tape" in words("bouts/1.html")
    assert "Tale of the tape" not in words("bouts/2.html")
    gm.json("calendar set 2025-01-01")
    gm.json("pencil sim", "Black Joe", "White Tiger")
    assert "Movers since 2023-10-08" in page(gm, "index.html")
    assert "Pencil" in source("index.html")


def test_the_time_of_publishing_is_in_one_file(gm):
    gm.json("publish site")
    timed = [path.name for path in Path("site").rglob("*.*") if re.search(r"Published \d{4}", path.read_text("utf-8"))]
    assert timed == ["published.js"]


def test_the_feed_and_the_calendar_are_sound_and_keep_their_address(gm):
    name = "Gala; the <big> one, ünd sö wéiter " * 3
    card = gm.json("card create", name, "--on 2024-03-02 --venue Docks")["entry"]
    gm.json("card book", name, MAYA, DEE)
    gm.json("card create Ancient --on 2020-01-01")
    gm.win(SEAN, YUKI)
    gm.json("journal add", "Fish & <chips>")
    gm.json("publish site --url https://example.org/a%20b/index.html")
    first = [entry.findtext(f"{ATOM}id") for entry in ElementTree.parse("site/feed.xml").iter(f"{ATOM}entry")]
    gm.win(YUKI, SEAN, "--replaces b1")
    gm.json("publish site")
    entries = list(ElementTree.parse("site/feed.xml").iter(f"{ATOM}entry"))
    assert [entry.findtext(f"{ATOM}id") for entry in entries] == first
    assert len(set(first)) == len(first)
    assert [entry.findtext(f"{ATOM}title") for entry in entries[:2]] == [
        "Fish & <chips>",
        f"{YUKI} beats {SEAN} by decision",
    ]
    assert entries[1].find(f"{ATOM}link").get("href") == "https://example.org/a%20b/bouts/1.html"
    stored = Path("site/cards.ics").read_bytes()
    (event,) = icalendar.Calendar.from_ical(stored).walk("VEVENT")
    assert (event["summary"], str(event["dtstart"].dt), event["description"]) == (
        name.strip(),
        "2024-03-02",
        f"{MAYA} v {DEE}",
    )
    assert event["url"].endswith(f"/cards/{card}.html")
    assert max(map(len, stored.split(b"\r\n"))) <= 75
    assert f'og:description" content="{YUKI} beats' in source("bouts/1.html")
    assert "example.org" in source("404.html")
    assert "not the address" in gm.refused("publish site --url javascript:alert(1)")


def test_the_folder_remembers_what_is_hidden(gm):
    assert gm.json("publish site --hide stories")["hidden"] == gm.json("publish site")["hidden"] == ["stories"]
    assert gm.json("publish site --hide notes")["hidden"] == ["notes", "stories"]
    assert gm.json("publish site --hide nothing")["hidden"] == []
    assert gm.json("publish site")["warnings"] == []


def test_over_a_folder_of_release_1_0_it_must_be_told_what_to_hide(gm):
    gm.json("publish site")
    manifest = Path("site/.ringbook-site.json")
    files = json.dumps({name: digest for name, digest in json.loads(manifest.read_text()).items() if "." in name})
    manifest.write_text(files)
    assert "did not record what it hid" in gm.refused("publish site")
    assert manifest.read_text() == files
    assert gm.json("publish site --hide nothing")["hidden"] == []


def test_no_marker_in_a_secret_or_hidden_field_is_in_any_published_byte(gm):
    markers = plant_markers(gm)
    for hidden in ("nothing", *markers, ",".join(markers)):
        gm.json("publish site --hide nothing --hide", hidden)
        published = every_byte()
        assert not re.search(rb"SECRET|7,?654,?32|>\s*98[78]\s*<", published)
        assert {kind for kind, marker in markers.items() if marker not in published} == set(hidden.split(",")) - {
            "nothing"
        }


def test_a_secret_field_is_also_for_the_boxers_own_player(gm):
    gm.json("boxer edit", MAYA, "--player Sam --stake Bakery --secret stake")
    gm.json("journal add Fixed. --secret --boxer", MAYA)
    with League.open(gm.path) as league:
        view = league.view()
        viewers = (GM, Viewer(player="sam"), Viewer(player="Kim"), PUBLIC)
        seen = [Audience(view, viewer).sees(boxer_show(view, MAYA), BoxerReport) for viewer in viewers]
    assert [("stake" in sheet["story"], len(sheet["journal"])) for sheet in seen] == [
        (True, 1),
        (True, 0),
        (False, 0),
        (False, 0),
    ]
