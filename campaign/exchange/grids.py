"""A spreadsheet file as rows of text, whether it is delimited text or a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import reduce
from itertools import islice
from typing import NamedTuple

from campaign.exchange.files import MEGABYTE, decode
from campaign.typed import tidy
from events.refusal import Refusal
from projections.names import pick

LARGEST_FILE = 50 * MEGABYTE
LARGEST_UNPACKED = 300 * MEGABYTE
MOST_ROWS = 200_000
MOST_COLUMNS = 1000
MOST_CELLS = 20_000_000
LONGEST_LINE = 100_000
HEADER_WITHIN = 100  # rows from the top
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""  # why the row cannot be read, which makes it a bad row


class Grid(NamedTuple):
    read_as: str
    rows: list[Row]  # without the empty ones
    warnings: list[str]


# How well some first rows fit the kind of file that is wanted. Greater is better; the first item says "well enough".
Fit = Callable[[Sequence[Row]], tuple[bool, int, int]]


def read_grid(content: bytes, encoding: str | None, sheet: str | None, fit: Fit) -> Grid:
    """`fit` chooses among a workbook's sheets, and among a text's separators."""
    if is_workbook(content):
        sheets = {name: rows for name, rows in workbook(content).items() if rows}
        if sheet is not None:
            name = pick("sheet", sheet, list(sheets))
            sheets = {name: sheets[name]}
        fitting = [name for name, rows in sheets.items() if fit(rows)[0]]
        if len(fitting) > 1:
            raise Refusal(f"More than one sheet could be meant: {', '.join(fitting)}.", "Choose one with --sheet.")
        return next((Grid(f"the sheet {name}", sheets[name], []) for name in fitting or sheets), Grid("", [], []))
    text = decode(content, encoding)
    lines = text_lines(text.text)
    separator = max(SEPARATORS, key=lambda each: fit(_top(lines, each)))
    rows, warnings = list(delimited(lines, separator)), []
    if text.guessed:
        sample = ", ".join(list(dict.fromkeys(c for row in rows for c in row.cells if not c.isascii()))[:3])
        warnings.append(f"Read as {text.encoding}, which gives: {sample}. If that is wrong, use --encoding.")
    return Grid(f"{text.encoding}, separated by {SEPARATORS[separator]}", rows, warnings)


def _top(lines: list[str], separator: str) -> list[Row]:
    """The first rows under one separator, as far as they can be read with it."""
    rows: list[Row] = []
    with suppress(Refusal):
        rows.extend(islice(delimited(lines, separator), HEADER_WITHIN))
    return rows


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def text_lines(text: str) -> list[str]:
    lines = io.StringIO(text, newline=None).readlines()
    _within_rows(len(lines) // 2)  # a file saved with doubled line ends has an empty line for each row
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Refusal(f"The line is longer than the limit of {LONGEST_LINE:,} characters.", line=number)
    return lines


def _within_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise Refusal(f"The file has more rows than the limit of {MOST_ROWS:,}.", "Split it into smaller files.")


def _row(line: int, cells: list[str]) -> Row:
    if len(cells) - cells.count("") > MOST_COLUMNS:
        raise Refusal(f"The row has more values than the limit of {MOST_COLUMNS:,}.", line=line)
    return Row(line, cells)


def delimited(lines: list[str], separator: str) -> Iterator[Row]:
    reader, start, count = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1, 0
    try:
        for cells in reader:
            if reader.line_num > start:  # a line break in a cell is fine, but a stray quote would swallow rows
                record = [re.sub(r'" +(?=[,;|\t\n])', '"', line) for line in lines[start - 1 : reader.line_num]]
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if any(row := [cell and tidy(cell) for cell in cells]):
                _within_rows(count := count + 1)
                yield _row(start, row)
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal("A quotation mark opens here and is never closed.", "Close or remove it.", line=start) from None


def workbook(content: bytes) -> dict[str, list[Row]]:
    """Each sheet's rows, by its name."""
    from python_calamine import CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine's Rust is no Exception
        raise Refusal(f"The workbook cannot be read: {error}.", "Save it again, as xlsx or CSV.") from None
    rows = {
        name: [_row(line, row) for line, cells in enumerate(grid, 1) if any(row := [_value(cell) for cell in cells])]
        for name, grid in sheets.items()
    }
    _within_rows(max(map(len, rows.values()), default=0))
    return rows


def _check_size(archive: zipfile.ZipFile) -> None:
    """A small file can unpack to a vast one, and calamine lays out every cell up to the farthest."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise Refusal(f"The workbook unpacks to more than the limit of {LARGEST_UNPACKED // MEGABYTE} MB.")
    for name in archive.namelist():
        if "worksheets/" in name and name.endswith(".xml"):
            rows = columns = 0
            for cell in re.finditer(rb'<c [^>]*?r="([A-Z]+)([0-9]+)"[^>]*(?<!/)>', archive.read(name)):
                rows, columns = (
                    max(rows, int(cell[2])),
                    max(columns, reduce(lambda n, letter: n * 26 + letter - 64, cell[1], 0)),
                )
            if rows * columns > MOST_CELLS:
                raise Refusal(
                    f"A sheet spans {rows:,} rows by {columns:,} columns.", f"The limit is {MOST_CELLS:,} cells."
                )


def _value(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return f"{cell:.12g}" if isinstance(cell, float) else tidy(str(cell))
