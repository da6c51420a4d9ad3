"""Spreadsheets for the tests, and what a league made of them."""

import io
import shlex
from pathlib import Path

import openpyxl
from typer.testing import CliRunner

from cli.main import app
from tests.gm import EXAMPLES

SHEETS = EXAMPLES / "spreadsheets"
ANN, BEA, CAT = "Ann Smith", "Bea Jones", "Cat de Wit"


def saved(content, name="sheet.csv"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def roster(gm, content, *options):
    return gm.json("import boxers", saved(content), *options)


def results(gm, content, *options):
    return gm.json("import bouts", saved(content), "--create-boxers", *options)


def refusal(gm, kind, content, *options):
    """On one line, however the terminal wrapped it."""
    options += ("--create-boxers",) * (kind == "bouts")
    return " ".join(gm.refused(f"import {kind}", saved(content), *options).split())


def bout(gm, number=1):
    shown = gm.json("bout show", number)
    return shown["winner"] and shown[shown["winner"]], shown["method"], shown["round"]


def careers(gm):
    kept = ("division", "scores", "xp", "specialties", "career_points", "record", "retired", "story")
    return {
        sheet["name"]: {part: sheet[part] for part in kept} | {"rating": round(sheet["rating"], 6)}
        for sheet in gm.json("boxer list")
    }


def example(name):
    return (SHEETS / name).read_text("utf-8")


def story(gm):
    """Every bout in order, as "Ivy > Jo" for a win, "Ivy = Jo" for a draw and "Ivy ? Jo" for a no contest."""
    told = []
    for listed in gm.json("bout list"):
        shown = gm.json("bout show", listed["bout"])
        first, second = (shown["blue"], shown["red"]) if shown["winner"] == "blue" else (shown["red"], shown["blue"])
        mark = ">" if shown["winner"] else "=" if shown["method"] == "draw" else "?"
        told.append(f"{first.split()[0]} {mark} {second.split()[0]}")
    return ", ".join(told)


def commands(message):
    """The commands that a refusal prints to be pasted."""
    return [line.strip() for line in message.splitlines() if line.startswith("  ringbook ")]


def paste(command):
    return CliRunner().invoke(app, shlex.split(command)[1:], catch_exceptions=False)
