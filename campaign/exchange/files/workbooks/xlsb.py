"""Excel's binary xlsb: the parts of an xlsx, each as a run of numbered records in place of XML."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from functools import partial

from campaign.exchange.files import limits
from campaign.exchange.files.workbooks.archive import Archive, SharedStrings
from campaign.exchange.files.workbooks.sheet import Merge, Sheet, SparseRow, unreadable
from campaign.exchange.files.workbooks.values import EPOCH_1900, EPOCH_1904, Shown, number_text, shown_by
from campaign.reading.values import tidy

WORKBOOK = "xl/workbook.bin"
LONGEST_RECORD = limits.MEGABYTE
RECORD_AS_MARKUP = 4  # a record takes about as long to read as so many tags

_LONGEST_HEAD = 6  # bytes: two for a record's kind, and four for its length
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}


class Record(IntEnum):
    ROW = 0
    SHORT_NUMBER = 2
    ERROR = 3
    BOOLEAN = 4
    NUMBER = 5
    TEXT = 6
    SHARED_TEXT = 7
    FORMULA_TEXT = 8
    FORMULA_NUMBER = 9
    FORMULA_BOOLEAN = 10
    FORMULA_ERROR = 11
    SHARED_STRING = 19
    FORMAT = 44
    STYLE = 47
    PROPERTIES = 153
    SHEET = 156
    MERGE = 176
    CELL_STYLES_BEGIN = 617


def sheets(archive: Archive) -> list[Sheet]:
    links = archive.links(WORKBOOK)
    book = _Workbook(
        archive,
        archive.part_for("sharedStrings", links, "xl/sharedStrings.bin"),
        archive.part_for("styles", links, "xl/styles.bin"),
    )
    found = []
    for kind, body in _records(archive, WORKBOOK):
        if kind == Record.PROPERTIES and body[0] & 1:
            book.epoch = EPOCH_1904
        elif kind == Record.SHEET:
            link_id = _text(body, 8)
            name = _text(body, 12 + 2 * len(link_id))
            if link_id in links and links[link_id].kind == "worksheet":
                found.append(Sheet(name, body[0] != 0, partial(book.rows, links[link_id].part)))
    return found


class _Workbook:
    """What the sheets have in common."""

    def __init__(self, archive: Archive, strings: str | None, styles: str | None) -> None:
        self.archive = archive
        records = _records(archive, strings) if strings else iter(())
        self.strings = SharedStrings(_text(body, 1) for kind, body in records if kind == Record.SHARED_STRING)
        self.styles = _styles(archive, styles) if styles else []
        self.epoch = EPOCH_1900

    def rows(self, part: str, merges: list[Merge]) -> Iterator[SparseRow]:
        row = SparseRow(1, {})
        for kind, body in _records(self.archive, part):
            if kind == Record.ROW:
                if row.values:
                    yield row
                row = SparseRow(_integer(body, 0) + 1, {})
            elif Record.SHORT_NUMBER <= kind <= Record.FORMULA_ERROR and (text := self._cell_text(kind, body)):
                row.values[_integer(body, 0)] = text
            elif kind == Record.MERGE:
                top, bottom, left, right = struct.unpack_from("<4I", body)
                merges.append(Merge(top + 1, bottom + 1, left, right))
        if row.values:
            yield row

    def _cell_text(self, kind: int, body: bytes) -> str:
        """A cell has four bytes for its column, three for its style, one of flags, and then its value."""
        if kind == Record.SHARED_TEXT:
            return self.strings[_integer(body, 8)]
        if kind in (Record.TEXT, Record.FORMULA_TEXT):
            return tidy(_text(body, 8))
        if kind in (Record.BOOLEAN, Record.FORMULA_BOOLEAN):
            return str(bool(body[8]))
        if kind in (Record.ERROR, Record.FORMULA_ERROR):
            return _ERRORS.get(body[8], "#VALUE!")
        number = _short_number(body[8:12]) if kind == Record.SHORT_NUMBER else struct.unpack_from("<d", body, 8)[0]
        style = int.from_bytes(body[4:7], "little")
        return number_text(number, self.styles[style] if style < len(self.styles) else Shown.NUMBER, self.epoch)


def _styles(archive: Archive, part: str) -> list[Shown]:
    codes: dict[int, str] = {}
    formats: list[int] = []
    for kind, body in _records(archive, part):
        if kind == Record.FORMAT:
            codes[int.from_bytes(body[:2], "little")] = _text(body, 2)
        elif kind == Record.CELL_STYLES_BEGIN:  # the styles before it are named ones, to which no cell refers
            formats.clear()
        elif kind == Record.STYLE:
            formats.append(int.from_bytes(body[2:4], "little"))
    return [shown_by(number, codes.get(number)) for number in formats]


def _records(archive: Archive, part: str) -> Iterator[tuple[int, bytes]]:
    """Each record's kind and body."""
    pieces, held, at = archive.pieces(part), b"", 0
    while True:
        if len(held) - at < _LONGEST_HEAD:
            held, at = held[at:] + next(pieces, b""), 0
            if not held:
                return
        kind, at = _seven_bits_a_byte(held, at)
        length, at = _seven_bits_a_byte(held, at)
        while len(held) - at < length:
            if length > LONGEST_RECORD or not (piece := next(pieces, b"")):
                raise unreadable("a record is cut short")
            held, at = held[at:] + piece, 0
        archive.markup.spend(RECORD_AS_MARKUP)
        yield kind, held[at : at + length]
        at += length


def _seven_bits_a_byte(held: bytes, at: int) -> tuple[int, int]:
    """A number whose bytes have their top bit set while more follow, and where it ends."""
    number = 0
    for place in range(4):
        number |= (held[at + place] & 0x7F) << 7 * place
        if held[at + place] < 0x80:
            break
    return number, at + place + 1


def _integer(body: bytes, at: int) -> int:
    return int.from_bytes(body[at : at + 4], "little")


def _text(body: bytes, at: int) -> str:
    return body[at + 4 : at + 4 + 2 * _integer(body, at)].decode("utf-16-le", "replace")


def _short_number(packed: bytes) -> float:
    """Thirty bits of an integer or of a float's top, after two flags: in hundredths, and an integer."""
    bits = int.from_bytes(packed, "little", signed=True)
    number: float = bits >> 2 if bits & 2 else struct.unpack("<d", struct.pack("<ii", 0, bits & ~3))[0]
    return number / 100 if bits & 1 else number
