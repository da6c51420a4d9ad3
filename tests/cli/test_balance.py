"""`balance`, and `odds` under rules that are only tried."""

import subprocess
import sys

import pytest

from campaign.lab import trials
from campaign.plumbing import cores
from tests.gm import DEE, MAYA, SEAN

FEW = "--bouts 24 --seed 1"
ODDS = ("odds", MAYA, DEE, "--trials 40 --seed 1")


def test_balance_repeats_from_a_seed_adds_up_and_logs_nothing(gm):
    before, report = gm.path.read_bytes(), gm.json("balance", FEW)
    assert report == gm.json("balance", FEW) != gm.json("balance --bouts 24 --seed 2")
    assert gm.path.read_bytes() == before
    now = report["now"]
    assert (report["tried"], report["adopt"], report["boxers"], now["bouts"], now["rounds"]) == (None, [], 4, 24, 4)
    assert now["first_round"] == now["by_round"][0]
    for shares in ([*now["by_round"], now["distance"]], now["methods"].values(), now["punches"].values()):
        assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("command", [ODDS, ("balance --techniques --preset distance", FEW)])
@pytest.mark.slow
def test_a_seed_gives_the_same_answer_on_any_number_of_cores(gm, monkeypatch, command):
    monkeypatch.setenv(cores.CORES_VARIABLE, "1")
    alone = gm.json(*command)
    monkeypatch.setattr(trials, "A_CHUNK", 2)
    monkeypatch.setenv(cores.CORES_VARIABLE, "3")
    assert gm.json(*command) == alone


def test_a_usual_run_of_odds_starts_no_process(gm, monkeypatch):
    monkeypatch.setenv(cores.CORES_VARIABLE, "8")
    monkeypatch.setattr(cores, "ProcessPoolExecutor", lambda *_: pytest.fail("A worker was started."))
    assert gm.json("odds", MAYA, DEE)["trials"] == 400


def test_a_worker_for_trials_loads_no_database():
    modules = "campaign.lab.trials, campaign.lab.edges, campaign.lab.tally"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'sqlalchemy' not in sys.modules"], check=True)


def test_the_commands_that_adopt_a_change_give_what_was_tried(gm):
    report = gm.json("balance --set jab-accuracy=-1 --preset distance --set rounds-pro=6 --set Sequences=8", FEW)
    assert report["adopt"] == [
        "ringbook rules preset distance",
        "ringbook rules set jab-accuracy -1",
        "ringbook rules set rounds-pro 6",
        "ringbook rules set sequences 8",
    ]
    for command in report["adopt"]:
        gm.json(command.removeprefix("ringbook "))
    assert gm.json("balance", FEW)["now"] == report["tried"] != report["now"]


def test_the_same_rules_get_the_same_bouts(gm):
    report = gm.json("balance --preset handbook", FEW)
    assert report["tried"] == report["now"]


def test_novices_are_made_up_where_too_few_boxers_can_meet(gm):
    assert gm.json("balance --division welterweight", FEW)["boxers"] == 4
    assert "made-up novices: Flyweight has too few" in gm.text("balance --division flyweight", FEW)
    gm.add("Lone Heavy", weight=240)
    assert gm.json("balance", FEW)["boxers"] == 4
    gm.json("boxer retire", SEAN)
    assert gm.json("balance", FEW)["boxers"] == 0


def test_techniques_are_counted_once_known_and_weighed_on_request(gm):
    now = gm.json("balance", FEW)["now"]
    assert (now["techniques"], now["technique_worths"]) == ({}, None)
    gm.json("technique create Haymaker --punch hook --stamina 9 --accuracy 9")
    gm.json("technique learn", MAYA, "Haymaker")
    now = gm.json("balance --techniques", FEW)["now"]
    assert list(now["techniques"]) == ["Haymaker"]
    assert now["techniques"]["Haymaker"] > 0.5
    assert now["technique_worths"]["Haymaker"]["worth"]["value"] > 0.25


@pytest.mark.parametrize("bouts", [1, 9])
def test_the_widest_charts_fit_80_columns(gm, monkeypatch, bouts):
    monkeypatch.setenv("COLUMNS", "80")
    gm.json("technique create", "The long and winding overhand right of Dockside", "--punch hook")
    drawn = gm.text("balance --preset distance --set rounds-pro=6 --techniques --seed 1 --bouts", bouts)
    assert "Round 6" in drawn
    assert max(map(len, drawn.splitlines())) <= 80


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--set stamina", '"stamina" is not a rule and its value'),
        ("--set stamnia=9", "Did you mean stamina"),
        ("--set stamina=0", '"0" is no value for stamina'),
        ("--set elo-k=16", "elo-k cannot affect a bout"),
        ("--set rounds-amateur=5", "Add --format amateur"),
        ("--set rounds-pro=5 --rounds 3", "Leave out --rounds"),
        ("--preset brawl", 'no preset "brawl"'),
    ],
)
def test_what_cannot_be_tried_is_refused_by_name(gm, options, cause):
    assert cause in gm.refused("balance", options)
    assert cause in gm.refused(*ODDS, options)


def test_a_bad_count_or_division_is_refused(gm):
    assert "1 to 100,000" in gm.refused("balance --bouts 0")
    assert "paperweight" in gm.refused("balance --division paperweight")


def test_odds_by_round_add_up_to_the_stoppages(gm):
    odds = gm.json(*ODDS)
    assert [each["round"] for each in odds["by_round"]] == [1, 2, 3, 4]
    for side in ("red", "blue"):
        assert sum(each[side] for each in odds["by_round"]) == pytest.approx(odds["stoppage"][side])


def test_odds_under_tried_rules_are_those_after_adopting_them(gm):
    before, tried = gm.json(*ODDS), gm.json(*ODDS, "--preset distance --set rounds-pro=2")
    assert tried["what_if"] == ["the rules were the distance preset", "rounds-pro 4 → 2"]
    assert tried["as_they_are"].items() <= before.items()
    assert "Round 4" in gm.text(*ODDS, "--set rounds-pro=2")
    gm.json("rules preset distance")
    gm.json("rules set rounds-pro 2")
    assert gm.json(*ODDS).items() <= tried.items()
