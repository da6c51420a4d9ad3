"""A spreadsheet as a table of fields: finding its header, naming its columns, and collecting its bad rows."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from campaign.exchange import files, grids
from campaign.exchange.cells import is_remark, read_cell
from campaign.exchange.rows import HEADER_WITHIN, Row
from campaign.reading import dates
from campaign.reading.values import printable
from campaign.reports import Report
from events.refusal import Refusal
from projections.names import pick, word

LONGEST_HEADER = 500  # a longer cell is not worth matching
IGNORE = "ignore"
_RULE = re.compile(r"[-–—─=_*~`:+|. ]+")  # a line drawn across the sheet


class Reading(NamedTuple):
    """The options of an import."""

    mapping: Sequence[str] = ()
    encoding: str | None = None
    sheet: str | None = None
    day_first: bool | None = None
    skip_bad: bool = False


class Source(NamedTuple):
    name: str
    content: bytes


def read_source(path: str) -> Source:
    name = "standard input" if path == "-" else printable(Path(path).name)
    return Source(name, files.read_bytes(path, grids.LARGEST_FILE))


class Shape(NamedTuple):
    """What a kind of file can hold: each field's usual headers, the most telling first."""

    fields: Mapping[str, str]
    lacks: Callable[[set[str]], str | None]  # what a header with these fields is missing
    repeatable: Sequence[str] = ()


class Line(NamedTuple):
    number: int
    cells: dict[str, str]  # by field; a blank one is left out

    def get(self, field: str) -> str:
        return self.cells.get(field, "")


