"""A bout's replay, as a ringside report."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.text import Text

from campaign.games.frames import Frame
from campaign.games.game import Scoreboard
from campaign.reports.bouts import ReplayReport
from cli.render.bouts import bill, names, taken_back, verdict
from cli.render.ringside import cards, commentary, corners, gauges
from cli.render.terminal import CORNER, draw, say, styled
from events.values import Side

if TYPE_CHECKING:
    from rich.console import RenderableType


def whole(bout: ReplayReport) -> None:
    _introduce(bout)
    draw(*(part for step in _steps(bout, always_corners=False) for part in step))
    _conclude(bout)


def step_by_step(bout: ReplayReport) -> None:
    _introduce(bout)
    for step in _steps(bout, always_corners=True):
        say(("Enter for the next, q to stop", "dim"), stderr=True)
        if sys.stdin.readline().strip().lower().startswith("q"):
            return
        draw(*step)
    _conclude(bout)


def _introduce(bout: ReplayReport) -> None:
    draw(
        *bill(bout),
        *_techniques(bout),
        styled(("A die marked ~ was rolled by ringbook.", "dim")),
        "",
        *corners(bout["start"], names(bout), with_points=False),
    )


def _techniques(bout: ReplayReport) -> Iterator[Text]:
    for side, known in bout.get("techniques", {}).items():
        for technique in known:
            yield styled((f"{side} ", CORNER[side]), technique["name"], (f": {technique['about']}.", "dim"))


def _conclude(bout: ReplayReport) -> None:
    draw("", verdict(bout))
    if bout["cards"]:
        draw(cards(bout["cards"]))
    taken_back(bout)


def _steps(bout: ReplayReport, *, always_corners: bool) -> Iterator[list[RenderableType]]:
    """Return the lines of a replay, in one list for each step.

    Both corners are shown when a round is scored, and one when its tracks have moved.
    """
    before = _before_the_first_frame(bout)
    for frame in bout["frames"]:
        parts: list[RenderableType] = []
        if frame["round"] != before["round"]:
            parts += ["", styled((f"── Round {frame['round']} ".ljust(60, "─"), "bold cyan"))]
        parts += commentary(frame, _label(before, frame))
        tones = {told["tone"] for told in frame["told"]}
        scored = "card" in tones
        if scored or (always_corners and "comment" not in tones):
            parts += ["", *corners(frame, names(bout), with_points=not scored)]
            if frame["cards"]:
                parts.append(cards(frame["cards"]))
        elif tones & {"hit", "ruling"}:
            parts += _changed_corners(before, frame)
        yield parts
        before = frame


def _before_the_first_frame(bout: ReplayReport) -> Scoreboard:
    """Return how the corners stood before the first frame, if that is known.

    A replay of one later round does not know what came before. Round 0 makes it begin with a heading.
    """
    if bout["frames"] and bout["frames"][0]["round"] > 1:
        unknown = bout["frames"][0].copy()
        unknown["round"] = 0
        return unknown
    return bout["start"]


def _label(before: Scoreboard, frame: Frame) -> str:
    """Return the label in a step's margin. A sequence is numbered at its first step only."""
    moved_on = (frame["round"], frame["sequence"]) != (before["round"], before["sequence"])
    return str(frame["sequence"]) if moved_on and frame["sequence"] else ""


def _changed_corners(before: Scoreboard, frame: Frame) -> Iterator[Text]:
    for side in Side:
        if frame["corners"][side] != before["corners"][side]:
            yield styled(("▌ ", CORNER[side]), gauges(frame["corners"][side], frame["maxima"][side]))
