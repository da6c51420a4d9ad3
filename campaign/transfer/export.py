"""Boxers, bouts and rankings as CSV that opens properly in a spreadsheet, and that the imports read back."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from campaign.careers.boxers import STORY
from campaign.reports.sheets import boxer_list
from campaign.reports.standings import rankings
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.title_cells import join_titles
from campaign.transfer.formats.cells import as_text, read_cell
from campaign.transfer.rosters.rows import AS_IT_STANDS
from campaign.view import View
from events.disk import replacing
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import RED, Ability, Side, spelled
from projections.results import official, outcome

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
    """Yield the header, and then each finished d20 bout. Result is the red corner's."""
    yield [
        *("Bout", "Date", "Red", "Blue", "Result", "Winner", "Method", "Round", "Rounds", "Format", "Division"),
        *("Titles", "Major", "Title point", "Tournament", "Time of day"),
        *("Red purse", "Blue purse", "Red weighed", "Blue weighed", "Missed weight"),
    ]
    book = view.book
    for entry in view.entries:
        if isinstance(bout := entry.fact, BoutRecorded) and (result := official(book, entry)):
            red, blue, terms = book.boxer(bout.red), book.boxer(bout.blue), bout.terms
            titles = [book.titles[title] for title in terms.titles]
            shared = red.division if red.division == blue.division else None
            yield [
                *(entry.bout, entry.date, red.name, blue.name),
                {"W": "Win", "L": "Loss", "D": "Draw", "NC": "NC"}[outcome(result, RED)],
                result.winner and (red if result.winner == RED else blue).name,
                *(result.written or result.method, result.round or None, terms.rounds, terms.format),
                terms.division or (titles[0].division if titles else shared),
                join_titles(title.name for title in titles),
                *("yes" if flag else "no" for flag in (terms.major, terms.title_point)),
                terms.tournament and book.tournaments[terms.tournament].name,
                bout.time,
                *((each or {}).get(side) for each in (terms.purses, terms.weighed) for side in Side),
                "both" if len(terms.missed_weight) > 1 else "".join(terms.missed_weight),
            ]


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
    cells = [[as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    separator = "\t" if path.lower().endswith(".tsv") else ","
    csv.writer(text, delimiter=separator).writerows(cells)
    check = partial(_check_own, view, cells[0], separator)
    with replacing(path, view.log.path, check) as file:
        file.write(text.getvalue().encode("utf-8-sig"))
    return len(cells) - 1


def _check_own(view: View, header: Sequence[object], separator: str, old: Path) -> str | None:
    """Return why a file may be the GM's own, and not an earlier export of this league."""
    known = KnownBoxers((View(view.log) if view.as_known else view).book)
    with old.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            rows = csv.DictReader(file, delimiter=separator)
            if rows.fieldnames != header:
                return "its header is not this export's"
            names = (read_cell(row.get(column) or "") for row in rows for column in ("Name", "Red", "Blue"))
            stranger = next((name for name in names if name and not known.find(name)), None)
        except csv.Error:
            return "it is not this export's CSV"
    return stranger and f'it names "{stranger[:60]}", who is not in the league'
