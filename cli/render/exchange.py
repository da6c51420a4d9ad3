"""What an import, an export or a publication did."""

from campaign.exchange.sheets.bad_rows import line_ranges
from campaign.reports import Report
from cli.render import ledger, standings
from cli.render.grid import Grid
from cli.render.terminal import count, draw, heading, say

DUPLICATES_SHOWN = 10


def imported(report: Report) -> None:
    say((f"Read as {report['read_as']}.", "dim"))
    draw(Grid(("Column", "Read as"), ((c["column"], c["field"] or ("not read", "dim")) for c in report["columns"])), "")
    ledger.headline(report)
    counts = [f"{report['added']:,} added", f"{report['already_there']:,} already there or repeated"]
    if report["skipped"]:
        counts.append(f"{len(report['skipped']):,} skipped")
    if report.get("boxers_created"):
        counts.append(f"{count(report['boxers_created'], 'boxer')} registered")
    say(", ".join(counts) + ".")
    _duplicates(report)
    ledger.changes(change for change in report["impact"] if change["kind"] in ("note", "implied"))
    if report.get("champions"):
        draw("", heading("Champions"))
        standings.titles(report["champions"])


def _duplicates(report: Report) -> None:
    """Name each row that added nothing, unless a warning has."""
    rows = [row for row in report["duplicates"] if row["cause"] not in report["warnings"]]
    for row in rows[:DUPLICATES_SHOWN]:
        say((f"  {row['cause']}", "dim"))
    if rest := rows[DUPLICATES_SHOWN:]:
        say((f"  Also already there or repeated: lines {line_ranges([row['line'] for row in rest])}.", "dim"))


def _log(report: Report) -> str:
    return f"{count(report['entries'], 'entry', 'entries')}, {count(report['events'], 'event')}, head {report['head']}"


def exported(report: Report) -> None:
    say(f"Wrote {report['file']}: {count(report['rows'], 'row') if 'rows' in report else _log(report)}")


def restored(report: Report) -> None:
    verb = "Dry run: would make" if report["dry_run"] else "Made"
    say(f"{verb} {report['league']} ({report['name']}): {_log(report)}")


def published(report: Report) -> None:
    say(f"Published {count(report['files'], 'file')}: {report['written']:,} written, {report['removed']:,} removed.")
    say("Open ", (report["index"], "bold"), whole=True)
