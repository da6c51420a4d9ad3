"""The geometry of a replay's chart. Every coordinate is a percentage, so one drawing fits any width."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from campaign.games.game import Scoreboard
from cli.site.pages.charts import points
from events.values import BLUE, RED, Side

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
