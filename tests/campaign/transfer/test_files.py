"""Files as they are really saved: encodings, separators, headers, workbooks, transcripts and limits."""

from datetime import date, datetime

import pytest

from tests.campaign.transfer.sheets import ANN, BEA, bout, refusal, results, roster, saved, workbook
from tests.gm import EXAMPLES

PLAIN = "Name,Weight,Age\nInês Carvalho,147,4\nSeán Müller,135,9\n"
FORMS = {
    **{code: PLAIN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le")},
    **{f"separator {mark!r}": PLAIN.replace(",", mark) for mark in (";", "\t", "|", " , ")},
    **{f"line end {end!r}": PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n,,\n")},
    "Excel's hint": "sep=;\n" + PLAIN.replace(",", ";"),
    "title rows": "Harbour League, 2024\n\n" + PLAIN,
    "total row": PLAIN + "Total,,4\n",
    "ruled off": PLAIN + "=======\n",
    "header again": PLAIN.replace("Seán", "Name,Weight,Age\nSeán"),
    "other headers": 'Age,Shoe,FIGHTER_NAME,Weight (lbs)\n4,9,"Inês\n Carvalho ",147\n9,8,Seán\xa0Müller,135',
    "two name columns": "Surname,Forename,Weight,Age\nCarvalho,Inês,147,4\nMüller,Seán,135,9\n",
    "percentages": "Name,Weight,Win %,KO (%),Age\nInês Carvalho,147,80,75,4\nSeán Müller,135,0,0,9\n",
    "remarks": "Name,Weight (2019),Weight,Age\nInês Carvalho,120,147,4\nSeán Müller,120,135,9\n",
    "markdown": "```\n|Name|Weight|Age|\n|:--|--:|--:|\n|Inês Carvalho|147|4|\n|Seán Müller|135|9|\n```\n",
    "xlsx": workbook(
        Notes=[["Read me"]],
        Roster=[
            ["Ours"],
            [],
            [None, "Name", "lb", "Age"],
            [None, "Inês Carvalho", 147.0, 4],
            [1, "Seán Müller", 135, 9],
        ],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_one_roster_however_it_is_saved(empty, form):
    roster(empty, FORMS[form])
    assert [(b["name"], b["weight"], int(b["story"]["age"])) for b in empty.json("boxer list")] == [
        ("Inês Carvalho", "147 lb", 4),
        ("Seán Müller", "135 lb", 9),
    ]


def test_map_names_a_column_and_the_output_says_how_each_was_read(empty):
    content = "Nome,Peso,Points\nAnn,66,12x\n"
    assert "--map" in refusal(empty, "boxers", content)
    report = roster(empty, content, "--map Nome=name --map Peso=weight-kg --map Points=ignore")
    assert [column["field"] for column in report["columns"]] == ["name", "weight-kg", None]
    assert "not there" in refusal(empty, "boxers", PLAIN, "--map Peso=weight")


def test_standard_input(empty):
    assert "2 added" in empty.text("import boxers -", input=PLAIN)


def test_a_workbook_with_date_and_number_cells(empty):
    rows = [["Date", "Red", "Blue", "Winner", "Method", "Round"], [date(2024, 3, 2), ANN, BEA, 2, "KO", 3.0]]
    rows.append([datetime(2024, 4, 5, 20, 30), ANN, BEA, ANN, "UD", 12])
    content = workbook(Old=rows, New=rows[:2])
    assert "--sheet" in refusal(empty, "bouts", content)
    results(empty, content, "--sheet old")
    assert [bout(empty, 1), bout(empty, 2)] == [(BEA, "ko", 3), (ANN, "decision", 12)]
    assert [empty.json("bout show", n)["date"] for n in (1, 2)] == ["2024-03-02", "2024-04-05"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ('Name,Wins\n"Ann,1\nBea,2\n', "never closed"),
        ("Name,Wins\nSmith, Ann,1\n", "line 2: It has 3 cells"),
        ("Name,Wins,Wins\nAnn,1,2\n", "both called"),
        ("Name\nA\0nn Smith\n", "not a text file"),
        (b"%PDF-1.7", "not a plain text file"),
        (workbook(Roster=[["Name"]])[:300], "cannot be read"),
        ("Name\nInês\n".encode() + "Seán\n".encode("cp1252"), "not UTF-8"),
        ("Name,Wins\n" + "1," * 1001, "limit of 1,000"),
        ("Name\n" + "x" * 121, "limit is 120"),
        ("Name\n" + "x" * 100_001, "limit of 100,000"),
        ("Name\n" + "x\n" * 400_002, "limit of 200,000"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 and value.isprintable() else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(empty, content, cause):
    assert cause in refusal(empty, "boxers", content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("command", "name"), [("bout record", "annotated.bout"), ("pencil record", "pencil-1.bout")])
def test_a_transcript_saved_on_windows(gm, command, name, encoding):
    text = "# Seán’s notes\n" + (EXAMPLES / "bouts" / name).read_text("utf-8")
    told = ["--encoding cp1252"] * (encoding == "cp1252")
    gm.json(command, EXAMPLES / "bouts" / name)
    gm.json(command, saved(text.replace("\n", " \r\n").encode(encoding, "replace"), "windows.bout"), *told)
    assert bout(gm, 2) == bout(gm, 1)
