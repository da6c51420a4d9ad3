"""Finding a spreadsheet's header among its first rows, or finding that it has none."""

from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from campaign.transfer.columns.cell_kinds import CellKind, is_full_name, kind_of, share, usual_kind
from campaign.transfer.columns.header_words import suggested_field
from campaign.transfer.columns.headers import HeaderMatcher, heading
from campaign.transfer.formats.rows import HEADER_WITHIN, Row

ROWS_COMPARED = 12
COLUMNS_COMPARED = 40


class Likeness(NamedTuple):
    """How much a row looks like a header. Greater is better."""

    complete: bool  # it has all the fields that the import needs
    recognised: int  # its cells that are usual headers, or are named by a --map
    filled: int


class HeaderFound(NamedTuple):
    at: int  # among the rows
    likeness: Likeness
    is_data: bool = False  # the row stands where a header would, but is like those under it
    certain: bool = True


def find_header(rows: Sequence[Row], matcher: HeaderMatcher) -> HeaderFound:
    """Return the row with the most usual headers. Where headers are strange, the row at which the table begins."""
    top = rows[:HEADER_WITHIN]
    if not top:
        return HeaderFound(0, Likeness(False, 0, 0))
    start = _table_start(top)
    likenesses = [_likeness(row.cells, matcher) for row in top]
    for at in sorted(range(len(top)), key=lambda at: likenesses[at], reverse=True):
        if likenesses[at].recognised and _is_believable(top, at, start, likenesses[at], matcher):
            return HeaderFound(at, likenesses[at])
    votes = _votes_for_header(top, start)
    return HeaderFound(start, likenesses[start], is_data=votes < 0, certain=votes != 0)


def fit_without_header(rows: Sequence[Row], matcher: HeaderMatcher) -> Likeness:
    if not rows:
        return Likeness(False, 0, 0)
    cells = rows[_table_start(rows[:HEADER_WITHIN])].cells
    fields = {column.field for column in matcher.columns([""] * len(cells))}
    return Likeness(not matcher.shape.lacks(fields), 0, _cleanly_filled(cells))


def _cleanly_filled(cells: Sequence[str]) -> int:
    """Count a row's cells that hold a single value.

    A cell that still holds a separator suggests that the row was split at the wrong one.
    """
    return sum(1 for cell in cells if cell and ";" not in cell and "|" not in cell)


def _likeness(cells: Sequence[str], matcher: HeaderMatcher) -> Likeness:
    columns = matcher.columns(cells)
    recognised = {column.number for column in columns if column.field and not column.mapping}
    for mapped in matcher.maps:
        if mapped.number is None:  # a number fits every row, so it tells nothing
            recognised.update(matcher.named_by(mapped, cells))
    complete = not matcher.shape.lacks({column.field for column in columns})
    return Likeness(complete, len(recognised), _cleanly_filled(cells))


def _is_believable(top: Sequence[Row], at: int, start: int, likeness: Likeness, matcher: HeaderMatcher) -> bool:
    """Return whether a row with usual headers really is the header.

    A row of data can hold a word such as "Decision" or "W/L", which is also a usual header.
    """
    cells = top[at].cells
    mapped = [column for column in matcher.columns(cells) if column.mapping and column.field]
    if any(column.field == "date" and column.header and kind_of(column.header) is CellKind.DATE for column in mapped):
        return False
    by_number = any(each.number for each in matcher.maps)
    if likeness.complete and not by_number and likeness.recognised > 1:
        return True
    if likeness.complete and not by_number and at <= start and _opens_like_a_header(cells, matcher):
        return True
    if likeness.recognised == 1 and not likeness.complete and at != start:
        return False
    if at == start and any(each.number is None and matcher.named_by(each, cells) for each in matcher.maps):
        return True
    return _votes_for_header(top, at) + likeness.recognised > 1 or (at <= start and _votes_for_header(top, at) >= 0)


def _opens_like_a_header(cells: Sequence[str], matcher: HeaderMatcher) -> bool:
    """Return whether a row's first cell could be a header.

    Unlike "Ivy Marsh, Boxer", where the one usual header is a fighting style.
    """
    first = next(filter(None, cells))
    return matcher.usual_field(first)[0] != "" or not is_full_name(first) or "name" in map(heading, cells)


def _table_start(top: Sequence[Row]) -> int:
    """Return the first row that is as full as most are, which passes over titles."""
    filled = [sum(map(bool, row.cells)) for row in top]
    usual = median_high(filled)
    start = next(at for at, count in enumerate(filled) if count >= usual)
    above = start - 1
    if start and filled[above] * 2 > usual and _votes_for_header(top, start) <= 0 < _votes_for_header(top, above):
        return above  # a header with a blank cell
    return start


def _votes_for_header(top: Sequence[Row], at: int) -> int:
    """Count the evidence that a row is a header.

    Each column votes on whether the row's cell is unlike those under it. Below zero, the row is data.
    """
    cells = top[at].cells[:COLUMNS_COMPARED]
    below = [row.cells for row in top[at + 1 : at + 1 + ROWS_COMPARED] if row.cells != top[at].cells]
    elsewhere = {cell for row in below for cell in row[:COLUMNS_COMPARED]}
    return sum(
        _vote(cell, [row[index] for row in below if index < len(row)], elsewhere)
        for index, cell in enumerate(cells)
        if cell
    )


def _vote(cell: str, under: Sequence[str], elsewhere: set[str]) -> int:
    own, usual = kind_of(cell), usual_kind(under)
    if own in (CellKind.DATE, CellKind.FIGURES):
        return -2 if usual in (own, None) else 0
    if cell in under:
        return -1
    if own is CellKind.TEXT and (suggested_field(cell) or usual not in (CellKind.TEXT, None)):
        return 1
    if own is not CellKind.TEXT:
        return -1 if own is usual else 0
    if is_full_name(cell):
        return -1 if cell in elsewhere or share(is_full_name, under) > 0.5 else 0
    if share(is_full_name, under) > 0.5 or (cell.islower() and share(str.islower, under) < 0.5):
        return 1
    return -1 if cell in elsewhere else 0
