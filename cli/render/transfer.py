"""What an import, an export or a publication did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from campaign.transfer.columns.bad_rows import line_ranges
from cli.render import standings, writes
from cli.render.grid import Grid
from cli.render.terminal import count, draw, heading, say

if TYPE_CHECKING:
    from campaign.reports.files import CsvReport, LogCopied, LogFileReport, RestoredReport
    from campaign.transfer.reports import ResultsImportReport, RosterImportReport

DUPLICATES_SHOWN = 10


def roster_imported(report: RosterImportReport) -> None:
    _imported(report, boxers_created=0)


def results_imported(report: ResultsImportReport) -> None:
    _imported(report, report["boxers_created"])
    if report["champions"]:
        draw("", heading("Champions"))
        standings.titles(report["champions"])


def _imported(report: RosterImportReport | ResultsImportReport, boxers_created: int) -> None:
    say((f"Read as {report['read_as']}.", "dim"))
    columns = [(column["column"], column["field"] or ("not read", "dim")) for column in report["columns"]]
    draw(Grid(("Column", "Read as"), columns), "")
    writes.headline(report)
    counts = [f"{report['added']:,} added", f"{report['already_there']:,} already there or repeated"]
    if report["skipped"]:
        counts.append(f"{len(report['skipped']):,} skipped")
    if boxers_created:
        counts.append(f"{count(boxers_created, 'boxer')} registered")
    say(", ".join(counts) + ".")
    _duplicates(report)
    writes.changes(change for change in report["impact"] if change["kind"] in ("note", "implied"))


def _duplicates(report: RosterImportReport | ResultsImportReport) -> None:
    """Print each row that added nothing, unless a warning has named it."""
    rows = [row for row in report["duplicates"] if row["cause"] not in report["warnings"]]
    for row in rows[:DUPLICATES_SHOWN]:
        say((f"  {row['cause']}", "dim"))
    if rest := rows[DUPLICATES_SHOWN:]:
        say((f"  Also already there or repeated: lines {line_ranges([row['line'] for row in rest])}.", "dim"))


def _log(report: LogCopied) -> str:
    return f"{count(report['entries'], 'entry', 'entries')}, {count(report['events'], 'event')}, head {report['head']}"


def csv_written(report: CsvReport) -> None:
    say(f"Wrote {report['file']}: {count(report['rows'], 'row')}")


def log_written(report: LogFileReport) -> None:
    say(f"Wrote {report['file']}: {_log(report)}")


def restored(report: RestoredReport) -> None:
    verb = "Dry run: would make" if report["dry_run"] else "Made"
    say(f"{verb} {report['league']} ({report['name']}): {_log(report)}")
