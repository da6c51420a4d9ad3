"""A write is judged the same way whether it is new, a replacement or a redo; and what is doubtful draws a warning."""

import pytest

from tests.gm import ARRAY, DEE, MAYA, SEAN, YUKI


def undone(gm, *command):
    entry = gm.json(*command)["entry"]
    gm.json("undo")
    return entry


@pytest.mark.parametrize(
    ("command", "meanwhile", "cause"),
    [
        (("boxer merge", SEAN, YUKI), ("tournament create Cup --kind knockout", SEAN, YUKI), "both entered in Cup"),
        (("boxer merge", SEAN, YUKI), ("tournament create Cup --kind knockout", MAYA, DEE, SEAN, YUKI), "both entered"),
        (("boxer merge", SEAN, YUKI), ("bout result", SEAN, YUKI, "--draw"), "bout between the two"),
        (("bout result", MAYA, DEE, "--draw"), ("boxer merge", DEE, MAYA), "in both corners"),
        (("bout result", MAYA, DEE, "--draw"), ("boxer retire", DEE, "--date 2020-01-01"), "is retired"),
        (("bout sim", MAYA, DEE), ("weigh-in", DEE, 160, "--date 2020-01-01"), "is a Middleweight"),
        (("bout sim", MAYA, DEE, "--title Belt"), ("title award Belt", YUKI, "--date 2020-01-01"), "not in this bout"),
        (("title award Belt", MAYA), ("title award Belt", MAYA, "--date 2020-01-01"), "already holds"),
        (("tournament create Cup --kind knockout", MAYA, DEE), ("boxer retire", DEE, "--date 2020-01-01"), "retired"),
    ],
)
def test_a_redo_gets_the_refusal_that_a_fresh_write_gets(gm, command, meanwhile, cause):
    gm.belt()
    entry = undone(gm, *command)
    gm.json(*meanwhile)
    assert cause in gm.refused("redo", entry)
    fresh = gm.refused(*command)
    assert cause in fresh or "There is no boxer" in fresh


def test_a_tournament_cannot_come_back_with_one_boxer_entered_twice(gm):
    cup = undone(gm, "tournament create Cup --kind knockout", MAYA, DEE, SEAN, YUKI)
    gm.json("boxer merge", SEAN, YUKI)
    assert "both entered" in gm.refused("redo", cup)
    gm.json("redo", cup, "--cascade")
    assert len(gm.json("tournament show Cup")["entrants"]) == 4


def test_a_boxer_is_not_merged_away_twice(gm):
    first = undone(gm, "boxer merge", SEAN, YUKI)
    gm.json("boxer merge", SEAN, MAYA)
    assert "already" in gm.refused("redo", first)


def test_a_replaced_merge_is_judged_against_what_came_after_it(gm):
    gm.add("Al")
    merge = gm.json("boxer merge Al", MAYA)["entry"]
    gm.json("tournament create Cup --kind knockout", SEAN, YUKI)
    assert "both entered" in gm.refused("boxer merge", SEAN, YUKI, "--replaces", merge)


def test_what_was_said_of_a_boxer_since_does_not_pass_to_the_one_they_are_merged_into(gm):
    gm.add("Al")
    gm.add("Bo", "--gym Dockside")
    merge = undone(gm, "boxer merge Al Bo")
    gm.json("boxer rename Al Zed")
    gm.json("boxer edit Zed --gym Canal --hometown Leeds")
    gm.json("redo", merge)
    assert gm.sheet("Bo")["story"] == {"gym": "Dockside", "hometown": "Leeds"}
    assert "former name of Bo" in gm.refused("boxer show Zed")


def test_an_entry_comes_back_under_the_note_that_it_stood_under(gm):
    gm.win(MAYA, DEE, "--date 2024-02-01")
    gm.json("boxer retire", DEE, "--date 2024-01-01")
    gm.json("undo b1")
    gm.json("boxer rename", DEE, "Di")
    gm.json("redo b1")
    assert gm.notes() == ["Di is retired. It stands all the same."]


def test_a_replacement_is_excused_its_own_note_but_not_the_same_fault_in_another_boxer(gm):
    gm.win(MAYA, DEE, "--date 2024-02-01")
    for name in (DEE, YUKI):
        gm.json("boxer retire", name, "--date 2024-01-01")
    gm.win(DEE, MAYA, "--replaces b1")
    assert f"{YUKI} is retired" in gm.refused("bout result", MAYA, YUKI, "--draw --replaces b1")


