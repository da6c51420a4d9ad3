"""The geometry of the site's charts. Every coordinate is a percentage, so one drawing fits any width."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from campaign.reports import Report


def points(values: Sequence[tuple[float, float]], low: float, high: float) -> str:
    """An SVG polyline, from (share of the width, value)."""
    return " ".join(f"{100 * x:.4g},{100 * (high - y) / (high - low or 1):.3g}" for x, y in values)


def share(day: date, first: date, last: date) -> float:
    return max(0.0, min(1.0, (day - first).days / ((last - first).days or 1)))


def steps(
    first_value: float, changes: Sequence[tuple[date, float]], span: tuple[date, date], low: float, high: float
) -> str:
    """A value that holds until it changes."""
    line = [(0.0, first_value)]
    for day, value in changes:
        if value != line[-1][1]:
            line += [(share(day, *span), line[-1][1]), (share(day, *span), value)]
    return points([*line, (1.0, line[-1][1])], low, high)


def rating(first_value: float, changes: Sequence[tuple[date, float]]) -> Report:
    """Bout by bout, since several often share a date."""
    values = [first_value, *(value for _, value in changes)]
    low, high = (min(values) - 5) // 25 * 25, -((max(values) + 5) // -25) * 25
    return {
        "line": points([(at / len(changes), value) for at, value in enumerate(values)], low, high),
        "start": points([(0, first_value), (1, first_value)], low, high),
        "low": int(low),
        "high": int(high),
        "peak": round(max(values)),
        "from": changes[0][0],
        "to": changes[-1][0],
    }


def fight(standings: Sequence[Report]) -> Report:
    """Each corner's vital tracks over the whole bout, with its rounds and knockdowns."""
    last, maxima = max(1, len(standings) - 1), standings[0]["maxima"]
    tracks = [track for track in ("head", "body", "hp") if track in maxima["red"]]
    high = max(maxima[side][tracks[0]] for side in maxima)
    pairs = list(enumerate(pairwise(standings), 1))
    return {
        "high": high,
        "tracks": tracks,
        "lines": [
            (side, track, points([(at / last, s["corners"][side][track]) for at, s in enumerate(standings)], 0, high))
            for side in maxima
            for track in tracks
        ],
        "rounds": [
            (now["round"], round(100 * (at - 1) / last, 2)) for at, (was, now) in pairs if now["round"] != was["round"]
        ],
        "downs": [
            (side, round(100 * at / last, 2))
            for at, (was, now) in pairs
            for side in maxima
            if now["corners"][side].get("knockdowns") != was["corners"][side].get("knockdowns")
        ],
    }
