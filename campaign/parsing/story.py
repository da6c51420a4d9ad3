"""What a GM types for the story: signed amounts, conditions and stretches of time."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta

from campaign.parsing.dates import read_date
from campaign.parsing.values import clean_name, read_ability, read_number
from events.refusal import Refusal
from events.values import Ability, Condition, Scores, spelled
from events.words import Blank, run, words
from projections.limits import within
from projections.names import word

LARGEST_CHANGE = 20
_SPAN = re.compile(r"\+?([0-9]{1,6}) ?([a-z]+)")
_DAYS = {"d": 1, "day": 1, "days": 1, "w": 7, "week": 7, "weeks": 7}
_MONTHS = {"m": 1, "month": 1, "months": 1, "y": 12, "year": 12, "years": 12}


def read_amount(text: str, what: str, largest: int) -> int:
    """Read an amount such as +2, -1 or 1,500, but not 0."""
    plain = re.sub("[−–]", "-", text.strip())
    if re.fullmatch(r"[-+]?[0-9]{1,3}(,[0-9]{3})+", plain):
        plain = plain.replace(",", "")
    amount = within(what, read_number(plain, what), -largest, largest)
    if not amount:
        raise Refusal(f"{what} is 0, which changes nothing.")
    return amount


def read_changes(texts: Iterable[str]) -> Scores:
    """Read changes such as "power:+2" and "all:-1". What two of them give one ability adds up."""
    changes: Scores = {}
    for text in texts:
        name, colon, amount = text.rpartition(":")
        if not colon:
            raise Refusal(f'"{text}" is not an ability and an amount.', "Write ABILITY:±N, as in speed:-2.")
        for ability in list(Ability) if word(name) == "all" else [read_ability(name)]:
            what = f"The change to {spelled(ability)}"
            total = changes.get(ability, 0) + read_amount(amount, what, LARGEST_CHANGE)
            changes[ability] = within(what, total, -LARGEST_CHANGE, LARGEST_CHANGE)
    return {ability: changes[ability] for ability in Ability if changes.get(ability)}


def read_condition(label: str, effects: Iterable[str]) -> Condition:
    label = clean_name(label, "condition's label")
    if any(mark in label for mark in '"“”'):
        raise Refusal("A condition's label cannot hold a quotation mark, since the notation puts it in them.")
    return Condition(label, read_changes(effects) or None)


def read_day(text: str, start: date) -> date:
    """Read a date, or a span from `start` such as 6w."""
    match = _SPAN.fullmatch(text.strip().lower())
    return after(start, text) if match and match[2] in _DAYS | _MONTHS else read_date(text)


def after(start: date, span: str) -> date:
    """Return the day that is some days, weeks, months or years after another."""
    if span.strip().startswith(("-", "−")):
        raise Refusal(
            "The calendar advances only forwards.", words(run("calendar set", Blank("DATE")), " puts it back.")
        )
    match = _SPAN.fullmatch(span.strip().lower())
    if not match or match[2] not in _DAYS | _MONTHS or not (number := int(match[1])):
        raise Refusal(
            f'"{span}" is not a stretch of time.',
            "Write days, weeks, months or years, as in 10d, 2w, 3m or 1y; or next.",
        )
    try:
        if match[2] in _DAYS:
            return start + timedelta(number * _DAYS[match[2]])
        return _months_after(start, number * _MONTHS[match[2]])
    except (OverflowError, ValueError):
        raise Refusal(f"{span} from {start} runs off the end of the calendar.") from None


def _months_after(start: date, months: int) -> date:
    """Return the same day of a later month, or that month's last day if it is shorter."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
