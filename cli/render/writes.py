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
    "spoiled": "red",
    "ranking": "dim",
}
LEADING = ("belt", "reign", "implied", "tournament")
NEVER_FOLDED = ("note", "spoiled")  # the GM may have to act on them
MOST_ROWS = 12
MOST_NAMED = 6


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


def impact(report: WriteReport) -> None:
    """A long one leads with the belts, then the players' boxers and their rivals, and folds the rest."""
    every = report["impact"]
    subjects = list(dict.fromkeys(change["subject"] for change in every))
    if len(subjects) <= MOST_ROWS:
        changes(every)
        return
    belts, urgent = ([each["subject"] for each in every if each["kind"] in kinds] for kinds in (LEADING, NEVER_FOLDED))
    shown = list(dict.fromkeys([*belts, *report["leads"], *urgent])) or subjects[:MOST_ROWS]
    place = {subject: at for at, subject in enumerate(shown)}
    changes(sorted((each for each in every if each["subject"] in place), key=lambda each: place[each["subject"]]))
    if folded := [subject for subject in subjects if subject not in place]:
        named = ", ".join(folded[:MOST_NAMED]) + (", …" if len(folded) > MOST_NAMED else "")
        say((f"  And {len(folded):,} more ({named}). --json has every change.", "dim"))


def written(report: WriteReport) -> None:
    if report["replaces"]:
        correction(report)
    else:
        headline(report)
        impact(report)


def correction(report: WriteReport) -> None:
    """An undo, a redo or a replacement. A GM expects it to change something, so is told if it does not."""
    headline(report)
    impact(report)
    if report["entry"] and not report["impact"]:
        say(("  No sheet, ranking or belt changes.", "dim"))


def founded(report: FoundingReport) -> None:
    headline(report)
    if not report["dry_run"]:
        say(f"It lives in {report['league']}. Next: `ringbook boxer add`, or `ringbook import boxers FILE`.")
