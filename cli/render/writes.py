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
    "ahead": "yellow",
    "ranking": "dim",
    "folded": "dim",
}
BELTS = ("belt", "implied", "tournament")
NEVER_FOLDED = ("note", "spoiled", "implied", "ladder", "ahead")  # the GM may have to act on them
WEIGHTIEST = (*NEVER_FOLDED, *BELTS, "level", "status", "condition", "record", "ranking", "rank", "reign")
MOST_ROWS = 12
MOST_NAMED = 6
MOST_IN_A_ROW = 5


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
    """Print the changes, in one row for each boxer, belt or entry."""
    subjects: dict[str, list[Text]] = {}
    for change in impact:
        told = styled((change["text"], _STYLES.get(change["kind"], "")))
        subjects.setdefault(change["subject"], []).append(told)
    if subjects:
        rows = [(f"  {subject}", Text("; ").join(told)) for subject, told in subjects.items()]
        draw(Grid(("", ""), rows, header=False))


def highlights(report: WriteReport, *kinds: str) -> None:
    """Print only some kinds of change, and those that are never folded."""
    changes(change for change in report["impact"] if change["kind"] in (*kinds, *NEVER_FOLDED))


def subjects_of(impact: Iterable[ChangeReport], *kinds: str) -> list[str]:
    """Return the subjects of the changes of these kinds, or of all."""
    return list(dict.fromkeys(change["subject"] for change in impact if not kinds or change["kind"] in kinds))


def leading(report: WriteReport) -> list[str]:
    """Return the subjects that a long impact leads with: belts, the players' boxers and their rivals, and what is
    urgent.
    """
    every = report["impact"]
    return list(dict.fromkeys([*subjects_of(every, *BELTS), *report["leads"], *subjects_of(every, *NEVER_FOLDED)]))


def digest(impact: Iterable[ChangeReport], subjects: Iterable[str]) -> None:
    """Print a row for each of these subjects, in this order, with its weightiest changes."""
    rows: dict[str, list[ChangeReport]] = {subject: [] for subject in subjects}
    for change in sorted(impact, key=_weight):
        rows.get(change["subject"], []).append(change)
    changes(change for row in rows.values() for change in _shortened(row))


def _weight(change: ChangeReport) -> int:
    return WEIGHTIEST.index(change["kind"]) if change["kind"] in WEIGHTIEST else len(WEIGHTIEST)


def _shortened(row: list[ChangeReport]) -> list[ChangeReport]:
    most = max(MOST_IN_A_ROW, sum(change["kind"] in (*NEVER_FOLDED, *BELTS) for change in row))
    if len(row) <= most + 1:
        return row
    return [*row[:most], {"kind": "folded", "subject": row[0]["subject"], "text": f"and {len(row) - most:,} more"}]


def impact(report: WriteReport) -> None:
    """Print a write's impact.

    A long one has what leads, a few past reigns and any change of plans, and folds the rest.
    """
    every = report["impact"]
    subjects = subjects_of(every)
    if len(subjects) <= MOST_ROWS:
        changes(every)
        return
    first = [*leading(report), *subjects_of(every, "reign")[:MOST_NAMED]]
    shown = dict.fromkeys(
        [*(first or subjects[:MOST_ROWS]), *subjects_of(every, "calendar", "card", "booking", "sessions")]
    )
    digest(every, shown)
    if folded := [subject for subject in subjects if subject not in shown]:
        named = ", ".join(folded[:MOST_NAMED]) + (", …" if len(folded) > MOST_NAMED else "")
        say((f"  And {len(folded):,} more ({named}). --json has every change.", "dim"))


def written(report: WriteReport) -> None:
    if report["replaces"]:
        correction(report)
    else:
        headline(report)
        impact(report)


def correction(report: WriteReport) -> None:
    """Print an undo, a redo or a replacement. A GM expects it to change something, so is told if it does not."""
    headline(report)
    impact(report)
    if report["entry"] and not report["impact"]:
        say(("  No sheet, ranking or belt changes.", "dim"))


def founded(report: FoundingReport) -> None:
    headline(report)
    if report["dry_run"]:
        return
    if any(change["kind"] == "rule" and change["subject"] == "world" for change in report["impact"]):
        say(f"It lives in {report['league']}. Next: `ringbook world create --division welterweight`.")
        say("Then `ringbook boxer add` for each player, and `ringbook calendar advance 4w`.")
    else:
        say(f"It lives in {report['league']}. Next: `ringbook boxer add`, or `ringbook import boxers FILE`.")
        say("For a world that lives for years, with a climb to its titles: `ringbook rules preset campaign`.")
