"""Text with separated values, as rows.

The csv module drops the quotes of `"Sugar" Ivy Marsh`, and lets one stray quote swallow the rows after it. So it is
given only the lines that are well formed, and the rest are read here, a cell at a time.
"""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from campaign.parsing.values import tidy
from campaign.transfer.formats import limits
from campaign.transfer.formats.rows import HEADER_WITHIN, Fit, Row, usual_width
from events.refusal import Refusal

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
UNCLOSED = "A quotation mark opens here and is never closed. Close or remove it."
BACKSLASHED = 'A quotation mark is written as \\" here. Within a quoted cell, write it twice instead: "".'

_RAREST_LAST = ",;|\t"  # within a value
_NAMED_SEPARATOR = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*', re.IGNORECASE)  # Excel's first line
_WITHIN_QUOTES = r'(?:[^"]++|"")*+'
_STILL_OPEN = re.compile(_WITHIN_QUOTES)
_OPENS = re.compile(rf' *"{_WITHIN_QUOTES}')


def read_delimited(text: str, fit: Fit) -> tuple[str, list[Row]]:
    """Return the separator, and the rows under it."""
    lines = _lines(text)
    if named := _NAMED_SEPARATOR.fullmatch(lines[0]):
        separator, lines[0] = named[1], ""
    else:
        separator = max(SEPARATORS, key=lambda each: _merit(_top(lines, each), each, fit))
    return separator, list(_Reader(lines, separator).rows())


def _lines(text: str) -> list[str]:
    most = 2 * limits.MOST_ROWS  # a file saved with doubled line ends has an empty line for each row
    lines = re.split(r"\r\n?|\n", text, maxsplit=most + 1)
    limits.Allowance("rows", limits.MOST_ROWS).spend(len(lines) // 2)
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LONGEST_LINE:
            raise Refusal(f"The line is longer than the limit of {limits.LONGEST_LINE:,} characters.", line=number)
    return lines


def _top(lines: list[str], separator: str) -> list[Row]:
    """Return the first rows under one separator, as far as they can be read with it."""
    rows: list[Row] = []
    with suppress(Refusal):
        rows.extend(islice(_Reader(lines, separator).rows(), HEADER_WITHIN))
    return rows


def _merit(top: list[Row], separator: str, fit: Fit) -> tuple[bool, int, int, int]:
    """Rank a separator by the first rows that it gives.

    A known header settles the separator. Without one, it is the one that makes the most rows equally wide.
    """
    enough, fields, header_width = fit(top)
    if not enough and fields < 2:  # one known word can be chance
        fields = 0
    agreeing = usual_width(len(row.cells) for row in top)[1]
    starts_narrow = bool(top) and len(top[0].cells) == 1
    stays_narrow = agreeing * 2 <= len(top) or (enough and header_width == 1)
    if starts_narrow and stays_narrow:  # a single column, in which this mark is only punctuation
        return enough, fields, 0, 0
    return enough, fields, agreeing, _RAREST_LAST.index(separator)


class _Reader:
    def __init__(self, lines: list[str], separator: str) -> None:
        self.lines, self.separator = lines, separator
        self.width = 0  # of the last good row
        self.slow_cells = limits.Allowance("cells in oddly quoted rows", limits.MOST_ODDLY_QUOTED)
        mark = re.escape(separator)
        end = rf" *(?={mark}|\Z)"
        quoted, bare = rf' *"({_WITHIN_QUOTES})"{end}', rf'(?! *")[^{mark}]*+'
        self.quoted = re.compile(quoted)
        self.well_formed = re.compile(rf"(?:{quoted}|{bare})(?:{mark}(?:{quoted}|{bare}))*+")
        self.bare = re.compile(f"({bare})")
        self.with_own_quotes = [
            re.compile(rf' *"((?:[^"]* )?"[^"\s{mark}][^"{mark}]*"[^"]*)"{end}'),  # "Ivy "Sugar" Marsh"
            re.compile(rf'( *"[^"]*[^"\s\\{mark}]"[^{mark}]*)'),  # "Sugar" Ivy Marsh
        ]
        self.between_values = re.compile(rf"{mark}(?! )")  # in prose, a space follows a comma

    def rows(self) -> Iterator[Row]:
        size, all_cells = limits.Size(), limits.Allowance("cells", limits.MOST_CELLS)
        at = 0
        while at < len(self.lines):
            line, fault = at + 1, ""
            if record := self._record(at):
                cells, at = record
            else:
                cells, at, fault = self.lines[at].split(self.separator), at + 1, UNCLOSED
                if '\\"' in self.lines[line - 1]:
                    fault = BACKSLASHED
            all_cells.spend(len(cells))
            cells = [cell and tidy(cell) for cell in cells]
            if values := list(filter(None, cells)):
                size.add_row(line, values)
                if not fault:
                    self.width = len(cells)
                yield Row(line, cells, fault)

    def _record(self, start: int) -> tuple[list[str], int] | None:
        """Return the cells of the row that starts on a line, and where the next starts.

        None if a quote is left open.
        """
        line = self.lines[start]
        if '"' not in line:
            return line.split(self.separator), start + 1
        if self.well_formed.fullmatch(line):
            return next(csv.reader([line], delimiter=self.separator, skipinitialspace=True)), start + 1
        return self._cell_by_cell(start)

    def _cell_by_cell(self, start: int) -> tuple[list[str], int] | None:
        cells: list[str] = []
        text, position, last = self.lines[start], 0, start
        while position <= len(text):
            self.slow_cells.spend(1)
            runs_on = _OPENS.fullmatch(text, position)
            if runs_on:
                closing = self._closing_line(last)
                if closing is None:
                    return None
                text, position, last = "\n".join([text[position:], *self.lines[last + 1 : closing + 1]]), 0, closing
            if match := self.quoted.match(text, position):
                cells.append(match[1].replace('""', '"'))
            elif not runs_on and (match := self._typed_cell(text, position)):
                cells.append(match[1])
            else:
                return None
            position = match.end() + 1
            if runs_on:
                limits.check_cell(len(cells[-1]))
        return None if self._swallows_rows(self.lines[start : last + 1]) else (cells, last + 1)

    def _typed_cell(self, text: str, position: int) -> re.Match[str] | None:
        """Return a cell that no program quoted. If it starts with a quote, its quotes must pair up."""
        if match := self.bare.match(text, position):
            return match
        for pattern in self.with_own_quotes:
            if (match := pattern.match(text, position)) and match[0].count('"') % 2 == 0:
                return match
        return None

    def _closing_line(self, opened: int) -> int | None:
        later = range(opened + 1, len(self.lines))
        return next((at for at in later if not _STILL_OPEN.fullmatch(self.lines[at])), None)

    def _swallows_rows(self, lines: list[str]) -> bool:
        """Return whether these are rows between two stray quotes, rather than one row with a line break in a cell."""
        if len(lines) == 1 or self.width < 2:
            return False
        first, *middle, last = lines
        if any(self._is_full_row(line) for line in middle if '"' not in line):
            return True
        return self._is_full_row(first) and self._is_full_row(last)

    def _is_full_row(self, line: str) -> bool:
        return len(self.between_values.findall(line)) + 1 == self.width
