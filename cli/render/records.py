"""The record book, head-to-head records and punch statistics."""

from rich.console import RenderableType

from campaign.reports import Report
from campaign.reports.records import HEADINGS
from cli.render import bouts
from cli.render.grid import Grid
from cli.render.terminal import count, draw, heading, say


def record_book(report: Report) -> None:
    parts: list[RenderableType] = []
    for name, marks in report.items():
        rows = [
            (f"{m['value']:>6,}", m["name"], (m["about"] + (f", bout {m['bout']}" if m["bout"] else ""), "dim"))
            for m in marks
        ]
        parts += ["", heading(HEADINGS[name]), Grid((">", "", ""), rows, header=False)] if rows else []
    draw(*parts[1:] or ["No records yet."])


def head_to_head(report: Report) -> None:
    one, other = report["boxers"]
    if not report["bouts"]:
        return say(f"{one} and {other} have never met.")
    level = f", {count(report['draws'], 'draw')}" * bool(report["draws"])
    void = f", {count(report['no_contests'], 'no contest')}" * bool(report["no_contests"])
    say((f"{one} {report['wins'][one]} – {report['wins'][other]} {other}", "bold"), level, void)
    return bouts.listed(report["bouts"])


def boxer_stats(report: Report) -> None:
    say((report["name"], "bold"), f", over {count(report['bouts'], 'rolled bout')} on the record")
    draw(bouts.punch_table({"Own": report["punches"], "Opponents'": report["against"]}))
