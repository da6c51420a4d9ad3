"""Files to and from the desk. No request names a path: a download is made in a scratch folder, an upload is bytes."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from campaign.parsing.values import printable
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.reports import results_import_report, roster_import_report
from campaign.transfer.results.importing import import_bouts
from campaign.transfer.rosters.importing import import_boxers
from campaign.writing.placement import Stamp
from cli.dispatch.context import Context
from cli.dispatch.registry import Output, Shown, commands
from cli.dispatch.writer import Writer
from cli.render import transfer
from cli.server.desk.context import ServedContext
from cli.server.desk.labels import FieldRefusal
from cli.server.desk.previews import Preview, confirm, receipt_for
from cli.server.desk.terminal_output import drawn
from cli.server.http.bodies import Upload
from cli.server.pages import Reply, render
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


def upload(context: ServedContext, asked: Upload, content: bytes) -> Reply:
    """Import a spreadsheet once its preview is confirmed. Until then, show how it would be read, or ask."""
    reading, source = _reading(asked.reading), Source(printable(asked.name), content)

    def run(*, dry_run: bool) -> tuple[Any, dict[str, object]]:
        output = _import(Writer(context, Stamp(by=context.author, dry_run=dry_run)), asked.what, source, reading)
        return output.report, {"report": output.report, "spans": drawn(output.draw, asked.columns)}

    def preview() -> Preview:
        version = context.league().view().version
        report, shown = run(dry_run=True)
        receipt = receipt_for(version, report)
        shown |= {"reading": reading._asdict(), "receipt": receipt, "afresh": asked.confirmed}
        return Preview({"show": render("imported", shown)}, receipt)

    def write() -> Reply:
        _, shown = run(dry_run=False)
        version = context.league().view().version
        shown |= {"version": version, "afresh": False}
        return {"show": render("imported", shown), "written": True, "version": version}

    try:
        return (
            confirm(context, asked.previewed or asked.version, preview, write) if asked.confirmed else preview().reply
        )
    except Unsettled as unsettled:
        offers = [(offer, offer.reading._asdict()) for offer in unsettled.offers[:MOST_OFFERS]]
        return {"show": render("unsettled", {"unsettled": unsettled, "offers": offers, "reading": reading._asdict()})}
    except Refusal as refusal:
        raise FieldRefusal.of(refusal, commands()[f"import {asked.what}"].parameters.values(), {}) from None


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
