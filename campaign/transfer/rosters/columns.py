"""Judging the columns of a roster by all their cells."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from unicodedata import normalize

from campaign.parsing import values
from campaign.transfer.columns.bad_rows import by_line, is_most
from campaign.transfer.columns.cell_kinds import reads
from campaign.transfer.columns.header_words import unit_in
from campaign.transfer.columns.headers import Column, heading
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.rosters.rows import (
    TALLIES,
    read_is_pro,
    read_is_retired,
    read_row_record,
    weight_or_division,
)
from events.refusal import Refusal
from events.values import Record
from events.words import either

_WEIGHTS = {"weight": "", "weight-lb": "lb", "weight-kg": "kg", "weight-st": "st"}
_UNIT_NAMES = {"kg": "kilograms", "st": "stones"}


def weight_units(sheet: Spreadsheet) -> dict[str, str]:
    """Return the unit of a bare number in each column that may hold a weight: its field's, its header's, or pounds."""
    if mapped := next(filter(sheet.is_mapped, _WEIGHTS), None):
        for field in _WEIGHTS.keys() - {mapped}:
            sheet.leave_out(field, "another column is mapped as the weight")
    units = {}
    for field, own_unit in (_WEIGHTS | {"division": ""}).items():
        if column := sheet.column(field):
            units[field] = own_unit or unit_in(column.header) or _pounds(sheet, column)
    return units


def _pounds(sheet: Spreadsheet, column: Column) -> str:
    """Return pounds, unless a bare number is too small for that."""
    cells = {line: normalize("NFKC", text) for line, text in sheet.cells(column).items()}
    bare = {line: text for line, text in cells.items() if re.fullmatch(r"[0-9]+([.,][0-9]+)?", text)}
    light = [line for line, text in bare.items() if 0 < float(text.replace(",", ".")) < values.LIGHTEST_BARE_WEIGHT]
    if not light:
        return "lb"
    cause = f"The weight {bare[light[0]]} has no unit, and does not look like pounds."
    heaviest = max(float(text.replace(",", ".")) for text in bare.values())
    unit = "st" if heaviest < 30 else "kg"
    if all(reads(partial(values.read_weight, unit=unit), text) for text in bare.values()):
        offer = sheet.offer(f"If the column is in {_UNIT_NAMES[unit]}", {column.number: f"weight-{unit}"})
        advice = f"That is {sheet.map_option(column, f'weight-{unit}')}; the other units are weight-lb and weight-"
        raise Unsettled(cause, either(advice + ("st." if unit == "kg" else "kg.")), offers=[offer], line=light[0])
    raise Unsettled(cause, "Give each weight its unit.", offers=[sheet.offer_to_ignore(column)], line=light[0])


def settle_columns(sheet: Spreadsheet, units: dict[str, str]) -> None:
    """Refuse a column that does not hold what its header says, and leave out those that would count for nothing."""
    _settle_name(sheet)
    if "record" not in sheet.fields and not {"wins", "losses"} <= sheet.fields:
        for field in ("wins", "losses", "draws", "no-contests"):
            sheet.leave_out(field, "a record needs a column of wins and one of losses, so none is stored", warn=True)
        sheet.leave_out("knockouts", "there is no record to hold them")
    _leave_out_if_foreign(sheet, "level", read_is_pro, "it calls nobody pro or amateur")
    _leave_out_if_foreign(sheet, "status", read_is_retired, "it calls nobody active or retired")
    for field, read in _readers(units):
        if column := sheet.column(field):
            failures = sheet.failures(column, read)
            if is_most(len(failures), len(sheet.cells(column))):
                cause = f"Column {column.label} cannot be read as {field}: most of its cells are something else."
                raise Unsettled(cause, offers=[sheet.offer_to_ignore(column)], details=by_line(failures))
    _settle_points(sheet)


def _leave_out_if_foreign(sheet: Spreadsheet, field: str, read: Callable[[str], object], why: str) -> None:
    """Leave out a column of which no cell can be read, since its header has other meanings."""
    if (column := sheet.column(field)) and 0 < len(sheet.failures(column, read)) == len(sheet.cells(column)):
        sheet.leave_out(field, why, warn=True)


def _readers(units: dict[str, str]) -> Iterator[tuple[str, Callable[[str], object]]]:
    for field in (*TALLIES, "career-points", "age"):
        yield field, partial(values.read_number, what="It")
    for field, unit in units.items():
        yield field, partial(weight_or_division, unit=unit)
    yield "level", read_is_pro
    yield "status", read_is_retired
    yield "record", values.read_record
    yield "rating", values.read_rating


def _settle_name(sheet: Spreadsheet) -> None:
    """Choose the columns that give the name. A whole name comes before its parts, unless only the parts are mapped."""
    parts = [field for field in ("first-name", "last-name") if field in sheet.fields]
    whole = sheet.column("name")
    if not whole or not parts:
        return
    if not whole.mapping and parts == ["last-name"] and _is_first_name(sheet, whole):
        whole.field = "first-name"  # Name and Surname
    elif not whole.mapping and len(parts) == 2 and any(map(sheet.is_mapped, parts)):
        sheet.leave_out("name", "its parts are mapped")
    elif any(map(sheet.is_mapped, parts)):
        for part in parts:
            sheet.leave_out(part, f"{whole.label} is the whole name")


def _is_first_name(sheet: Spreadsheet, whole: Column) -> bool:
    """Return whether the names lack the surnames that stand beside them, and are mostly one word."""
    surname = sheet.column("last-name")
    rows = list(zip(sheet.top(whole), sheet.top(surname), strict=True)) if surname else []
    holds_surname = any(last and last.casefold() in name.casefold().split() for name, last in rows)
    return (
        heading(whole.header) == "name" and not holds_surname and sum(" " in name for name, _ in rows) * 2 < len(rows)
    )


def _settle_points(sheet: Spreadsheet) -> None:
    """Leave out a column of points that cannot be Career Points.

    A bare "Points" may be a league table's or a ladder's, and would then make a novice a World Champion.
    """
    column = sheet.column("career-points")
    if not column or column.mapping or heading(column.header).startswith(("career", "cp")):
        return
    for row in sheet.rows():
        if found := _unearned(sheet, row):
            points, record = found
            why = f"a record of {record} cannot earn {points} Career Points (line {row.line})"
            sheet.leave_out(
                "career-points", f"{why}. Map it to rating or career-points only if that is what it holds", warn=True
            )
            return


def _unearned(sheet: Spreadsheet, row: FieldRow) -> tuple[str, Record] | None:
    """Return a row's points and record, if the one cannot come from the other.

    A bout earns one point, a win one more, and a title bout one more again.
    """
    try:
        record = read_row_record(sheet, row)
        points = values.read_number(row.get("career-points"), "Points")
    except Refusal:
        return None  # it is a bad row anyway, or has no points
    if record is None:
        return None
    fought = record.wins + record.losses + record.draws
    least = fought + record.wins
    return None if least <= points <= least + fought else (str(points), record)
