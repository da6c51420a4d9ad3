"""What an audit found, and what a rebuild did."""

from campaign.audit import AuditReport, FindingReport, RebuildReport
from cli.render.terminal import count, say


def findings(report: AuditReport) -> None:
    errors, notes, checked = report["errors"], report["notes"], report["checked"]
    for error in errors:
        _finding("Error", "bold red", error)
    for note in notes:
        _finding("Note", "yellow", note)
    say(
        (count(len(errors), "error"), "bold red") if errors else ("No errors", "bold green"),
        f", {count(len(notes), 'note')}. Checked {count(checked['entries'], 'entry', 'entries')} and ",
        f"{count(checked['events'], 'event')}; fought {count(checked['bouts'], 'bout')} again.",
    )
    if report["head_entry"]:
        ending = "." if errors else ", and all up to it is as it was."
        say(f"The published head is entry {report['head_entry']}{ending}")
    say(("Head ", "dim"), report["head"])


def _finding(label: str, style: str, finding: FindingReport) -> None:
    numbers = {"entry": finding["entry"], "bout": finding["bout"], "event": finding["event"]}
    if where := ", ".join(f"{what} {number}" for what, number in numbers.items() if number):
        label += f" at {where}"
    say((f"{label}: ", style), finding["message"])


def rebuilt(report: RebuildReport) -> None:
    state = "was missing, stale or wrong" if report["changed"] else "was already right"
    verb = "Dry run: folded" if report["dry_run"] else "Rebuilt from"
    say(f"{verb} {count(report['entries'], 'entry', 'entries')}. The cache {state}.")
