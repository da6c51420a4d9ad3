"""OpenDocument's ods: one XML part for all sheets, in which a row or a cell may stand for many alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaign.exchange.files import limits
from campaign.exchange.files.workbooks.archive import Archive, Listener, local
from campaign.exchange.files.workbooks.sheet import Merge, Sheet, SparseRow
from campaign.exchange.files.workbooks.values import DAY, Shown, clock_text, iso_text, number_text
from campaign.reading.values import tidy

CONTENT = "content.xml"

_CELLS = ("table-cell", "covered-table-cell")
_BESIDE_THE_CELLS = ("annotation", "frame", "shapes", "custom-shape", "tracked-changes", "dde-links")
_DURATION = re.compile(r"(-?)P(?:([0-9]+)D)?T?(?:([0-9]+)H)?(?:([0-9]+)M)?(?:([0-9.]+)S)?")
_ERROR = re.compile("#[A-Z]|Err:")
_SHOWS_THE_FIRST = re.compile(r"(?<![0-9])0?1(?![0-9])|[0-9]{6}")  # a 1 by itself, or within 20240301


def sheets(archive: Archive) -> list[Sheet]:
    content = _Content()
    archive.parse_all(CONTENT, content)
    return [Sheet(table.name, table.style in content.hidden_styles, table.rows) for table in content.tables]


class _CellRun(NamedTuple):
    columns: range
    text: str


class _RowRun(NamedTuple):
    lines: range
    cells: list[_CellRun]
    spans: list[tuple[range, int, int]]  # the columns of cells that are merged, each over so many rows and columns


class _Table(NamedTuple):
    """A sheet with its repeats as they are written. They are expanded only when it is read."""

    name: str
    style: str
    runs: list[_RowRun]

    def rows(self, merges: list[Merge]) -> Iterator[SparseRow]:
        merged = limits.Allowance("merged cells", limits.MOST_MERGED)
        for lines, cells, spans in self.runs:
            for columns, down, across in spans:
                merged.spend(len(lines) * len(columns))
                merges += (Merge(top, top + down - 1, left, left + across - 1) for top in lines for left in columns)
            if cells:
                limits.check_width(lines.start, sum(len(cell.columns) for cell in cells))
                values = {column: cell.text for cell in cells for column in cell.columns}
                yield from (SparseRow(line, dict(values)) for line in lines)


class _Content(Listener):
    effort = 2  # an ods takes about twice as long to read as an xlsx

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.hidden_styles: set[str] = set()
        self.characters = limits.Allowance("characters", limits.MOST_TEXT)
        self.style = ""
        self.run = _RowRun(range(1, 1), [], [])
        self.columns = range(0)
        self.cell: dict[str, str] = {}
        self.aside = 0  # how deep within comments and drawings, whose text is not the cell's

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        if tag in _BESIDE_THE_CELLS:
            self.aside, self.keeping = self.aside + 1, False
        if self.aside:
            return
        if attributes:
            attributes = {local(name): value for name, value in attributes.items()}
        if tag in _CELLS:
            self.cell = attributes
            self.columns = _after(self.columns, attributes.get("number-columns-repeated"))
            self.take_text()
        elif tag in ("p", "h", "s", "tab", "line-break"):  # a paragraph, or white space within one
            self.keeping = True
            self.text(" ")
        elif tag == "table-row":
            self.run = _RowRun(_after(self.run.lines, attributes.get("number-rows-repeated")), [], [])
            self.columns = range(0)
        elif tag == "table":
            self.tables.append(_Table(attributes.get("name", ""), attributes.get("style-name", ""), []))
            self.run = _RowRun(range(1, 1), [], [])
        elif tag == "style":
            self.style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            self.hidden_styles.add(self.style)

    def end(self, tag: str) -> None:
        tag = local(tag)
        if tag in _BESIDE_THE_CELLS:
            self.aside -= 1
        elif self.aside:
            return
        elif tag in _CELLS:
            self._end_cell()
        elif tag == "table-row" and (self.run.cells or self.run.spans):
            self.tables[-1].runs.append(self.run)

    def _end_cell(self) -> None:
        self.keeping = False
        if text := _cell_text(self.cell, tidy(self.take_text())):
            self.characters.spend(len(text))
            self.run.cells.append(_CellRun(self.columns, text))
        down, across = int(self.cell.get("number-rows-spanned", 1)), int(self.cell.get("number-columns-spanned", 1))
        if down > 1 or across > 1:
            self.run.spans.append((self.columns, down, across))


def _after(before: range, repeats: str | None) -> range:
    return range(before.stop, before.stop + max(1, int(repeats or 1)))


def _cell_text(cell: dict[str, str], shown: str) -> str:
    """`shown` is the value as the cell's format writes it."""
    if cell.get("value-type") in ("string", "error"):
        return tidy(cell.get("string-value", "")) or shown
    if "date-value" in cell:
        hides_day = shown and not _SHOWS_THE_FIRST.search(shown)
        return iso_text(cell["date-value"], Shown.MONTH if hides_day else Shown.DATE)
    if duration := _DURATION.fullmatch(cell.get("time-value", "")):
        days, hours, minutes, seconds = (float(part or 0) for part in duration.groups()[1:])
        total = round(days * DAY + hours * 3600 + minutes * 60 + seconds)
        return clock_text(-total if duration[1] else total)
    if "boolean-value" in cell:
        return str(cell["boolean-value"].lower() == "true")
    if "value" in cell and not _ERROR.match(shown):  # some programs save an error as the number 0
        return number_text(float(cell["value"]))
    return shown
