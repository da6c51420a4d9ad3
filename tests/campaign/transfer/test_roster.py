"""`import boxers`."""

import pytest

from tests.campaign.transfer.sheets import ANN, BEA, SHEETS, refusal, results, roster
from tests.gm import EXAMPLES, MAYA

SCORES = "Name,Power,Speed,Footwork,Defence,Conditioning,Ring IQ,Recovery,Specialty\n"


def test_veterans_arrive_as_they_stand(empty):
    empty.json("import boxers", SHEETS / "veterans.csv")
    ines, bram = empty.sheet("Ines Carvalho"), empty.sheet("Bram de Wit")
    assert (ines["division"], ines["scores"]["power"], ines["xp"]["power"]) == ("Welterweight", 19, 2)
    assert (len(ines["specialties"]), ines["career_points"], empty.record("Ines Carvalho")) == (2, 9, "4-1-0")
    assert (bram["division"], empty.record("Bram de Wit")) == ("Lightweight", "1-2-0")


@pytest.mark.parametrize(("recovery", "power"), [("", 17), ("10", 17), ("11", 15)])
def test_only_a_new_boxer_has_the_specialty_added(empty, recovery, power):
    roster(empty, f"{SCORES}Ann,15,14,13,12,10,8,{recovery},Hook (Power)")
    assert empty.sheet("Ann")["scores"]["power"] == power


def test_a_public_list_of_fighters(empty):
    report = roster(
        empty,
        "name,wins,looses,draws,ko_rate,stance,age,height,country\n"
        "Ann Smith,20,1,2,55.0%,Orthodox,31,5.74 ft (1.75 m),Wales\n"
        "Bea Jones,0,3,0,0%,Unknown,Unknown,Unknown,Unknown\n"
        "ann  smith,20,1,2,55.1%,Orthodox,31,Unknown,Wales\n"
        "Na,1,0,0,0%,Southpaw,22.0,Unknown,NA\n",
    )
    assert (report["added"], report["already_there"]) == (3, 1)
    assert [empty.record(name) for name in (ANN, BEA, "Na")] == ["20-1-2", "0-3-0", "1-0-0"]
    assert empty.sheet(ANN)["story"] == {"age": "31", "hometown": "Wales", "style": "Orthodox"}
    assert empty.sheet(BEA)["story"] == {}
    assert "boxer edit" in empty.refused("bout sim", ANN, BEA)


@pytest.mark.parametrize(
    ("header", "cell", "division"),
    [
        ("Weight class", "super middle", "Super Middleweight"),
        ("Weight", "heavy", "Heavyweight"),
        ("Division", "Jr. Welter (140 lb)", "Super Lightweight"),
        ("Class", "147", "Welterweight"),
        ("Weight", "10st 7", "Welterweight"),
        ("Stones", "10-8", "Super Welterweight"),
        ("Weight (kg)", "66,7", "Welterweight"),
        ("Body weight (kg)", "105", "Heavyweight"),
        ("Weigh-in [kilos]", "105", "Heavyweight"),
        ("Weight (kg, 2024)", "105", "Heavyweight"),
        ("Weight class (kg)", "105", "Heavyweight"),
    ],
)
def test_weights_and_divisions(empty, header, cell, division):
    roster(empty, f"Name;{header}\nAnn;{cell}\n")
    assert empty.sheet("Ann")["division"] == division


def test_kilograms_without_a_unit_are_not_taken_for_pounds(empty):
    assert '--map "Weight=weight-kg"' in refusal(empty, "boxers", "Name,Weight\nAnn,105\nBea,66.7\n")


def test_every_bad_row_is_listed_and_skip_bad_takes_the_rest(empty):
    content = "Name,Weight,Age\nAnn,147,1\nBea,lots,1\nCat,147,1\nCat,147,2\nDot,147,-1\nUnknown,147,1\n"
    message = refusal(empty, "boxers", content)
    assert [line for line in range(1, 8) if f"line {line}:" in message] == [3, 4, 5, 6, 7]
    assert len(roster(empty, content, "--skip-bad")["skipped"]) == 5
    assert [boxer["name"] for boxer in empty.json("boxer list")] == ["Ann"]


def test_the_same_roster_again_writes_nothing_even_after_training(gm):
    for _ in range(3):
        gm.json("train", MAYA, "power")
    head = gm.json("audit")["head"]
    assert gm.json("import boxers", EXAMPLES / "boxers.csv")["already_there"] == 4
    assert gm.json("audit")["head"] == head
    assert "another sheet" in refusal(gm, "boxers", f"Name,Weight\n{MAYA},200\n")


def test_a_roster_fills_in_a_boxer_known_only_from_results_and_is_undone_as_one(empty):
    results(empty, f"Date,Winner,Loser\n2024-01-13,{ANN},{BEA}\n")
    before = empty.views()
    roster(empty, f"Name,Weight,Record\n{ANN},147,5-0-0\nNew Face,135,\n")
    assert (empty.record(ANN), empty.sheet(ANN)["rating"]) == ("5-0-0", 1516)
    empty.json("undo")
    assert empty.views() == before


@pytest.mark.parametrize(
    ("status", "retired"),
    [("RETIRED", True), ("Ret.", True), ("Retd", True), ("retired (2019)", True), ("Injured", False), ("", False)],
)
def test_a_status_is_read_however_it_is_written(empty, status, retired):
    roster(empty, f"Name,Status\n{ANN},{status}\n{BEA},active\n")
    assert (empty.sheet(ANN)["retired"], empty.sheet(BEA)["retired"]) == (retired, False)


@pytest.mark.parametrize("status", ["inactive", "semi-retired", "deceased"])
def test_a_status_that_could_mean_either_is_a_bad_row(empty, status):
    text = f"Name,Status\n{ANN},{status}\n{BEA},active\nCy,retired\n"
    assert f'"{status}" does not say whether' in refusal(empty, "boxers", text)


def test_a_column_of_another_kind_of_status_is_left_out(empty):
    report = roster(empty, f"Name,Status\n{ANN},paid\n{BEA},owing\n")
    assert report["added"] == 2
    assert "calls nobody active or retired" in report["warnings"][0]
