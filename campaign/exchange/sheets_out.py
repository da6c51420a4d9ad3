"""Boxers, bouts and rankings as CSV that opens properly in a spreadsheet, and that the imports read back."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date

from campaign.careers.boxers import STORY
from campaign.exchange.files.cells import as_text
from campaign.exchange.rosters.rows import AS_IT_STANDS
from campaign.exchange.sheets.title_cells import join_titles
from campaign.reports.sheets import boxer_list
from campaign.reports.standings import rankings
from campaign.view import View
from events.disk import replacing
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import RED, Ability, spelled
from projections.results import official, outcome

Rows = Iterator[Sequence[object]]
_RECORD = ("Wins", "Losses", "Draws", "No contests", "Knockouts")  # apart, since a spreadsheet makes 4-1-0 a date


def boxers(view: View) -> Rows:
    names = [spelled(ability) for ability in Ability]
    yield [
        *("Name", "Division", "Weight", *names, *(f"{name} XP" for name in names), "Specialties", "Career Points"),
        *("Career rank", *_RECORD, "Rating", *map(str.capitalize, STORY), "Status", "Sheet", "As of"),
    ]
    as_of = view.as_of or max(view.today, view.book.last[0] if view.book.last else date.min)
    for sheet in boxer_list(view):
        yield [
            *(sheet["name"], sheet["division"], sheet["weight"]),
            *(sheet[part].get(ability) for part in ("scores", "xp") for ability in Ability),
            "; ".join(f"{each['focus']}:{spelled(each['ability'])}" for each in sheet["specialties"]),
            *(sheet["career_points"], sheet["career_rank"], *sheet["record"].values(), round(sheet["rating"])),
            *map(sheet["story"].get, STORY),
            *("retired" if sheet["retired"] else "active", AS_IT_STANDS, as_of),
        ]


def bouts(view: View) -> Rows:
    """Finished d20 bouts. Result is the red corner's."""
    yield [
        *("Bout", "Date", "Red", "Blue", "Result", "Winner", "Method", "Round", "Rounds", "Format", "Division"),
        *("Titles", "Major", "Title point", "Tournament", "Time of day"),
    ]
    book = view.book
    for entry in view.entries:
        if isinstance(bout := entry.fact, BoutRecorded) and (result := official(book, entry)):
            red, blue, terms = book.boxer(bout.red), book.boxer(bout.blue), bout.terms
            titles = [book.titles[title] for title in terms.titles]
            yield [
                *(entry.bout, entry.date, red.name, blue.name),
                {"W": "Win", "L": "Loss", "D": "Draw", "NC": "NC"}[outcome(result, RED)],
                result.winner and (red if result.winner == RED else blue).name,
                *(result.written or result.method, result.round or None, terms.rounds, terms.format),
                titles[0].division if titles else red.division if red.division == blue.division else None,
                join_titles(title.name for title in titles),
                *("yes" if flag else "no" for flag in (terms.major, terms.title_point)),
                terms.tournament and book.tournaments[terms.tournament].name,
                bout.time,
            ]


def ranked(view: View) -> Rows:
    yield ["Division", "Place", "Name", "Rating", "Titles", *_RECORD, "Career Points", "Career rank"]
    for table in rankings(view):
        for row in table["boxers"]:
            yield [
                *(table["division"], row["place"], row["name"], round(row["rating"]), "; ".join(row["titles"])),
                *(*row["record"].values(), row["career_points"], row["career_rank"]),
            ]


def write_csv(rows: Rows, path: str) -> int:
    """With a byte order mark, which is how Excel knows UTF-8. Returns the number of rows under the header."""
    if path.lower().endswith((".xlsx", ".xls", ".ods")):
        raise Refusal("ringbook exports CSV, which every spreadsheet opens.", "End the file's name in .csv.")
    text = io.StringIO()
    cells = [[as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    csv.writer(text, delimiter="\t" if path.lower().endswith(".tsv") else ",").writerows(cells)
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8-sig"))
    return len(cells) - 1
