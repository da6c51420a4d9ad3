"""A bout's replay, for its page: its steps cut into moments, each with its words and its scoreboard.

    steps      ·       1      2 (a round's last punch)    3 (a knockout)
    moments    m0      m1     m2      bell1               m3      end

`m12` is always step 12, as in `bout replay --json`, since links to moments are passed around.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from campaign.games.fight import AnyFight
from campaign.games.game import Names, Scoreboard, Step, steps
from campaign.games.narration import Sentence, Telling, ring_names
from campaign.games.pencil import narration as pencil_narration
from campaign.games.ring import narration as ring_narration
from cli.site.pages.charts import FightChart, fight_chart
from events import detail
from events.values import BLUE, RED, Side

BELLS = (detail.RoundScored, detail.Healed)  # what each game's round ends with


class Moment(NamedTuple):
    id: str
    label: str  # in the list of moments
    told: list[Sentence]
    board: Scoreboard  # after it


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


def moments_of(fight: AnyFight, telling: Telling) -> list[Moment]:
    game, state = fight.game, fight.with_events(()).state
    teller = ring_narration if isinstance(fight.opening, detail.BoutOpened) else pencil_narration
    moments = [Moment("m0", "Start", list(teller.opening(state, telling)), game.scoreboard(state))]
    for number, step in enumerate(steps(fight.events), 1):
        if isinstance(comment := step[0], detail.Commented):
            # A remark on the line of a round's last punch is about the punch, and not the bell.
            at = len(moments) - 1 if comment.inline and moments[-1].label == "Bell" else len(moments)
            told = [Sentence("comment", comment.text)]
            moments.insert(at, Moment(f"m{number}", str(number), told, moments[at - 1].board))
            continue
        telling = Telling(step, *telling[1:])
        for part in _cut_at_the_bell(step):
            told = []
            for event in part:
                before, state = state, game.evolve(state, event)
                told += teller.tell(event, before, state, telling)
            board = game.scoreboard(state)
            if isinstance(part[0], BELLS):
                moments.append(Moment(f"bell{board['round']}", "Bell", told, board))
            else:
                moments.append(Moment(f"m{number}", str(number), told, board))
    if fight.verdict:
        moments.append(Moment("end", "End", list(teller.ending(state, telling)), moments[-1].board))
    return moments


def _with_rounds(moments: list[Moment]) -> Iterator[tuple[str, str, list[Sentence], int | None]]:
    before = None
    for name, label, told, board in moments:
        yield name, label, told, board["round"] if board["round"] != before else None
        before = board["round"]


def _cut_at_the_bell(step: Step) -> list[Step]:
    """Split a round's last step at the bell.

    Otherwise the minute's rest would refill the bars beside the punch that emptied them.
    """
    if not isinstance(step[0], detail.BellRung):
        for at, event in enumerate(step):
            if isinstance(event, BELLS):
                return [step[:at], step[at:]]
    return [step]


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
