"""Whether a CSV file is only an earlier export, or has a row that would be lost if it were replaced."""

import csv
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from campaign.transfer.earlier.bouts import BoutRows
from campaign.transfer.earlier.boxers import BoxerRows
from campaign.transfer.earlier.past import Past
from campaign.transfer.formats.cells import read_cell
from campaign.view import View


def why_kept(view: View, new: Sequence[Sequence[str]], separator: str, old: Path) -> str | None:
    """Return why a file may hold the GM's own work. `new` are the header and the rows that would replace it."""
    header = list(new[0])
    with old.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            reader = csv.reader(file, delimiter=separator)
            if next(reader, None) != header:
                return "its header is not this export's"
            rows = [(reader.line_num, tuple(cells)) for cells in reader if any(map(str.strip, cells))]
        except csv.Error:
            return "it is not this export's CSV"
    if Counter(cells for _, cells in rows) <= Counter(map(tuple, new[1:])):
        return None

    def by_header(cells: Sequence[str]) -> dict[str, str]:
        return {column: text for column, cell in zip(header, cells, strict=False) if (text := read_cell(cell))}

    past = Past(view)
    judge = BoutRows(past) if "Bout" in header else BoxerRows(past, map(by_header, new[1:]))
    for line, cells in rows:
        row = by_header(cells)
        names = (row[column] for column in ("Name", "Red", "Blue") if column in row)
        if stranger := next((name for name in names if not past.ever_called(name)), None):
            return f'line {line} names "{stranger[:60]}", who is not in the league'
        if any(map(str.strip, cells[len(header) :])):
            return f"line {line} has a cell beyond the last column"
        if fault := judge.fault(row):
            return f"line {line} {fault}"
    return None
