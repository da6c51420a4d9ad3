"""Cards, the calendar's steps, `status`, and a world that keeps off the plot."""

from datetime import date

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI

NIGHT = "2024-03-02"


@pytest.fixture
def gala(gm):
    """Eight weeks ahead, Maya defends her belt against Dee."""
    gm.json("calendar set 2024-01-06")
    gm.belt()
    gm.json("title award Belt", MAYA)
    gm.json(f"card create Gala --on {NIGHT} --venue Docks")
    gm.json("card book Gala", MAYA, DEE, "--title Belt")
    return gm


def bill(gm, *options):
    return [(b["red"], b["blue"], b["titles"], b["bout"]) for b in gm.json("card show Gala", *options)["bouts"]]


def spoiled(report):
    return " ".join(change["text"] for change in report["impact"] if change["kind"] == "spoiled")


def fighters(gm):
    return {bout[side] for bout in gm.json("bout list") for side in ("red", "blue")}


@pytest.mark.parametrize(
    ("command", "given"),
    [
        (("bout sim", DEE, MAYA), None),
        (("bout result", MAYA, DEE, "--draw"), None),
        (("bout record -",), f"red: {MAYA}\nblue: {DEE}\ndate: 2020-01-01\nfirst red\nstop blue\n"),
        (("bout play", MAYA, DEE), "first red\nstop blue\n"),
    ],
)
def test_any_bout_takes_its_bookings_date_and_terms(gala, command, given):
    assert bill(gala) == [(MAYA, DEE, ["Belt"], None)]
    gala.text(*command, "--card Gala", input=given)
    bout = gala.json("bout show 1")
    assert (bout["date"], bout["titles"], bout["rounds"], bout["card"]) == (NIGHT, ["Belt"], 12, "Gala")
    assert bill(gala)[0][2:] == (["Belt"], 1)
    assert bill(gala, "--as-of 2024-03-01")[0][3] is None
    assert "already bout 1" in gala.refused("bout sim", MAYA, DEE, "--card Gala")
    gala.json("undo b1")
    assert bill(gala) == [(MAYA, DEE, ["Belt"], None)]


def test_a_booking_freezes_nothing(gala):
    gala.json("train", DEE, "speed", "--times 3")
    gala.json("rules set rounds-championship 10")
    gala.json("bout sim", MAYA, DEE, "--card Gala")
    bout = gala.json("bout show 1")
    assert (bout["sheets"]["blue"]["speed"], bout["rounds"]) == (9, 10)


def test_a_mended_bout_stays_on_its_card(gala):
    gala.json("bout sim", MAYA, DEE, "--card Gala")
    gala.json("bout record - --replaces b1", input=gala.text("bout export 1"))
    gala.win(DEE, MAYA, "--card Gala --replaces b1")
    assert bill(gala) == [(DEE, MAYA, ["Belt"], 1)]
    assert gala.notes() == []


def test_a_booked_pair_who_meet_on_another_day_are_not_on_the_card(gala):
    assert gala.win(MAYA, DEE)["warnings"] == []
    assert bill(gala)[0][3] is None


def test_a_boxer_is_booked_only_for_a_night_on_which_they_are_fit(gala):
    gala.json("condition add", SEAN, "flu", "--out --until", NIGHT)
    assert f"is out on {NIGHT}: flu" in gala.refused("card book Gala", SEAN, YUKI)
    gala.json("card move Gala --on 2024-03-03")
    gala.json("card book Gala", SEAN, YUKI)
    assert "is out" in spoiled(gala.json("undo", gala.json("log --kind card")[-2]["entry"]))


@pytest.mark.parametrize(
    ("command", "told"),
    [
        (("condition add", DEE, "broken hand", "--out"), "is out on"),
        (("boxer retire", DEE), "is retired"),
        (("weigh-in", DEE, "160"), "Middleweight"),
        (("bout result", MAYA, SEAN, "--title Belt --winner", SEAN), "held by Seán"),
        (("title strip Belt",), "now for a vacant Belt"),
        (("title close Belt",), "was closed"),
    ],
)
def test_what_spoils_a_booking_shows_in_its_impact(gala, command, told):
    assert told in spoiled(gala.json(*command))
    assert "vacant" in told or told in gala.json("status")["cards"][0]["bouts"][0]["trouble"]


