"""One sheet's values and merged cells, laid out as rows."""

from bisect import bisect_left, bisect_right

from campaign.transfer.formats import limits
from campaign.transfer.formats.cells import is_remark
from campaign.transfer.formats.rows import HEADER_WITHIN, Fit, Grid, Row
from campaign.transfer.formats.workbooks.sheet import Formatting, Merge, Sheet, SparseRow
from campaign.transfer.formats.workbooks.values import settle_years
from events.refusal import Refusal


def lay_out(sheet: Sheet, fit: Fit) -> Grid:
    """Return the rows that hold something, all equally wide."""
    formatting = Formatting()
    size, by_line = limits.Size(), dict[int, dict[int, str]]()
    rows_read = limits.Allowance("rows", limits.MOST_ROWS_IN_A_WORKBOOK, limits.AS_CSV)
    for line, values in sheet.rows(formatting):
        rows_read.spend(1)
        size.add_row(line, list(values.values()))
        by_line.setdefault(line, {}).update(values)
    sparse = [SparseRow(line, by_line[line]) for line in sorted(by_line)]
    settle_years(sparse)
    merges = formatting.merges
    sparse = _fill_merges(sparse, merges, size)
    sparse, warnings = _without_headings(sparse, merges)
    width = max((max(row.values) + 1 for row in sparse), default=0)
    if len(sparse) * width > limits.MOST_CELLS:
        raise Refusal(
            f"The sheet spans {len(sparse):,} rows by {width:,} columns, and the limit is {limits.MOST_CELLS:,} cells.",
            "Delete what lies far to the right of the table.",
        )
    rows = [Row(line, spread(values, width)) for line, values in sparse]
    header, merged = _merged_header(rows, merges, fit)
    reach = max((merge.bottom for merge in merged), default=0)
    # The rows that a header's cells reach down into are part of it, and hold no values.
    rows = [row for row in rows if not header.line < row.line <= reach]
    wide = _over_several_columns(merged, sparse)
    return Grid(f"the sheet {sheet.name}", rows, warnings, wide, formatting.hidden_lines, formatting.hidden_columns)


def spread(values: dict[int, str], width: int) -> list[str]:
    cells = [""] * width
    for column, text in values.items():
        cells[column] = text
    return cells


def _fill_merges(rows: list[SparseRow], merges: list[Merge], size: limits.Size) -> list[SparseRow]:
    """Copy each merged cell's value down its rows.

    A merged cell holds for all its rows, in its first column only: across columns it is still one value.

    A row with nothing of its own is only the lower part of a tall row, and is not made into a copy of it.
    """
    lines = [row.line for row in rows]
    work = limits.Allowance("merged cells", limits.MOST_MERGED)
    filled: list[tuple[SparseRow, int, str]] = []
    for merge in merges:
        covered = rows[bisect_left(lines, merge.top) : bisect_right(lines, merge.bottom)]
        shown = covered[0].values.get(merge.left) if covered and covered[0].line == merge.top else None
        for row in covered:
            line, values = row
            columns = range(merge.left, merge.right + 1)
            under = list(values if len(values) < len(columns) else columns)
            work.spend(max(1, len(under)))
            for column in under:  # what was typed before the merge can stay in the file, out of sight
                if column in columns and (line, column) != (merge.top, merge.left):
                    values.pop(column, None)
            if shown and line != merge.top:
                filled.append((row, merge.left, shown))
    with_own_values = [row for row in rows if row.values]
    size.text.spend(sum(len(text) for _, _, text in filled))
    totals = {row.line for row in with_own_values if merges and is_remark(row.values[min(row.values)])}
    for row, column, text in filled:
        if row.line not in totals:  # which are known by their first cell
            row.values[column] = text
    return with_own_values


def _without_headings(rows: list[SparseRow], merges: list[Merge]) -> tuple[list[SparseRow], list[str]]:
    """Return the rows without the merged headings, and a warning for each.

    A value that is alone in its row, and merged across the table's columns, is a title or a section's heading.
    """
    across = {(merge.top, merge.left): merge.right for merge in merges if merge.right > merge.left}
    if not across:
        return rows, []
    used = sorted({column for row in rows if len(row.values) > 1 for column in row.values})
    kept: list[SparseRow] = []
    warnings = []
    for row in rows:
        left = min(row.values)
        right = across.get((row.line, left), left)
        is_heading = len(row.values) == 1 and bisect_right(used, right) - bisect_left(used, left) > 1
        if not is_heading or (not kept and left > used[0]):  # one above the header may mark some columns as secret
            kept.append(row)
        elif kept:
            warnings.append(f'Line {row.line} ("{row.values[left][:40]}") is a merged heading, and is not read.')
    return kept, warnings


def _merged_header(rows: list[Row], merges: list[Merge], fit: Fit) -> tuple[Row, list[Merge]]:
    """Return the header, and the merges of its known words. A note that runs down beside the table is not one."""
    top = rows[:HEADER_WITHIN]
    if not top or not any(merge.top <= top[-1].line for merge in merges):
        return Row(0, []), []
    header = max(top, key=lambda row: fit([row]))
    enough, known, _ = fit([header])
    filled = {(header.line, column) for column, text in enumerate(header.cells) if text and enough}
    by_column = {merge.left: merge for merge in merges if (merge.top, merge.left) in filled}

    def is_known(column: int) -> bool:
        without = [*header.cells[:column], "", *header.cells[column + 1 :]]
        return fit([Row(header.line, without)])[1] < known

    return header, [merge for column, merge in by_column.items() if is_known(column)]


def _over_several_columns(merged: list[Merge], rows: list[SparseRow]) -> list[tuple[int, ...]]:
    """Return the columns under each header that has several with values, such as Name over first names and surnames."""
    reach = max((merge.bottom for merge in merged), default=None)
    used = sorted({column for row in rows if reach and row.line > reach for column in row.values})
    further = ((merge.left, [column for column in used if merge.left < column <= merge.right]) for merge in merged)
    return [tuple(column + 1 for column in (first, *others)) for first, others in further if others]
