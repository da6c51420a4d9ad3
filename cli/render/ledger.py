"""What a write did, the log, and the audit."""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from rich.text import Text

from campaign.reports import Report
from cli.render.grid import Grid
from cli.render.terminal import GOLD, count, draw, heading, say, styled

_STYLES = {"belt": GOLD, "reign": "yellow", "tournament": GOLD, "rank": "bold magenta", "score": "bold cyan"}
_STYLES |= {"specialty-earned": "green", "note": "red", "ranking": "dim"}


def headline(report: Report) -> None:
    if report["entry"] is None:
        return say(("Nothing new, so nothing was written.", "bold"))
    replaces = f", replacing {report['replaces']}" if report["replaces"] else ""
    where = f"dry run, nothing written{replaces}" if report["dry_run"] else f"entry {report['entry']}{replaces}"
    return say(
        (report["summary"], "bold"), (f"  ({where}, {report['date']})", "yellow" if report["dry_run"] else "dim")
    )


def changes(impact: Iterable[Report]) -> None:
    """One row for each boxer, belt or entry."""
    subjects: dict[str, list[Text]] = {}
    for change in impact:
        subjects.setdefault(change["subject"], []).append(styled((change["text"], _STYLES.get(change["kind"], ""))))
    if subjects:
        draw(Grid(("", ""), ((f"  {name}", Text("; ").join(told)) for name, told in subjects.items()), header=False))


def written(report: Report) -> None:
    headline(report)
    changes(report["impact"])
    if (
        report["entry"]
        and not report["impact"]
        and (report["replaces"] or report["summary"].startswith(("Undo", "Redo")))
    ):
        say(("  No sheet, ranking or belt changes.", "dim"))


def founded(report: Report) -> None:
    headline(report)
    if not report["dry_run"]:
        say(f"It lives in {report['league']}. Next: `ringbook boxer add`, or `ringbook import boxers FILE`.")


def _stamp(verb: str, entry: Report) -> str:
    when = datetime.fromisoformat(entry["recorded"]).astimezone().strftime("%Y-%m-%d %H:%M")
    return (
        f"{verb} {when}"
        + (f" by {entry['by']}" if entry["by"] else "")
        + (f": {entry['note']}" if entry["note"] else "")
    )


def _line(entry: Report) -> Text:
    text = styled((entry["summary"], "" if entry["status"] == "in force" else "dim strike"))
    about = [count(entry["parts"], "entry", "entries") if entry["parts"] else "", entry["by"] and f"by {entry['by']}"]
    about += [entry["replaces"] and f"replaces {entry['replaces']}", entry["parent"] and f"part of {entry['parent']}"]
    text += styled((f" ({', '.join(filter(None, about))})" if any(about) else "", "dim"))
    text += styled((f"\n“{entry['note']}”", "italic")) if entry["note"] else ""
    if later := entry["undone_by"] or entry["replaced_by"]:
        text += styled(("\n" + _stamp(f"{entry['status']} in entry {later['entry']},", later), "yellow"))
    return text


def log(entries: list[Report]) -> None:
    rows = [(entry["entry"], entry["date"], _line(entry)) for entry in entries]
    draw(Grid((">Entry", "=Date", "What"), rows) if rows else "No entries match.")


def entry(report: Report) -> None:
    draw(
        styled((f"Entry {report['entry']}", "bold"), f", dated {report['date']}"),
        _line(report),
        styled((_stamp("Recorded", report | {"note": None}), "dim")),
        styled((f"Hash {report['hash']}", "dim")),
        "",
        Grid(
            (">Event", "=Type", "Data"),
            (
                (e["event"], e["type"], msgspec.json.format(msgspec.json.encode(e["data"]), indent=0).decode())
                for e in report["events"]
            ),
        ),
    )
    if report["children"]:
        draw("", heading("Under it"))
        log(report["children"])


def audit(report: Report) -> None:
    for label, style, findings in (("Error", "bold red", report["errors"]), ("Note", "yellow", report["notes"])):
        for finding in findings:
            where = ", ".join(f"{what} {finding[what]}" for what in ("entry", "bout", "event") if finding[what])
            say((label + (f" at {where}" if where else "") + ": ", style), finding["message"])
    checked, errors = report["checked"], len(report["errors"])
    say(
        (f"{count(errors, 'error')}", "bold red") if errors else ("No errors", "bold green"),
        f", {count(len(report['notes']), 'note')}. Checked {count(checked['entries'], 'entry', 'entries')} and ",
        f"{count(checked['events'], 'event')}; fought {count(checked['bouts'], 'bout')} again.",
    )
    if report["head_entry"]:
        say(
            f"The published head is entry {report['head_entry']}"
            + ("." if errors else ", and all up to it is as it was.")
        )
    say(("Head ", "dim"), report["head"])


def rebuilt(report: Report) -> None:
    state = "was missing, stale or wrong" if report["changed"] else "was already right"
    verb = "Dry run: folded" if report["dry_run"] else "Rebuilt from"
    say(f"{verb} {count(report['entries'], 'entry', 'entries')}. The cache {state}.")
