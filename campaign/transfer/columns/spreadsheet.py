"""A spreadsheet under one reading: its columns, its rows by field, and what is wrong with them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple, TypedDict

from campaign.transfer.columns.date_parts import join_date
from campaign.transfer.columns.header_row import HeaderFound, find_header, fit_without_header
from campaign.transfer.columns.headers import IGNORE, Column, HeaderMatcher, Shape, heading
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from campaign.transfer.formats import grids
from campaign.transfer.formats.cells import UNSAVED, is_error, is_remark, read_cell
from campaign.transfer.formats.rows import Grid, Row
from campaign.transfer.formats.text import UnsureEncoding
from events import shell
from events.refusal import Refusal
from events.words import Worded, Words, either, option, spaced, words

SAMPLE = 300  # rows that are enough to try a reading on
MOST_COLUMNS_WEIGHED = 40
_RULE = re.compile(r"[-–—─=_*~`:+|. ]+")  # a line drawn across the sheet


class FieldRow(NamedTuple):
    line: int
    cells: dict[str, str]  # by field; a blank one is left out

    def get(self, field: str) -> str:
        return self.cells.get(field, "")


class ColumnRead(TypedDict):
    column: str  # its header, or its number where it has none
    field: str | None
    number: int


class SkippedRow(TypedDict):
    line: int
    cause: str


class DuplicateRow(TypedDict):
    line: int
    cause: str  # which line, bout or boxer it repeats


class FileReport(TypedDict):
    read_as: str
    columns: list[ColumnRead]
    skipped: list[SkippedRow]
    duplicates: list[DuplicateRow]


def open_spreadsheet(source: Source, shape: Shape, reading: Reading) -> "Spreadsheet":
    matcher = HeaderMatcher(shape, reading.mapping)

    def fit(rows: Sequence[Row]) -> tuple[bool, int, int]:
        return fit_without_header(rows, matcher) if reading.no_header else find_header(rows, matcher).likeness

    try:
        grid = grids.read_grid(source.content, reading.encoding, reading.sheet, fit)
    except UnsureEncoding as unsure:
        offers = [
            Suggestion(reading._replace(encoding=encoding), f"If {encoding} spells this right", {}, lines)
            for encoding, lines in unsure.samples.items()
        ]
        others = ", such as cp1250, cp1257 or mac_roman, or save the file as UTF-8."
        advice = words("Otherwise, give another ", option("encoding"), others)
        raise Unsettled(unsure.cause, advice, offers=offers) from None
    if not grid.rows:
        raise Refusal(f"{source.name} is empty.")
    return Spreadsheet(source.name, grid, shape, reading)


class Spreadsheet:
    def __init__(
        self, name: str, grid: Grid, shape: Shape, reading: Reading, header: HeaderFound | None = None
    ) -> None:
        """Split a grid into its header and its rows. `header` saves the search, where it has been made before."""
        self.name, self.grid, self.shape, self.reading = name, grid, shape, reading
        self.read_as, self.warnings = grid.read_as, list(grid.warnings)
        self.bad: dict[int, str] = {}  # causes, by line
        self.duplicates: dict[int, str] = {}
        self._tops: dict[int, list[str]] = {}
        self.matcher = HeaderMatcher(shape, reading.mapping)
        self.header = None if reading.no_header else header or find_header(grid.rows, self.matcher)
        if self.header and self.header.is_data:
            self.reading = reading._replace(mapping=self.matcher.by_number(grid.rows[self.header.at].cells))
            self.matcher = HeaderMatcher(shape, self.reading.mapping)
        headers, rows = self._split(grid.rows)
        self.columns = self.matcher.columns(headers)
        self.body = list(self._body(rows, headers))
        if not self.lacks_header:
            self.matcher.check_maps(headers, self.listing())

    def _split(self, rows: Sequence[Row]) -> tuple[list[str], Sequence[Row]]:
        """Return the headers, and the rows under them. A column that is mapped by number needs no header."""
        if self.header and not self.header.is_data:
            headers, rows = rows[self.header.at].cells, rows[self.header.at + 1 :]
        else:
            usual_width = Counter(len(row.cells) for row in rows[:SAMPLE]).most_common(1)[0][0]
            headers = [""] * usual_width
        widest = max((len(row.cells) for row in rows), default=0)
        mapped = max((each.number for each in self.matcher.maps if each.number and each.number <= widest), default=0)
        return headers + [""] * (mapped - len(headers)), rows

    def _body(self, rows: Sequence[Row], headers: list[str]) -> Iterator[Row]:
        width = len(headers)
        for row in rows:
            cells = row.cells
            if row.fault:
                self.bad[row.line] = row.fault
            elif cells[:width] == headers[: len(cells)] or _RULE.fullmatch("".join(cells)):
                continue
            elif is_remark(first := next(filter(None, cells))):
                self.warnings.append(f'Line {row.line} ("{first[:40]}") is a total or a remark, and is not read.')
            elif any(cells[width:]):
                self.bad[row.line] = f"It has {len(cells)} cells, and the table {width}. Is a separator inside a value?"
            else:
                yield row

    def under(self, reading: Reading, *, sample: bool = False) -> "Spreadsheet":
        """Return the same rows, or the first of them, under other options."""
        grid = self.grid._replace(rows=self.grid.rows[:SAMPLE]) if sample else self.grid
        return Spreadsheet(self.name, grid, self.shape, reading, self.header if sample else None)

    @property
    def lacks_header(self) -> bool:
        """Whether it has no header, though the options do not say so."""
        return self.header is not None and self.header.is_data

    @property
    def header_line(self) -> int:
        return self.grid.rows[self.header.at if self.header else 0].line

    @property
    def fields(self) -> set[str]:
        return {column.field for column in self.columns if column.field}

    def column(self, field: str) -> Column | None:
        return next((column for column in self.columns if column.field == field), None)

    def is_mapped(self, field: str) -> bool:
        return any(column.mapping for column in self.columns if column.field == field)

    def is_hidden(self, column: Column) -> bool:
        return any(column.number - 1 in hidden for hidden in self.grid.hidden_columns)

    def unread(self) -> list[Column]:
        """Return the first columns that hold something, and that neither a header nor a --map accounts for."""
        free = (column for column in self.columns if not column.field and not column.mapping)
        return list(islice((column for column in free if any(self.top(column))), MOST_COLUMNS_WEIGHED))

    def top(self, column: Column) -> list[str]:
        """Return a column's first cells."""
        if column.number not in self._tops:
            self._tops[column.number] = [_text(row, column) for row in self.body[:SAMPLE]]
        return self._tops[column.number]

    def cells(self, column: Column) -> dict[int, str]:
        """Return a column's cells that are not blank, by line."""
        return {row.line: text for row in self.body if (text := _text(row, column))}

    def rows(self) -> list[FieldRow]:
        """Return the rows that have something in a column that is read. An error in such a column makes a bad row."""
        read = [(column, "; " if column.field in self.shape.lists else " ") for column in self.columns if column.field]
        date_parts = [column for column in self.columns if column.field == "date"]
        rows = []
        for row in self.body:
            cells: dict[str, str] = {}
            for column, joint in read:
                if text := _text(row, column):
                    cells[column.field] = cells[column.field] + joint + text if column.field in cells else text
                elif is_error(cell := _cell(row, column)):
                    held = "a formula whose value was not saved" if cell == UNSAVED else f"the error {cell}"
                    self.bad[row.line] = f"Column {column.label} holds {held}."
            if len(date_parts) > 1 and "date" in cells:
                cells["date"] = join_date([(column, text) for column in date_parts if (text := _text(row, column))])
            if cells and row.line not in self.bad:
                rows.append(FieldRow(row.line, cells))
        return rows

    def leave_out(self, field: str, why: str, *, warn: bool = False) -> None:
        """Stop reading a field. If a --map asked for it, that is refused, since no option is ever ignored."""
        for column in self.columns:
            if column.field != field:
                continue
            if column.mapping:
                raise Refusal(
                    f"Column {column.label} cannot be read as {field}: {why}.",
                    either(words("Leave its ", option("map"), " out."), "Choose another meaning for it."),
                )
            column.field = ""
            if warn:
                self.warnings.append(f"Column {column.label} is not read: {why}.")

    def address(self, column: Column) -> str:
        """Return what --map calls a column: its header, where that is plain and its own, or else its number."""
        header = column.header
        alike = sum(heading(other.header) == heading(header) for other in self.columns)
        is_plain = 0 < len(header) <= 60 and header.isprintable() and header[0] != "-" and heading(header)
        return header if is_plain and alike == 1 else str(column.number)

    def map_option(self, column: Column, field: str) -> str:
        """Return a --map to put in a sentence, quoted for the shell."""
        return "--map " + shell.quoted(f"{self.address(column)}={field}")

    def to_ignore(self, column: Column) -> Words:
        """Return how to say that a column is not to be read, as the end of a sentence."""
        return either(f"give {self.map_option(column, IGNORE)}.", "choose “Leave it out” for it.")

    def offer(self, label: str, fields: Mapping[int, str]) -> Suggestion:
        """Return the present options with these columns mapped, in place of any --map that named them."""
        replaced = {self.columns[number - 1].mapping for number in fields}
        mapping = [text for text in self.reading.mapping if text not in replaced]
        mapping += [f"{self.address(self.columns[number - 1])}={field}" for number, field in sorted(fields.items())]
        no_header = self.reading.no_header or self.lacks_header
        return Suggestion(self.reading._replace(mapping=mapping, no_header=no_header, guess=False), label, fields)

    def offer_to_ignore(self, column: Column) -> Suggestion:
        return self.offer("To import the file without that column", {column.number: IGNORE})

    def listing(self) -> Words:
        """Return the columns and the fields, for a hint."""
        shown = []
        for column in self.columns:
            example = next(filter(None, self.top(column)), "")
            if column.header or example:
                shown.append(column.header[:40] or f'{column.number} (such as "{example[:30]}")')
        how = 'Name one with --map "COLUMN=FIELD", by its header or its number'
        more = f" and {len(shown) - MOST_COLUMNS_WEIGHED} more" if len(shown) > MOST_COLUMNS_WEIGHED else ""
        columns = ", ".join(shown[:MOST_COLUMNS_WEIGHED]) + more
        listed = f"Its columns are: {columns}. {how}; the fields are {', '.join(self.shape.fields)}."
        return either(listed, "Choose what each column means.")

    @contextmanager
    def judging(self, line: int) -> Iterator[None]:
        """Turn a refusal within the block into a bad row, so that the import goes on to find the others."""
        try:
            yield
        except Refusal as refusal:
            self.bad[line] = Worded(spaced(refusal.why, refusal.way_out))

    def failures(self, column: Column, read: Callable[[str], object]) -> dict[int, str]:
        """Return why each of a column's cells cannot be read, by line."""
        cells, causes = self.cells(column), {}
        for text in set(cells.values()):
            try:
                read(text)
            except Refusal as refusal:
                causes[text] = refusal.cause
        return {line: causes[text] for line, text in cells.items() if text in causes}

    def report(self) -> FileReport:
        listed = [column for column in self.columns if column.header or column.field or any(self.top(column))]
        return {
            "read_as": self.read_as,
            "columns": [
                {"column": column.header or str(column.number), "field": column.field or None, "number": column.number}
                for column in listed
            ],
            "skipped": [{"line": line, "cause": cause} for line, cause in sorted(self.bad.items())],
            "duplicates": [{"line": line, "cause": cause} for line, cause in sorted(self.duplicates.items())],
        }


def _cell(row: Row, column: Column) -> str:
    return row.cells[column.number - 1] if column.number <= len(row.cells) else ""


def _text(row: Row, column: Column) -> str:
    return read_cell(_cell(row, column))
