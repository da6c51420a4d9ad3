"""Offers, an agreed division and the scales, purses, stand-ins, rest, and less typing."""

import shlex

import pytest

from tests.gm import DEE, MAYA, SEAN, YUKI


@pytest.fixture
def gm(gm):
    gm.json("calendar set 2024-01-06")
    return gm


def money(gm, name):
    return gm.sheet(name)["tallies"].get("money")


def test_three_offers_come_likeliest_first_and_their_words_book_them(gm):
    gm.belt()
    gm.win(DEE, SEAN)
    gm.win(MAYA, YUKI)
    offers = gm.json("offers", MAYA)
    assert len(offers) == 3
    assert [offer["chance"] for offer in offers] == sorted((offer["chance"] for offer in offers), reverse=True)
    assert gm.json("offers", MAYA) == offers
    for offer in offers:
        titles = [f"--title {title}" for title in offer["titles"]]
        for outcome, winner in (("win", MAYA), ("loss", offer["opponent"])):
            tried = gm.json("bout result", MAYA, offer["opponent"], "--winner", winner, *titles, "--dry-run")
            assert offer[outcome] == tried["impact"]
        gm.json(shlex.join(offer["words"]))
        assert gm.sheet(MAYA)["booked"][0]["date"] == offer["on"] == "2024-02-03"
        gm.json("undo")
    assert sum(offer["titles"] == ["Belt"] for offer in offers) == 1


def test_offers_are_for_the_next_free_card_and_leave_alone_what_is_protected(gm):
    gm.belt()
    gm.json("title protect Belt")
    gm.json("boxer protect", YUKI)
    gm.json("card book First", MAYA, DEE, "--on 1w")
    gm.json("card create Second --on 2w")
    offers = gm.json("offers", MAYA)
    assert {(each["opponent"], each["card"], *each["titles"]) for each in offers} == {(DEE, "Second"), (SEAN, "Second")}
    assert "already booked" in gm.refused("offers", MAYA, "--on 1w")


def test_an_agreed_division_is_booked_with_weight_to_lose_and_checked_on_the_night(gm):
    gm.add("Ada", weight=135)
    gm.add("Big", weight=151)
    booked = gm.json("card book Gala Ada Big --on 2w --division welterweight")
    assert booked["warnings"] == ["Big has 4 lb to lose for Welterweight."]
    assert "4 lb to lose" in gm.refused("bout result Ada Big --draw --card Gala")
    bout = gm.json("bout show", gm.json("bout result Ada Big --draw --card Gala --weighed Big:147")["bout"])
    assert (bout["division"], bout["weighed"], bout["missed_weight"]) == ("Welterweight", {"blue": "147 lb"}, [])
    assert (gm.sheet("Ada")["division"], gm.sheet("Big")["weight"]) == ("Lightweight", "151 lb")


def test_over_the_limit_on_the_scales_is_missed_weight_until_that_is_amended(gm):
    gm.belt()
    gm.win(MAYA, DEE, "--title Belt --weighed", f"{MAYA}:66.8kg")
    assert (gm.json("bout show 1")["missed_weight"], gm.reigns()) == (["red"], [])
    gm.json("amend b1 --weighed", f"{MAYA}:66.7kg")
    assert gm.reigns() == [(MAYA, 0, True)]
    assert "within the Welterweight limit" in gm.refused("amend b1 --missed-weight", MAYA)
    assert "not in this bout" in gm.refused("amend b1 --weighed", f"{SEAN}:140")


def test_a_purse_is_paid_on_the_night_follows_a_stand_in_and_goes_with_its_bout(gm):
    gm.json("card book Gala", MAYA, DEE, "--on 2w --purse", f"{MAYA}:4,000", "--purse", f"{DEE}:500")
    gm.json("calendar advance 1w")
    gm.json("card swap Gala", DEE, SEAN)
    assert gm.json("card show Gala --as-of 2024-01-12")["bouts"][0]["blue"] == DEE
    assert money(gm, MAYA) is None
    gm.json("bout sim", SEAN, MAYA, "--card Gala --seed 1")
    assert [money(gm, name) for name in (MAYA, DEE, SEAN)] == [4000, None, 500]
    assert gm.json("explain", MAYA)["tallies"]["money"]["steps"][0]["date"] == "2024-01-20"
    gm.json("bout record - --replaces b1", input=gm.text("bout export 1").replace("4000", "4500"))
    assert money(gm, MAYA) == 4500
    gm.json("undo b1 --cascade")
    gm.json("undo b1")
    assert money(gm, MAYA) is None


def test_a_stand_in_must_be_able_to_take_the_bout(gm):
    gm.belt()
    gm.json("title award Belt", MAYA)
    gm.json("card book Gala", MAYA, DEE, "--on 2w --title Belt")
    gm.json("condition add", YUKI, "flu", "--out")
    assert "is held by" in gm.refused("card swap Gala", MAYA, SEAN)
    assert "is out" in gm.refused("card swap Gala", DEE, YUKI)
    assert "already on Gala" in gm.refused("card swap Gala", DEE, MAYA)
    assert "no bout to come" in gm.refused("card swap Gala", YUKI, SEAN)
    assert "Gala is on 2024-01-20" in gm.refused("card book Gala --on 3w", SEAN, YUKI)


def test_the_loser_of_a_stoppage_rests_but_not_from_sparring_or_within_a_tournament(gm):
    gm.json("rules set stoppage-rest 28")
    gm.win(YUKI, DEE, "--method ko --format sparring")
    gm.json("tournament create Cup --kind round-robin", MAYA, DEE, SEAN)
    gm.win(MAYA, DEE, "--method tko")
    gm.win(SEAN, DEE, "--tournament Cup")
    assert "out on 2024-02-02: rest" in gm.refused("bout sim", DEE, YUKI, "--date 2024-02-02")
    gm.json("bout sim", DEE, YUKI, "--date 2024-02-03 --dry-run")
    gm.json("amend b2 --method UD")
    assert gm.json("status")["out"] == []


def test_six_scores_at_once_and_spans_from_the_entrys_date(gm):
    gm.json("boxer add Ada --weight 145 --specialty Jab:recovery --scores", "8 10 12 13 14 15")
    assert list(gm.sheet("Ada")["scores"].values()) == [8, 10, 12, 13, 14, 15, 12]
    assert "not six scores" in gm.refused("boxer add Bo --weight 145 --scores", "15 14")
    gm.json("condition add Ada cut --date 2024-01-01 --until 6w")
    assert gm.sheet("Ada")["conditions"][0]["until"] == "2024-02-12"
    assert gm.json("season sim --until 10d --seed 1")["to"] == "2024-01-16"


def test_a_gauntlet_is_played_bout_by_bout_until_the_first_loss(gm):
    gm.json("pencil add Ox --hp 30 --special Anvil:20")
    script = "rock scissors 4\n" + "rock paper 5\nrock scissors 4\n" + "rock paper 4\n" * 30
    told = gm.text(
        "pencil gauntlet Ox",
        "Black Joe",
        "White Tiger",
        "Mister Question",
        "Black Joe",
        "--play --carry-hp",
        input=script,
    )
    assert "Ox falls, having beaten 2 of 4" in told
    assert [bout["winner"] for bout in gm.json("bout list")] == ["red", "red", "blue"]
    assert "red-hp: 2" in gm.text("bout export 3")


def test_a_booking_on_an_unknown_card_says_how_to_make_it_even_beside_a_guess(gm):
    gm.json("card create", "Pier Night", "--on 2w")
    told = gm.refused("card book", "New Night", MAYA, DEE)
    assert "Did you mean Pier Night?" in told
    assert "--on" in told
