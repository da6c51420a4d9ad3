"""Dates and methods that stand in more columns than one, or in another than the header suggests."""

import pytest

from tests.campaign.transfer.sheets import bout, commands, example, paste, refusal, results, saved


def pasted(gm, content):
    """Run the first command that the file's refusal offers."""
    offered = commands(gm.refused("import bouts", saved(content), "--create-boxers"))
    assert paste(offered[0]).exit_code == 0


def days(gm):
    return sorted(line["date"] for line in gm.json("bout list"))


def test_a_date_in_three_columns_is_offered_and_joined(empty):
    pasted(empty, example("date-in-three-columns.csv"))
    assert days(empty) == ["2023-03-18", "2023-03-18", "2023-11-04", "2024-02-10"]


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("Day,Month,Year", "4,3,2023"),
        ("Year,Day,Month", "2023,04,03"),
        ("MM,DD,YY", "3,4,23"),
        ("Year,Month,Day", "23,March,4"),
        ("Jahr,Monat,Tag", "2023,3,4"),
        ("Date,Year", "March 4,2023"),
        ("Year,Date", "2023,4 Mar"),
        ("Month,Day", "March 2023,4"),
        ("Day,Date,Month,Year", "Sat,4,3,2023"),
    ],
)
def test_headers_say_which_part_of_the_date_is_which(empty, headers, cells):
    pasted(empty, f"Winner,Loser,{headers}\nAl Roe,Bo Li,{cells}\n")
    assert days(empty) == ["2023-03-04"]


def test_guess_takes_a_date_in_parts(empty):
    results(empty, example("date-in-three-columns.csv"), "--guess")
    assert days(empty)[-1] == "2024-02-10"


def test_parts_without_telling_headers_need_an_order(empty):
    content, maps = "winner,loser,p,q,r\nAl,Bo,4,3,2023\n", "--map p=date --map q=date --map r=date"
    assert "--day-first" in refusal(empty, "bouts", content, maps)
    results(empty, content, maps, "--day-first")
    assert days(empty) == ["2023-03-04"]


@pytest.mark.parametrize("cells", [",3,2023", "4,13,2023", "4,3,"])
def test_a_date_with_a_part_missing_or_impossible_is_a_bad_row(empty, cells):
    maps = "--map day=date --map month=date --map year=date"
    assert "is not a date" in refusal(empty, "bouts", f"winner,loser,day,month,year\nAl,Bo,{cells}\n", maps)


def test_the_column_with_the_finishes_is_offered(empty):
    pasted(empty, example("finish-and-detail.csv"))
    assert empty.sheet("Orla Penhale")["record"]["knockouts"] == 2


def test_knockouts_under_a_strange_header_do_not_become_decisions(empty):
    pasted(empty, "date,winner,loser,ended\n2024-01-06,Al,Bo,KO\n2024-01-06,Cy,Di,UD\n")
    assert bout(empty)[1] == "ko"


def test_a_method_in_two_columns_is_offered_and_joined(empty):
    pasted(empty, example("method-split-in-two.csv"))
    assert [bout(empty, number)[1] for number in (1, 2, 3, 4)] == ["ko", "decision", "decision", "other"]


def test_technical_alone_is_not_taken_for_a_knockout(empty):
    said = refusal(empty, "bouts", example("method-split-in-two.csv"), "--map method_more=ignore")
    assert "first half of a method" in said
    assert "Did you mean" not in said


def test_a_detail_gives_way_to_the_results_method(empty):
    results(empty, "date,red,blue,result,method\n2024-01-06,Al,Bo,W-KO,Left hook\n")
    assert bout(empty)[1] == "ko"


def test_a_detail_beside_the_method_is_only_passed_over(empty):
    results(empty, "date,winner,loser,method,detail\n2024-01-06,Al,Bo,KO,Punch\n2024-01-06,Cy,Di,Decision,Split\n")
    assert bout(empty)[1] == "ko"
