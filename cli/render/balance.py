"""How the ring's rules play, as charts of bars: the rules now, and beside them any that were tried."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from campaign.lab.edges import POINTS, SUITED
from campaign.lab.margins import Figure
from campaign.reports.balance import BalanceReport, Figures, FindingsReport
from cli.render.grid import Grid
from cli.render.terminal import Piece, bar, count, draw, heading, say
from events.values import Method, spelled

LABEL, VALUE = 16, 6  # columns, so that the charts line up
ALONE, SIDE_BY_SIDE = 36, 12  # a bar's
CLEAR_LEAD = 0.05  # over an even chance, from which one is coloured
KNOCKOUT_NAMES = {Method.KO: "KO", Method.TKO: "TKO"}

Column = dict[str, Figure]  # by label


class Scale(NamedTuple):
    value: str  # format specifications
    margin: str
    full: float | None = None  # the value that fills a bar; by default, the chart's largest


SHARE, WORTH, USES = Scale(".1%", ".1%", full=1), Scale("+.1%", ".1%"), Scale(".2f", ".2f")


class Chart(NamedTuple):
    """One chart: a column for the rules now, and another for any that were tried."""

    title: str
    scale: Scale
    columns: list[Column]

    @property
    def labels(self) -> list[str]:
        longest = max(self.columns, key=len)  # tried rules may schedule more rounds, or fewer
        return list(longest)

    @property
    def full(self) -> float:
        """The value that fills a bar."""
        return self.scale.full or max(0, *(figure.value for column in self.columns for figure in column.values()))


def _runs(report: BalanceReport) -> list[FindingsReport]:
    return [report["now"], report["tried"]] if report["tried"] else [report["now"]]


def charts_of(report: BalanceReport) -> list[Chart]:
    """Return the charts that have something to show, for a terminal or a page to draw."""
    runs = _runs(report)

    def measured(title: str, scale: Scale, read: Callable[[Figures], dict[str, float]]) -> Chart:
        return Chart(title, scale, [_with_margins(run, read) for run in runs])

    every = [
        measured("How bouts end", SHARE, _methods),
        measured("When they end", SHARE, _rounds),
        measured("Punches thrown", SHARE, _punches),
        measured("Techniques used in a bout", USES, _techniques),
        measured(f"What {POINTS} points add to the chance of winning", WORTH, _abilities),
        Chart("What knowing a technique adds to it", WORTH, [_technique_worths(run) for run in runs]),
        Chart("How often it is then used in a bout", USES, [_technique_uses(run) for run in runs]),
        measured("The chance of one punch alone, against ringbook's own pick", SHARE, _one_punch),
    ]
    return [chart for chart in every if chart.labels]


def charts(report: BalanceReport) -> None:
    runs = _runs(report)
    say(_who_fought(report))
    for change in report["changes"]:
        say((f"Tried: what if {change}", "cyan"))
    for chart in charts_of(report):
        _draw(chart)
    for name, run in zip(("now", "as tried"), runs, strict=False):
        _circle(f"Each style's chance against the others{f', {name}' if report['tried'] else ''}", run)
    say()
    say((f"± is the 95% margin of error; more --bouts narrows it. Seed {report['seed']}.", "dim"))
    if report["adopt"]:
        draw("", heading("To adopt what was tried"))
        for command in report["adopt"]:
            say(f"  {command}", whole=True)


def _who_fought(report: BalanceReport) -> str:
    bouts = f"{count(report['now']['bouts'], 'bout')} of {count(report['now']['rounds'], 'round')}"
    home = report["division"] or "the league"
    if report["boxers"]:
        return f"{bouts}, among {count(report['boxers'], 'active boxer')} of {home}."
    return f"{bouts}, among made-up novices: {home} has too few boxers."


def _methods(figures: Figures) -> dict[str, float]:
    return {KNOCKOUT_NAMES.get(method, method.capitalize()): share for method, share in figures["methods"].items()}


def _rounds(figures: Figures) -> dict[str, float]:
    stopped = {f"Round {number}": share for number, share in enumerate(figures["by_round"], 1)}
    return stopped | {"The cards": figures["distance"]}


def _punches(figures: Figures) -> dict[str, float]:
    return {punch.capitalize(): share for punch, share in figures["punches"].items()}


def _techniques(figures: Figures) -> dict[str, float]:
    return figures["techniques"]


def _abilities(figures: Figures) -> dict[str, float]:
    return {spelled(ability): worth for ability, worth in figures["abilities"].items()}


def _one_punch(figures: Figures) -> dict[str, float]:
    chances = figures["plans"]["punches"] if figures["plans"] else {}
    return {punch.capitalize(): chance for punch, chance in chances.items()}


def _circle(title: str, run: FindingsReport) -> None:
    """Draw each style's row of chances, if they were measured. The columns go by the rows' numbers."""
    if not (run["plans"] and (margins := run["margins"]["plans"])):
        return
    styles, rows = run["plans"]["styles"], []
    for number, (style, chances) in enumerate(styles.items(), 1):
        cells = [_chance_against(chances.get(other)) for other in styles]
        rows.append([f"{number} {style.capitalize()}", *cells, (f"{fmean(chances.values()):.0%}", "bold")])
    headers = ["=", *(f">v {number}" for number in range(1, len(styles) + 1)), ">Average"]
    margin = max(max(each.values()) for each in margins["styles"].values())
    draw("", heading(title), Grid(headers, rows))
    say((f"Novices built for their styles; ±{margin:.1%} or less. A draw is half a win.", "dim"))


def _chance_against(chance: float | None) -> Piece:
    if chance is None:
        return "·", "dim"
    return f"{chance:.0%}", "green" if chance >= 0.5 + CLEAR_LEAD else "red" if chance <= 0.5 - CLEAR_LEAD else ""


def _with_margins(run: FindingsReport, read: Callable[[Figures], dict[str, float]]) -> Column:
    margins = read(run["margins"])
    return {label: Figure(value, margins[label]) for label, value in read(run).items()}


def _technique_worths(run: FindingsReport) -> Column:
    """Return the chart of what each technique is worth.

    A label's first line tells one technique's rows from another's, and only its last is shown.
    """
    column = {}
    for name, technique in (run["technique_worths"] or {}).items():
        for label, figure in (
            (name, technique["worth"]),
            (f"{name}\n  ability {SUITED}+", technique["suited"]),
            (f"{name}\n  lower", technique["unsuited"]),
        ):
            if figure:
                column[label] = Figure(**figure)
    return column


def _technique_uses(run: FindingsReport) -> Column:
    return {name: Figure(**technique["uses"]) for name, technique in (run["technique_worths"] or {}).items()}


def _draw(chart: Chart) -> None:
    title, scale, columns = chart
    compared = len(columns) > 1
    headers = [""]
    for name in ("Now", "Tried")[: len(columns)]:
        headers += [f">{name}", ">", "="]
    rows = []
    for label in chart.labels:
        row: list[Piece] = [label.splitlines()[-1].ljust(LABEL)]
        for column in columns:
            row += _cells(column.get(label), scale, chart.full, SIDE_BY_SIDE if compared else ALONE)
        rows.append(row)
    draw("", heading(title), Grid(headers, rows, header=compared))


def _cells(figure: Figure | None, scale: Scale, full: float, width: int) -> list[Piece]:
    if figure is None:
        return ["", "", ""]
    value, margin = format(figure.value, scale.value), f"±{figure.margin:{scale.margin}}"
    return [value.rjust(VALUE), (margin.rjust(VALUE), "dim"), bar(max(0, figure.value), full, width, "cyan")]
