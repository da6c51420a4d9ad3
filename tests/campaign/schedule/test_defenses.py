"""Belts that must be defended, the offers that lead to them, and what `status` says is next."""

import shlex
import shutil

import pytest

from tests.gm import GM
from tests.served import Server

SIX = ("--power", "--speed", "--footwork", "--defense", "--conditioning", "--ring-iq")


def flat(gm, name, score, record="3-0-0"):
    scores = [word for option in SIX for word in (option, score)]
    gm.json("boxer add", name, "--custom --weight 145 --record", record, *scores)


@pytest.fixture(scope="module")
def line_file(tmp_path_factory):
    gm = GM.founding(tmp_path_factory.mktemp("line") / "league.ringbook")
    gm.json("calendar set 2030-01-05")
    flat(gm, "Champ", 14)
    for place, score in enumerate((14, 18, 14, 10, 14, 14), 1):
        flat(gm, f"No{place}", score, f"{10 - place}-0-0")
    flat(gm, "Winless", 14, "0-2-0")
    gm.json("title create Belt --division welterweight --defend-within 12")
    gm.json("title award Belt Champ")
    return gm.path


@pytest.fixture
def line(line_file, tmp_path):
    """Champ must defend Belt by 2030-03-30. No1 to No6 are the contenders, in order, and Winless is last."""
    return GM(shutil.copy(line_file, tmp_path))


def steps(gm, kind):
    return [step for step in gm.json("status")["next_steps"] if step["kind"] == kind]


def test_a_defense_falls_due_eight_weeks_ahead_against_the_top_contender_who_is_free(line):
    assert line.json("status")["defenses_due"] == []
    line.json("calendar advance 4w")
    line.json("condition add No1 flu --out")
    due = {"title": "Belt", "holder": "Champ", "challenger": "No2", "by": "2030-03-30"}
    assert line.json("status")["defenses_due"] == [due]


def test_the_worlds_champion_defends_in_time_and_takes_no_other_bout(line):
    line.json("calendar advance 12w --world --seed 1")
    first = line.sheet("Champ")["recent_bouts"][-1]
    assert first["titles"] == ["Belt"]


def test_the_worlds_champion_who_cannot_defend_is_stripped(line):
    line.json("condition add Champ jailed --out")
    assert "Champ was stripped of Belt." in line.json("calendar advance 16w --world --seed 1")["digest"]


@pytest.mark.parametrize("kept", ["boxer edit Champ --player Sam", "boxer protect Champ"])
def test_the_tables_champion_is_never_stripped_and_is_told_how_to_defend(line, kept):
    line.json(kept)
    line.json("condition add Champ flu --out --until 18w")
    line.json("calendar advance 20w --world --seed 1")
    [step] = steps(line, "defense")
    assert step["text"].startswith("Champ was due to defend Belt by 2030-03-30")
    line.json(shlex.join(step["words"]))
    assert line.json("status")["defenses_due"] == []


def test_a_players_shot_is_offered_and_held_until_four_weeks_after_the_deadline(line):
    line.json("boxer edit No1 --player Sam")
    for name in ("No2", "No3", "No4", "No5", "No6"):
        line.json("condition add", name, "flu", "--out --until 16w")
    assert line.json("calendar advance 16w --world --seed 1")["title_fights"] == []
    assert ("Champ", ["Belt"]) in [(offer["opponent"], offer["titles"]) for offer in line.json("offers No1")]
    assert len(line.json("calendar advance 4w --world --seed 1")["title_fights"]) == 1


@pytest.mark.parametrize(("name", "is_offered"), [("No5", True), ("No6", False), ("Winless", False)])
def test_a_belt_is_offered_only_to_one_of_the_top_five_who_has_won(line, name, is_offered):
    assert any(offer["titles"] for offer in line.json("offers", name)) == is_offered


def test_offers_have_one_of_each_kind_by_their_chances_and_a_safe_one_pays_least(line):
    line.json("rules set purses 1000")
    offers = line.json("offers No6")
    assert [(each["opponent"], each["kind"], each["purse"]) for each in offers][::2] == [
        ("No4", "safe", 1000),
        ("No2", "step-up", 4000),
    ]
    assert (offers[1]["kind"], offers[1]["purse"]) == ("even", 2000)
    assert 0.35 <= offers[1]["chance"] <= 0.65


def test_two_offers_are_alike_where_the_division_has_nothing_else(trio):
    trio.add("Di")
    assert [(offer["kind"], offer["purse"]) for offer in trio.json("offers Ana")] == [("even", None)] * 3


def test_the_rival_is_among_the_offers_unless_protected(line):
    line.json("boxer edit No6 --rival Winless")
    assert "Winless" in [offer["opponent"] for offer in line.json("offers No6")]
    line.json("boxer protect Winless")
    assert "Winless" not in [offer["opponent"] for offer in line.json("offers No6")]


def test_offers_are_for_the_first_usual_day_on_which_the_boxer_is_not_out(trio):
    trio.json("condition add Ana cut --out --until 5w")
    assert {offer["on"] for offer in trio.json("offers Ana")} == {"2030-03-02"}


def test_the_worlds_boxer_gives_up_a_belt_that_is_beneath_them(line):
    line.json("rules set belt-order on")
    line.json("title create Crown --division welterweight --needs Contender")
    line.json("title award Crown Champ")
    line.json("calendar advance 4w --world --seed 1")
    assert line.json("title history Belt")[0]["how_ended"] == "vacated"


def test_status_says_who_has_earned_a_shot_and_its_words_book_it(line):
    line.json("boxer edit No2 --player Sam")
    line.json("boxer edit No6 --player Kim")
    [step] = steps(line, "shot")
    assert step["text"] == "No2 has earned a shot at Belt, held by Champ."
    line.json(shlex.join(step["words"]))
    assert steps(line, "shot") == []


def test_status_says_who_can_turn_professional(trio):
    trio.json("rules set ladder on")
    trio.json("boxer adjust Ana --career-points +9")
    assert [step["words"] for step in steps(trio, "turn-pro")] == [["boxer", "turn-pro", "Ana"]]


def test_status_lists_no_specialty_that_cannot_be_taken(trio):
    trio.json("boxer adjust Ana --career-points +24 --score all:+12")
    assert (trio.json("status")["specialties_owed"], trio.sheet("Ana")["specialties_available"]) == ([], 0)


def test_nobody_under_the_title_age_is_in_line_for_a_world_title(line):
    line.json("rules set title-age 22")
    line.json("title close Belt")
    line.json("title create World --division welterweight --needs 'Title Challenger'")
    line.json("boxer adjust No1 --career-points +18")
    line.json("boxer edit No1 --player Sam --age 21")
    assert steps(line, "shot") == []
    line.json("calendar advance 1y")
    assert [step["text"] for step in steps(line, "shot")] == ["No1 has earned a shot at World, which is vacant."]


def test_an_offer_that_a_player_asks_for_keeps_its_purse(line):
    line.json("rules set purses 1000")
    line.json("boxer edit No6 --player Sam")
    with Server(line) as server:
        sam = server.players["Sam"]
        offer = sam.command("offers No6").ok[-1]
        asked = sam.command(f"card book Gala No6 {offer['opponent']} --on {offer['on']}").json["request"]
    line.json("request approve", asked)
    assert line.json("card show Gala")["bouts"][0]["purses"] == {"red": offer["purse"]}
