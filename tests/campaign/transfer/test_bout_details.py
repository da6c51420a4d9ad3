"""Titles, rounds, purses and bouts still to come: each is read as the file means it, or refused."""

import pytest

from tests.campaign.transfer.sheets import bout, example, refusal, results

CODES = example("title-kind-codes.csv")
ROUNDS = "date,winner,loser,method,round\n{},Al,Bo,KO,2\n{},Cy,Di,KO,1\n{},Ed,Fay,Decision,2\n{},Gus,Hal,UD,4\n"
CORNERS = (
    "date,red,blue,result,division,red purse,blue purse,red weighed (kg),blue weighed\n2024-01-06,Al,Bo,Win,welter,"
)


def belts(gm):
    return {title["name"]: title["holder"] for title in gm.json("title list")}


@pytest.mark.parametrize("code", ["full", "Regular", "F", "2", "Interim title", "std", "World"])
def test_kinds_of_title_without_a_division_are_refused(empty, code):
    said = refusal(empty, "bouts", CODES.replace("full", code).replace(",int", ",none"))
    assert "kinds of title" in said
    assert "=division" in said


def test_two_lines_of_holders_under_one_name_are_refused(empty):
    rows = [f"2024-0{month}-01,{winner},Foe {month},Cup\n" for month, winner in enumerate(["Al", "Bo"] * 2, 1)]
    assert "two holders at once" in refusal(empty, "bouts", "date,winner,loser,title\n" + "".join(rows))
    empty.belt("Cup")
    assert results(empty, "date,winner,loser,title\n" + "".join(rows))["added"] == 4


def test_a_kind_of_title_is_that_belt_of_the_rows_division(empty):
    results(empty, CODES.replace(",lw,", ",light,").replace(",hw,", ",heavy,"), "--map wt=division")
    assert belts(empty) == {
        "Lightweight title": "Orla Penhale",
        "Heavyweight title": "Dagny Roskilly",
        "Heavyweight int title": "Wenna Carlyon",
    }


def test_the_leagues_own_title_may_be_called_like_a_kind(empty):
    empty.belt("Interim")
    results(empty, "date,winner,loser,title\n2024-01-06,Al,Bo,Interim\n")
    assert belts(empty) == {"Interim": "Al"}


@pytest.mark.parametrize(
    "words",
    ["(no decision so far)", "No decision yet", "no decision reached", "Decision pending", "Draw to be made", "[TBD]"],
)
def test_a_result_that_is_still_to_come_is_a_bad_row(empty, words):
    content = example("result-still-to-come.csv").replace("(no decision so far)", words)
    assert "--skip-bad" in refusal(empty, "bouts", content)
    assert [row["line"] for row in results(empty, content, "--skip-bad")["skipped"]] == [4]


def test_a_method_that_is_still_to_come_is_a_bad_row(empty):
    assert "not been fought" in refusal(empty, "bouts", "date,winner,loser,method\n2024-01-06,Al,Bo,not yet fought\n")


@pytest.mark.parametrize("words", ["No decision", "No decision in round 2", "No contest (clash of heads)"])
def test_a_no_decision_that_was_fought_is_a_no_contest(empty, words):
    results(empty, f"date,red,blue,result\n2024-01-06,Al,Bo,{words}\n")
    assert bout(empty)[1] == "no-contest"


def test_knockouts_in_different_rounds_of_one_day_keep_the_rounds(empty):
    results(empty, ROUNDS.format(*["2024-01-06"] * 4))
    assert [bout(empty, number)[2] for number in (1, 2, 3, 4)] == [2, 1, 2, 4]


def test_rounds_that_the_days_do_not_settle_are_refused(empty):
    content = ROUNDS.format(*(f"2024-01-0{day}" for day in (1, 2, 3, 4)))
    assert "--map round=round" in refusal(empty, "bouts", content)
    results(empty, content, "--map round=round")
    assert bout(empty)[2] == 2


def test_a_bracket_may_be_fought_in_one_day(empty):
    rows = "".join(f"2024-01-06,{row}\n" for row in ("Al,Bo,KO,1", "Cy,Di,UD,1", "Al,Cy,KO,2"))
    results(empty, "date,winner,loser,method,round\n" + rows)
    assert bout(empty)[2] is None


def test_purses_and_weights_are_read_as_people_write_them(empty):
    results(empty, CORNERS + '"$4,000",0,66,10st 9\n')
    (line,) = empty.json("bout list")
    assert line["purses"] == {"red": 4000}
    assert line["weighed"] == {"red": "66 kg", "blue": "149 lb"}
    assert line["missed_weight"] == ["blue"]


@pytest.mark.parametrize(("cells", "said"), [("-5,,,", "A purse"), ("lots,,,", "A purse"), (",,,66", "needs its unit")])
def test_a_purse_or_weight_that_cannot_be_read_is_a_bad_row(empty, cells, said):
    assert said in refusal(empty, "bouts", CORNERS + cells)


@pytest.mark.parametrize("purse", ["4.000", "4 000 €", "4,000.00"])
def test_a_purse_may_set_off_its_thousands_in_any_way(empty, purse):
    results(empty, CORNERS + f'"{purse}",,,')
    assert empty.json("bout list")[0]["purses"] == {"red": 4000}


def test_a_corners_purse_is_not_given_to_the_winner(empty):
    results(empty, "date,winner,loser,red purse\n2024-01-06,Al,Bo,500\n")
    assert empty.json("bout list")[0]["purses"] == {}
