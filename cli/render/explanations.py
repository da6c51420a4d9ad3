"""The working behind a sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.reports.explanations import Explanation, WorkedNumber, WorkingReport
from cli.render.grid import Grid
from cli.render.terminal import draw, heading, styled
from events.values import spelled

if TYPE_CHECKING:
    from rich.console import RenderableType


def explained(report: Explanation) -> None:
    points, rating = report["career_points"], report["rating"]
    parts: list[RenderableType] = [heading(report["name"]), ""]
    for ability, score in report["scores"].items():
        parts += [heading(f"{spelled(ability)} {score['value']}"), _steps(score)]
    parts += ["", heading(f"Career Points {points['value']}: {points['rank']}"), _steps(points)]
    elo = f"Rating {rating['value']:.1f}, from {rating['start']:g}: each bout adds K × (score - expected)"
    parts += ["", heading(elo), _steps(rating, figure=".1f")]
    for what, tally in report["tallies"].items():
        parts += ["", heading(f"{what} {tally['value']:,}"), _steps(tally, figure=",")]
    if report["age_rolls"]:
        rolls = [((_source(roll), "dim"), roll["date"], roll["sum"]) for roll in report["age_rolls"]]
        parts += ["", heading("Age rolls"), Grid(("=", "=", ""), rolls, header=False)]
    if report["conditions"]:
        rows = [((f"  entry {each['entry']}", "dim"), each["since"], each["about"]) for each in report["conditions"]]
        parts += ["", heading("Conditions"), Grid(("=", "=", ""), rows, header=False)]
    parts += ["", heading("Ranking")]
    for reason in report["ranking"]:
        parts.append(styled(f"  {reason}"))
    if report["climb"]:
        parts += ["", heading("The climb"), *(styled(f"  {line}") for line in report["climb"])]
    for idle in report["without_effect"]:
        parts.append(styled((f"Entry {idle['entry']} is without effect: {idle['cause']}", "yellow")))
    draw(*parts)


def _steps(number: WorkedNumber, figure: str = "g") -> RenderableType:
    if not number["steps"]:
        return "  Nothing has changed it yet."
    rows = [
        ((_source(step), "dim"), step["date"], step["sum"], f"→ {step['value']:{figure}}") for step in number["steps"]
    ]
    return Grid(("=", "=", "", ">"), rows, header=False)


def _source(step: WorkingReport) -> str:
    entry = f"  entry {step['entry']}"
    return f"{entry}, b{step['bout']}" if step["bout"] else entry
