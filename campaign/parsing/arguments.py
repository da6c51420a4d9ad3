"""Arguments as a program gives them, where Python would take them for something that was not meant."""

from collections.abc import Sequence
from datetime import date, datetime

from events.refusal import Refusal


def one_or_more(given: Sequence[str]) -> Sequence[str]:
    """Return one text, or several, as a sequence.

    A lone string is a sequence of its letters to Python, and one item to whoever wrote it.
    """
    return [given] if isinstance(given, str) and given else given


def as_day(given: date | None) -> date | None:
    """Return a date from a program. A datetime is one too, to Python, but the log keeps no time of day."""
    if isinstance(given, datetime):
        return given.date()
    if given is not None and not isinstance(given, date):
        raise Refusal(f"{given!r} is not a date.", "Give a datetime.date.")
    return given
