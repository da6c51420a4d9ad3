"""The pieces of a bout in progress, which a replay and the live prompt share: corners, cards and commentary."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from rich.padding import Padding
from rich.text import Text

from cli.render.terminal import CORNER, bar, count, pips, styled
from events.values import Side

if TYPE_CHECKING:
    from rich.console import RenderableType

    from campaign.games.frames import Frame
    from campaign.games.game import Scoreboard, Tone

TONES: dict[Tone, str] = {
    "move": "bold",
    "sum": "dim",
    "hit": "yellow",
    "drama": "bold red",
    "ruling": "bold magenta",
    "card": "bold cyan",
    "rest": "dim",
    "outcome": "",
    "comment": "italic green",
}
MOST_PIPS = 11  # with more, a corner's tracks would not fit 80 columns


def corners(board: Scoreboard, names: Mapping[Side, str], *, with_points: bool = True) -> Iterator[Text]:
    """Return the corners' state, in two lines for each.

    Points are those of the round so far, so mean nothing between rounds.
    """
    for side in Side:
        tracks = board["corners"][side]
        points = board["points"][side] if with_points and "points" in board else None
        yield nameplate(side, names[side], tracks.get("knockdowns"), points, board["effects"][side])
        yield gauges(tracks, board["maxima"][side])


def nameplate(
    side: Side, name: str, knockdowns: int | None, points: int | None = None, effects: Iterable[str] = ()
) -> Text:
    text = styled((f"{side:<4} {name}", CORNER[side]))
    if points is not None:
        text += f" · {count(points, 'point')}"
    if knockdowns:
        text += f" · down {knockdowns}×"
    return styled(text, ("".join(f" · {effect}" for effect in effects), "yellow"))


def gauges(tracks: Mapping[str, int | None], maxima: Mapping[str, int]) -> Text:
    """Return one corner's tracks, within 80 columns."""
    return Text("  ").join(_gauge(track, tracks[track] or 0, most) for track, most in maxima.items())


def _gauge(track: str, value: int, most: int) -> Text:
    if track == "stamina" and most <= MOST_PIPS:
        return styled("Stamina ", pips(value, most), f" {value}")
    if track == "hp":
        return styled("HP ", bar(value, most, min(40, 2 * most)), f" {value}/{most}")
    return styled(f"{track.capitalize()} ", bar(value, most, 8), f" {value:<3}")


def cards(scored: list[list[int]]) -> Text:
    rounds = " ".join(f"{red}-{blue}" for red, blue in scored)
    red_total, blue_total = sum(red for red, _ in scored), sum(blue for _, blue in scored)
    return styled(("Cards ", "dim"), rounds, (f" = {red_total}-{blue_total}", "bold"))


def commentary(frame: Frame, label: object = "") -> Iterator[RenderableType]:
    """Return some lines of commentary. The first line has the label in its margin, and the rest hang under it."""
    for at, told in enumerate(frame["told"]):
        text = f"# {told['text']}" if told["tone"] == "comment" else told["text"]
        words = styled((text, TONES[told["tone"]]))
        if at == 0:
            yield styled((f"{label:>3} ", "dim"), words)
        else:
            yield Padding(words, (0, 0, 0, 6), expand=False)
