"""What a roster hides or marks as secret stays secret, or the file is refused."""

from pathlib import Path

import pytest

from tests.campaign.transfer import books
from tests.campaign.transfer.sheets import SHEETS, refusal, results, roster

every_format = pytest.mark.parametrize("book", [books.xlsx, books.xls, books.xlsb, books.ods])
ROWS = [["Name", "Weight", "Gym", "Goal"], ["Ada", "147", "Dock", "Revenge"], ["Bo", "147", "Pier", "Money"]]


def secrets(gm):
    return [each["secret"] for each in gm.json("boxer list")]


def test_hidden_goals_are_not_published(empty):
    roster(empty, (SHEETS / "hidden.xlsx").read_bytes())
    assert empty.sheet("Dee")["story"]["goal"] == "HIDDENCOL"
    empty.json("publish site")
    site = b"".join(path.read_bytes() for path in Path("site").rglob("*.*"))
    assert b"HIDDENCOL" not in site


@every_format
def test_a_hidden_column_of_the_story_is_secret(empty, book):
    roster(empty, book(ROWS, hidden_columns=[3]))
    assert secrets(empty) == [["goal"], ["goal"]]


@every_format
def test_a_hidden_row_is_read_and_named(empty, book):
    report = roster(empty, book(ROWS, hidden_rows=[2]))
    assert report["added"] == 2
    assert report["warnings"] == ['Line 3 ("Bo") is hidden in the workbook, and is read.']


def test_a_hidden_column_that_cannot_be_secret_needs_a_map(empty):
    content = books.xlsx(ROWS, hidden_columns=[1])
    assert "--map Weight=ignore" in refusal(empty, "boxers", content)
    roster(empty, content, "--map Weight=weight")
    assert empty.sheet("Ada")["weight"] == "147 lb"


def test_a_hidden_column_of_results_is_read_and_named(empty):
    content = books.xlsx([["Date", "Winner", "Loser"], ["2024-01-06", "Ada", "Bo"]], hidden_columns=[0])
    assert results(empty, content)["warnings"] == ['Column "Date" is hidden in the workbook, and is read.']


@pytest.mark.parametrize(
    "header",
    ["Goal (secret)", "Goal [GM only]", "Secret goal", "goal_private", "Goal 🔒", "Goal (do not publish)", "GM goal"],
)
def test_a_header_can_make_its_column_secret(empty, header):
    roster(empty, f"Name,Gym,{header}\nAda,Dock,Revenge\n")
    assert secrets(empty) == [["goal"]]


def test_a_heading_above_the_header_makes_its_columns_secret(empty):
    roster(empty, books.xlsx([["", "", "GM only", ""], *ROWS], merges=[(0, 0, 2, 3)]))
    assert secrets(empty) == [["goal", "gym"]] * 2


@pytest.mark.parametrize("header", ["secret", "Secrets", "Private?", "GM only"])
def test_a_secret_column_says_yes_no_or_which_fields(empty, header):
    cells = ["yes", "TRUE", "all", "no", "", "goal", "Goal and gym"]
    roster(empty, f"Name,Gym,Goal,{header}\n" + "".join(f"No {at},Dock,Gold,{cell}\n" for at, cell in enumerate(cells)))
    assert secrets(empty) == [["goal", "gym"]] * 3 + [[], [], ["goal"], ["goal", "gym"]]


@pytest.mark.parametrize("text", ["SECRET: revenge", "Revenge (GM only)", "||Revenge||"])
def test_a_cell_can_mark_itself(empty, text):
    roster(empty, f"Name,Goal\nAda,{text}\nBo,Find the secret of the jab\n")
    assert secrets(empty) == [["goal"], []]


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("Secret", "✓"),
        ("Secret", "only the goal for now"),
        ("Goal secret?", "yes"),
        ("Public", "no"),
        ("Visibility", "GM"),
        ("Notes", "Her goal is a secret"),
        ("Power (secret)", "15"),
    ],
)
def test_a_mark_that_cannot_be_followed_is_refused(empty, header, cell):
    assert f'Column "{header}"' in refusal(empty, "boxers", f"Name,Goal,{header}\nAda,Revenge,{cell}\n")


def test_a_boxer_cannot_be_secret_as_a_whole(empty):
    assert "only a story can be" in refusal(empty, "boxers", "Name,Weight,Hidden\nAda,147,yes\n")


def test_the_gms_own_notes_are_only_passed_over(empty):
    roster(empty, "Name,Goal,GM notes,Secret\nAda,Gold,Southpaw,Owes the mob money\n")
    assert empty.sheet("Ada")["story"] == {"goal": "Gold"}


def test_a_secret_that_the_league_has_as_public_is_a_bad_row(empty):
    roster(empty, "Name,Goal\nAda,Revenge\n")
    assert "--secret goal" in refusal(empty, "boxers", "Name,Goal (secret)\nAda,Revenge\n")
