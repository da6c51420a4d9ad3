"""Excel's binary xlsb, read by pyxlsb2. The rows come from its records, since its worksheets lack the merges."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

from pyxlsb2 import open_workbook, records, recordtypes
from pyxlsb2.recordreader import RecordReader

from campaign.transfer.formats.workbooks.sheet import Merge, Sheet, SparseRow
from campaign.transfer.formats.workbooks.values import EPOCH_1900, EPOCH_1904, cell_text, error_text, shown_by


class _Records(RecordReader):  # type: ignore[misc]
    _records = RecordReader._records | {recordtypes.MERGE_CELL: records.DimensionRecord}  # both are a range


def sheets(content: bytes) -> list[Sheet]:
    book = open_workbook(io.BytesIO(content))
    tables = (sheet for sheet in book.sheets if sheet.type == "worksheet")
    return [Sheet(sheet.name, sheet.state.value != 0, partial(_rows, book, sheet.name)) for sheet in tables]


def _rows(book: Any, name: str, merges: list[Merge]) -> Iterator[SparseRow]:
    codes = {number: each.code for number, each in book.styles._formats.items()}
    shown = [shown_by(style.numFmtId, codes.get(style.numFmtId)) for style in book.styles._cell_xfs]
    epoch = EPOCH_1904 if book.props and book.props.date1904 else EPOCH_1900
    row = SparseRow(1, {})
    for kind, record in _Records(book.get_sheet_by_name(name)._fp):
        if kind == recordtypes.ROW_HDR:
            if row.values:
                yield row
            row = SparseRow(record.r + 1, {})
        elif kind == recordtypes.MERGE_CELL:
            merges.append(Merge(record.r + 1, record.r + record.h, record.c, record.c + record.w - 1))
        elif isinstance(record, records.CellRecord):
            value = book.stringtable[record.v] if kind == recordtypes.CELL_ISST else record.v
            if isinstance(value, records.ErrorValue):
                value = error_text(value.value)
            if text := cell_text(value, shown[record.style & 0xFFFFFF], epoch):  # the top byte is flags
                row.values[record.c] = text
    if row.values:
        yield row