def test_scratch_move_and_cancel_are_dated_and_can_be_undone(gala):
    gala.json("calendar advance 1w")
    gala.json("card scratch Gala", DEE)
    assert bill(gala) == []
    assert len(bill(gala, "--as-of 2024-01-12")) == 1
    gala.json("undo")
    gala.json("card move Gala --on 2024-04-06")
    assert [gala.json("card show Gala", *when)["date"] for when in ((), ("--as-of 2024-01-12",))] == [
        "2024-04-06",
        NIGHT,
    ]
    gala.json("card cancel Gala")
    assert bill(gala) == []
    assert "cancelled" in gala.refused("card book Gala", SEAN, YUKI)
    assert "No card is planned" in gala.refused("calendar advance next")
    assert gala.json("card list --as-of 2024-01-05") == []


def test_a_card_in_the_past_can_be_entered_afterwards(gm):
    gm.json("card create Gala --on 2020-05-01")
    gm.json("card book Gala", MAYA, DEE)
    assert [bout["date"] for bout in gm.json("card run Gala")["fought"]] == ["2020-05-01"]
    assert bill(gm)[0][3] == 1


def test_fill_and_run_leave_players_and_the_protected_to_the_table(gala):
    gala.json("boxer generate --count 4 --division welterweight --seed 1")
    gala.json("boxer edit", MAYA, "--player Sam")
    gala.json("boxer protect", SEAN)
    gala.json("condition add", YUKI, "flu", "--out")
    assert "Only 2 of the 5" in gala.json("card fill Gala --bouts 5")["warnings"][0]
    assert not {SEAN, YUKI} & {name for bout in bill(gala) for name in bout[:2]}
    ran = gala.json("card run Gala --seed 1")
    assert [bout["date"] for bout in ran["fought"]] == [NIGHT] * 2
    assert [(bout["red"], bout["why"]) for bout in ran["left"]] == [(MAYA, "Maya Torres is played by Sam.")]
    assert gala.json("card run Gala")["entry"] is None
    assert gala.notes() == []
    gala.json("undo")
    assert [bout[3] for bout in bill(gala)] == [None] * 3


def test_the_calendar_steps(gala):
    days = [(gala.json("calendar advance", step), gala.json("calendar")["today"])[1] for step in ("10d", "2w", "next")]
    assert days == ["2024-01-16", "2024-01-30", NIGHT]
    assert "still has bouts" in gala.json("calendar advance 1d")["warnings"][0]


def test_the_world_keeps_clear_of_a_booking_and_of_its_belt(gala):
    gala.json("card move Gala --on 2024-08-03")
    news = gala.json("season sim --until 2025-01-04 --seed 1")
    bouts = gala.json("bout list")
    assert (news["from"], gala.json("calendar")["today"], gala.reigns()) == (
        "2024-02-03",
        "2025-01-04",
        [(MAYA, 0, True)],
    )
    theirs = [date.fromisoformat(bout["date"]) for bout in bouts if {bout["red"], bout["blue"]} & {MAYA, DEE}]
    assert theirs
    assert all(abs(day - date(2024, 8, 3)).days > 28 for day in theirs)
    nights = [card for card in gala.json("card list") if card["world"]]
    assert sum(card["fought"] for card in nights) == len(bouts)
    assert {bout["card"] for bout in bouts} == set(news["cards"])
    gala.json("undo")
    assert [card["name"] for card in gala.json("card list")] == ["Gala"]


@pytest.mark.parametrize(
    ("command", "given"),
    [
        (("condition add", MAYA, "flu", "--out"), None),
        (("bout record - --unfinished",), f"red: {MAYA}\nblue: {DEE}\nfirst red\n"),
        (("tournament create Cup --kind knockout", MAYA, DEE), None),
    ],
)
def test_neither_the_world_nor_the_matchmaker_takes_a_boxer_who_is_committed(gm, command, given):
    gm.json(*command, input=given)
    assert MAYA not in {pairing[side] for pairing in gm.json("matchmake") for side in ("red", "blue")}
    first = gm.json("season sim --bouts 8 --seed 1")["first_bout"]
    assert all(bout["bout"] < first for bout in gm.json("bout list --boxer", MAYA))


