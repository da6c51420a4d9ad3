"""Files to and from the desk. No request names a path: a download is made in a scratch folder, an upload is bytes."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from campaign.parsing.values import printable
from campaign.transfer.columns.offers import Unsettled
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.reports import results_import_report, roster_import_report
from campaign.transfer.results.importing import import_bouts
from campaign.transfer.rosters.importing import import_boxers
from campaign.writing.placement import Stamp
from cli.dispatch.context import Context
from cli.dispatch.options import Writer
from cli.dispatch.registry import Output, Shown, commands
from cli.server.desk.drawn import drawn
from cli.server.desk.wording import FieldRefusal
from cli.server.http.bodies import Upload
from cli.server.pages import Reply, render
from cli.terminal.render import transfer
from events.refusal import Refusal

DOWNLOADS = {
    "backup.ringbook": "backup",
    "boxers.csv": "export boxers",
    "bouts.csv": "export bouts",
    "rankings.csv": "export rankings",
    "log.jsonl": "export log",
}
MOST_OFFERS = 6


def download(context: Context, name: str) -> bytes:
    with TemporaryDirectory(prefix="ringbook-") as folder:
        commands()[DOWNLOADS[name]].run(context, {"file": str(path := Path(folder) / name)})
        return path.read_bytes()


def upload(context: Context, asked: Upload, content: bytes) -> Reply:
    """Import a spreadsheet once that is confirmed. Until then, show how it would be read, or ask."""
    write = Writer(context, Stamp(by=context.author, dry_run=not asked.confirmed))
    reading = _reading(asked.reading)
    try:
        output = _import(write, asked.what, Source(printable(asked.name), content), reading)
    except Unsettled as unsettled:
        offers = [(offer, offer.reading._asdict()) for offer in unsettled.offers[:MOST_OFFERS]]
        return {"show": render("unsettled", {"unsettled": unsettled, "offers": offers, "reading": reading._asdict()})}
    except Refusal as refusal:
        raise FieldRefusal.of(refusal, commands()[f"import {asked.what}"].parameters.values(), {}) from None
    report: Any = output.report
    shown = {"report": report, "spans": drawn(output.draw, asked.columns), "reading": reading._asdict()}
    return {
        "show": render("imported", shown | {"version": context.league().view().version}),
        "written": asked.confirmed,
    }


def _reading(given: dict[str, Any]) -> Reading:
    try:
        return msgspec.convert(list(Reading(**given)), Reading, strict=False)
    except (TypeError, msgspec.ValidationError) as error:
        raise Refusal(f"The import's options cannot be read: {error}.") from None


def _import(write: Writer, what: str, source: Source, reading: Reading) -> Output:
    progress = write.context.progress
    if what == "boxers":
        roster = write.at_length(import_boxers, source, reading, progress)
        return Shown(roster_import_report(*roster), transfer.roster_imported)
    results = write.at_length(import_bouts, source, reading, progress=progress)
    return Shown(results_import_report(*results), transfer.results_imported)
