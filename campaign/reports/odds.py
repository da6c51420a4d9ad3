"""The report on a d20 bout's chances."""

from typing import TypedDict

from campaign.lab.odds import Chances, Estimate
from events.values import BLUE, RED, Side


class RoundChances(TypedDict):
    """Each corner's chance of winning by a stoppage in one round."""

    round: int
    red: float
    blue: float


class ChancesReport(TypedDict):
    """How often each outcome came up, from 0 to 1."""

    red: float
    blue: float
    draw: float
    stoppage: dict[Side, float]  # the part of each corner's chance that is inside the distance
    by_round: list[RoundChances]  # every scheduled round; they add up to `stoppage`
    margin: float  # of error, at 95%
    plans: dict[Side, bool]  # whether each corner fought by a plan: their own, or their style's


class WhatIf(TypedDict, total=False):
    """What was supposed, if anything was, and the chances without it."""

    what_if: list[str]
    as_they_are: ChancesReport


class OddsReport(ChancesReport, WhatIf):
    """A bout's chances. With a `what_if` they are the supposed ones."""

    names: dict[Side, str]
    rounds: int
    trials: int
    seed: int


def odds_report(estimate: Estimate) -> OddsReport:
    what_if: WhatIf = {}
    if estimate.supposed:
        what_if = {"what_if": estimate.suppositions, "as_they_are": _chances(estimate.as_they_are)}
    return {
        **_chances(estimate.supposed or estimate.as_they_are),
        "names": estimate.names,
        "rounds": estimate.rounds,
        "trials": estimate.trials,
        "seed": estimate.seed,
        **what_if,
    }


def _chances(chances: Chances) -> ChancesReport:
    return {
        "red": chances.win[RED],
        "blue": chances.win[BLUE],
        "draw": chances.draw,
        "stoppage": chances.stoppage,
        "by_round": [
            {"round": number, "red": stopped[RED], "blue": stopped[BLUE]}
            for number, stopped in enumerate(chances.by_round, 1)
        ],
        "margin": chances.margin,
        "plans": chances.planned,
    }
