"""Excel's xlsx and xlsm: XML parts in a zip file."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from campaign.exchange.files.workbooks.archive import Archive, Listener, SharedStrings, local
from campaign.exchange.files.workbooks.sheet import Merge, Sheet, SparseRow
from campaign.exchange.files.workbooks.values import EPOCH_1900, EPOCH_1904, Shown, iso_text, number_text, shown_by
from campaign.reading.values import tidy

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # as Excel writes a carriage return
_CELL_NAME = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]+)")
# Colouring whole columns can write a million empty cells. They can go where what follows states its own place.
_EMPTY_CELLS = re.compile(rb'<c r="[^>]*+(?<=/)>(?=<c r=|</row>)')
_EMPTY_ROWS = re.compile(rb'<row r="[^>]*+(?:(?<=/)>|></row>)(?=<row r=)')


def sheets(archive: Archive) -> list[Sheet]:
    part = "xl/workbook.xml"
    if not archive.has(part) and archive.has("_rels/.rels"):
        part = next((link.part for link in archive.links("").values() if link.kind == "officeDocument"), part)
    elements = archive.elements(part, "sheet", "workbookPr")
    links = archive.links(part)
    book = _Workbook(
        archive,
        archive.part_for("sharedStrings", links, "xl/sharedStrings.xml"),
        archive.part_for("styles", links, "xl/styles.xml"),
        from_1904=any(attributes.get("date1904") in ("1", "true") for _, attributes in elements),
    )
    return [
        Sheet(sheet["name"], sheet.get("state", "visible") != "visible", partial(book.rows, links[sheet["id"]].part))
        for tag, sheet in elements
        if tag == "sheet" and sheet.get("id") in links and links[sheet["id"]].kind == "worksheet"
    ]


class _Workbook:
    """What the sheets have in common."""

    def __init__(self, archive: Archive, strings: str | None, styles: str | None, from_1904: bool) -> None:
        self.archive = archive
        self.strings = SharedStrings(_strings(archive, strings) if strings else iter(()))
        self.styles = _styles(archive, styles) if styles else {}
        self.epoch = EPOCH_1904 if from_1904 else EPOCH_1900

    def rows(self, part: str, merges: list[Merge]) -> Iterator[SparseRow]:
        cells = _Cells(self, merges)
        for _ in self.archive.parse(part, cells, _without_empty_cells):
            yield from cells.rows
            cells.rows.clear()

    def cell_text(self, written: str, kind: str, style: str) -> str:
        if kind == "s":
            return self.strings[int(written)]
        if kind == "b":
            return str(written.strip() in ("1", "true"))
        shown = self.styles.get(style, Shown.NUMBER)
        if kind == "d":
            return iso_text(written.strip(), shown)
        if kind == "n":
            try:
                return number_text(float(written), shown, self.epoch)
            except ValueError:  # some programs leave the type off a text
                pass
        return tidy(_unescaped(written))  # a text, or an error such as #REF!


def _styles(archive: Archive, part: str) -> dict[str, Shown]:
    """How each cell style shows a number, by the style's own number."""
    codes: dict[int, str] = {}
    formats: list[int] = []
    section = ""
    for tag, attributes in archive.elements(part, "numFmts", "cellStyleXfs", "cellXfs", "dxfs", "numFmt", "xf"):
        if tag not in ("numFmt", "xf"):
            section = tag
        elif section == "numFmts":
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif section == "cellXfs":
            formats.append(int(attributes.get("numFmtId", 0)))
    shown = {number: shown_by(number, codes.get(number)) for number in set(formats)}
    return {str(style): shown[number] for style, number in enumerate(formats)}


def _strings(archive: Archive, part: str) -> Iterator[str]:
    strings = _Strings()
    for _ in archive.parse(part, strings):
        yield from strings.found
        strings.found.clear()


class _Strings(Listener):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self.phonetic = False  # within a guide to pronunciation, which is no part of the text

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        self.keeping = tag == "t" and not self.phonetic
        if tag == "rPh":
            self.phonetic = True

    def end(self, tag: str) -> None:
        tag, self.keeping = local(tag), False
        if tag == "rPh":
            self.phonetic = False
        elif tag == "si":
            self.found.append(_unescaped(self.take_text()))


class _Cells(Listener):
    """A row or a cell that does not state its place comes after the one before."""

    def __init__(self, book: _Workbook, merges: list[Merge]) -> None:
        super().__init__()
        self.book, self.merges = book, merges
        self.rows: list[SparseRow] = []
        self.values: dict[int, str] = {}
        self.line, self.column = 0, -1
        self.row_is_placed = False  # if not, its cells may say where it is
        self.cell: dict[str, str] = {}
        self.phonetic = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        if tag == "c":
            self.cell = attributes
            self.column = _column(attributes["r"].rstrip("0123456789")) if "r" in attributes else self.column + 1
            if not self.row_is_placed and (name := _CELL_NAME.fullmatch(attributes.get("r", ""))):
                self.line = int(name[2])
        elif tag in ("v", "t"):
            self.keeping = not self.phonetic
        elif tag == "row":
            self.line, self.column = int(attributes.get("r", self.line + 1)), -1
            self.row_is_placed = "r" in attributes
        elif tag == "rPh":
            self.phonetic = True
        elif tag == "mergeCell" and len(corners := _CELL_NAME.findall(attributes.get("ref", ""))) == 2:
            (left, top), (right, bottom) = corners
            self.merges.append(Merge(int(top), int(bottom), _column(left), _column(right)))

    def end(self, tag: str) -> None:
        tag, self.keeping = local(tag), False
        if tag == "c":
            written = self.take_text()
            if written and (text := self.book.cell_text(written, self.cell.get("t", "n"), self.cell.get("s", "0"))):
                self.values[self.column] = text
        elif tag == "row" and self.values:
            self.rows.append(SparseRow(self.line, self.values))
            self.values = {}
        elif tag == "rPh":
            self.phonetic = False


@lru_cache(maxsize=1 << 15)
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(f'"{letters}" is not a column')
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _without_empty_cells(piece: bytes) -> bytes:
    return _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", piece))
