"""Excel's old xls, read by xlrd, which can load one sheet alone and leaves its numbers as they are."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from campaign.exchange.files import limits
from campaign.exchange.files.workbooks.sheet import Merge, Sheet, SparseRow, unreadable
from campaign.exchange.files.workbooks.values import EPOCH_1900, EPOCH_1904, Shown, number_text, shown_by
from campaign.reading.values import tidy

if TYPE_CHECKING:
    from xlrd import Book

LARGEST_XLS = 25 * limits.MEGABYTE  # xlrd cannot stop part of the way through a sheet
MOST_ROWS_LOADED = 2_000_000  # over all sheets, since xlrd also lays out the empty rows above a stray cell

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # an xlsx with a password is wrapped as an xls is


def sheets(content: bytes) -> list[Sheet]:
    import xlrd

    if _ENCRYPTED in content:
        raise unreadable("it has a password")
    limits.Allowance("bytes", LARGEST_XLS, "Save it as xlsx or CSV.").spend(len(content))
    with _any_failure_refused():
        book = xlrd.open_workbook(
            file_contents=content, on_demand=True, ragged_rows=True, formatting_info=True, logfile=io.StringIO()
        )
    # xlrd otherwise tells whether a sheet is hidden only by loading it.
    visibility: list[int] = vars(book)["_sheet_visibility"]
    styles = [_shown(book, style.format_key) for style in book.xf_list]
    loaded = limits.Allowance("rows over all its sheets", MOST_ROWS_LOADED, "Choose one with --sheet.")
    return [
        Sheet(name, visibility[number] != 0, partial(_rows, book, styles, loaded, number))
        for number, name in enumerate(book.sheet_names())
    ]


@contextmanager
def _any_failure_refused() -> Iterator[None]:
    """xlrd meets a damaged file with whatever exception its parsing runs into."""
    try:
        yield
    except Exception as error:
        raise unreadable(str(error) or "it is damaged") from None


def _shown(book: "Book", number: int) -> Shown:
    known = book.format_map.get(number)
    return shown_by(number, known.format_str if known else None)


def _rows(
    book: "Book", styles: list[Shown], loaded: limits.Allowance, number: int, merges: list[Merge]
) -> Iterator[SparseRow]:
    import xlrd

    with _any_failure_refused():
        sheet = book.sheet_by_index(number)
    book.unload_sheet(number)  # so that it is freed with this reader
    loaded.spend(sheet.nrows)
    merges += (Merge(top + 1, bottom, left, right - 1) for top, bottom, left, right in sheet.merged_cells)
    epoch = EPOCH_1904 if book.datemode else EPOCH_1900
    for row in range(sheet.nrows):
        values = {}
        for column, value in enumerate(sheet.row_values(row)):
            if value == "":
                continue
            kind = sheet.cell_type(row, column)
            if isinstance(value, str):
                text = tidy(value)
            elif kind == xlrd.XL_CELL_ERROR:
                text = xlrd.error_text_from_code.get(int(value), "#VALUE!")
            elif kind == xlrd.XL_CELL_BOOLEAN:
                text = str(bool(value))
            else:
                text = number_text(value, styles[sheet.cell_xf_index(row, column)], epoch)
            if text:
                values[column] = text
        if values:
            yield SparseRow(row + 1, values)
