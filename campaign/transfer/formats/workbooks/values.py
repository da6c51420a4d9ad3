"""A workbook's numbers and dates as text.

A date cell holds a count of days, and only its format says that it is a date. One that is no sure date gets a text that
names the trouble: `read_date` then refuses it, and it costs nothing in a column that is not read.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, auto

from campaign.parsing.values import tidy
from campaign.transfer.formats import limits
from campaign.transfer.formats.workbooks.sheet import SparseRow

DAY = 24 * 60 * 60  # seconds
EPOCH_1900 = datetime(1899, 12, 30)
EPOCH_1904 = datetime(1904, 1, 1)  # of workbooks from old Macs
LIKELY_YEARS = range(1700, 2101)
NEIGHBOURING_YEARS = 5
LONGEST_WHOLE_NUMBER = 40  # digits, beyond which it is written with an exponent

_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # as Excel writes a carriage return
_LEAP_DAY_1900 = 60  # Excel counts a 29 February 1900, which never was
_YEAR_OR_DATE = re.compile(r"[0-9]{4} \(a year alone, which its date cell shows as (.{10})\)")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am/pm|a/p|e[+-]')


class Shown(Enum):
    """What a cell's format makes of its number."""

    NUMBER = auto()
    DATE = auto()
    MONTH = auto()  # a date without its day, as in Mar-24
    TIME = auto()
    DURATION = auto()


_BUILT_IN = {
    **dict.fromkeys((14, 15, 16, 22, *range(27, 32), 36, *range(50, 59)), Shown.DATE),
    **dict.fromkeys((18, 19, 20, 21, 32, 33, 45, 47), Shown.TIME),
    17: Shown.MONTH,
    46: Shown.DURATION,
}


def shown_by(number: int, code: str | None) -> Shown:
    """Return what a format shows: by its code, such as dd/mm/yyyy, or by its number if it is built into Excel."""
    if code is None:
        return _BUILT_IN.get(number, Shown.NUMBER)
    letters = _LITERALS.sub("", code[:255].lower()).partition(";")[0]
    if "[" in letters:
        return Shown.DURATION
    if "d" in letters:
        return Shown.DATE
    if "y" in letters:
        return Shown.MONTH
    if "h" in letters or "s" in letters:
        return Shown.TIME
    return Shown.MONTH if "m" in letters else Shown.NUMBER


def cell_text(value: object, shown: Shown = Shown.NUMBER, epoch: datetime = EPOCH_1900) -> str:
    """Return the text for whatever a library finds in a cell."""
    match value:
        case None:
            return ""
        case bool() | str():
            limits.check_cell(len(str(value)))
            return tidy(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), str(value)))
        case datetime():
            return _dated_text(value.replace(tzinfo=None), shown)
        case date():
            return _dated_text(datetime.combine(value, time()), shown)
        case time():
            return clock_text(value.hour * 3600 + value.minute * 60 + value.second)
        case timedelta():
            return clock_text(round(value.total_seconds()))
    return _number_text(Decimal(str(value)), shown, epoch)


def error_text(code: int) -> str:
    """Return the name of an error in one of Excel's binary formats."""
    return _ERRORS.get(code, "#VALUE!")


def _number_text(number: Decimal, shown: Shown, epoch: datetime) -> str:
    """Return a whole number with all its digits, and any other with the 15 that a spreadsheet keeps."""
    if shown is not Shown.NUMBER:
        with suppress(OverflowError, ValueError):  # beyond any calendar, so it is only a number
            return _calendar_text(float(number), shown, epoch)
    is_whole = number == number.to_integral_value() and number.adjusted() < LONGEST_WHOLE_NUMBER
    return f"{number:.0f}" if is_whole else f"{float(number):.15g}"


def _dated_text(moment: datetime, shown: Shown) -> str:
    days = (moment - EPOCH_1900) / timedelta(days=1)
    if 1 <= days <= _LEAP_DAY_1900 + 1:  # where only Excel's count of days is off by one
        return _moment_text(moment)
    return _number_text(Decimal(days), Shown.DATE if shown is Shown.NUMBER else shown, EPOCH_1900)


def clock_text(seconds: int) -> str:
    minutes, second = divmod(abs(seconds), 60)
    sign = "-" if seconds < 0 else ""
    text = f"{sign}{minutes // 60:02}:{minutes % 60:02}"
    return f"{text}:{second:02}" if second else text


def _calendar_text(days: float, shown: Shown, epoch: datetime) -> str:
    seconds = round(days * DAY)
    if shown is Shown.DURATION:
        return clock_text(seconds)
    if shown is Shown.TIME or 0 < days < 1:
        return clock_text(seconds % DAY)
    if days == 0:
        return "0 (a date cell with no date)"
    moment = epoch + timedelta(seconds=seconds)
    if epoch == EPOCH_1900 and int(days) == _LEAP_DAY_1900:
        return "1900-02-29"
    if epoch == EPOCH_1900 and 0 < days < _LEAP_DAY_1900:
        moment += timedelta(days=1)
    if days == int(days) and int(days) in LIKELY_YEARS:
        return f"{days:.0f} (a year alone, which its date cell shows as {moment.date()})"
    if shown is Shown.MONTH and moment.day == 1:  # the 1st is what a spreadsheet adds to "March 2024"
        return f"{moment.year:04}-{moment.month:02} (a date cell that shows no day)"
    return _moment_text(moment)


def _moment_text(moment: datetime) -> str:
    seconds = moment.hour * 3600 + moment.minute * 60 + moment.second
    return f"{moment.date()} {clock_text(seconds)}" if seconds else str(moment.date())


def settle_years(rows: list[SparseRow]) -> None:
    """Decide which date cells are only a year.

    1926 typed in a date cell is day 1926, or 9 April 1905. It is that date only in a column of dates of its time.
    """
    doubtful: dict[int, list[tuple[SparseRow, str]]] = {}
    for row in rows:
        for column, text in row.values.items():
            if text[-1] == ")" and (match := _YEAR_OR_DATE.fullmatch(text)):
                doubtful.setdefault(column, []).append((row, match[1]))
    if not doubtful:
        return
    sure_years: dict[int, set[int]] = {column: set() for column in doubtful}
    for row in rows:
        for column in row.values.keys() & doubtful.keys():
            if year := _year_of(row.values[column]):
                sure_years[column].add(year)
    for column, cells in doubtful.items():
        for row, day in cells:
            year = int(day[:4])
            if not sure_years[column].isdisjoint(range(year - NEIGHBOURING_YEARS, year + NEIGHBOURING_YEARS + 1)):
                row.values[column] = day


def _year_of(text: str) -> int | None:
    try:
        return date.fromisoformat(text[:10]).year
    except ValueError:
        return None
