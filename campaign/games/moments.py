"""A bout's steps, cut into moments, each with its words and its scoreboard.

    steps      ·       1      2 (a round's last punch)    3 (a knockout)
    moments    m0      m1     m2      bell1               m3      end

`m12` is always step 12, as in `bout replay --json`, since links to moments are passed around.
"""

from typing import NamedTuple

from campaign.games.fight import AnyFight
from campaign.games.game import Scoreboard, Step, steps
from campaign.games.narration import Sentence, Telling
from campaign.games.pencil import narration as pencil_narration
from campaign.games.ring import narration as ring_narration
from events import detail

BELLS = (detail.RoundScored, detail.Healed)  # what each game's round ends with


class Moment(NamedTuple):
    id: str
    label: str  # in the list of moments
    told: list[Sentence]
    board: Scoreboard  # after it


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


def _cut_at_the_bell(step: Step) -> list[Step]:
    """Split a round's last step at the bell.

    Otherwise the minute's rest would refill the bars beside the punch that emptied them.
    """
    if not isinstance(step[0], detail.BellRung):
        for at, event in enumerate(step):
            if isinstance(event, BELLS):
                return [step[:at], step[at:]]
    return [step]
