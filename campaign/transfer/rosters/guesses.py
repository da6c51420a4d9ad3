"""Opening a roster: by its headers where they suffice, or else by a proposal that the user has asked for."""

import re

from campaign.parsing import values
from campaign.transfer.columns import proposals
from campaign.transfer.columns.cell_kinds import CellKind, is_full_name, kind_of, reads, share, usual_kind
from campaign.transfer.columns.header_words import PERSON, names_a_place, suggested_field
from campaign.transfer.columns.headers import Column
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.proposals import Guess
from campaign.transfer.columns.spreadsheet import Spreadsheet, open_spreadsheet
from campaign.transfer.rosters.fields import SHAPE

_COUNTS = ("wins", "losses", "draws", "age")
_WORDS = ("gym", "hometown", "first-name", "last-name")


def open_roster(source: Source, reading: Reading, known: KnownBoxers) -> Spreadsheet:
    """Return the file, with a column for the name."""
    sheet = open_spreadsheet(source, SHAPE, reading)
    lacking = SHAPE.lacks(sheet.fields)
    if lacking or sheet.lacks_header or reading.guess:
        guesses = _guesses(sheet, known)
        if proposals.can_be_taken(sheet, guesses):
            sheet = proposals.take(sheet, guesses[0], _sentences)
        elif lacking or sheet.lacks_header:
            raise proposals.propose(sheet, f"{sheet.name} has no column for {lacking}.", guesses, _sentences)
    proposals.check_header(sheet)
    return sheet


def _guesses(whole: Spreadsheet, known: KnownBoxers) -> list[Guess]:
    sheet = whole.under(whole.offer("", {}).reading, sample=True)
    found: dict[str, list[Column]] = {}
    has_weight = any(field.startswith("weight") for field in sheet.fields)
    for column in sheet.unread():
        field = _plain_field(sheet, column)
        if field and field not in sheet.fields and not (has_weight and field.startswith("weight")):
            found.setdefault(field, []).append(column)
    plain = {columns[0].number: field for field, columns in found.items() if len(columns) == 1}
    if "name" in sheet.fields:
        plain = {number: field for number, field in plain.items() if not field.endswith("-name")}
    fields = sheet.fields | set(plain.values())
    if not SHAPE.lacks(fields):
        return [Guess(plain)] if plain or whole.lacks_header else []
    # Beside a surname, "Nombre" is the first name; beside a first name, "Nom" is the surname.
    wanted = "first-name" if "last-name" in fields else "last-name" if "first-name" in fields else "name"
    free = [column for column in sheet.unread() if column.number not in plain and _holds_names(sheet, column)]
    weights = {column.number: _weight_as_name(sheet, column, known) for column in free}
    best = [column for column in free if weights[column.number] == max(weights.values())]
    return [Guess({**plain, column.number: wanted}) for column in best]


def _plain_field(sheet: Spreadsheet, column: Column) -> str:
    """Return a column's field, by its cells alone or by a header in another language that its cells bear out."""
    cells, hint = sheet.top(column), suggested_field(column.header)
    kind = usual_kind(cells)
    if kind is CellKind.DIVISION:
        return "division"
    if share(_is_record, cells) >= 0.8:
        return "record"
    has_units = share(lambda text: re.search("[a-z]", text) and reads(values.read_weight, text), cells) >= 0.8
    if has_units or (hint == "weight" and kind is CellKind.NUMBER):
        return "weight"
    if (hint in _COUNTS and kind is CellKind.NUMBER) or (hint in _WORDS and kind is CellKind.TEXT):
        return hint
    return ""


def _is_record(text: str) -> bool:
    """Return whether a text is three counts, which do not also make a date with a two-digit year."""
    has_three_counts = re.match(r"[0-9]+[-–][0-9]+[-–][0-9]+", text) is not None
    return has_three_counts and reads(values.read_record, text) and kind_of(text) is not CellKind.DATE


def _holds_names(sheet: Spreadsheet, column: Column) -> bool:
    cells = sheet.top(column)
    is_full = sum(map(bool, cells)) >= len(cells) * 0.8
    is_text = usual_kind(cells) is CellKind.TEXT and share(names_a_place, cells) < 0.5
    return is_full and is_text and suggested_field(column.header) in ("", "name", PERSON)


def _weight_as_name(sheet: Spreadsheet, column: Column, known: KnownBoxers) -> tuple[bool, ...]:
    """Rank a column as the one with the names.

    A roster's names are called so, are known, do not repeat, and look like names, in that order of weight.
    """
    cells = list(filter(None, sheet.top(column)))
    return (
        suggested_field(column.header) != "",
        share(known.find, cells) > 0.5,
        len(set(cells)) >= len(cells) * 0.9,
        share(is_full_name, cells) > 0.5,
    )


def _sentences(sheet: Spreadsheet) -> list[str]:
    if SHAPE.lacks(sheet.fields):
        return []
    told = []
    for row in sheet.rows()[: proposals.SENTENCES_SHOWN]:
        name = row.get("name") or f"{row.get('first-name')} {row.get('last-name')}"
        rest = [f"{field} {text[:40]}" for field, text in row.cells.items() if field not in SHAPE.names]
        told.append(f"Line {row.line}: {name} is a boxer" + (f", with {', '.join(rest[:6])}." if rest else "."))
    return told
