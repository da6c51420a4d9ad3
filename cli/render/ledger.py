"""The log, and one entry of it."""

from datetime import datetime

import msgspec
from rich.text import Text

from campaign.reports.ledger import EntryReport, LogLine, Signature
from cli.render.grid import Grid
from cli.render.terminal import count, draw, heading, styled


def log(lines: list[LogLine]) -> None:
    rows = [(line["entry"], line["date"], _what(line)) for line in lines]
    draw(Grid((">Entry", "=Date", "What"), rows) if rows else "No entries match.")


def entry(report: EntryReport) -> None:
    events = [(event["event"], event["type"], _one_line(event["data"])) for event in report["events"]]
    draw(
        styled((f"Entry {report['entry']}", "bold"), f", dated {report['date']}"),
        _what(report),
        styled((f"Recorded {_when_and_who(report)}", "dim")),
        styled((f"Hash {report['hash']}", "dim")),
        "",
        Grid((">Event", "=Type", "Data"), events),
    )
    if report["children"]:
        draw("", heading("Under it"))
        log(report["children"])


def _what(line: LogLine) -> Text:
    """Return an entry's summary, struck out if it is no longer in force, with its note and its fate under it."""
    text = styled((line["summary"], "" if line["status"] == "in force" else "dim strike"))
    if asides := _asides(line):
        text += styled((f" ({', '.join(asides)})", "dim"))
    if line["note"]:
        text += styled((f"\n“{line['note']}”", "italic"))
    if line["because"]:
        text += styled((f"\nBecause: {line['because']}", "italic"))
    if later := line["undone_by"] or line["replaced_by"]:
        fate = f"{line['status']} in entry {later['entry']}, {_when_and_who(later)}"
        if said := "; ".join(filter(None, (later["because"], later["note"]))):
            fate += f": {said}"
        text += styled((f"\n{fate}", "yellow"))
    return text


def _asides(line: LogLine) -> list[str]:
    asides = []
    if line["parts"]:
        asides.append(count(line["parts"], "entry", "entries"))
    if line["by"]:
        asides.append(f"by {line['by']}")
    if line["replaces"]:
        asides.append(f"replaces {line['replaces']}")
    if line["parent"]:
        asides.append(f"part of {line['parent']}")
    return asides


def _when_and_who(signature: Signature) -> str:
    when = datetime.fromisoformat(signature["recorded"]).astimezone().strftime("%Y-%m-%d %H:%M")
    return f"{when} by {signature['by']}" if signature["by"] else when


def _one_line(data: object) -> str:
    return msgspec.json.format(msgspec.json.encode(data), indent=0).decode()
