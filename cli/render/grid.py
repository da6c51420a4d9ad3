"""A table that stays quick at thousands of rows, where Rich's own takes a millisecond for each."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text

from campaign.reading.values import printable

GAP = 2
NARROWEST = 8


def _cell(cell: Any) -> tuple[str, str | Text]:
    """A cell's words, and its style or else its Text."""
    if isinstance(cell, Text):
        return cell.plain, cell if cell.spans else ""
    words, style = cell if isinstance(cell, tuple) else ("" if cell is None else cell, "")
    return printable(words) if isinstance(words, str) else str(words), style


class Grid:
    """A header that starts with ">" is a column of figures, and one with "=" is never wrapped.

    A cell is any value, a (value, style) pair or a Text.
    """

    def __init__(self, headers: Iterable[str], rows: Iterable[Iterable[Any]], *, header: bool = True) -> None:
        self.headers, self.header = list(headers), header
        named = [[(name[name[:1] in ">=" :], "dim") for name in self.headers]] if header else []
        self.rows = [list(map(_cell, row)) for row in (*named, *rows)]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        if not self.rows:
            return
        lengths = [
            [len(words) if words.isascii() and "\n" not in words else _longest(words) for words, _ in row]
            for row in self.rows
        ]
        widths = [max(column) for column in zip(*lengths, strict=True)]
        flexible = [at for at, name in enumerate(self.headers) if name[:1] not in (">", "=")]
        for _ in range(sum(widths) + GAP * (len(widths) - 1) - options.max_width):
            widest = max(flexible, key=widths.__getitem__, default=None)
            if widest is None or widths[widest] <= NARROWEST:
                break
            widths[widest] -= 1
        right, coloured = [name[:1] == ">" for name in self.headers], console.color_system is not None
        for number, (row, sizes) in enumerate(zip(self.rows, lengths, strict=True)):
            if all(size <= width for size, width in zip(sizes, widths, strict=True)) and not any(
                "\n" in words for words, _ in row
            ):
                yield from _line(console, zip(row, sizes, strict=True), widths, right, coloured)
            else:
                texts = [
                    look if isinstance(look, Text) else Text(words, spans=[Span(0, len(words), look)])
                    for words, look in row
                ]
                wrapped = [
                    text.wrap(console, max(1, width), overflow="fold")
                    for text, width in zip(texts, widths, strict=True)
                ]
                for parts in zip_longest(*wrapped, fillvalue=Text()):
                    for part in parts:
                        part.rstrip()
                    yield from _line(console, (((p.plain, p), p.cell_len) for p in parts), widths, right, coloured)
            if self.header and number == 0:
                yield Segment("─" * min(options.max_width, sum(widths) + GAP * (len(widths) - 1)), Style(dim=True))
                yield Segment.line()


def _longest(words: str) -> int:
    return max(map(cell_len, words.split("\n")))


def _line(
    console: Console,
    cells: Iterable[tuple[tuple[str, str | Text], int]],
    widths: list[int],
    right: list[bool],
    coloured: bool,
) -> Iterator[Segment]:
    plain = ""  # unstyled words and padding are gathered into one segment
    for ((words, look), size), width, figures in zip(cells, widths, right, strict=True):
        plain += " " * (width - size) * figures
        if look and coloured:
            yield Segment(plain)
            yield from look.render(console) if isinstance(look, Text) else [Segment(words, Style.parse(look))]
            plain = ""
        else:
            plain += words
        plain += " " * (GAP + (width - size) * (not figures))
    yield Segment(plain.rstrip())
    yield Segment.line()
