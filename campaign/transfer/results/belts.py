"""A title column must tell one belt from another: by its name, or by its kind and the row's division."""

from collections.abc import Collection, Sequence
from datetime import date

from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.columns.title_cells import is_title_kind, split_titles
from campaign.transfer.results.rows import ResultRow
from events.values import RED
from events.words import either, run, words
from projections.names import key

_MAP_IT = words(
    "If a column holds the divisions, ", either("map it with --map COLUMN=division.", "choose “Division” for it.")
)


def check_title_kinds(sheet: Spreadsheet, rows: Sequence[FieldRow], titles: Collection[str]) -> None:
    """Refuse kinds of title in a file without divisions. `titles` are the keys of the league's own."""
    column = sheet.column("title")
    if not column or "division" in sheet.fields:
        return
    for row in rows:
        if is_title_kind(text := row.get("title")) and key(text) not in titles:
            raise Unsettled(
                f'Column {column.label} holds kinds of title, such as "{text}", and not names, '
                "and no column gives the division.",
                words(_MAP_IT, " Otherwise, write each belt's name."),
                offers=[sheet.offer_to_ignore(column)],
                line=row.line,
            )


def check_lineages(sheet: Spreadsheet, rows: Sequence[ResultRow], titles: Collection[str]) -> None:
    """Refuse a new name that stands for several belts at once, where no division tells them apart."""
    column, contests = sheet.column("title"), dict[str, list[ResultRow]]()
    for row in sorted(rows, key=lambda row: row.date):
        for name in split_titles(row.titles) if not row.division else ():
            if key(name) not in titles:
                contests.setdefault(name, []).append(row)
    for name, bouts in contests.items():
        if column and (line := _second_belt(bouts)):
            raise Unsettled(
                f'"{name}" has two holders at once, so column {column.label} may hold kinds of title and not names, '
                "and the row gives no division.",
                words(_MAP_IT, " If it is one belt, make it first with ", run("title create"), "."),
                offers=[sheet.offer_to_ignore(column)],
                line=line,
            )


def _second_belt(bouts: Sequence[ResultRow]) -> int | None:
    """Return the line at which one title's bouts show that it is two.

    Two pairs fight for it on one day, or for a second time an unbeaten holder defends it while another has it.
    """
    holder, last_day, comebacks = "", date.min, 0
    unbeaten: set[str] = set()
    for row in bouts:
        pair = {key(row.red), key(row.blue)}
        if holder and holder not in pair:
            comebacks += bool(pair & unbeaten) and "vacant" not in row.titles.lower()
            if row.date == last_day or comebacks > 1:
                return row.line
        if row.result.winner:
            holder, last_day = key(row.red if row.result.winner is RED else row.blue), row.date
            unbeaten = (unbeaten - pair) | {holder}
    return None
