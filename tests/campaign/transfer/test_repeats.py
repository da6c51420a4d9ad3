"""Times of day, and rows that are taken for a bout that is already known."""

import pytest

from tests.campaign.transfer.sheets import example, refusal, results, roster, saved, story

UNTIMED = "date,winner,loser\n2024-03-01,Ivy Marsh,Jo Tern\n"


@pytest.mark.parametrize(("name", "told"), [("rematch.csv", "Ivy > Jo, Ivy > Jo"), ("split.csv", "Ivy > Jo, Jo > Ivy")])
def test_different_times_are_different_bouts(empty, name, told):
    assert [results(empty, example(name))["added"] for _ in range(2)] == [2, 0]
    assert story(empty) == told


def test_a_day_runs_in_the_order_of_its_times_even_across_files(empty):
    head = "date,time,winner,loser\n"
    results(empty, f"{head}2024-03-01,9:30 PM,Jo,Ivy\n2024-03-01,19:00,Ivy,Jo")
    results(empty, f"{head}2024-03-01,20:15,Kit,Jo\n2024-03-01,20:00,Lou,Jo")
    assert story(empty) == "Ivy > Jo, Lou > Jo, Kit > Jo, Jo > Ivy"


def test_a_stored_bout_without_a_time_matches_one_row_with_a_time(empty):
    results(empty, UNTIMED)
    assert [results(empty, example("split.csv"))["added"] for _ in range(2)] == [1, 0]
    assert results(empty, UNTIMED)["added"] == 0


@pytest.mark.parametrize(
    "content",
    [
        "date,winner,loser,round,time\n2024-03-01,Ivy,Jo,3,12:10\n2024-03-01,Ivy,Jo,3,12:11",
        "date,winner,loser,time\n2024-03-01,Ivy,Jo,2:10\n2024-03-01,Ivy,Jo,2:11",
    ],
)
def test_the_rounds_clock_is_no_time_of_day(empty, content):
    report = results(empty, content)
    assert (report["added"], report["columns"][-1]["field"]) == (1, None)


def test_a_row_taken_as_a_duplicate_is_named(empty):
    twice = UNTIMED + "2024-03-01,Ivy Marsh,Jo Tern\n"
    repeat = "Line 3 repeats line 2, Ivy Marsh v Jo Tern on 2024-03-01, and counts once."
    report = results(empty, twice)
    assert (report["duplicates"], report["warnings"][0]) == ([{"line": 3, "cause": repeat}], repeat)
    assert "  Line 2 is bout 1.\n" in empty.text("import bouts", saved(UNTIMED))


def test_a_repeated_boxer_is_named(empty):
    assert roster(empty, "name\nIvy\nivy")["warnings"] == ["Line 3 repeats line 2, Ivy, and counts once."]
    assert roster(empty, "name\nIvy")["duplicates"] == [{"line": 2, "cause": "Line 2 is Ivy."}]


def test_many_duplicates_are_named_by_their_lines(empty):
    content = "name\n" + "".join(f"Boxer {number}\n" for number in range(30))
    roster(empty, content)
    assert "repeated: lines 12-31." in empty.text("import boxers", saved(content))


def test_every_row_takes_a_ladders_rematches_and_can_be_repeated_as_the_file_grows(empty):
    ladder = "date,winner,loser\n2024-03-01,Ivy,Jo\n2024-03-01,Ivy,Jo\n2024-03-01,Jo,Ivy\n"
    assert "--every-row" in refusal(empty, "bouts", ladder)
    files = [ladder, ladder, ladder + "2024-03-01,Ivy,Jo\n"]
    assert [results(empty, content, "--every-row")["added"] for content in files] == [3, 0, 1]
    assert story(empty) == "Ivy > Jo, Ivy > Jo, Jo > Ivy, Ivy > Jo"


def test_a_merge_that_would_count_a_bout_twice_is_refused(empty):
    for spelling in ("Ann Smith", "A. Smith"):
        results(empty, f"date,winner,loser\n2024-01-06,{spelling},Bea Jones\n")
    assert "undo b2" in empty.refused("boxer merge", "A. Smith", "Ann Smith")
    empty.json("undo b2")
    empty.json("boxer merge", "A. Smith", "Ann Smith")
    assert empty.record("Ann Smith") == "1-0-0"


def numbered(number, method, header="bout"):
    return f"{header},date,winner,loser,method\n{number},2024-01-06,Al,Bo,{method}\n"


@pytest.mark.parametrize("options", [(), ("--every-row",)])
def test_another_number_and_method_in_a_later_file_is_another_bout(empty, options):
    files = [numbered(1, "UD"), numbered(2, "KO")] * 2
    assert [results(empty, content, *options)["added"] for content in files] == [1, 1, 0, 0]


@pytest.mark.parametrize("later", [numbered(2, "UD"), numbered(1, "KO")])
def test_another_number_or_method_alone_is_the_same_bout(empty, later):
    results(empty, numbered(1, "UD"))
    assert results(empty, later)["added"] == 0


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (numbered(1, "UD", "no"), numbered(2, "KO", "no")),
        (numbered(1, ""), numbered(2, "KO")),
        (numbered(70, "UD"), numbered(1, "KO")),
    ],
    ids=["numbers of rows", "no method at first", "an edited export"],
)
def test_a_row_that_may_be_a_second_bout_needs_every_row(empty, first, later):
    results(empty, first)
    assert "--every-row" in refusal(empty, "bouts", later)
    assert results(empty, later, "--every-row")["added"] == 1
