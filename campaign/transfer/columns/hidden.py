"""Naming what an import reads that the workbook's owner cannot see."""

from collections.abc import Collection

from campaign.transfer.columns.bad_rows import line_ranges
from campaign.transfer.columns.spreadsheet import Spreadsheet

MOST_ROWS_NAMED = 10


def warn_of_hidden(sheet: Spreadsheet, secret: Collection[str] = ()) -> None:
    """Name the hidden rows and columns that are read. `secret` are the fields that are kept so."""
    for column in sheet.columns:
        if column.field and sheet.is_hidden(column):
            fate = "is kept secret" if column.field in secret else "is read"
            sheet.warnings.append(f"Column {column.label} is hidden in the workbook, and {fate}.")
    rows = [row for row in sheet.body if row.line in sheet.grid.hidden_lines]
    for row in rows[:MOST_ROWS_NAMED]:
        first = next(filter(None, row.cells))
        sheet.warnings.append(f'Line {row.line} ("{first[:40]}") is hidden in the workbook, and is read.')
    if rest := [row.line for row in rows[MOST_ROWS_NAMED:]]:
        sheet.warnings.append(f"These lines are also hidden, and are read: {line_ranges(rest)}.")
