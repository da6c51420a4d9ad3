"""A spreadsheet file as rows of text, whether it is delimited text or a workbook."""

from campaign.transfer.formats.delimited import SEPARATORS, read_delimited
from campaign.transfer.formats.limits import LARGEST_FILE
from campaign.transfer.formats.rows import HEADER_WITHIN, Fit, Grid, Row
from campaign.transfer.formats.text import WORKBOOK_STARTS, decode
from events.refusal import Refusal
from events.words import option, words

__all__ = ["HEADER_WITHIN", "LARGEST_FILE", "Fit", "Grid", "Row", "is_workbook", "read_grid"]


def is_workbook(content: bytes) -> bool:
    return content.startswith(WORKBOOK_STARTS)


def read_grid(content: bytes, encoding: str | None, sheet: str | None, fit: Fit) -> Grid:
    """Return a file's rows. `fit` chooses among a workbook's sheets, and among a text's separators."""
    if is_workbook(content):
        if encoding is not None:
            raise Refusal(
                words(option("encoding"), " is for text, and this file is a workbook."), "Leave the option out."
            )
        from campaign.transfer.formats.workbooks import read_workbook

        return read_workbook(content, sheet, fit)
    if sheet is not None:
        raise Refusal(words(option("sheet"), " is for workbooks, and this file is text."), "Leave the option out.")
    text = decode(content, encoding)
    separator, rows = read_delimited(text.text, fit)
    return Grid(f"{text.encoding}, separated by {SEPARATORS[separator]}", rows, [])


def sheet_names(content: bytes) -> list[str]:
    """Return the names of a workbook's sheets. Text has none."""
    if not is_workbook(content):
        return []
    from campaign.transfer.formats.workbooks import names_of_sheets

    return names_of_sheets(content)
