"""What a cell's text stands for, and the apostrophe that makes an exported one stand for itself."""

import re

from projections.names import word

_FORMULA = ("=", "+", "-", "@")
_BLANK = re.compile(r"[-–—?.]*|NA|na|NaN|nan|(?i:[—–#]?n/a|unknown|none|null|tb[acd])")  # "Na" and "Nan" are names
_FOOTNOTE = re.compile(r"\[(?:[0-9]{1,3}|[a-z]|(?:note|nb) [0-9]{1,3})\]")


def is_remark(cell: str) -> bool:
    """Whether a row that starts with this cell is a total or a comment."""
    return cell.startswith("# ") or (
        cell[:1] != "'" and word(cell) in ("total", "totals", "grandtotal", "subtotal", "average")
    )


def _meaning(cell: str) -> str:
    cell = _FOOTNOTE.sub("", cell).strip()
    return "" if _BLANK.fullmatch(cell) else cell


def _needs_apostrophe(text: str) -> bool:
    """A spreadsheet would run it, or an import would take it for something else."""
    text = text.lstrip("'")
    return text.startswith(_FORMULA) or is_remark(text) or _meaning(text) != text


def as_text(text: str) -> str:
    return f"'{text}" if _needs_apostrophe(text) else text


def read_cell(cell: str) -> str:
    """Empty for a cell that only says that nothing is known."""
    return cell[1:] if cell[:1] == "'" and _needs_apostrophe(cell) else _meaning(cell)
