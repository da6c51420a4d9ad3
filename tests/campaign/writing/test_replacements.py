"""A replacement keeps whatever is not given again, for every kind of entry."""

import pytest

from campaign.league import League
from tests.gm import ARRAY, DEE, MAYA, SEAN, YUKI

M, D = f'"{MAYA}"', f'"{DEE}"'
TERMS = "--title Belt --rounds 6 --major --no-title-point"
# What a command must be given, and all that it may be given besides.
WRITES = {
    "boxer add Al": f"--weight 66kg --custom {ARRAY} --record 3-1-0 --career-points 7 --gym Dock --secret gym",
    f"boxer edit {M}": "--gym Dock --stake Bakery --secret stake",
    f"boxer adjust {M}": "--score power:-1 --career-points 2",
    f"train {M} speed": "--bonus",
    f"condition add {M} cut": "--effect speed:-1 --out --until 2024-03-01",
    "journal add Rain.": f"--secret --boxer {M}",
    f"tally {M} debt 5": "--secret",
    "title create Cup": "--division lightweight",
    "card create Ball": "--on 2024-05-04 --venue Docks",
    f"card book Gala {M} {D}": TERMS,
    f'tournament create Vase {M} {D} "{YUKI}"': "--kind knockout --format championship --title Belt --major",
    "pencil add Ida": "--hp 11 --special Anvil:5 --favourite hook",
    "technique create Dig": "--punch hook --stamina 4 --accuracy -1 --cost 1 --uses 2",
    f"bout result {M} {D}": f"--winner {D} --method RTD --round 3 --missed-weight {M} {TERMS}",
    f'bout result {M} "{SEAN}"': "--draw --format amateur --catchweight",
    "bout overturn 1": f"--winner {M} --method DQ --because Gloves.",
}


def facts(gm, *entries):
    with League.open(gm.path) as league:
        return [(entry.fact, entry.date, entry.note) for entry in league.view().numbered(entries).values()]


@pytest.fixture
def league(gm):
    gm.json("calendar set 2024-01-01")
    gm.belt()
    gm.json("card create Gala --on 2024-04-06")
    gm.win(YUKI, MAYA)
    return gm


@pytest.mark.parametrize("command", WRITES)
def test_a_replacement_that_names_nothing_stores_the_same_fact(league, command):
    first = league.json(f"{command} {WRITES[command]} --note kept --date 2024-01-02")["entry"]
    one, other = facts(league, first, league.json(f"{command} --replaces {first}")["entry"])
    assert one == other


def test_a_title_bouts_winner_is_mended_without_losing_the_belt(league):
    league.win(MAYA, DEE, TERMS, "--method KO --round 2")
    league.win(DEE, MAYA, "--replaces b2")
    shown = league.json("bout show 2")
    assert league.reigns() == [(DEE, 0, True)]
    assert (shown["rounds"], shown["method"], shown["round"]) == (6, "ko", 2)
    league.json("bout result", MAYA, DEE, "--draw --replaces b2 --unset title")
    assert league.json("bout show 2")["method"] == "draw"
    assert league.json("bout show 2")["titles"] == []


def test_what_no_longer_fits_is_refused_with_the_option_to_unset(league):
    league.win(MAYA, DEE, "--title Belt")
    assert "--unset title" in league.refused("bout result", MAYA, DEE, "--catchweight --replaces b2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--unset secret", "reveal"), ("--unset venue", "has no venue"), (f"--unset boxer --boxer {M}", "both given")],
)
def test_an_unset_that_cannot_be_meant_is_refused(gm, options, cause):
    line = gm.json("journal add Rain. --secret")["entry"]
    assert cause in gm.refused(f"journal add Snow. --replaces {line} {options}")
    assert "goes with --replaces" in gm.refused("journal add Snow. --unset boxer")


def test_an_imported_bout_keeps_its_own_method_and_gains_no_rounds(gm):
    gm.json("import bouts -", input=f"date,winner,loser,method\n2023-05-06,{MAYA},{DEE},armbar\n")
    first = gm.json("bout show 1")["entry"]
    one, other = facts(gm, first, gm.json("bout result", MAYA, DEE, "--replaces b1")["entry"])
    assert one == other


def test_rounds_that_were_only_the_formats_follow_a_format_that_is_given(league):
    league.json("bout sim", MAYA, DEE, "--seed 1 --format pro")
    exported = league.text("bout export 2")
    assert "rounds: 4" in exported
    league.json("bout record - --replaces b2 --title Belt --format championship", input=exported)
    assert league.json("bout show 2")["rounds"] == 12


def test_an_exported_handbook_bout_is_the_same_under_house_rules(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 1")
    exported = gm.text("bout export 1")
    gm.json("rules preset distance")
    gm.json("bout record -", input=exported)
    assert gm.json("bout show 2")["corners"] == gm.json("bout show 1")["corners"]
