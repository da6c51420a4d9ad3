"""An export replaces a file that is out of date, and never one that has the GM's own work in it."""

import csv
import json
from pathlib import Path

import pytest

from tests.gm import ARRAY, DEE, MAYA, SEAN, YUKI

KINDS = ["boxers", "bouts", "rankings", "log"]
FILE = Path("out.csv")


@pytest.fixture
def league(gm):
    gm.json("boxer edit", MAYA, "--goal Gold --rival", DEE)
    gm.belt()
    gm.win(MAYA, DEE, "--date 2024-01-06 --method KO --round 2 --title Belt")
    gm.win(SEAN, DEE, "--date 2024-06-01")
    return gm


def rewritten(gm, kind, change):
    """Export, and save the file again with the rows that `change` makes of its own."""
    gm.json("export", kind, FILE)
    reader = csv.DictReader(FILE.read_text("utf-8-sig").splitlines())
    rows = change(list(reader))
    with FILE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, reader.fieldnames)
        writer.writeheader()
        writer.writerows(rows)


def kept(gm, kind):
    """The refusal of an export, which must leave the file as it was."""
    before = FILE.read_bytes()
    said = " ".join(gm.refused("export", kind, FILE).split())
    assert FILE.read_bytes() == before
    return said


NEW_BOUT = {"Date": "2024-09-07", "Red": YUKI, "Blue": SEAN, "Result": "Win", "Method": "UD"}


@pytest.mark.parametrize(
    ("kind", "added"),
    [
        ("bouts", lambda rows: NEW_BOUT),
        ("bouts", lambda rows: rows[0]),
        ("bouts", lambda rows: rows[0] | {"Bout": "3"}),
        ("bouts", lambda rows: {"Bout": "Ask Pat about the rematch"}),
        ("boxers", lambda rows: {"Name": "Ivy Marsh"}),
        ("boxers", lambda rows: {"Name": MAYA}),
        ("boxers", lambda rows: {"Goal": "Somebody's"}),
        ("rankings", lambda rows: rows[-1] | {"Division": "Heavyweight"}),
    ],
)
def test_a_file_with_an_added_row_is_kept(league, kind, added):
    rewritten(league, kind, lambda rows: [*rows, added(rows)])
    assert f"line {len(FILE.read_text('utf-8').splitlines())} " in kept(league, kind)


@pytest.mark.parametrize(
    ("kind", "at", "cells"),
    [
        ("bouts", 0, {"Method": "TKO"}),
        ("bouts", 0, {"Red purse": "500"}),
        ("bouts", 1, {"Titles": "Belt"}),
        ("boxers", 0, {"Goal": "Silver"}),
        ("boxers", 0, {"Weight": "160"}),
        ("boxers", 0, {"Wins": "12"}),
        ("boxers", 0, {"Specialties": "Hook:Power"}),
        ("boxers", 0, {"Status": "retired"}),
        ("boxers", -1, {"Power": "18"}),
    ],
)
def test_a_file_with_a_changed_cell_is_kept(league, kind, at, cells):
    rewritten(league, kind, lambda rows: [row | cells if row is rows[at] else row for row in rows])
    assert "is not overwritten: line" in kept(league, kind)


def test_a_note_beside_the_table_is_kept(league):
    league.json("export bouts", FILE)
    FILE.write_bytes(FILE.read_bytes().rstrip() + b",a robbery\r\n")
    assert "beyond the last column" in kept(league, "bouts")


@pytest.mark.parametrize("change", [lambda lines: [lines[0], *lines], lambda lines: lines * 2])
def test_a_log_with_an_added_line_is_kept(league, change):
    league.json("export log", FILE)
    FILE.write_bytes(b"".join(change(FILE.read_bytes().splitlines(keepends=True))))
    assert "is not the league's" in kept(league, "log")


def test_a_log_that_a_tool_has_spaced_anew_is_replaced(league):
    league.json("export log", FILE)
    whole = FILE.read_bytes()
    FILE.write_text("".join(json.dumps(json.loads(line)) + "\r\n" for line in whole.splitlines()))
    league.json("export log", FILE)
    assert FILE.read_bytes() == whole


def test_an_added_row_may_go_once_it_has_been_imported(league):
    rewritten(league, "bouts", lambda rows: [*rows, NEW_BOUT])
    league.json("import bouts", FILE)
    assert league.json("export bouts", FILE)["rows"] == 3


def test_a_file_that_a_spreadsheet_has_sorted_and_saved_is_replaced(league):
    rewritten(league, "bouts", lambda rows: [rows[1] | {"Date": "6/1/2024"}, {}, rows[0] | {"Date": "1/6/2024"}])
    assert league.json("export bouts", FILE)["rows"] == 2


@pytest.mark.parametrize("kind", KINDS)
def test_an_export_is_replaced_however_the_league_moves_on_or_is_corrected(league, kind):
    changes = [
        ("train", YUKI, "power"),
        ("bout overturn 2 --no-contest",),
        ("undo",),
        ("bout result", DEE, SEAN, "--winner", DEE, "--date 2024-06-02 --replaces b2"),
        ("boxer rename", DEE, "Dee Roe"),
        ("undo",),
        ("boxer edit", MAYA, "--goal Silver"),
        ("boxer add Ivy --custom --weight 160", ARRAY),
        ("undo",),
        ("boxer merge", SEAN, YUKI),
        ("undo b1",),
    ]
    league.json("export", kind, FILE)
    for change in changes:
        league.json(*change)
        league.json("export", kind, FILE)
    assert FILE.read_text("utf-8-sig").splitlines() == league.text("export", kind, "-").lstrip("\ufeff").splitlines()
