"""What the reader of each workbook format gives."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from attrs import Factory, define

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


@define
class Formatting:
    """What a sheet's owner has merged or hidden."""

    merges: list[Merge] = Factory(list)
    hidden_lines: set[int] = Factory(set)
    hidden_columns: list[range] = Factory(list)  # of which the first is 0


class Sheet(NamedTuple):
    name: str
    hidden: bool
    # Reads as far as it is asked to. The formatting that it is given is complete once the last row has been read.
    rows: Callable[[Formatting], Iterator[SparseRow]]


def unreadable(cause: object) -> Refusal:
    return Refusal(
        f"The workbook cannot be read: {str(cause)[:200].rstrip('.')}.",
        "Open it, and save it again as an ordinary xlsx or as CSV.",
    )
