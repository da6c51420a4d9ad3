"""Where the parts of a campaign meet: cards with tournaments and live bouts, and what fits on the GM's screen."""

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI


@pytest.fixture
def gala(gm):
    gm.json("calendar set 2024-01-06")
    gm.json("card create Gala --on 2024-03-02")
    return gm


def texts(report, kind):
    return " ".join(change["text"] for change in report["impact"] if change["kind"] == kind)


def rows(text):
    """The subjects of an impact or of the news, in order."""
    return [line[2:].split("  ")[0] for line in text.splitlines() if line.startswith("  ") and line[2] != " "]


def test_a_tournament_bout_is_booked_only_while_it_is_due_and_never_stops_a_card(gala):
    gala.json("tournament create Cup --kind knockout --seeding listed", MAYA, DEE, SEAN, YUKI)
    assert "not a pairing that is due" in gala.refused("card book Gala", MAYA, DEE, "--tournament Cup")
    gala.json("card book Gala", MAYA, YUKI, "--tournament Cup")
    gala.json("card book Gala", DEE, SEAN, "--tournament Cup")
    assert "not a pairing that is due" in texts(gala.json("tournament withdraw Cup", YUKI), "spoiled")
    run = gala.json("card run Gala --seed 1")
    assert [bout["red"] for bout in run["fought"]] == [DEE]
    assert [bout["red"] for bout in run["left"]] == [MAYA]


def test_a_bout_that_was_left_is_still_for_the_table_and_keeps_its_card_when_resumed(gala):
    gala.json("card book Gala", MAYA, DEE)
    gala.text("bout play", MAYA, DEE, "--card Gala", input="first red\nquit\n")
    assert [(bout["under_way"], bout["why"]) for bout in gala.json("card run Gala")["left"]] == [
        (1, "Bout 1 is still under way.")
    ]
    assert "bout play --resume 1" in gala.text("card run Gala")
    assert "still under way" in gala.refused("card cancel Gala")
    assert "still under way" in gala.refused("card scratch Gala", MAYA)
    assert f"{MAYA} v {DEE}" in gala.text("status").splitlines()[2]
    gala.text("bout play --resume 1", input="stop blue\n")
    assert gala.json("card show Gala")["state"] == "fought"


def test_a_correction_that_parts_a_bout_from_its_cards_night_says_so(gala):
    gala.json("card book Gala", MAYA, DEE)
    move = gala.json("card move Gala --on 2024-03-09")["entry"]
    gala.win(MAYA, DEE, "--card Gala")
    assert "its bouts stay on 2024-03-09" in texts(gala.json("undo --dry-run", move), "card")
    assert "--unset card" in gala.refused("bout result", MAYA, DEE, "--replaces b1 --date 2024-01-02")


def test_overturning_a_bout_that_was_carried_in_changes_only_that_part_of_the_record(gala):
    gala.custom("Old Hand", "--record 10-2-0")
    gala.win("Old Hand", DEE, "--date 2023-01-01")
    gala.win("Old Hand", SEAN)
    gala.json("bout overturn 1 --winner", DEE)
    parts = gala.sheet("Old Hand")["records"]
    assert [(parts[part]["wins"], parts[part]["losses"]) for part in ("carried_in", "professional")] == [(9, 3), (1, 0)]


def test_status_is_one_screen_with_six_players_and_many_cards(gala, monkeypatch):
    names = [f"Bartholomew Featherstone {letter}" for letter in "ABCDEF"]
    for name in names:
        gala.custom(name, "--player Evangeline --career-points 6")
    for night in range(1, 6):
        gala.belt(f"World Welterweight Championship {night}")
        gala.json("card create", f"The Great Spring Gala at the Docks {night}", f"--on 2024-02-0{night}")
        for red, blue in zip(names[::2], names[1::2], strict=True):
            gala.json("card book", f"The Great Spring Gala at the Docks {night}", red, blue)
    gala.json("title award", "World Welterweight Championship 1", YUKI, "--date 2023-01-01")
    gala.json("bout record - --unfinished", input=f"red: {MAYA}\nblue: {DEE}\nfirst red\n")
    for name in names:
        gala.json("condition add", name, "broken hand", "--out")
    monkeypatch.setenv("COLUMNS", "80")
    text = gala.text("status")
    assert len(text.splitlines()) <= 23
    assert max(map(len, text.splitlines())) <= 80
    assert all(f"{name} (Evangeline)" in text for name in names)
    assert "Idle champions" in text
    assert "and 3 more, with 6 bouts that cannot go ahead" in text


def test_a_seasons_news_and_its_undo_lead_with_belts_players_and_rivals_and_stay_short(gala, monkeypatch):
    gala.belt()
    gala.json("boxer generate --count 30 --division welterweight --seed 1")
    gala.win(DEE, MAYA)
    gala.json("boxer edit", DEE, "--player Sam --rival", YUKI)
    monkeypatch.setenv("COLUMNS", "80")
    story, _, changes = gala.text("season sim --until 2027-01-01 --seed 1").partition(", now today.\n")
    first = list(dict.fromkeys([gala.reigns()[-1][0], DEE, YUKI]))
    assert first[0] in story.partition("Titles")[2]
    assert rows(changes)[:2] == [DEE, YUKI]
    undone = gala.text("undo")
    assert [row for row in rows(undone) if row != "Belt"][: len(first)] == first
    assert "Calendar" in rows(undone)
    assert len(undone.splitlines()) < 60


def test_a_tally_that_takes_an_earlier_spelling_is_still_one_tally(gala):
    gala.json("tally", MAYA, "money", "+7")
    assert texts(gala.json("tally", MAYA, "money", "+1", "--date 2023-01-01"), "tally") == "money 7 → 8"
    gala.json("tally", DEE, "Money", "+5", "--date 2022-01-01")
    assert texts(gala.json("boxer merge", DEE, MAYA), "tally") == "Money 8 → 13"