class Table:
    def __init__(self, source: Source, shape: Shape, reading: Reading) -> None:
        self.name, self.shape, self.reading = source.name, shape, reading
        self.warnings: list[str] = []
        self.bad: dict[int, str] = {}
        self._mapped = dict(_mapping(text, shape) for text in reading.mapping)
        self._aliases = {
            _heading(alias): (field, rank)
            for field, aliases in shape.fields.items()
            for rank, alias in enumerate([field, *filter(None, aliases.split(", "))])
        }
        grid = grids.read_grid(source.content, reading.encoding, reading.sheet, lambda top: self._header(top)[0])
        self.read_as, rows = grid.read_as, grid.rows
        self.warnings += grid.warnings
        if not rows:
            raise Refusal(f"{self.name} is empty.")
        at = self._header(rows)[1]
        self.headers = rows[at].cells
        self.fields = self._fields(self.headers)
        for column in self._mapped.keys() - set(map(_heading, self.headers)):
            raise Refusal(f'--map names a column "{column}" that is not there.', self._columns_are())
        if lacking := shape.lacks(set(self.fields)):
            raise Refusal(f"{self.name} has no column for {lacking}.", self._columns_are(), line=rows[at].line)
        seen: dict[str, str] = {}
        for header in self.headers:
            field = self._field(header)[0]
            if field and field not in shape.repeatable and seen.get(field) == _heading(header):
                raise Refusal(f'Two columns are both called "{header}".', "Rename one.", line=rows[at].line)
            seen[field] = _heading(header)
        self.lines = list(self._lines(rows[at + 1 :]))

    def _columns_are(self) -> str:
        found = ", ".join(filter(None, self.headers))[:300]
        fields = ", ".join(self.shape.fields)
        return f'Its columns are: {found}. Name one with --map "COLUMN=FIELD"; the fields are {fields}.'

    def _header(self, rows: Sequence[Row]) -> tuple[tuple[bool, int, int], int]:
        """The row that looks most like a header, with how much it does."""

        def likeness(row: Row) -> tuple[bool, int, int]:
            fields = set(self._fields(row.cells)) - {""}
            return not self.shape.lacks(fields), len(fields), sum(map(bool, row.cells))

        scores = [likeness(row) for row in rows[:HEADER_WITHIN]]
        best = max(scores, default=(False, 0, 0))
        return best, scores.index(best) if scores else 0

    def _field(self, header: str) -> tuple[str, int]:
        if _heading(header) in self._mapped:
            return self._mapped[_heading(header)], -1
        if _heading(header) in self._aliases:
            return self._aliases[_heading(header)]
        # "Power (base)" is Power, unless a column is called just that. "KO (%)" is not a count of knockouts.
        field, rank = self._aliases.get(_heading(re.sub(r"[(\[][^%]*[)\]]", "", header)), ("", 0))
        return field, rank + len(self._aliases)

    def _fields(self, headers: Sequence[str]) -> list[str]:
        """Each column's field, or "". Of several columns for one field, the most telling is read."""
        found = [self._field(header) if 0 < len(header) <= LONGEST_HEADER else ("", 0) for header in headers]
        best = {field: at for _, at, field in sorted(((r, at, f) for at, (f, r) in enumerate(found)), reverse=True)}
        return [
            field if best[field] == at or field in self.shape.repeatable else "" for at, (field, _) in enumerate(found)
        ]

    def _lines(self, rows: Sequence[Row]) -> Iterator[Line]:
        width = len(self.headers)
        for number, cells, fault in rows:
            if fault:
                self.bad[number] = fault
                continue
            first = next(filter(None, cells))
            if cells[:width] == self.headers[: len(cells)] or _RULE.fullmatch("".join(cells)):
                continue
            if is_remark(first):
                self.warnings.append(f'Line {number} ("{first[:40]}") is a total or a remark, and is not read.')
            elif any(cells[width:]):
                self.bad[number] = f"It has {len(cells)} cells, and the header {width}. Is a separator inside a value?"
            else:
                own: dict[str, str] = {}
                for field, cell in zip(self.fields, cells, strict=False):
                    if field and (text := read_cell(cell)):
                        own[field] = f"{own[field]}; {text}" if field in own else text
                if own:
                    yield Line(number, own)

    def header_of(self, field: str) -> str:
        return self.headers[self.fields.index(field)] if field in self.fields else ""

    def date_reader(self, field: str) -> Callable[[str], date]:
        """Day and month order is settled once, for the whole column."""
        texts = {line.cells[field]: line.number for line in reversed(self.lines) if field in line.cells}
        shown, day_first = dates.orders_shown(texts), self.reading.day_first
        hint = "Say which with --day-first or --month-first."
        if day_first is None and len(shown) > 1:
            raise Refusal(f'The dates mix day first ("{shown[True]}") and month first ("{shown[False]}").', hint)
        if day_first is None:
            day_first = next(iter(shown), None)
        for text in reversed(texts) if day_first is None else ():
            if dates.is_ambiguous(text):
                raise Refusal(f'Nothing shows whether "{text}" is day first or month first.', hint, line=texts[text])
        if day_first is not None:
            self.read_as += f", dates {'day' if day_first else 'month'} first"
        return lambda text: dates.read_date(text, day_first)

    @contextmanager
    def row(self, number: int) -> Iterator[None]:
        """A refusal inside makes this a bad row, and the import goes on to find the others."""
        try:
            yield
        except Refusal as refusal:
            self.bad[number] = f"{refusal.cause} {refusal.hint}".strip()

    def settle(self) -> Report:
        """Refuse the file for its bad rows, unless they are to be skipped."""
        listed = [f"line {number}: {cause}" for number, cause in sorted(self.bad.items())]
        if listed and not self.reading.skip_bad:
            raise Refusal(
                f"{self.name} has {len(listed)} bad row{'s' * (len(listed) > 1)}, so nothing was imported.",
                "Mend them, or take the rest with --skip-bad.",
                details=listed,
            )
        self.warnings += [f"Skipped {cause}" for cause in listed]
        return {
            "read_as": self.read_as,
            "columns": [{"column": h, "field": f or None} for h, f in zip(self.headers, self.fields, strict=True) if h],
            "skipped": [{"line": number, "cause": cause} for number, cause in sorted(self.bad.items())],
        }


def _heading(text: str) -> str:
    return word(text.replace("#", "no").replace("%", "percent"))


def _mapping(text: str, shape: Shape) -> tuple[str, str]:
    column, equals, field = text.rpartition("=")
    if not equals:
        raise Refusal(f'"{text}" is not a mapping.', 'Write --map "COLUMN=FIELD".')
    usual = {word(alias): name for name, aliases in shape.fields.items() for alias in aliases.split(", ") if alias}
    chosen = usual.get(word(field)) or pick("field", field, [*shape.fields, IGNORE])
    return _heading(column), "" if chosen == IGNORE else chosen
