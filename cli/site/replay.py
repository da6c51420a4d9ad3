"""A bout's replay, for its page."""

from collections.abc import Collection
from typing import TypedDict

from campaign.games.fight import AnyFight
from campaign.games.frames import Frame
from campaign.games.game import Scoreboard
from campaign.reports.bouts import from_the_start
from cli.site import charts
from events.entry import Entry
from events.values import Side
from projections.book import Book


class Moment(TypedDict):
    """As much of a scoreboard as the page's script needs to move its gauges."""

    round: int
    sequence: int
    corners: dict[Side, dict[str, int]]
    effects: dict[Side, list[str]]
    cards: list[list[int]]


class Replay(TypedDict):
    frames: list[Frame]
    moments: list[Moment]  # the start, and then one for each frame
    chart: charts.FightChart


def replay(book: Book, entry: Entry, fight: AnyFight, veiled: Collection[Side]) -> Replay:
    start, frames = from_the_start(book, entry, fight, veiled)
    boards = [start, *frames]
    return {"frames": frames, "moments": [_moment(board) for board in boards], "chart": charts.fight(boards)}


def _moment(board: Scoreboard) -> Moment:
    return {
        "round": board["round"],
        "sequence": board["sequence"],
        "corners": board["corners"],
        "effects": board["effects"],
        "cards": board["cards"],
    }
