"""Dates and times of day as people write them.

A date is a day, a month and a year, with at most a weekday and a time beside them. Nothing is guessed or completed:
a range, a part of a date, or a date that can be read two ways is refused.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, time
from functools import lru_cache
from typing import NamedTuple

from events.refusal import Refusal

LONGEST_DATE = 120  # characters, with a weekday, a time and its zone
YEARS_AHEAD = 10  # how far into the future a two-digit year may reach

# The long patterns are compiled on first use. That takes some 20 ms, and a plain 2024-03-02 needs none of them.
_MONTH_STARTS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAMES = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?"
)
_WEEKDAY_NAMES = "(?:mon|tues?|weds?|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?"
_WEEKDAY = re.compile(rf"\(?\b{_WEEKDAY_NAMES}\b[.,)]*(?: (?:night|evening|afternoon|morning))?", re.IGNORECASE)

# A time of day: 19:00, 19:00:05.250, 19h30, 7:30 pm, 7.30pm, 8PM. A bare number is not one.
_AM_PM = r"[ap]\.? ?m\b\.?|[ap]\b"
_CLOCK = rf"""
    (?P<hour>[0-9]{{1,2}})
    (?: (?: : | h | \.(?=[0-9]{{2}}[ ]?(?:[ap]\.?m|h\b|hrs|uhr)) ) (?P<minute>[0-9]{{2}})
        (?: : (?P<second>[0-9]{{1,2}}) (?:[.,:][0-9]+)? )?
      | h\b
      | (?=[ ]?[ap]\.?[ ]?m\b) )
    (?: [ ]? (?P<half>{_AM_PM.replace(" ", "[ ]")}) )?
"""
# What may follow a time. The date and the time are kept as they are written.
_AFTER_CLOCK = (
    rf"(?:-|to) ?[0-9]{{1,2}}(?:(?::[0-9]{{2}}){{1,2}}(?: ?(?:{_AM_PM}))?| ?(?:{_AM_PM}))",  # when it ended
    r"[+-] ?[0-9]{1,2}(?::?[0-9]{2})?(?![0-9])",  # +01:00
    r"(?:z|utc|gmt|[bij]st|[cew]es?t|[ecmp][sd]?t|msk|mes?z|wib|uk|eastern|central|mountain|pacific|local)\b",
    r"(?:standard |daylight |summer )?time\b",
    rf"(?!(?:{_MONTH_NAMES}|sat)\b)(?-i:[A-Z]{{1,4}}T)\b",  # AEST
    r"\[?(?:africa|america|asia|atlantic|australia|europe|pacific|us|etc)/[a-z_/]+\]?",  # Europe/Paris
    r"\((?:[a-z ]+ time|(?-i:[A-Z]{2,5})(?:[+-][0-9:]{1,5})?|local)\)",  # (Central European Standard Time)
    r"(?:h|hrs?|hours|uhr|uur|o'clock|noon|midnight)\b\.?",
)
_AND_AFTER = rf"(?x:{_CLOCK})(?: ?(?:{'|'.join(_AFTER_CLOCK)})){{0,4}}"
# A time starts a word, or is joined to its date as in 2024-03-02T19:00 and 02/Mar/2024:19:00.
_BEFORE_CLOCK = r"(?:^|(?<=[ ,;@])|(?<=[0-9.])T|(?<=[0-9]{4})[:-])(?:at |@ ?|T)?"
_TIME_BESIDE_DATE = rf"{_BEFORE_CLOCK}(?P<bracket>\()?{_AND_AFTER}(?(bracket)\))"

_ISO = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")
_YEAR_FIRST = re.compile(r"([0-9]{4})[-/. ] ?([0-9]{1,2})[-/. ] ?([0-9]{1,2})|([0-9]{4})([0-9]{2})([0-9]{2})")
_DAYS_OF_A_MONTH = r"[0-9]{1,2}-[0-9]{1,2}[/.][0-9]{2}$"  # 10-11/06 is two days in June, and no day in 2006
_YEAR_LAST = re.compile(rf"(?!{_DAYS_OF_A_MONTH})([0-9]{{1,2}})[-/. ] ?([0-9]{{1,2}})[-/. ] ?([0-9]{{4}}|[0-9]{{2}})")

_DAY = r"(?:the )?(?<![0-9])(?P<day>[0-9]{1,2})(?![0-9])(?: ?(?:st|nd|rd|th))?"
_MONTH = rf"(?P<month>{_MONTH_NAMES})\.?"
_FULL_YEAR = r"'?(?P<year>[0-9]{4}|(?<=')[0-9]{2})"  # 2024 or '24, which cannot be taken for a day
_SHORT_YEAR = r"(?P<year>[0-9]{2})"
_GAP = r"[-/.,; ]{0,3}(?:of )?"
_TWO_DAYS_RUNNING = "|".join(f"0?{day}(?:st|nd|rd|th)?/{day + 1:02}" for day in range(1, 31))  # the night of 12/13
_WITH_MONTH_NAME = (
    rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_FULL_YEAR}(?: AD)?",
    rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_FULL_YEAR}(?: AD)?",
    rf"{_FULL_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
    rf"{_FULL_YEAR}{_GAP}{_DAY}{_GAP}{_MONTH}",
    rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_SHORT_YEAR}(?: AD)?",
    # A short year beside the day looks like another day: March 12-13 is a range, and Mar-12-13 a date.
    rf"{_MONTH}(?P<mark> ?[-/] ?){_DAY}(?P=mark){_SHORT_YEAR}",
    rf"{_MONTH}{_GAP}{_DAY}[., ]{{0,2}}{_SHORT_YEAR}",
    rf"{_MONTH} ?(?!(?:{_TWO_DAYS_RUNNING})$){_DAY}/{_SHORT_YEAR}",
)


class _Parts(NamedTuple):
    day: str  # what is left without the weekday and the time
    time: time | None


def read_date(text: str, day_first: bool | None = None) -> date:
    """Read a date. `day_first` settles 02/03/2024, which is otherwise refused."""
    if day_first is None and is_ambiguous(text):
        raise Refusal(f'"{text}" could be day first or month first.', "Write it as YYYY-MM-DD.")
    found = _date(_parts(text).day, day_first)
    if found is None:
        raise Refusal(f'"{text}" is not a date.', "Write it as YYYY-MM-DD.")
    return found


def is_ambiguous(text: str) -> bool:
    """Return whether it is one date with the day first, and another with the month first."""
    day_first, month_first = _both_ways(text)
    return day_first is not None and month_first is not None and day_first != month_first


def orders_shown(texts: Iterable[str]) -> dict[bool, str]:
    """Return a date among `texts` that can only be read day first (True), and one that can only be
    month first (False).
    """
    shown: dict[bool, str] = {}
    for text in texts:
        day_first, month_first = _both_ways(text)
        if day_first and not month_first:
            shown.setdefault(True, text)
        if month_first and not day_first:
            shown.setdefault(False, text)
    return shown


def read_time(text: str) -> time | None:
    """Return the time in a text that is only a time of day."""
    match = re.fullmatch(_AND_AFTER, _plain(text), re.IGNORECASE)
    return _time(match) if match else None


def time_in(text: str) -> time | None:
    """Return the time that is written with a date."""
    return _parts(text).time if any(_both_ways(text)) else None


def zone_in(text: str) -> int | str | None:
    """Return the zone of a text's time: in minutes ahead of UTC where it says that much, and otherwise by name."""
    clock = re.search(rf"{_BEFORE_CLOCK}(?x:{_CLOCK})", plain := _plain(text), re.IGNORECASE)
    rest = plain[clock.end() :].strip() if clock else ""
    offset = re.match(r"(?P<base>UTC|GMT|Z\b)? ?(?:([+-]) ?([0-9]{1,2})(?::?([0-9]{2}))?(?![0-9]))?", rest)
    if clock and offset and offset[0]:
        is_end_time = not (offset["base"] or clock["second"] or "T" in clock[0]) and re.match("- ?[0-9]+:", rest)
        minutes = int(offset[3] or 0) * 60 + int(offset[4] or 0)
        return None if is_end_time else -minutes if offset[2] == "-" else minutes
    return named[0] if (named := re.search(r"\b[A-Z]{1,4}T\b|[A-Za-z]+/[A-Za-z_/]+", rest)) else None


