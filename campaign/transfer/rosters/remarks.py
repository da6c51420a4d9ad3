"""Rows of a roster that hold one cell alone: a boxer of whom nothing more is known, or a heading or a footer."""

import re
from itertools import pairwise

from campaign.transfer.columns.cell_kinds import reads
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from projections.divisions import division_named

_PROSE = re.compile(r"[:©@*]|\b[0-9]{4}\b|\b(?:by|in|on|at|as|to|for|from|is|are|was|not|updated?)\b|(?:\S+ ){7}")


def without_remarks(sheet: Spreadsheet, rows: list[FieldRow]) -> list[FieldRow]:
    """Return the rows that are boxers. A remark is named, and a row that could be either is a bad row."""
    alone = {row.line for row in sheet.body if sum(map(bool, row.cells)) == 1}
    is_table = len(alone) * 2 <= len(rows)
    gaps = [row.line for above, row in pairwise(rows) if row.line > above.line + 1]
    has_footer = len(gaps) == 1 and all(row.line in alone for row in rows if row.line >= gaps[0])
    kept = []
    for row in rows:
        text, is_below = next(iter(row.cells.values())), has_footer and row.line >= gaps[0]
        if row.line in alone and (is_table or is_below) and _is_remark(text):
            sheet.warnings.append(f'Line {row.line} ("{text[:40]}") is a heading or a remark, and is not read.')
        elif is_table and is_below:
            sheet.bad[row.line] = f'"{text[:40]}" stands alone below the table, and could be a boxer or a remark.'
        else:
            kept.append(row)
    return kept


def _is_remark(text: str) -> bool:
    return bool(_PROSE.search(text)) or ("weight" in text.lower() and reads(division_named, text.rstrip("sS")))
