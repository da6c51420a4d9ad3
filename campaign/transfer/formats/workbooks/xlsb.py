"""Excel's binary xlsb, read by pyxlsb2. The rows come from its records, since its worksheets lack the merges."""

import io
import struct
from collections.abc import Iterator
from functools import partial
from typing import Any

from pyxlsb2 import open_workbook, records, recordtypes
from pyxlsb2.datareader import DataReader
from pyxlsb2.recordreader import RecordReader

from campaign.transfer.formats.workbooks.sheet import Formatting, Merge, Sheet, SparseRow
from campaign.transfer.formats.workbooks.values import EPOCH_1900, EPOCH_1904, cell_text, error_text, shown_by

# A short cell is an ordinary one without its column, since it stands next to the cell before it.
_SHORT_CELLS = dict(enumerate(range(recordtypes.CELL_BLANK, recordtypes.CELL_ISST + 1), 12))
_RICH_TEXT_CELL = 62
_ROW = struct.Struct("<I7xB")  # its index, and its flags
_COLUMNS = struct.Struct("<III4xH")  # the first, the last, their width, and their flags
_HIDDEN_ROW, _HIDDEN_COLUMNS = 0x10, 0x01


class _Bytes:
    """A record as it is stored, for those that pyxlsb2 passes over or reads only in part."""

    @staticmethod
    def read(reader: Any, kind: int, length: int) -> bytes:
        return bytes(reader.read(length))


class _Records(RecordReader):  # type: ignore[misc]
    _records = (
        RecordReader._records
        | {recordtypes.MERGE_CELL: records.DimensionRecord}  # both are a range
        | dict.fromkeys((recordtypes.ROW_HDR, recordtypes.COL_INFO, _RICH_TEXT_CELL, *_SHORT_CELLS), _Bytes)
    )


def sheets(content: bytes) -> list[Sheet]:
    book = open_workbook(io.BytesIO(content))
    tables = (sheet for sheet in book.sheets if sheet.type == "worksheet")
    return [Sheet(sheet.name, sheet.state.value != 0, partial(_rows, book, sheet.name)) for sheet in tables]


def _rows(book: Any, name: str, formatting: Formatting) -> Iterator[SparseRow]:
    codes = {number: each.code for number, each in book.styles._formats.items()}
    shown = [shown_by(style.numFmtId, codes.get(style.numFmtId)) for style in book.styles._cell_xfs]
    epoch = EPOCH_1904 if book.props and book.props.date1904 else EPOCH_1900
    row, column = SparseRow(1, {}), -1
    part = book.get_sheet_by_name(name)._fp
    part.seek(0)  # pyxlsb2 has read past the columns
    for kind, record in _Records(part):
        if kind == recordtypes.ROW_HDR:
            if row.values:
                yield row
            index, flags = _ROW.unpack_from(record)
            row, column = SparseRow(index + 1, {}), -1
            if flags & _HIDDEN_ROW:
                formatting.hidden_lines.add(row.line)
        elif kind == recordtypes.COL_INFO:
            first, last, width, flags = _COLUMNS.unpack_from(record)
            if flags & _HIDDEN_COLUMNS or not width:
                formatting.hidden_columns.append(range(first, last + 1))
        elif kind == recordtypes.MERGE_CELL:
            formatting.merges.append(Merge(record.r + 1, record.r + record.h, record.c, record.c + record.w - 1))
        elif isinstance(cell := _as_ordinary(kind, record, column + 1), records.CellRecord):
            column, value = cell.c, book.stringtable[cell.v] if cell.brt == recordtypes.CELL_ISST else cell.v
            if isinstance(value, records.ErrorValue):
                value = error_text(value.value)
            if text := cell_text(value, shown[cell.style & 0xFFFFFF], epoch):  # the top byte is flags
                row.values[column] = text
    if row.values:
        yield row


def _as_ordinary(kind: int, record: Any, next_column: int) -> Any:
    """Return a short cell or a cell of rich text as an ordinary one, and any other record as it is."""
    if kind in _SHORT_CELLS:
        kind, stored = _SHORT_CELLS[kind], struct.pack("<I", next_column) + record
    elif kind == _RICH_TEXT_CELL:
        kind, stored = recordtypes.CELL_ST, record[:8] + record[9:]  # a byte of flags stands before its text
    else:
        return record
    return records.CellRecord.read(DataReader(stored), kind, len(stored))
