"""Excel's xlsx and xlsm, read by openpyxl.

Its worksheets either lack the merges or lay out every cell that those cover, and both make dates of their own. So the
rows come from the parser under them, which gives each cell as it is stored.
"""

import io
from collections.abc import Iterator
from datetime import datetime
from functools import cache, partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from campaign.transfer.formats.cells import UNSAVED
from campaign.transfer.formats.workbooks.sheet import Formatting, Merge, Sheet, SparseRow
from campaign.transfer.formats.workbooks.values import Shown, cell_text, shown_by


def sheets(content: bytes) -> list[Sheet]:
    book = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    return [Sheet(sheet.title, sheet.sheet_state != "visible", partial(_rows, sheet)) for sheet in book.worksheets]


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["value"] = UNSAVED
        return cell


def _rows(sheet: Any, formatting: Formatting) -> Iterator[SparseRow]:
    @cache
    def shown(style: int) -> Shown:
        cell = ReadOnlyCell(sheet, 1, 1, None, style_id=style or 0)
        number = cell.style_array.numFmtId
        return shown_by(number, cell.number_format if number >= BUILTIN_FORMATS_MAX_SIZE else None)

    epoch: datetime = sheet.parent.epoch
    parser = _Parser(sheet._get_source(), sheet._shared_strings, data_only=True)
    for _, cells in parser.parse():
        texts = ((cell["column"] - 1, cell_text(cell["value"], shown(cell["style_id"]), epoch)) for cell in cells)
        if values := {column: text for column, text in texts if text}:
            yield SparseRow(cells[0]["row"], values)
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        formatting.merges.append(Merge(merged.min_row, merged.max_row, merged.min_col - 1, merged.max_col - 1))
    formatting.hidden_lines |= {int(line) for line, row in parser.row_dimensions.items() if _is_hidden(row, "ht")}
    formatting.hidden_columns += (
        range(int(columns["min"]) - 1, int(columns.get("max", columns["min"])))
        for columns in parser.column_dimensions.values()
        if _is_hidden(columns, "width")
    )


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size) or 1) == 0
