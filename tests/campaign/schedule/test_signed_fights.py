"""A signed fight stands, is fought once, and is mended in one place."""

import pytest

from tests.gm import impact


@pytest.fixture
def ranked(trio):
    """Cy holds a belt for the top contender only, and that is Ana."""
    trio.add("Di")
    trio.win("Ana", "Bo")
    trio.win("Bo", "Di")
    trio.json("title create Belt --division welterweight --top 1")
    trio.json("title award Belt Cy")
    return trio


@pytest.fixture
def fought(trio):
    """Entry 9 books Ana against Bo for a belt, with purses, and bout 1 is that fight."""
    trio.belt()
    trio.json("card create Gala --on 2w")
    trio.json("calendar advance 1w")
    trio.json("card book Gala Ana Bo --title Belt --purse Ana:100 --purse Bo:50")
    trio.json("calendar advance next")
    trio.json("bout sim Ana Bo --seed 1")
    return trio


def pass_ana(gm):
    for _ in range(3):
        gm.win("Bo", "Di")


def test_a_shot_binds_though_others_pass_the_challenger(ranked):
    ranked.json("card book Gala Ana Cy --title Belt --on 12w")
    pass_ana(ranked)
    assert ranked.json("card show Gala")["bouts"][0]["trouble"] is None
    ranked.json("calendar advance next")
    ranked.win("Ana", "Cy")
    assert ranked.reigns()[-1] == ("Ana", 0, True)
    assert ranked.notes() == []


def test_a_bound_shot_can_still_have_its_purse_mended(ranked):
    ranked.json("card create Gala --on 12w")
    booking = ranked.json("card book Gala Ana Cy --title Belt")["entry"]
    pass_ana(ranked)
    assert impact(ranked.json("amend", booking, "--purse Ana:5")) == ["Gala: Ana's purse 0 → 5"]


def test_a_shot_is_judged_when_it_is_booked_and_a_stand_in_when_brought_in(ranked):
    assert "has not earned" in ranked.refused("card book Gala Bo Cy --title Belt --on 12w")
    ranked.json("card book Gala Ana Cy --title Belt --on 12w")
    assert "has not earned" in ranked.refused("card swap Gala Ana Bo")
    pass_ana(ranked)
    assert "Gala: Bo v Cy is booked" in impact(ranked.json("card swap Gala Ana Bo"))


def test_a_belt_that_was_not_booked_is_judged_on_the_night(ranked):
    ranked.json("card book Gala Bo Cy --on 1w")
    assert "has not earned" in ranked.refused("bout result Bo Cy --winner Bo --card Gala --title Belt")


def test_the_world_keeps_clear_of_a_booking_by_the_days_of_rest(trio):
    trio.json("rules set stoppage-rest 60")
    trio.json("card book Gala Ana Bo --on 10w")
    assert trio.json("calendar advance 10w --world --seed 1")["bouts"] == 0


def test_the_matchmaker_goes_by_today(ranked):
    ranked.json("title strip Belt --date 2030-06-01")
    ranked.json("boxer retire Ana --date 2030-06-01")
    ranked.add("Zed", "--date 2030-06-01")
    proposed = ranked.json("matchmake")
    assert (proposed[0]["red"], proposed[0]["blue"], proposed[0]["titles"]) == ("Cy", "Ana", ["Belt"])
    assert "Zed" not in str(proposed)


@pytest.mark.parametrize("change", ["--blue Cy", "--purse Ana:150", "--rounds 3"])
def test_a_booking_that_has_been_fought_is_mended_in_its_bout(fought, change):
    assert "ringbook amend b1" in fought.refused("amend 9", change)


def test_a_bout_whose_opponent_is_mended_still_fulfils_its_booking(trio):
    trio.json("card book Gala Ana Bo --on 2030-01-05")
    trio.win("Ana", "Bo")
    trio.json("amend b1 --blue Cy")
    assert [(bout["blue"], bout["bout"]) for bout in trio.json("card show Gala")["bouts"]] == [("Cy", 1)]


