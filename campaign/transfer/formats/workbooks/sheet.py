"""What the reader of each workbook format gives."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from events.refusal import Refusal


class SparseRow(NamedTuple):
    line: int  # the first is 1
    values: dict[int, str]  # by column, of which the first is 0; never empty, and with no empty text


class Merge(NamedTuple):
    """A block of cells merged into one, with both ends included."""

    top: int
    bottom: int
    left: int
    right: int


class Sheet(NamedTuple):
    name: str
    hidden: bool
    # Reads as far as it is asked to. The list that it is given has the merges once the last row has been read.
    rows: Callable[[list[Merge]], Iterator[SparseRow]]


def unreadable(cause: object) -> Refusal:
    return Refusal(
        f"The workbook cannot be read: {str(cause)[:200].rstrip('.')}.",
        "Open it, and save it again as an ordinary xlsx or as CSV.",
    )
