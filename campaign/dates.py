"""Dates as people write them. Nothing is guessed: a date that can be read two ways is refused."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from functools import lru_cache

from events.refusal import Refusal

_WEEKDAY = re.compile(r"\(?\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.,)]*", re.IGNORECASE)
_MONTH = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_TIME = r"(?:[ T,]+[0-9]{1,2}(?::[0-9]{2}| ?[AaPp][Mm]).*)?"
_YEAR_FIRST = re.compile(
    rf"([0-9]{{4}})[-/. ] ?([0-9]{{1,2}})[-/. ] ?([0-9]{{1,2}})\.?{_TIME}|([0-9]{{4}})([0-9]{{2}})([0-9]{{2}})"
)
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})[-/. ] ?([0-9]{{1,2}})[-/. ] ?([0-9]{{4}}|[0-9]{{2}})\.?{_TIME}")


def _plain(text: str) -> str:
    return _WEEKDAY.sub("", re.sub("[‐–—−]", "-", unicodedata.normalize("NFKC", text))).strip(" ,")


def is_ambiguous(text: str) -> bool:
    match = _YEAR_LAST.fullmatch(_plain(text))
    return match is not None and int(match[1]) != int(match[2]) and max(int(match[1]), int(match[2])) <= 12


def orders_shown(texts: Iterable[str]) -> dict[bool, str]:
    """For day first (True) and month first (False): a date among `texts` that can only be read that way."""
    shown: dict[bool, str] = {}
    for text in texts:
        if (match := _YEAR_LAST.fullmatch(_plain(text))) and (int(match[1]) > 12) != (int(match[2]) > 12):
            try:
                read_date(text)
            except Refusal:
                continue
            shown.setdefault(int(match[1]) > 12, text)
    return shown


def read_date(text: str, day_first: bool | None = None) -> date:
    plain = _plain(text.strip())
    try:
        if match := _YEAR_FIRST.fullmatch(plain):
            return date(*(int(part) for part in match.groups() if part))
        if match := _YEAR_LAST.fullmatch(plain):
            if day_first is None and is_ambiguous(text):
                raise Refusal(f'"{text}" could be day first or month first.', "Write it as YYYY-MM-DD.")
            day, month = int(match[1]), int(match[2])
            if day_first is False or (day_first is None and month > 12):
                day, month = month, day
            return date(_year(match[3]), month, day)
        return _spelled_out(plain)
    except (ValueError, OverflowError, TypeError):
        raise Refusal(f'"{text}" is not a date.', "Write it as YYYY-MM-DD.") from None


def _year(digits: str) -> int:
    """A two-digit year is the latest that is no more than ten years ahead."""
    horizon = date.today().year + 10
    return int(digits) if len(digits) == 4 else horizon - (horizon - int(digits)) % 100


@lru_cache(maxsize=1 << 14)
def _spelled_out(text: str) -> date:
    from dateutil import parser

    if len(text) > 60 or not _MONTH.search(text):  # without a month's name, dateutil would guess the order
        raise ValueError(text)
    # dateutil fills whatever is missing from a default, so two defaults expose a date that is not whole.
    one, other = (parser.parse(text, default=datetime(2000 + n, n, n), ignoretz=True).date() for n in (1, 3))
    if one != other:
        raise ValueError(text)
    return one if f"{one.year:04}" in text else one.replace(year=_year(f"{one.year % 100:02}"))