def test_nobody_is_on_a_card_twice_when_a_swap_is_undone_after_the_bout(trio):
    trio.json("card book Gala Ana Bo --on 2030-01-05")
    swap = trio.json("card swap Gala Bo Cy")["entry"]
    trio.win("Ana", "Cy")
    trio.json("undo", swap)
    assert trio.json("card show Gala")["to_come"] == 0


def test_a_bout_that_was_fought_early_cannot_be_given_a_stand_in(trio):
    trio.json("card book Gala Ana Bo --on 2w")
    trio.win("Ana", "Bo", "--card Gala")
    assert "amend b1" in trio.refused("card swap Gala Bo Cy")


def test_a_bout_that_leaves_its_card_says_that_its_booking_is_due_again(fought):
    told = impact(fought.json("amend b1 --date 2030-01-18 --unset card"))
    assert "Gala: Ana v Bo is due to be fought again" in told


def test_another_date_for_a_bout_on_a_card_is_refused_with_the_way_to_move_the_card(fought):
    assert "ringbook card move Gala --on 2030-01-18" in fought.refused("amend b1 --date 2030-01-18")


@pytest.mark.parametrize("way", ["card move Gala", "amend 7"])
@pytest.mark.parametrize("night", ["2030-01-08", "2030-01-18", "2030-01-26"])
def test_a_card_that_has_begun_moves_whole_and_one_undo_moves_it_back(fought, way, night):
    before = fought.views(), fought.json("card show Gala")
    fought.json(way, "--on", night)
    card = fought.json("card show Gala")
    assert (card["date"], card["to_come"], [bout["result"]["date"] for bout in card["bouts"]]) == (night, 0, [night])
    assert fought.json("title history Belt")[0]["won"] == night
    assert fought.json("bout show 1")["rolled"]
    assert fought.json("audit")["errors"] == fought.notes() == []
    fought.json("undo")
    assert (fought.views(), fought.json("card show Gala")) == before


def test_a_stand_ins_purse_shows_in_the_impact_and_can_be_named(trio):
    trio.json("card create Gala --on 2w")
    booking = trio.json("card book Gala Ana Bo --purse Ana:100 --purse Bo:50")["entry"]
    trio.json("condition add Bo flu --out")
    trio.json("card swap Gala Bo Cy")
    assert "Gala: Cy's purse 50 → 0" in impact(trio.json("amend", booking, "--purse Ana:150 --dry-run"))
    trio.json("amend", booking, "--purse Ana:150 --purse Cy:70")
    assert trio.json("card show Gala")["bouts"][0]["purses"] == {"red": 150, "blue": 70}


def test_the_holder_of_a_professional_belt_cannot_be_made_an_amateur(trio):
    trio.json("rules set ladder on")
    trio.json("boxer turn-pro Ana")
    belt = trio.belt()
    trio.json("title award Belt Ana")
    refusal = trio.refused("boxer edit Ana --amateur")
    assert "title vacate" in refusal
    assert f"amend {belt} --amateur" in refusal
    assert "cannot be fought for" in " ".join(impact(trio.json("amend", belt, "--amateur")))
    assert "Ana: is now an amateur" in impact(trio.json("boxer edit Ana --amateur"))


def test_a_new_note_has_no_impact(trio):
    trio.json("rules set stoppage-rest 30")
    for entry in (trio.json("condition add Cy cut --effect speed:-1"), trio.win("Ana", "Bo", "--method ko")):
        assert trio.json("amend", entry["entry"], "--note checked")["impact"] == []


def test_a_card_that_is_fought_early_says_when_the_players_will_see_it(trio):
    trio.json("card book Gala Bo Cy --on 8w")
    for command in ("card run Gala", "bout sim Bo Cy --card Gala"):
        [warning] = trio.json(command, "--dry-run")["warnings"]
        assert "players will see this on its night" in warning
        assert "calendar advance next" in warning


def test_an_advance_that_is_undone_says_which_bout_it_leaves_in_the_future(fought):
    [told] = [line for line in impact(fought.json("undo 10")) if "future" in line]
    assert "on 2030-01-19: Bout 1" in told