def test_first_scores_are_given_once(empty):
    empty.json("import bouts - --create-boxers", input="date,winner,loser\n2024-01-01,Al,Bo\n")
    first = undone(empty, "boxer edit Al", ARRAY)
    second = empty.json("boxer edit Al", ARRAY, "--power 16")["entry"]
    assert f"{second}  Al is edited" in empty.refused("redo", first)
    assert f"boxer edit … --replaces {second}" in empty.refused("boxer edit Al --power 12")
    registration = empty.sheet("Al")["id"]
    assert f"--replaces {second}" in empty.refused("boxer add Al --custom", ARRAY, "--replaces", registration)


def test_a_roster_that_filled_in_an_imported_boxer_is_in_the_way_of_undoing_that_import(empty):
    results = empty.json("import bouts - --create-boxers", input="date,winner,loser\n2024-01-01,Al,Bo\n")["entry"]
    roster = empty.json("import boxers -", input="name,weight,gym\nAl,147,Dockside\n")["entry"]
    before = empty.views()
    assert f"{roster + 1}  Al is registered" in empty.refused("undo", results)
    empty.json("undo", results, "--cascade")
    assert empty.json("boxer list") == []
    empty.json("redo")
    assert empty.views() == before


def test_a_replaced_registration_keeps_what_is_not_given_again(empty):
    ada = empty.add("Ada", "--player Sam --gym Dockside --hometown Leeds")
    empty.json("boxer add Ada --power 14 --speed 15 --hometown '' --replaces", ada)
    sheet = empty.sheet("Ada")
    assert (sheet["scores"]["power"], sheet["scores"]["speed"], sheet["weight"]) == (14, 17, "145 lb")
    assert sheet["story"] == {"gym": "Dockside", "player": "Sam"}
    assert "in some order" in empty.refused("boxer add Ada --power 19 --replaces", ada)
    assert empty.run("boxer add Bo", ARRAY).exit_code == 2

    old = empty.custom("Old", "--xp speed:2 --career-points 5 --record 2-1-0 --recovery 14 --specialty Hook:power")
    was = empty.sheet("Old")
    empty.json("boxer add Old --weight 146 --power 19 --replaces", old)
    assert empty.sheet("Old") == was | {
        "weight": "146 lb",
        "scores": was["scores"] | {"power": 19},
        "modifiers": was["modifiers"] | {"power": 4},
    }


def test_a_boxer_without_a_division_can_fight_in_a_tournament_however_the_bout_is_made(gm):
    gm.json("import boxers -", input="name,power,speed,footwork,defense,conditioning,ring iq\nAl,9,9,9,9,9,9\n")
    gm.json("tournament create Cup --kind knockout Al", MAYA)
    gm.json("bout sim Al", MAYA, "--tournament Cup --dry-run")
    assert gm.json("tournament sim Cup")["tournament"]["winner"] in ("Al", MAYA)


def test_a_rivalry_follows_a_rename_and_a_merge_but_a_name_can_be_used_again(gm):
    gm.add("Al", "--rival", "maya torres")
    gm.json("boxer rename", MAYA, "May")
    gm.add(MAYA)
    gm.add("Bo", "--rival", MAYA)
    assert [gm.sheet(name)["story"]["rival"] for name in ("Al", "Bo")] == ["May", MAYA]
    gm.json("boxer merge May", DEE)
    assert gm.sheet("Al")["story"]["rival"] == DEE


@pytest.mark.parametrize(
    ("command", "doubt"),
    [
        (("weigh-in", MAYA, "66lb"), "66 lb is an unlikely weight for a boxer. For kilograms, write 66kg."),
        (("weigh-in", MAYA, 1466), "1466 lb is an unlikely weight for a boxer."),
        (("weigh-in", MAYA, "146kg"), "146 kg is a long way from the last weigh-in, 145 lb."),
        (("boxer add Al --weight 66lb --custom", ARRAY), "For kilograms, write 66kg."),
        (("train", MAYA, "power", "--date 2014-01-01"), "more than a year before Maya Torres was registered"),
        (("boxer edit", MAYA, "--rival", "Dee Okafur"), "is nobody in the league. Did you mean Dee Okafor?"),
        (("boxer add Al --weight 145 --custom --career-points 30", ARRAY), "Al is owed 5 specialties."),
        (("weigh-in", MAYA, 154), None),
        (("boxer edit", MAYA, "--rival", "Her own temper"), None),
    ],
)
def test_what_is_allowed_but_unlikely_draws_a_warning(gm, command, doubt):
    assert [doubt in warning for warning in gm.json(*command)["warnings"]] == ([True] if doubt else [])
