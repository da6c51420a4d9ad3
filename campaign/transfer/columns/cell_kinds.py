"""What kind of thing a cell holds, in any language: the evidence for finding a header, and for guessing a column."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import lru_cache

from campaign.parsing import dates
from campaign.parsing.values import read_method
from campaign.transfer.columns.claims import is_result_word, read_how
from campaign.transfer.columns.scores import read_points, score_outcome, split_pair
from events.refusal import Refusal
from projections.divisions import division_named

LONGEST_TELLING = 200  # a longer cell is prose


class CellKind(Enum):
    DATE = auto()
    TIME = auto()
    NUMBER = auto()
    FIGURES = auto()  # a score, a record or a weight
    PAIR = auto()
    RESULT = auto()
    METHOD = auto()
    DIVISION = auto()
    TEXT = auto()


def reads(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except Refusal:
        return False
    return True


def _is_date(text: str) -> bool:
    """Return whether a text is a date, in either order of day and month."""
    return reads(lambda day: dates.read_date(day, True), text) or reads(lambda day: dates.read_date(day, False), text)


@lru_cache(maxsize=1 << 12)
def kind_of(text: str) -> CellKind:
    if len(text) > LONGEST_TELLING:
        return CellKind.TEXT
    if any(character.isdigit() for character in text) and _is_date(text):
        return CellKind.DATE
    if read_points(text) is not None:
        return CellKind.NUMBER
    if dates.read_time(text):
        return CellKind.TIME
    if score_outcome(text) or re.fullmatch(r"[0-9][0-9 .,:/()–-]*(?i:kgs?|lbs?|st[ 0-9]*)?", text):
        return CellKind.FIGURES
    if is_result_word(text):
        return CellKind.RESULT
    if reads(division_named, text):
        return CellKind.DIVISION
    if reads(split_pair, text):
        return CellKind.PAIR
    return CellKind.METHOD if _is_method(text) else CellKind.TEXT


def _is_method(text: str) -> bool:
    """Return whether a text is a method, as "Decision - Split" is; but Drew Smith and Ko Min are people."""
    if reads(read_method, re.split(r"[(,/]| [-–] ", text)[0]):
        return True
    return read_how(text.split()[0]).method is not None and not is_full_name(text)


def usual_kind(cells: Iterable[str]) -> CellKind | None:
    """Return the kind of more than half the cells that are not empty."""
    kinds = Counter(kind_of(cell) for cell in cells if cell)
    return next((kind for kind, count in kinds.items() if count * 2 > kinds.total()), None)


def share(test: Callable[[str], object], cells: Iterable[str]) -> float:
    """Return the part of the cells that pass, of those that are not empty."""
    filled = [cell for cell in cells if cell]
    return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0


def is_full_name(text: str) -> bool:
    """Return whether a text has two to five words with a capital on the first and the last, as "Bram de Wit" has."""
    words = text.split()
    if not 2 <= len(words) <= 5 or any(character.isdigit() for character in text):
        return False
    return words[0][0].isupper() and words[-1][0].isupper()
