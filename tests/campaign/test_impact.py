"""What a write says of a belt's past, and of a tournament."""

from tests.gm import DEE, MAYA, SEAN, YUKI


def told(report, subject):
    return [each["text"] for each in report["impact"] if each["subject"] == subject]


def test_a_champion_who_keeps_the_belt_is_told_since_when(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --date 2024-01-06")
    gm.win(MAYA, SEAN, "--title Belt --date 2024-02-03")
    undone = gm.json("undo b1 --dry-run")
    assert told(undone, "Belt") == [f"is held by {MAYA}, since 2024-02-03"]
    assert "loses" not in str(undone["impact"])


def test_many_bouts_that_stop_deciding_a_belt_are_one_line(gm):
    gm.belt()
    gm.json("title award Belt", MAYA, "--date 2024-01-01")
    gm.win(DEE, MAYA, "--title Belt --date 2024-01-02")
    for day in range(10, 20):
        gm.win(*((SEAN, DEE) if day % 2 else (DEE, SEAN)), f"--title Belt --date 2024-01-{day}")
    undone = gm.json("undo b1")
    assert told(undone, "Belt")[:3] == [
        "reigns 11 → 1",
        f"is held by {MAYA}, since 2024-01-01",
        "10 later bouts no longer decide it",
    ]
    assert str(undone["impact"]).count("title vacate") == 1
    gm.json("publish site")
    assert "10 later bouts no longer decide it" in (gm.path.parent / "site" / "ledger.html").read_text("utf-8")


def test_a_cup_is_named_on_its_bookings_and_results_with_who_goes_through(gm):
    gm.json("tournament create Cup --kind knockout --seeding listed", MAYA, DEE, SEAN, YUKI)
    [cup] = gm.json("status")["tournaments"]
    assert cup["due"][0] == {"red": MAYA, "blue": YUKI, "stage": "semi-final"}
    gm.json("card create Gala --on 2090-01-07")
    gm.json("card book Gala", DEE, SEAN)
    assert gm.json("card show Gala")["bouts"][0]["stage"] == "Cup, semi-final"
    drawn = gm.json("bout result", MAYA, YUKI, "--draw")
    assert drawn["summary"].endswith("in Cup")
    assert drawn["warnings"] == ["That settles nothing in Cup: the two must meet again."]
    assert told(gm.win(YUKI, MAYA), "Cup") == [f"{YUKI} goes through"]
