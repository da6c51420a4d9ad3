"""One sheet's values and merged cells, laid out as rows."""

from bisect import bisect_left, bisect_right

from campaign.exchange import limits
from campaign.exchange.rows import HEADER_WITHIN, Fit, Row
from campaign.exchange.workbooks.sheet import Merge, Sheet, SparseRow
from campaign.exchange.workbooks.values import settle_years
from events.refusal import Refusal


def lay_out(sheet: Sheet, fit: Fit) -> tuple[list[Row], list[str]]:
    """The rows that hold something, all equally wide, and warnings of those that are passed over."""
    merges: list[Merge] = []
    size, by_line = limits.Size(), dict[int, dict[int, str]]()
    for line, values in sheet.rows(merges):
        size.add_row(line, list(values.values()))
        by_line.setdefault(line, {}).update(values)
    sparse = [SparseRow(line, by_line[line]) for line in sorted(by_line)]
    settle_years(sparse)
    sparse = _fill_merges(sparse, merges, size)
    sparse, warnings = _without_headings(sparse, merges)
    width = max((max(row.values) + 1 for row in sparse), default=0)
    if len(sparse) * width > limits.MOST_CELLS:
        raise Refusal(
            f"The sheet spans {len(sparse):,} rows by {width:,} columns, and the limit is {limits.MOST_CELLS:,} cells.",
            "Delete what lies far to the right of the table.",
        )
    rows = [Row(line, spread(values, width)) for line, values in sparse]
    return _with_one_header_row(rows, merges, fit), warnings


def spread(values: dict[int, str], width: int) -> list[str]:
    cells = [""] * width
    for column, text in values.items():
        cells[column] = text
    return cells


def _fill_merges(rows: list[SparseRow], merges: list[Merge], size: limits.Size) -> list[SparseRow]:
    """A merged cell holds for all its rows, in its first column only: across columns it is still one value.

    A row with nothing of its own is only the lower part of a tall row, and is not made into a copy of it.
    """
    lines = [row.line for row in rows]
    work = limits.Allowance("merged cells", limits.MOST_MERGED)
    filled: list[tuple[dict[int, str], int, str]] = []
    for merge in merges:
        covered = rows[bisect_left(lines, merge.top) : bisect_right(lines, merge.bottom)]
        shown = covered[0].values.get(merge.left) if covered and covered[0].line == merge.top else None
        for line, values in covered:
            columns = range(merge.left, merge.right + 1)
            under = list(values if len(values) < len(columns) else columns)
            work.spend(max(1, len(under)))
            for column in under:  # what was typed before the merge can stay in the file, out of sight
                if column in columns and (line, column) != (merge.top, merge.left):
                    values.pop(column, None)
            if shown and line != merge.top:
                filled.append((values, merge.left, shown))
    with_own_values = [row for row in rows if row.values]
    size.text.spend(sum(len(text) for _, _, text in filled))
    for values, column, text in filled:
        values[column] = text
    return with_own_values


def _without_headings(rows: list[SparseRow], merges: list[Merge]) -> tuple[list[SparseRow], list[str]]:
    """A value that is alone in its row, and merged across the table's columns, is a title or a section's heading."""
    across = {(merge.top, merge.left): merge.right for merge in merges if merge.right > merge.left}
    if not across:
        return rows, []
    used = sorted({column for row in rows if len(row.values) > 1 for column in row.values})
    kept: list[SparseRow] = []
    warnings = []
    for row in rows:
        left = min(row.values)
        right = across.get((row.line, left), left)
        if len(row.values) > 1 or bisect_right(used, right) - bisect_left(used, left) < 2:
            kept.append(row)
        elif kept:
            warnings.append(f'Line {row.line} ("{row.values[left][:40]}") is a merged heading, and is not read.')
    return kept, warnings


def _with_one_header_row(rows: list[Row], merges: list[Merge], fit: Fit) -> list[Row]:
    """The rows that a header's merged cells reach down into are part of the header, and hold no values."""
    bottoms: dict[int, int] = {}
    for merge in merges:
        if merge.bottom > merge.top:
            bottoms[merge.top] = max(merge.bottom, bottoms.get(merge.top, 0))
    top = rows[:HEADER_WITHIN]
    if not any(row.line in bottoms for row in top):
        return rows
    header = max(top, key=lambda row: fit([row]))
    if header.line not in bottoms or not fit([header])[0]:
        return rows
    # Only a merge under a header's word counts: a note beside the table may be merged down its whole length.
    known = fit([header])[1]
    reach = header.line
    for merge in merges:
        if merge.top == header.line and merge.bottom > reach and merge.left < len(header.cells):
            without = [*header.cells[: merge.left], "", *header.cells[merge.left + 1 :]]
            if fit([Row(header.line, without)])[1] < known:
                reach = merge.bottom
    return [row for row in rows if not header.line < row.line <= reach]
