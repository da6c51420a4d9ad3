"""The report on how the ring's rules play."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import TypedDict, TypeVar

from campaign.lab.balance import Experiment, Findings
from campaign.lab.edges import TechniqueWorth
from campaign.lab.margins import Figure
from events.values import Ability, Method, Punch

K = TypeVar("K")


class PlanFigures(TypedDict):
    """The chances of plans, where a draw is half a win."""

    punches: dict[Punch, float]  # of throwing nothing else, against ringbook's own pick
    styles: dict[str, dict[str, float]]  # of each style, against each of the others


class Figures(TypedDict):
    """The measures of one set of rules.

    Shares run from 0 to 1. A worth is what is added to the chance of winning, where a draw is half a win.
    """

    first_round: float  # the share of the bouts that were stopped in round 1
    distance: float  # that went to the cards
    by_round: list[float]  # that were stopped in each scheduled round
    methods: dict[Method, float]
    punches: dict[Punch, float]  # shares of those thrown
    techniques: dict[str, float]  # uses in a bout, of each that a boxer knew
    abilities: dict[Ability, float]  # the worth of 2 points
    plans: PlanFigures | None  # where they were asked for


class FigureReport(TypedDict):
    value: float
    margin: float


class TechniqueWorthReport(TypedDict):
    """The worth of knowing it: to anyone, to those who are strong in its ability, and to the rest."""

    worth: FigureReport
    suited: FigureReport | None
    unsuited: FigureReport | None
    uses: FigureReport  # in a bout


class FindingsReport(Figures):
    """How one set of rules plays."""

    bouts: int
    rounds: int
    margins: Figures  # of error, at 95%: one for each figure
    technique_worths: dict[str, TechniqueWorthReport] | None  # where they were asked for


class BalanceReport(TypedDict):
    now: FindingsReport
    tried: FindingsReport | None
    changes: list[str]  # what was tried, in words
    adopt: list[str]  # the commands that would adopt it
    boxers: int  # of the league's own; 0 where novices were made up
    division: str | None
    seed: int


def balance_report(experiment: Experiment) -> BalanceReport:
    return {
        "now": _findings(experiment.now),
        "tried": _findings(experiment.tried) if experiment.tried else None,
        "changes": experiment.rules.in_words(),
        "adopt": experiment.rules.commands(),
        "boxers": experiment.boxers,
        "division": experiment.division,
        "seed": experiment.seed,
    }


def _findings(findings: Findings) -> FindingsReport:
    worths = None
    if findings.techniques is not None:
        worths = {name: _technique_worth(worth) for name, worth in findings.techniques.items()}
    return {
        "bouts": findings.tally.bouts,
        "rounds": len(findings.tally.stopped),
        **_figures(findings, attrgetter("value")),
        "margins": _figures(findings, attrgetter("margin")),
        "technique_worths": worths,
    }


def _figures(findings: Findings, part: Callable[[Figure], float]) -> Figures:
    """Return each figure's value, or else each one's margin."""

    def each(figures: Mapping[K, Figure]) -> dict[K, float]:
        return {name: part(figure) for name, figure in figures.items()}

    tally = findings.tally
    plans: PlanFigures | None = None
    if findings.plans:
        styles = {style: each(chances) for style, chances in findings.plans.styles.items()}
        plans = {"punches": each(findings.plans.punches), "styles": styles}
    return {
        "first_round": part(tally.stopped[0]),
        "distance": part(tally.distance),
        "by_round": [part(figure) for figure in tally.stopped],
        "methods": each(tally.methods),
        "punches": each(tally.punches),
        "techniques": each(tally.techniques),
        "abilities": each(findings.abilities),
        "plans": plans,
    }


def _technique_worth(technique: TechniqueWorth) -> TechniqueWorthReport:
    return {
        "worth": _figure(technique.worth),
        "suited": _figure(technique.suited) if technique.suited else None,
        "unsuited": _figure(technique.unsuited) if technique.unsuited else None,
        "uses": _figure(technique.uses),
    }


def _figure(figure: Figure) -> FigureReport:
    return {"value": figure.value, "margin": figure.margin}
