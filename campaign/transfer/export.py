"""Boxers, bouts and rankings as CSV that opens properly in a spreadsheet, and that the imports read back."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from campaign.careers.boxers import STORY
from campaign.reports.sheets import boxer_list
from campaign.reports.standings import rankings
from campaign.transfer.bout_cells import bout_cells
from campaign.transfer.columns.title_cells import join_titles
from campaign.transfer.earlier import why_kept
from campaign.transfer.formats.cells import as_text
from campaign.transfer.rosters.rows import AS_IT_STANDS
from campaign.view import View
from events.disk import replacing
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import Ability, spelled
from projections.results import official

Rows = Iterator[Sequence[object]]
_RECORD = ("Wins", "Losses", "Draws", "No contests", "Knockouts")  # apart, since a spreadsheet makes 4-1-0 a date


def boxers(view: View) -> Rows:
    names = [spelled(ability) for ability in Ability]
    yield [
        *("Name", "Division", "Weight", *names, *(f"{name} XP" for name in names), "Specialties", "Career Points"),
        *("Career rank", *_RECORD, "Rating", *map(str.capitalize, STORY), "Status", "Sheet", "As of"),
        *("Level", "Secret"),
    ]
    as_of = view.as_of or max(view.today, view.book.last[0] if view.book.last else date.min)
    for sheet in boxer_list(view):
        yield [
            *(sheet["name"], sheet["division"], sheet["weight"]),
            *(sheet[part].get(ability) for part in ("scores", "xp") for ability in Ability),
            "; ".join(f"{each['focus']}:{spelled(each['ability'])}" for each in sheet["specialties"]),
            *(sheet["career_points"], sheet["career_rank"], *sheet["record"].values(), round(sheet["rating"])),
            *map(sheet["story"].get, STORY),
            *("retired" if sheet["retired"] else "active", AS_IT_STANDS, as_of, sheet["level"]),
            ";".join(sheet["secret"]),
        ]


def bouts(view: View) -> Rows:
    """Yield the header, and then each finished d20 bout."""
    header = [
        *("Bout", "Date", "Red", "Blue", "Result", "Winner", "Method", "Round", "Rounds", "Format", "Division"),
        *("Titles", "Major", "Title point", "Tournament", "Time of day"),
        *("Red purse", "Blue purse", "Red weighed", "Blue weighed", "Missed weight"),
    ]
    yield header
    book = view.book
    for entry in view.entries:
        if isinstance(bout := entry.fact, BoutRecorded) and (result := official(book, entry)):
            red, blue, terms = book.boxer(bout.red), book.boxer(bout.blue), bout.terms
            titles = [book.titles[title] for title in terms.titles]
            shared = red.division if red.division == blue.division else None
            cells = bout_cells(bout, result, lambda boxer: book.boxer(boxer).name) | {
                "Bout": entry.bout,
                "Date": entry.date,
                "Division": terms.division or (titles[0].division if titles else shared),
                "Titles": join_titles(title.name for title in titles),
                "Tournament": terms.tournament and book.tournaments[terms.tournament].name,
            }
            yield [cells[column] for column in header]


def ranked(view: View) -> Rows:
    yield ["Division", "Place", "Name", "Rating", "Titles", *_RECORD, "Career Points", "Career rank", "Level"]
    for table in rankings(view):
        for row in table["boxers"]:
            yield [
                *(table["division"], row["place"], row["name"], round(row["rating"]), "; ".join(row["titles"])),
                *(*row["record"].values(), row["career_points"], row["career_rank"], table["level"]),
            ]


def write_csv(view: View, rows: Rows, path: str) -> int:
    """Write rows as CSV with a byte order mark, which is how Excel knows UTF-8.

    Returns the number of rows under the header.
    """
    if path.lower().endswith((".xlsx", ".xls", ".ods")):
        raise Refusal("ringbook exports CSV, which every spreadsheet opens.", "End the file's name in .csv.")
    text = io.StringIO()
    cells = [list(map(_cell, row)) for row in rows]
    separator = "\t" if path.lower().endswith(".tsv") else ","
    csv.writer(text, delimiter=separator).writerows(cells)
    check = partial(why_kept, view, cells, separator)
    with replacing(path, view.log.path, check) as file:
        file.write(text.getvalue().encode("utf-8-sig"))
    return len(cells) - 1


def _cell(value: object) -> str:
    if value is None:
        return ""
    return as_text(value) if isinstance(value, str) else str(value)