def _plain(text: str) -> str:
    """Return the text with ordinary digits, dashes, apostrophes and spaces; empty if it is too long to be a date."""
    text = " ".join(text.split())
    if len(text) > LONGEST_DATE:
        return ""
    return re.sub("[‘’]", "'", re.sub("[‐‒–—−]", "-", unicodedata.normalize("NFKC", text)))


@lru_cache(maxsize=1 << 14)
def _parts(text: str) -> _Parts:
    """Split a text into its day and its time.

    Only one time and one weekday are taken out. A second stays, and so the rest is not a date.
    """
    if _ISO.fullmatch(text):
        return _Parts(text, None)
    rest, clock = _plain(text), None
    if (match := re.search(_TIME_BESIDE_DATE, rest, re.IGNORECASE)) and (clock := _time(match)) is not None:
        rest = f"{rest[: match.start()]} {rest[match.end() :]}"
    rest = " ".join(_WEEKDAY.sub(" ", rest, count=1).split())
    # A dash goes with the weekday or the time that it set off. Otherwise it opens a range: "2 March 2024 -".
    loose_ends = " ,;." if rest == _plain(text) else " ,;.-/"
    return _Parts(re.sub("^[Oo]n ", "", rest.strip(loose_ends)), clock)


def _time(clock: re.Match[str]) -> time | None:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    half = (clock["half"] or "")[:1].lower()
    if "midnight" in clock[0].lower():
        half = "a"
    if half == "a" and hour > 12:
        return None
    if half == "a" and hour == 12:
        hour = 0
    if half == "p" and hour < 12:
        hour += 12
    if (hour, minute, second, half) == (24, 0, 0, ""):  # the end of the day, which stays on its date
        return time(23, 59, 59)
    return time(hour, minute, second) if hour < 24 and minute < 60 and second < 60 else None


def _both_ways(text: str) -> tuple[date | None, date | None]:
    day = _parts(text).day
    return _date(day, True), _date(day, False)


@lru_cache(maxsize=1 << 15)
def _date(text: str, day_first: bool | None) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = filter(None, match.groups())
        return _in_calendar(year, int(month), int(day))
    if match := _YEAR_LAST.fullmatch(text):
        first, second = int(match[1]), int(match[2])
        if day_first is None:
            day_first = second <= 12
        return _in_calendar(match[3], second, first) if day_first else _in_calendar(match[3], first, second)
    for pattern in _WITH_MONTH_NAME:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            month_number = _MONTH_STARTS.index(match["month"].casefold()[:3]) + 1
            return _in_calendar(match["year"], month_number, int(match["day"]))
    return None


def _in_calendar(year: str, month: int, day: int) -> date | None:
    try:
        return date(_year(year), month, day)
    except ValueError:
        return None


def _year(digits: str) -> int:
    """Return a year in full. One of two digits is the latest that is not too far ahead."""
    if len(digits) == 4:
        return int(digits)
    horizon = date.today().year + YEARS_AHEAD
    return horizon - (horizon - int(digits)) % 100
