"""A method may stand in a column that is not read, or be split over two."""

from campaign.parsing import values
from campaign.transfer.columns.cell_kinds import CellKind, kind_of
from campaign.transfer.columns.claims import read_how
from campaign.transfer.columns.headers import Column
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from events.values import Method
from events.words import words

_AS_WITHOUT = (Method.DECISION, Method.DRAW, Method.NO_CONTEST)  # what a row comes to that gives no method


def check_unread_methods(sheet: Spreadsheet, rows: list[FieldRow]) -> None:
    """Refuse a file if a column that is not read has the methods of rows that otherwise have no known one."""
    if sheet.is_mapped("method"):
        return
    lacking = [row for row in rows if not any(read_how(row.get(field)).method for field in ("method", "result"))]
    for column in sheet.unread() if lacking else ():
        cells = sheet.cells(column)
        filled = [row for row in lacking if row.line in cells]
        known = [(row, method) for row in filled if (method := _method_in(cells[row.line]))]
        lost = [row for row, method in known if "method" in row.cells or method not in _AS_WITHOUT]
        if lost and len(known) * 2 > len(filled):
            raise _unread(sheet, column, lost[0], is_detail=len(lacking) * 2 > len(rows))


def _method_in(text: str) -> Method | None:
    method = read_how(text).method if kind_of(text) in (CellKind.METHOD, CellKind.RESULT) else None
    return values.read_method(method) if method else None


def _unread(sheet: Spreadsheet, column: Column, row: FieldRow, *, is_detail: bool) -> Unsettled:
    """Return the refusal. `is_detail` says that the column which is read as the method mostly gives no known one."""
    cause = f'Column {column.label} is not read, but gives the method "{sheet.cells(column)[row.line][:40]}".'
    offer = sheet.offer("If it is the column of methods", {column.number: "method"})
    if (read := sheet.column("method")) and not is_detail:
        both = {read.number: "method", column.number: "method"}
        offer = sheet.offer(f"If it and {read.label} make the method together", both)
    return Unsettled(cause, words("If not, ", sheet.to_ignore(column)), offers=[offer], line=row.line)
