"""`--because` is told to the players wherever its entry is, and a `--note` never is."""

from pathlib import Path

from tests.gm import DEE, MAYA


def published(gm, *options):
    gm.json("publish site", *options)
    return {path.relative_to("site").as_posix(): path.read_text() for path in Path("site").rglob("*.*")}


def holding(site, words):
    return {path for path, text in site.items() if words in text}


def test_an_overturns_reason_is_told_with_the_bout_and_in_the_news(gm):
    gm.win(MAYA, DEE, "--note", "Dee was paid to dive")
    gm.json("bout overturn 1 --no-contest --because", "a failed test", "--note", "planted by Sean")
    assert gm.json("bout show 1")["overturned"]["because"] == "a failed test"
    assert "a failed test" in gm.text("bout show 1")
    assert "a failed test" in gm.text("boxer timeline", MAYA)
    site = published(gm)
    assert {"bouts/1.html", "news.html", "feed.xml"} <= holding(site, "a failed test")
    assert not holding(site, "paid to dive") | holding(site, "planted")
    assert not holding(published(gm, "--hide notes"), "a failed test")


def test_a_cards_reason_is_on_its_page_and_outlasts_the_mending_of_its_entry(gm):
    gm.json("card create Gala --on 2030-02-03")
    moved = gm.json("card move Gala --on 2030-02-10 --because Flooding")["entry"]
    gm.json("card move Gala --on 2030-02-17 --replaces", moved)
    assert gm.json("card show Gala")["because"] == "Flooding"
    gm.json("card cancel Gala --because Fire")
    assert "Cancelled: Fire" in gm.text("card show Gala")
    assert "Fire" in published(gm)[f"cards/{gm.json('card show Gala')['id']}.html"]


def test_a_corrections_reason_is_in_the_log_and_the_ledger_and_with_its_bout(gm):
    gm.win(MAYA, DEE)
    gm.win(DEE, MAYA, "--replaces b1 --because Misread --note Private")
    gm.json("undo --because Unsure --note Private")
    gm.json("redo --because Sure --note Private")
    assert [(line["because"], line["note"]) for line in gm.json("log")[-3:]] == [
        (because, "Private") for because in ("Misread", "Unsure", "Sure")
    ]
    site = published(gm)
    assert all(because in site["ledger.html"] for because in ("Misread", "Unsure", "Sure"))
    assert "Misread" in site["bouts/1.html"]
    assert "This bout was corrected" in site["bouts/1.html"]
    assert not holding(site, "Private")
    assert gm.json("audit")["errors"] == []


def test_a_rolled_or_live_bout_with_a_reason_replays_and_a_bare_one_stays_bare(gm):
    gm.win(MAYA, DEE, "--because Grudge")
    gm.json("bout sim", MAYA, DEE, "--because Rematch --note Private")
    gm.text("bout play", MAYA, DEE, "--because Decider", input="first red\nstop blue\n")
    shown = [gm.json("bout show", number) for number in (1, 2, 3)]
    assert [(bout["because"], bout["rolled"]) for bout in shown] == [
        ("Grudge", False),
        ("Rematch", True),
        ("Decider", True),
    ]
    site = published(gm)
    assert "bouts/1.bout" not in site
    assert not holding(site, "Private")
    assert gm.json("audit")["errors"] == []
