"""A bout's replay, for its page: each moment's words, and as much of its scoreboard as is drawn."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from campaign.games.fight import AnyFight
from campaign.games.game import Names, Scoreboard
from campaign.games.moments import Moment, moments_of
from campaign.games.narration import Sentence, Telling, ring_names
from cli.site.pages.charts import FightChart, fight_chart
from events import detail
from events.values import BLUE, RED, Side

Shown = tuple[int, list[int], tuple[str, str], list[int]]


class Replay(NamedTuple):
    moments: list[tuple[str, str, list[Sentence], int | None]]  # with the round that it begins, and no board
    boards: list[Shown]  # as much of each moment's scoreboard as the page's script shows
    chart: FightChart
    dice: str  # who rolled them


def replay(fight: AnyFight, names: Names, veiled: Collection[Side], *, some_taken_back: bool = False) -> Replay:
    at_the_table = {event.typed for event in fight.events if isinstance(event, detail.DieRolled)}
    telling = Telling((), ring_names(names), veiled, mixed_dice=len(at_the_table) > 1)
    moments = moments_of(fight, telling)
    boards = [moment.board for moment in moments]
    dice = _who_rolled(at_the_table, some_taken_back)
    return Replay(list(_with_rounds(moments)), list(map(_shown, boards)), fight_chart(boards), dice)


def _with_rounds(moments: list[Moment]) -> Iterator[tuple[str, str, list[Sentence], int | None]]:
    before = None
    for name, label, told, board in moments:
        yield name, label, told, board["round"] if board["round"] != before else None
        before = board["round"]


def _shown(board: Scoreboard) -> Shown:
    """Return the round, each gauge's level, each corner's state, and the cards' totals: all in the
    order of the page.
    """
    corners, maxima = board["corners"], board["maxima"]
    levels = [corners[side][track] for side in (RED, BLUE) for track in maxima[side]]
    return (
        board["round"],
        levels,
        (_state(board, RED), _state(board, BLUE)),
        list(map(sum, zip(*board["cards"], strict=True))),
    )


def _state(board: Scoreboard, side: Side) -> str:
    effects = board["effects"][side]
    if knockdowns := board["corners"][side].get("knockdowns"):
        effects = [{1: "down once", 2: "down twice"}.get(knockdowns, f"down {knockdowns} times"), *effects]
    return " · ".join(effects)


def _who_rolled(at_the_table: set[bool], some_taken_back: bool) -> str:
    if at_the_table == {True, False}:
        return "The dice were rolled at the table, except those marked as ringbook's."
    if not at_the_table:
        return ""
    which = "Every die that stands" if some_taken_back else "Every die"
    return f"{which} was rolled {'at the table' if True in at_the_table else 'by ringbook'}."