def test_the_world_leaves_a_protected_boxer_and_belt_alone_until_they_are_given_back(gm):
    gm.belt()
    gm.json("boxer protect", MAYA)
    gm.json("title protect Belt")
    assert "already protected" in gm.refused("title protect Belt")
    assert gm.json("season sim --bouts 10 --seed 1")["title_fights"] == []
    assert MAYA not in fighters(gm)
    assert not any(pairing["titles"] for pairing in gm.json("matchmake"))
    gm.json("boxer unprotect", MAYA)
    gm.json("title unprotect Belt")
    assert gm.json("season sim --bouts 10 --seed 1")["title_fights"]
    assert MAYA in fighters(gm)


def test_short_steps_keep_the_worlds_rhythm_and_a_division_moves_alone(gm):
    gm.json("calendar set 2024-01-01")
    gm.json("boxer generate --count 2 --division heavyweight --seed 1")
    for day in ("01-29", "02-12", "02-26", "03-11", "03-25"):
        gm.json(f"season sim --until 2024-{day} --division heavy --seed 1")
    assert [card["date"] for card in gm.json("card list")] == ["2024-01-29", "2024-02-26", "2024-03-25"]
    assert not fighters(gm) & {MAYA, DEE, SEAN, YUKI}


def test_with_turnover_a_world_stays_alive_and_spares_the_plot(empty):
    empty.json("calendar set 2024-01-01")
    empty.json("boxer generate --count 6 --division welterweight --seed 1")
    empty.add("Old Hand", "--age 39 --player Sam")
    news = empty.json("season sim --until 2039-01-01 --turnover --seed 1")
    active = [boxer for boxer in empty.json("boxer list") if not boxer["retired"]]
    assert len(news["retired"]) == len(news["debuts"]) >= 3
    assert len(active) == 7
    assert empty.notes() == []
    assert sorted(boxer["age_now"] for boxer in active)[-2] < 42
    assert (empty.sheet("Old Hand")["age_now"], empty.sheet("Old Hand")["story"]["age"]) == (54, "39")


def test_tournament_sim_spares_a_players_boxer_unless_told(gm):
    gm.json("boxer edit", MAYA, "--player Sam")
    gm.json("tournament create Cup --kind round-robin", MAYA, DEE, SEAN)
    assert gm.json("tournament sim Cup")["warnings"] == []
    assert fighters(gm) == {DEE, SEAN}
    assert gm.json("tournament sim Cup --no-spare-players")["warnings"] == []
    assert MAYA in fighters(gm)


@pytest.mark.parametrize(("experience", "points"), [("pro", range(9, 18)), ("elite", range(18, 27))])
def test_seasoned_opponents_have_a_past_that_adds_up(empty, experience, points):
    assert empty.json("boxer generate --count 12 --seed 1 --experience", experience)["warnings"] == []
    for boxer in empty.json("boxer list"):
        assert boxer["career_points"] == 2 * boxer["record"]["wins"] + boxer["record"]["losses"] in points
        assert boxer["specialties_available"] == 0
        assert sum(boxer["scores"].values()) > 86
        assert boxer["rating"] > 1500


def test_status_has_all_that_waits_for_the_gm_on_one_screen(gala, monkeypatch):
    gala.belt("Plate")
    gala.belt("Sash")
    gala.json("title award Sash", YUKI, "--date 2023-01-01")
    gala.json("boxer edit", DEE, "--player Sam")
    gala.json("boxer adjust", DEE, "--career-points +6")
    gala.json("bout record - --unfinished", input=f"red: {SEAN}\nblue: {YUKI}\nfirst red\n")
    gala.json("condition add", SEAN, "flu", "--out --until 2024-01-20")
    monkeypatch.setenv("COLUMNS", "80")
    assert gala.text("status").splitlines() == [
        "league · Saturday, 2024-01-06",
        "Cards    Gala · 2024-03-02, in 56 days · 1 bout to come",
        "           Maya Torres v Dee Okafor ★ Belt",
        "Players  Dee Okafor (Sam) 0-0-0 · v Maya Torres, in 56 days",
        "",
        "Out               Seán O'Rourke (flu, until 2024-01-20)",
        "Specialties owed  Dee Okafor (1)",
        "Unfinished        bout 1, Seán O'Rourke v Yuki Hamada",
        "Vacant belts      Plate",
        "Idle champions    Yuki Hamada (Sash, since 2023-01-01)",
    ]
