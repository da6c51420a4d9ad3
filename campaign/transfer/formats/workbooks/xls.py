"""Excel's old xls, read by xlrd, which can load one sheet alone and leaves its numbers as they are."""

import io
from collections.abc import Iterator
from functools import partial

import xlrd

from campaign.transfer.formats import limits
from campaign.transfer.formats.workbooks.sheet import Formatting, Merge, Sheet, SparseRow, unreadable
from campaign.transfer.formats.workbooks.values import EPOCH_1900, EPOCH_1904, Shown, cell_text, error_text, shown_by
from events.words import option, words

LARGEST_XLS = 25 * limits.MEGABYTE  # xlrd cannot stop part of the way through a sheet
MOST_ROWS_LOADED = 2_000_000  # over all sheets, since xlrd also lays out the empty rows above a stray cell

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # an xlsx with a password is wrapped as an xls is


def sheets(content: bytes) -> list[Sheet]:
    if _ENCRYPTED in content:
        raise unreadable("it has a password")
    limits.Allowance("bytes", LARGEST_XLS, "Save it as xlsx or CSV.").spend(len(content))
    book = xlrd.open_workbook(
        file_contents=content, on_demand=True, ragged_rows=True, formatting_info=True, logfile=io.StringIO()
    )
    # xlrd otherwise tells whether a sheet is hidden only by loading it.
    visibility: list[int] = vars(book)["_sheet_visibility"]
    styles = [_shown(book, style.format_key) for style in book.xf_list]
    loaded = limits.Allowance(
        "rows over all its sheets", MOST_ROWS_LOADED, words("Choose one with ", option("sheet"), ".")
    )
    return [
        Sheet(name, visibility[number] != 0, partial(_rows, book, styles, loaded, number))
        for number, name in enumerate(book.sheet_names())
    ]


def _shown(book: xlrd.Book, number: int) -> Shown:
    known = book.format_map.get(number)
    return shown_by(number, known.format_str if known else None)


def _rows(
    book: xlrd.Book, styles: list[Shown], loaded: limits.Allowance, number: int, formatting: Formatting
) -> Iterator[SparseRow]:
    sheet = book.sheet_by_index(number)
    book.unload_sheet(number)  # so that it is freed with this reader
    loaded.spend(sheet.nrows)
    formatting.merges += (Merge(top + 1, bottom, left, right - 1) for top, bottom, left, right in sheet.merged_cells)
    formatting.hidden_lines |= {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden}
    formatting.hidden_columns += (
        range(at, at + 1) for at, column in sheet.colinfo_map.items() if column.hidden or not column.width
    )
    epoch = EPOCH_1904 if book.datemode else EPOCH_1900
    for row in range(sheet.nrows):
        values = {}
        for column, value in enumerate(sheet.row_values(row)):
            kind = sheet.cell_type(row, column)
            if kind in (xlrd.XL_CELL_ERROR, xlrd.XL_CELL_BOOLEAN):
                value = error_text(int(value)) if kind == xlrd.XL_CELL_ERROR else bool(value)
            if value != "" and (text := cell_text(value, styles[sheet.cell_xf_index(row, column)], epoch)):
                values[column] = text
        if values:
            yield SparseRow(row + 1, values)
