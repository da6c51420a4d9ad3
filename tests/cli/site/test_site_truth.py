"""What the site and its feeds say of bookings in doubt, changed cards, and empty leagues."""

import re
from pathlib import Path

from tests.gm import DEE, MAYA, SEAN, YUKI
from tests.served import Server


def page(gm, name):
    gm.json("publish site")
    return Path("site", name).read_text()


def gala(gm):
    gm.json("calendar set 2030-01-01")
    gm.json("card create Gala --on 2030-02-03")
    gm.json("card book Gala", MAYA, DEE)


def test_a_booking_that_cannot_go_ahead_is_in_doubt_wherever_it_is_billed(gm):
    gala(gm)
    gm.json("boxer edit", MAYA, "--player Sam")
    names = ("index.html", "cards.html", f"boxers/{gm.sheet(MAYA)['id']}.html", "cards.ics")
    assert not any("in doubt" in page(gm, name).lower() for name in names)
    gm.json("condition add", DEE, "flu", "--out")
    assert [name for name in names if "in doubt" not in page(gm, name).lower()] == []
    with Server(gm) as server:
        assert "In doubt" in server.players["Sam"].page("corner.html").text
        assert "In doubt" in server.watch.page("screen.html").text


def test_a_cards_sequence_rises_with_every_change_and_every_undo(gm):
    assert "BEGIN:VTIMEZONE" in page(gm, "cards.ics")
    gala(gm)
    sequences = []
    for command in ("card move Gala --on 2030-02-10", "undo", "card cancel Gala"):
        gm.json(command)
        sequences += re.findall(r"SEQUENCE:(\d+)", page(gm, "cards.ics"))
    assert sequences == ["2", "3", "4"]


def test_the_feed_and_a_bouts_post_are_updated_by_an_overturn_and_by_its_undoing(gm):
    gm.win(MAYA, DEE)
    for year, command in enumerate(("bout overturn 1 --no-contest", "undo"), 2090):
        entry = gm.json(command)["entry"]
        gm.sql("DROP TRIGGER IF EXISTS entries_no_update")
        gm.sql(f"UPDATE entries SET recorded = '{year}-01-01T00:00:00Z' WHERE number = {entry}")
        assert set(re.findall(r"<updated>(\d+)", page(gm, "feed.xml"))) == {str(year)}


def test_a_card_to_come_and_a_cancelled_one_are_told_apart(gm):
    gala(gm)
    gm.json("card create Rainout --on 2030-03-03")
    gm.json("card cancel Rainout")
    assert re.findall("To come|Cancelled|Not fought", page(gm, "archive/2030.html")) == ["To come", "Cancelled"]
    assert "Called off" in page(gm, "cards.html")
    assert "Lately" not in page(gm, "cards.html")


def test_a_half_fought_card_is_billed_by_a_bout_that_is_still_to_come(gm):
    gala(gm)
    gm.json("card book Gala", SEAN, YUKI)
    gm.json("calendar advance next")
    gm.win(MAYA, DEE, "--card Gala")
    assert YUKI in page(gm, "cards.html")
    assert MAYA not in page(gm, "cards.html")
    assert "card move Gala --on 2030-02-04" in gm.refused(
        "bout result", SEAN, YUKI, "--draw --card Gala --date 2030-02-04"
    )


def test_rankings_leave_out_the_career_rank_and_count_no_contests(gm):
    gm.win(MAYA, DEE, "--method dq")
    gm.json("bout result", MAYA, DEE, "--no-contest")
    rankings = page(gm, "rankings.html")
    assert "Amateur" not in rankings
    assert "1 NC" in rankings
    assert gm.json("bout show 1")["how"] == "disqualification"


def test_the_replay_says_why_a_round_is_10_8(gm):
    gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nfirst red\ndown blue count 20\nbell\ncards\n")
    assert "A lead of 1 knockdown makes it 10-8." in page(gm, "bouts/1.html")


def test_an_empty_league_has_no_bare_heading(empty):
    assert "Divisions" not in page(empty, "index.html")
    assert "No boxer has been" in page(empty, "boxers.html")
