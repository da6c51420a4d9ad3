"""OpenDocument's ods, read by odfdo. A row or a cell may stand for many alike, and is spread only if it has a value."""

import io
import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

import msgspec
from odfdo import Cell, Document, Element, Table

from campaign.parsing.values import tidy
from campaign.transfer.formats import limits
from campaign.transfer.formats.cells import UNSAVED
from campaign.transfer.formats.workbooks.sheet import Formatting, Merge, Sheet, SparseRow
from campaign.transfer.formats.workbooks.values import Shown, cell_text

_ROWS = "descendant::table:table-row[not(ancestor::draw:frame)]"
_COLUMNS = "descendant::table:table-column[not(ancestor::draw:frame)]"
_IF_HIDDEN = "self::*[@table:visibility != 'visible' or ancestor::*/@table:display = 'false']"  # or its group is shut
# A cell's pieces of text and the gaps between them, without its comments and drawings.
_PIECES = (
    "(text:p | text:h | text:list)/descendant-or-self::node()"
    "[self::text() or self::text:p or self::text:h or self::text:s or self::text:tab or self::text:line-break]"
    "[not(ancestor::office:annotation or ancestor::text:note or ancestor::text:ruby-text or ancestor::draw:*)]"
)
_ERROR = re.compile("#[A-Z]|Err:")
_SHOWS_THE_FIRST = re.compile(r"(?<![0-9])0?1(?![0-9])|[0-9]{6}")  # a 1 by itself, or within 20240301


def sheets(content: bytes) -> list[Sheet]:
    book = Document(io.BytesIO(content))
    tables = (table for table in book.body.children if isinstance(table, Table))
    return [Sheet(table.name or "", not book.get_table_displayed(table), partial(_rows, table)) for table in tables]


def _rows(table: Table, formatting: Formatting) -> Iterator[SparseRow]:
    formatting.hidden_columns += _hidden_columns(table)
    merged, lines = limits.Allowance("merged cells", limits.MOST_MERGED), range(1, 1)
    for row in table.get_elements(_ROWS):
        lines = _after(lines, row.get_attribute_integer("table:number-rows-repeated"))
        columns, values = range(0), dict[int, str]()
        for cell in (cell for cell in row.children if isinstance(cell, Cell)):
            columns = _after(columns, cell.repeated)
            down, across = (
                cell.get_attribute_integer(f"table:number-{way}-spanned") or 1 for way in ("rows", "columns")
            )
            if down > 1 or across > 1:
                merged.spend(len(lines) * len(columns))
                formatting.merges += (
                    Merge(top, top + down - 1, left, left + across - 1) for top in lines for left in columns
                )
            if text := _text(cell):
                limits.check_width(lines.start, len(values) + len(columns))
                values |= dict.fromkeys(columns, text)
        for line in lines if values else ():
            if row.xpath(_IF_HIDDEN):
                formatting.hidden_lines.add(line)
            yield SparseRow(line, dict(values))


def _hidden_columns(table: Element) -> Iterator[range]:
    columns = range(0)
    for column in table.get_elements(_COLUMNS):
        columns = _after(columns, column.get_attribute_integer("table:number-columns-repeated"))
        if column.xpath(_IF_HIDDEN):
            yield columns


def _after(before: range, repeats: int | None) -> range:
    return range(before.stop, before.stop + max(1, repeats or 1))


def _text(cell: Cell) -> str:
    shown = tidy("".join(piece if isinstance(piece, str) else " " for piece in cell.xpath(_PIECES)))
    if cell.type is None:
        return shown or (UNSAVED if cell.formula else "")
    if _ERROR.match(shown):  # some programs save an error as the number 0, or as an empty text
        return shown
    if cell.type == "string":
        return cell_text(cell.get_attribute_string("office:string-value")) or shown
    if cell.type == "time":  # odfdo misreads a fraction of a second
        return cell_text(msgspec.convert(cell.get_attribute_string("office:time-value"), timedelta))
    value = cell.value
    hides_day = isinstance(value, date) and shown and not _SHOWS_THE_FIRST.search(shown)
    return cell_text(value, Shown.MONTH if hides_day else Shown.NUMBER)
