"""A d20 bout's chances."""

from campaign.reports.odds import ChancesReport, OddsReport
from cli.render.grid import Grid
from cli.render.terminal import CORNER, Piece, bar, count, draw, say
from events.values import RED, Side


def chances(report: OddsReport) -> None:
    for change in report.get("what_if", ()):
        say((f"What if {change}", "cyan"))
    headers = ["", ">Chance", "=", ">By stoppage"]
    if "as_they_are" in report:
        headers.append(">As they are")
    draw(Grid(headers, [_row(report, winner) for winner in (*Side, None)]))
    trials = f"{count(report['trials'], 'bout')} of {count(report['rounds'], 'round')}"
    say((f"Margin of error ±{report['margin']:.1%} (95%), from {trials}; seed {report['seed']}.", "dim"))


def _row(report: OddsReport, winner: Side | None) -> list[Piece]:
    chance = _chance(report, winner)
    row: list[Piece]
    if winner is None:
        row = ["Draw", f"{chance:.1%}", bar(chance, 1, 20, "white"), ""]
    else:
        name = (report["names"][winner], CORNER[winner])
        row = [name, f"{chance:.1%}", bar(chance, 1, 20, winner), f"{report['stoppage'][winner]:.0%}"]
    if "as_they_are" in report:
        row.append(f"{_chance(report['as_they_are'], winner):.1%}")
    return row


def _chance(report: ChancesReport, winner: Side | None) -> float:
    if winner is None:
        return report["draw"]
    return report["red"] if winner is RED else report["blue"]
