"""A row of text, and how to tell whether some rows are a table."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

HEADER_WITHIN = 100  # rows from the top


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""  # why the row cannot be read, which makes it a bad row


class Grid(NamedTuple):
    read_as: str
    rows: list[Row]  # without the empty ones
    warnings: list[str]
    wide_headers: Sequence[tuple[int, ...]] = ()  # the numbers of the columns of values under each merged header
    hidden_lines: Collection[int] = ()
    hidden_columns: Sequence[range] = ()  # of which the first is 0


# How well some first rows fit the kind of file that is wanted: whether the likeliest header has every field that is
# needed, how many fields it has, and how many cells.
Fit = Callable[[Sequence[Row]], tuple[bool, int, int]]


def usual_width(widths: Iterable[int]) -> tuple[int, int]:
    """Return the commonest width of two cells or more, and how many rows have it. It shows a table in any language."""
    counts = Counter(width for width in widths if width > 1)
    return max(counts.items(), key=lambda item: (item[1], item[0]), default=(0, 0))
