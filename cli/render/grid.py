"""A table that stays quick at thousands of rows, where Rich's own takes a millisecond for each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text

from campaign.parsing.values import printable

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions

GAP = 2
NARROWEST = 8
FIGURES, WHOLE = ">", "="  # the marks that a header may start with

Cell = tuple[str, str | Text]  # its words, and their style or else the Text that has their styles


def _cell(given: object) -> Cell:
    if isinstance(given, Text):
        return given.plain, given if given.spans else ""
    if given is None:
        return "", ""
    value, style = given if isinstance(given, tuple) else (given, "")
    return printable(value) if isinstance(value, str) else str(value), style


class Grid:
    """A header that starts with ">" is a column of figures, and one with "=" is never wrapped.

    A cell is any value, a (value, style) pair or a Text.
    """

    def __init__(self, headers: Iterable[str], rows: Iterable[Iterable[object]], *, header: bool = True) -> None:
        self.headers, self.header = list(headers), header
        self.rows = [[_cell(given) for given in row] for row in rows]
        if header:
            self.rows.insert(0, [_cell((_without_mark(name), "dim")) for name in self.headers])

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        if not self.rows:
            return
        sizes = [[_size(words) for words, _ in row] for row in self.rows]
        widths = [max(column) for column in zip(*sizes, strict=True)]
        self._narrow(widths, options.max_width)
        layout = _Layout(console, widths, [name.startswith(FIGURES) for name in self.headers])
        for number, (row, row_sizes) in enumerate(zip(self.rows, sizes, strict=True)):
            if layout.fits(row, row_sizes):
                yield from layout.line(row, row_sizes)
            else:
                yield from layout.wrapped(row)
            if self.header and number == 0:
                yield Segment("─" * min(options.max_width, _total(widths)), Style(dim=True))
                yield Segment.line()

    def _narrow(self, widths: list[int], room: int) -> None:
        """Take from the widest column that may wrap, until the table fits or no column can spare any."""
        flexible = [at for at, name in enumerate(self.headers) if not name.startswith((FIGURES, WHOLE))]
        for _ in range(_total(widths) - room):
            widest = max(flexible, key=lambda at: widths[at], default=None)
            if widest is None or widths[widest] <= NARROWEST:
                break
            widths[widest] -= 1


def _without_mark(header: str) -> str:
    return header[1:] if header.startswith((FIGURES, WHOLE)) else header


def _total(widths: list[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def _size(words: str) -> int:
    """Return how many columns of the terminal the longest line takes."""
    if words.isascii() and "\n" not in words:
        return len(words)  # the usual case, and much the quicker
    return max(map(cell_len, words.split("\n")))


class _Layout(NamedTuple):
    """A grid's columns, once their widths are settled."""

    console: Console
    widths: list[int]
    to_the_right: list[bool]

    def fits(self, row: list[Cell], sizes: list[int]) -> bool:
        if any("\n" in words for words, _ in row):
            return False
        return all(size <= width for size, width in zip(sizes, self.widths, strict=True))

    def line(self, row: list[Cell], sizes: list[int]) -> Iterator[Segment]:
        coloured = self.console.color_system is not None
        plain = ""  # unstyled words and padding are gathered into one segment
        for (words, look), size, width, right in zip(row, sizes, self.widths, self.to_the_right, strict=True):
            padding = " " * (width - size)
            if right:
                plain += padding
            if look and coloured:
                yield Segment(plain)
                yield from look.render(self.console) if isinstance(look, Text) else [Segment(words, Style.parse(look))]
                plain = ""
            else:
                plain += words
            if not right:
                plain += padding
            plain += " " * GAP
        yield Segment(plain.rstrip())
        yield Segment.line()

    def wrapped(self, row: list[Cell]) -> Iterator[Segment]:
        columns = [
            _as_text(cell).wrap(self.console, max(1, width), overflow="fold")
            for cell, width in zip(row, self.widths, strict=True)
        ]
        for parts in zip_longest(*columns, fillvalue=Text()):
            for part in parts:
                part.rstrip()
            yield from self.line([(part.plain, part) for part in parts], [part.cell_len for part in parts])


def _as_text(cell: Cell) -> Text:
    words, look = cell
    return look if isinstance(look, Text) else Text(words, spans=[Span(0, len(words), look)])
