"""What a write did."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.text import Text

from cli.render.grid import Grid
from cli.render.terminal import GOLD, draw, say, styled

if TYPE_CHECKING:
    from campaign.reports.writes import ChangeReport, FoundingReport, WriteReport

_STYLES = {
    "belt": GOLD,
    "reign": "yellow",
    "tournament": GOLD,
    "rank": "bold magenta",
    "score": "bold cyan",
    "specialty-earned": "green",
    "note": "red",
    "ranking": "dim",
}


def headline(report: WriteReport) -> None:
    if report["entry"] is None:
        say(("Nothing new, so nothing was written.", "bold"))
        return
    if report["dry_run"]:
        where, style = "dry run, nothing written", "yellow"
    else:
        where, style = f"entry {report['entry']}", "dim"
    if report["replaces"]:
        where += f", replacing {report['replaces']}"
    say((report["summary"], "bold"), (f"  ({where}, {report['date']})", style))


def changes(impact: Iterable[ChangeReport]) -> None:
    """One row for each boxer, belt or entry."""
    subjects: dict[str, list[Text]] = {}
    for change in impact:
        told = styled((change["text"], _STYLES.get(change["kind"], "")))
        subjects.setdefault(change["subject"], []).append(told)
    if subjects:
        rows = [(f"  {subject}", Text("; ").join(told)) for subject, told in subjects.items()]
        draw(Grid(("", ""), rows, header=False))


def written(report: WriteReport) -> None:
    if report["replaces"]:
        correction(report)
    else:
        headline(report)
        changes(report["impact"])


def correction(report: WriteReport) -> None:
    """An undo, a redo or a replacement. A GM expects it to change something, so is told if it does not."""
    headline(report)
    changes(report["impact"])
    if report["entry"] and not report["impact"]:
        say(("  No sheet, ranking or belt changes.", "dim"))


def founded(report: FoundingReport) -> None:
    headline(report)
    if not report["dry_run"]:
        say(f"It lives in {report['league']}. Next: `ringbook boxer add`, or `ringbook import boxers FILE`.")
