"""A date that is written over several columns, such as Day, Month and Year."""

import re
from collections.abc import Sequence
from functools import lru_cache

from campaign.transfer.columns.headers import LONGEST_HEADER, Column
from projections.names import word

_MONTHS = dict(enumerate(("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"), 1))
_PARTS = {
    **dict.fromkeys(("day", "d", "dd", "dia", "jour", "tag", "giorno", "dag"), "day"),
    **dict.fromkeys(("month", "m", "mm", "mo", "mon", "mes", "mois", "monat", "mese", "maand"), "month"),
    **dict.fromkeys(("year", "y", "yy", "yyyy", "yr", "ano", "annee", "jahr", "anno", "jaar"), "year"),
}


@lru_cache(maxsize=1 << 8)
def part_named(header: str) -> str:
    """Return "day", "month" or "year" if a header such as "fight_month" names just one of them, and otherwise ""."""
    words = re.findall(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+", header[:LONGEST_HEADER])
    parts = {_PARTS[word(each)] for each in words if word(each) in _PARTS}
    return parts.pop() if len(parts) == 1 else ""


def join_date(cells: Sequence[tuple[Column, str]]) -> str:
    """Return one row's parts as a date. Headers settle which number is the month; without them, the order stands."""
    parts = []
    for column, cell in cells:
        part = part_named(column.header)
        text = re.sub(r"^([0-9]+)[.,]0+$", r"\1", cell)  # as a program writes whole numbers among floats
        if part == "month" and re.fullmatch("[0-9]{1,2}", text):
            text = _MONTHS.get(int(text), f"month {text}")
        parts.append((part, text))
    names_month = any(character.isalpha() for _, text in parts for character in text)
    places = {"day": -1 if names_month else 0, "year": 1}
    return " ".join(text for _, text in sorted(parts, key=lambda each: places.get(each[0], 0)))
