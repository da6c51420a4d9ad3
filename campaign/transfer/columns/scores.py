"""Cells that tell of both boxers: their names as a pair, and their scores."""

import re
from functools import lru_cache

from events.refusal import Refusal
from events.values import BLUE, RED, Method, Side

Ending = Side | Method  # the winner's corner, a draw or a no contest

_POINTS = r"(?:[0-9]{0,4}(?:½|1⁄2)|1/2|[0-9]{1,4}(?:\.[0-9]{1,2}|,5)?|\.5)"
_SCORE = re.compile(rf"({_POINTS}) ?[-–—:x] ?({_POINTS})")
_SET = re.compile(r"([0-9]{1,3}) ?[-–—:] ?([0-9]{1,3})(?:\([0-9]{1,2}\))?")  # a tie-break's points go in brackets


@lru_cache(maxsize=1 << 10)
def read_points(text: str) -> float | None:
    """Return one side's score, or none if the text is not a number."""
    plain = re.sub(r"½|1⁄2|^1/2$", ".5", text).replace(",", ".").replace("−", "-")
    return float(plain) if re.fullmatch(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)", plain) else None


def higher(first: float, second: float) -> Ending:
    if first == second:
        return Method.DRAW
    return RED if first > second else BLUE


@lru_cache(maxsize=1 << 12)
def score_outcome(text: str) -> Ending | None:
    """Return what a score says if its first number is the first boxer's; none if the text is no score."""
    total = re.sub(r" \([-–—:,; 0-9]+\)$", "", text)  # "3-1 (11-9, …)" says it twice
    if match := _SCORE.fullmatch(total):
        return higher(read_points(match[1]) or 0, read_points(match[2]) or 0)
    sets = [higher(int(first), int(second)) for first, second in _SET.findall(text)]
    if len(sets) > 1 and not _SET.sub("", text).strip(" ,;/"):
        return higher(sets.count(RED), sets.count(BLUE))
    return None


def is_chess_score(text: str) -> bool:
    """Return whether a score is one of chess. 1-0, 0-1 or ½-½: by long custom, the first number is
    the first player's.
    """
    match = _SCORE.fullmatch(text)
    return match is not None and (read_points(match[1]) or 0) + (read_points(match[2]) or 0) == 1


# The plainest first: "V." may be an initial, and a dash may be part of a name.
_BETWEEN = [
    re.compile(pattern)
    for pattern in (r" (?i:vs\.?|versus|v/s) ", r" v\.? ", r" (?:contra|contre|gegen|tegen|x|×) ", r" [-–—] ", r" V ")
]


def split_pair(text: str) -> tuple[str, str]:
    for between in _BETWEEN:
        names = between.split(text)
        if len(names) == 2:
            return names[0], names[1]
        if len(names) > 2:
            break
    raise Refusal(f'"{text}" does not name two boxers.', 'Write "A vs B".')
