"""The geometry of the site's charts. Every coordinate is a percentage, so one drawing fits any width."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from campaign.games.game import Scoreboard
from events.values import BLUE, RED, Side

RATING_GRID = 25  # a rating chart's top and bottom are multiples of this
RATING_MARGIN = 5


class RatingPoint(NamedTuple):
    x: float
    y: float
    date: date
    rating: int
    bout: int | None  # none for an overturn


class RatingChart(NamedTuple):
    """A boxer's rating over their career."""

    line: str
    start: str  # a level line at the first rating
    low: int
    high: int
    peak: int
    points: list[RatingPoint]
    first: date
    last: date


def points(values: Sequence[tuple[float, float]], low: float, high: float) -> str:
    """Return an SVG polyline, from (share of the width, value)."""
    return " ".join(f"{100 * x:.4g},{100 * (high - y) / (high - low or 1):.3g}" for x, y in values)


def share(day: date, first: date, last: date) -> float:
    """Return how far a day is through a span, from 0 to 1."""
    return max(0.0, min(1.0, (day - first).days / ((last - first).days or 1)))


def steps(
    first_value: float, changes: Sequence[tuple[date, float]], span: tuple[date, date], low: float, high: float
) -> str:
    """Return a value that holds until it changes."""
    line = [(0.0, first_value)]
    for day, value in changes:
        if value != line[-1][1]:
            line += [(share(day, *span), line[-1][1]), (share(day, *span), value)]
    return points([*line, (1.0, line[-1][1])], low, high)


def rating(first_value: float, changes: Sequence[tuple[date, float, int | None]]) -> RatingChart:
    """Return the rating's chart, bout by bout, since several often share a date."""
    values = [first_value, *(value for _, value, _ in changes)]
    low = floor((min(values) - RATING_MARGIN) / RATING_GRID) * RATING_GRID
    high = ceil((max(values) + RATING_MARGIN) / RATING_GRID) * RATING_GRID
    return RatingChart(
        line=points([(at / len(changes), value) for at, value in enumerate(values)], low, high),
        start=points([(0, first_value), (1, first_value)], low, high),
        low=low,
        high=high,
        peak=round(max(values)),
        points=[
            RatingPoint(
                round(100 * at / len(changes), 2),
                round(100 * (high - value) / (high - low), 2),
                day,
                round(value),
                bout,
            )
            for at, (day, value, bout) in enumerate(changes, 1)
        ],
        first=changes[0][0],
        last=changes[-1][0],
    )


VITAL_TRACKS = ("head", "body", "hp")


class FightChart(NamedTuple):
    """Each corner's vital tracks over a whole bout, with its rounds and knockdowns."""

    high: int
    lines: list[tuple[Side, str, str]]  # corner, track, polyline
    rounds: list[tuple[int, float]]  # each one's number, and where it begins
    downs: list[tuple[Side, float]]


def fight_chart(boards: Sequence[Scoreboard]) -> FightChart:
    """Return a bout's chart, from the scoreboard of each moment."""
    last, maxima = max(1, len(boards) - 1), boards[0]["maxima"]
    tracks = [track for track in VITAL_TRACKS if track in maxima[RED]]
    high = max(maxima[side][tracks[0]] for side in Side)
    chart = FightChart(high, [], [], [])
    for side in Side:
        for track in tracks:
            levels = [board["corners"][side][track] for board in boards]
            chart.lines.append((side, track, points([(at / last, levels[at]) for at in _bends(levels)], 0, high)))
    for at, (before, after) in enumerate(pairwise(boards)):
        if after["round"] != before["round"]:
            chart.rounds.append((after["round"], round(100 * at / last, 2)))
        for side in (RED, BLUE):
            if after["corners"][side].get("knockdowns") != before["corners"][side].get("knockdowns"):
                chart.downs.append((side, round(100 * (at + 1) / last, 2)))
    return chart


def _bends(levels: Sequence[int]) -> list[int]:
    """Return the points at which a line bends. A level stretch needs only its two ends."""
    last = len(levels) - 1
    return [at for at in range(last + 1) if at in (0, last) or not levels[at - 1] == levels[at] == levels[at + 1]]
