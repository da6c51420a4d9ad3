"""Pencil boxing, ruling by ruling."""

import pytest

from campaign.games.pencil.odds import red_wins
from campaign.games.rulebooks import begin
from events.detail import PencilBoutOpened
from events.stock import ORIGINAL_FIGHTERS
from events.values import Fighter

JOE, TIGER, SANSUKI, QUESTION = ORIGINAL_FIGHTERS.values()


def after(*lines, red=JOE, blue=QUESTION):
    fight = begin(PencilBoutOpened(red, blue, red.hp, 1, 1))
    for line in lines:
        fight.play_words(line)
    return fight.state


@pytest.mark.parametrize(
    ("fighter", "hp", "damage"),
    [
        (JOE, 10, [1, 1, 3, 4, 3, 2]),
        (TIGER, 12, [1, 1, 2, 4, 2, 3]),
        (SANSUKI, 10, [1, 1, 2, 6, 2, 2]),
        (QUESTION, 15, [1, 1, 2, 4, 2, 2]),
    ],
)
def test_the_four_fighters(fighter, hp, damage):
    assert fighter.hp == hp
    assert [15 - after(f"rock scissors {shown}", red=fighter).hp["blue"] for shown in range(1, 7)] == damage


def test_a_tie_is_no_hit_and_three_hits_bring_healing_up_to_the_start():
    assert after("paper rock 4", "rock rock", "scissors paper 4").hp == {"red": 10, "blue": 7}
    assert after("paper rock 4", "rock rock", "scissors paper 4", "rock paper 1").hp == {"red": 10, "blue": 9}


def test_zero_hp_loses_before_any_healing():
    paper = after("rock paper 4", "rock paper 4", "rock paper 3")
    assert (paper.hp["red"], paper.verdict.winner, paper.round) == (0, "blue", 1)


def test_the_odds_are_exact(empty):
    assert empty.json("pencil odds", "black joe", "white tiger")["red"] == pytest.approx(0.468895, abs=5e-7)
    assert red_wins(SANSUKI, SANSUKI) == pytest.approx(0.5, abs=1e-12)
    frail, tough = Fighter("", 1, "", 1, {}), Fighter("", 2, "", 1, {})
    assert red_wins(frail, tough) == pytest.approx(1 / 2 * (1 / 2 + 1 / 2 * 1 / 2), abs=1e-12)


def test_a_fighter_of_ones_own_has_a_record_and_nothing_else(empty):
    added = empty.json("pencil add Ida --hp 12 --special Anvil:4 --favourite uppercut --favourite hook:2")
    assert added["odds"]["White Tiger"] == pytest.approx(0.5)
    assert len(added["odds"]) == 4
    empty.json("pencil record -", input="red: ida\nblue: Black Joe\n" + "paper rock 4\n" * 3)
    assert {"name": "Ida", "wins": 1}.items() <= empty.json("pencil standings")[0].items()
    assert empty.json("boxer list") == empty.json("rankings") == []
    assert "Bout 1" in empty.refused("undo", added["entry"])
    assert "already a pencil fighter" in empty.refused("pencil add", "black joe", "--hp 9 --special a:4")
    assert "no die is due" in empty.refused("pencil record -", input="red: ida\nblue: Black Joe\nrock rock 3")
    assert "d6 cannot show 7" in empty.refused("pencil record -", input="red: ida\nblue: Black Joe\nrock paper 7")


@pytest.mark.parametrize("carry", [False, True])
def test_a_gauntlet_runs_until_the_first_loss_with_fresh_or_carried_hp(empty, carry):
    empty.json("pencil add Hero --hp 25 --special Bomb:9")
    empty.json("pencil add Boss --hp 100 --special Doom:100")
    run = empty.json("pencil gauntlet Hero", JOE.name, TIGER.name, "Boss", JOE.name, "--seed 4" + " --carry-hp" * carry)
    assert [bout["winner"] for bout in run["bouts"]] == ["red", "red", "blue"]
    left = run["bouts"][0]["corners"]["red"]["hp"]
    assert left < 25
    assert empty.json("bout replay 2")["start"]["corners"]["red"]["hp"] == (left if carry else 25)
    empty.json("pencil record -", input=empty.text("bout export 2"))
    assert empty.json("bout show 4")["corners"] == run["bouts"][1]["corners"]
    assert empty.notes() == []
    empty.json("undo", run["entry"])
    assert len(empty.json("bout list")) == 1


def test_nobody_fights_themselves_in_a_bout_a_gauntlet_or_the_odds(gm):
    assert "both corners" in gm.refused("pencil sim", JOE.name, JOE.name)
    assert "both corners" in gm.refused("pencil gauntlet", JOE.name, TIGER.name, JOE.name)
    assert "both corners" in gm.refused("odds", "Maya Torres", "maya torres")
