"""What a cell's text stands for, and the apostrophe that makes an exported one stand for itself."""

import re
from functools import lru_cache

from projections.names import word

UNSAVED = "#UNSAVED!"  # stands for a formula whose value the workbook does not hold

_FORMULA = ("=", "+", "-", "@")
_BLANK = re.compile(r"[-–—?.]*|NA|na|NaN|nan|(?i:[—–#]?n/a|unknown|none|null|tb[acd])")  # "Na" and "Nan" are names
_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|UNSAVED!|ERROR!)|Err:[0-9]{3}")
_FOOTNOTE = re.compile(r"\[(?:[0-9]{1,3}|[a-z]|(?:note|nb) [0-9]{1,3})\]")


def is_remark(cell: str) -> bool:
    """Return whether a row that starts with this cell is a total or a comment."""
    return cell.startswith("# ") or (
        cell[:1] != "'" and word(cell) in ("total", "totals", "grandtotal", "subtotal", "average")
    )


def is_error(cell: str) -> bool:
    """Return whether a formula failed here, so that the value is lost rather than unknown."""
    return cell.startswith(("#", "Err:")) and _ERROR.fullmatch(cell) is not None


def _meaning(cell: str) -> str:
    cell = _FOOTNOTE.sub("", cell).strip()
    return "" if _BLANK.fullmatch(cell) or is_error(cell) else cell


def _needs_apostrophe(text: str) -> bool:
    """Return whether a spreadsheet would run a text, or an import would take it for something else."""
    text = text.lstrip("'")
    return text.startswith(_FORMULA) or is_remark(text) or _meaning(text) != text


def as_text(text: str) -> str:
    return f"'{text}" if _needs_apostrophe(text) else text


@lru_cache(maxsize=1 << 12)  # a column repeats its values, and is read more than once
def read_cell(cell: str) -> str:
    """Return a cell's text, which is empty if it only says that nothing is known."""
    return cell[1:] if cell[:1] == "'" and _needs_apostrophe(cell) else _meaning(cell)
