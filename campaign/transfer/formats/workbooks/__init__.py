"""A workbook as its owner sees it. A library reads each format, and its module gives the cells that hold something."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from warnings import filterwarnings

from campaign.transfer.formats import limits
from campaign.transfer.formats.rows import HEADER_WITHIN, Fit, Grid, Row, usual_width
from campaign.transfer.formats.workbooks.archive import checked_parts
from campaign.transfer.formats.workbooks.layout import lay_out, spread
from campaign.transfer.formats.workbooks.sheet import Formatting, Sheet, SparseRow, unreadable
from events.refusal import Refusal
from events.words import Worded, option, words
from projections.names import pick

MOST_SHEETS_COMPARED = 250
MOST_CELLS_COMPARED = 250_000
CHOOSE = words("Choose one with ", option("sheet"), ".")


def read_workbook(content: bytes, name: str | None, fit: Fit) -> Grid:
    with _any_failure_refused():
        sheets = _sheets(content)
        sheet, warnings = (_named(sheets, name), []) if name is not None else _likeliest(sheets, fit)
        grid = lay_out(sheet, fit)
    hidden = [each.name for each in sheets if each.hidden]
    if not grid.rows and hidden and name is None:
        raise Refusal(f"Only hidden sheets can hold anything: {_listed(hidden)}.", CHOOSE)
    return grid._replace(warnings=warnings + grid.warnings)


def names_of_sheets(content: bytes) -> list[str]:
    with _any_failure_refused():
        return [sheet.name for sheet in _sheets(content)]


@contextmanager
def _any_failure_refused() -> Iterator[None]:
    """Turn a library's failure into a refusal, and silence its warnings.

    A library meets a damaged file with whatever exception it runs into, and warns of formatting that it drops.
    """
    filterwarnings("ignore", module=r"(openpyxl|odfdo|pyxlsb2|xlrd)\b")  # for good: no filter is one thread's own
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        raise unreadable(str(error) or "it is damaged") from None


def _sheets(content: bytes) -> list[Sheet]:
    """Return a workbook's sheets. Only the library that is needed is loaded."""
    kind = "xls"
    if content.startswith(b"PK"):
        parts = checked_parts(content)
        kind = "ods" if "content.xml" in parts else "xlsb" if "xl/workbook.bin" in parts else "xlsx"
    sheets: list[Sheet] = import_module(f"{__name__}.{kind}").sheets(content)
    return sheets


def _named(sheets: list[Sheet], name: str) -> Sheet:
    """Return the sheet with a name. The exact name comes first, since "2024-1" and "20241" are alike to `pick`."""
    by_name = {sheet.name: sheet for sheet in sheets}
    return by_name[name] if name in by_name else pick("sheet", name, by_name)


def _likeliest(sheets: list[Sheet], fit: Fit) -> tuple[Sheet, list[str]]:
    """Return the visible sheet that is meant, judged by its first rows alone; and a warning if that is only likely."""
    if not sheets:
        raise unreadable("it has no sheets that can be found")
    visible = [sheet for sheet in sheets if not sheet.hidden]
    if not visible:
        raise Refusal(f"Every sheet is hidden: {_listed([sheet.name for sheet in sheets])}.", CHOOSE)
    if len(visible) == 1:
        return visible[0], []
    limits.Allowance("sheets to choose among", MOST_SHEETS_COMPARED, CHOOSE).spend(len(visible))
    compared = limits.Allowance("cells at the tops of its sheets", MOST_CELLS_COMPARED, CHOOSE)
    merits = {}
    for sheet in visible:
        top = [_near_columns(row) for row in islice(sheet.rows(Formatting()), HEADER_WITHIN)]
        compared.spend(sum(len(row.cells) for row in top))
        merits[sheet] = _merit(top, fit)
    best = max(merits.values())
    chosen, *as_good = [sheet for sheet in visible if merits[sheet] == best]
    enough, _, width, _ = best
    if as_good and (enough or width):
        raise Refusal(f"More than one sheet could be meant: {_listed([s.name for s in (chosen, *as_good)])}.", CHOOSE)
    tables = [sheet.name for sheet, (_, _, width, _) in merits.items() if width and sheet is not chosen]
    if tables and not enough:
        read = f"The sheet {chosen.name} is read, and not {_listed(tables)}. "
        return chosen, [Worded(read, option("sheet"), " chooses another.")]
    return chosen, []


def _near_columns(row: SparseRow) -> Row:
    """Return a row without its farthest columns.

    A stray value far to the right says nothing about what a sheet is for.
    """
    near = {column: text for column, text in row.values.items() if column < limits.MOST_COLUMNS}
    return Row(row.line, spread(near, max(near, default=0) + 1))


def _merit(top: list[Row], fit: Fit) -> tuple[bool, int, int, bool]:
    """Rank a sheet: first a sheet with the header that is wanted; or with much of it; or the widest table; or any that
    is not empty.
    """
    top = [row for row in top if any(row.cells)]
    enough, fields, _ = fit(top)
    if enough:
        return True, 0, 0, True
    width, rows = usual_width(len(row.cells) - row.cells.count("") for row in top)
    return False, fields if fields >= 3 else 0, width if rows >= 2 else 0, bool(top)


def _listed(names: list[str]) -> str:
    return ", ".join(names[:20]) + (f" and {len(names) - 20} more" if len(names) > 20 else "")
