"""The order of day and month, which is settled once for a whole column."""

from collections.abc import Callable
from datetime import date
from functools import cache

from campaign.parsing import dates
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from events.refusal import Refusal
from events.words import Worded, either, words

_ORDER = {True: "day first", False: "month first"}
_OPTION = {True: either("--day-first", "“Day first”"), False: either("--month-first", "“Month first”")}


def date_reader(sheet: Spreadsheet, rows: list[FieldRow], field: str) -> Callable[[str], date]:
    first_lines: dict[str, int] = {}
    for row in rows:
        if field in row.cells:
            first_lines.setdefault(row.cells[field], row.line)
    day_first = _order(sheet, first_lines)
    if day_first is not None and not first_lines and not sheet.reading.date:
        sheet.warnings.append(Worded(_OPTION[day_first], " changes nothing, since no dates are read from this file."))
    elif day_first is not None:
        sheet.read_as += f", dates {_ORDER[day_first]}"
    return cache(lambda text: dates.read_date(text, day_first))


def _order(sheet: Spreadsheet, first_lines: dict[str, int]) -> bool | None:
    """Return true for day first, false for month first, and none where no date depends on it."""
    shown, asked = dates.orders_shown(first_lines), sheet.reading.day_first
    if asked is not None:
        if shown and asked not in shown:  # skipping such dates would keep the others, with day and month swapped
            text = shown[not asked]
            hint = words("Leave ", _OPTION[asked], " out, or mend that date.")
            raise Refusal(
                f'"{text}" is {_ORDER[not asked]}, and no date is {_ORDER[asked]}.', hint, line=first_lines[text]
            )
        return asked
    if len(shown) > 1:
        raise Refusal(
            f'The dates mix day first ("{shown[True]}") and month first ("{shown[False]}").',
            "Write them all in one order, or as YYYY-MM-DD.",
        )
    if shown:
        return next(iter(shown))
    if unclear := next(filter(dates.is_ambiguous, first_lines), None):
        raise Unsettled(
            f'Nothing shows whether "{unclear}" is day first or month first.',
            either("Say which with --day-first or --month-first."),
            offers=[_offer(sheet, unclear, order) for order in (True, False)],
            line=first_lines[unclear],
        )
    return None


def _offer(sheet: Spreadsheet, text: str, day_first: bool) -> Suggestion:
    try:
        day = dates.read_date(text, day_first)
        label = f"If it is {day.day} {day:%B} {day.year}"
    except Refusal:
        label = f"If it is {_ORDER[day_first]}"
    return Suggestion(sheet.reading._replace(day_first=day_first), label, {})
