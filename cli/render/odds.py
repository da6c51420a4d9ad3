"""A d20 bout's chances."""

from typing import NamedTuple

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
    draw("", _by_round(report))
    say((_how_fought(report), "dim"))
    trials = f"{count(report['trials'], 'bout')} of {count(report['rounds'], 'round')}"
    say((f"Margin of error ±{report['margin']:.1%} (95%), from {trials}; seed {report['seed']}.", "dim"))


def _how_fought(report: OddsReport) -> str:
    planned = [report["names"][side] for side in Side if report["plans"][side]]
    if not planned:
        return "Both boxers were left to ringbook's own picks."
    whose = "Both boxers fought" if len(planned) > 1 else f"Only {planned[0]} fought"
    return f"{whose} by a plan or a style; --no-plans leaves those out."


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


def _by_round(report: OddsReport) -> Grid:
    """Return the chart of who wins when.

    Other rules may schedule other rounds, so either side of the table may have some to itself.
    """
    columns = [endings(report)]
    headers = ["=Ends", *(f">{side.capitalize()} wins" for side in Side), ">In all", "="]
    if "as_they_are" in report:
        columns.append(endings(report["as_they_are"]))
        headers.append(">As they are")
    rows = []
    for when in max(columns, key=len):
        supposed, *as_they_are = (column.get(when) for column in columns)
        row: list[Piece] = [when, "", "", "", ""]
        if supposed:
            row = [when, *(f"{chance:.1%}" for chance in supposed), bar(supposed.in_all, 1, 20, "cyan")]
        rows.append(row + [f"{ending.in_all:.1%}" if ending else "" for ending in as_they_are])
    return Grid(headers, rows)


class _Ending(NamedTuple):
    red: float
    blue: float
    in_all: float  # with any draws


def endings(report: ChancesReport) -> dict[str, _Ending]:
    stopped = {
        f"Round {each['round']}": _Ending(each["red"], each["blue"], each["red"] + each["blue"])
        for each in report["by_round"]
    }
    red, blue = (_chance(report, side) - report["stoppage"][side] for side in Side)
    return stopped | {"The cards": _Ending(red, blue, red + blue + report["draw"])}
