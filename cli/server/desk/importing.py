"""An import as a conversation. The page sends the file again with each answer, and is drawn again from the reply."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from campaign.parsing.values import printable
from campaign.transfer.columns.headers import IGNORE, HeaderMatcher
from campaign.transfer.columns.options import NameAnswer, Reading, Source
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.columns.strangers import Stranger, UnknownNames
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.reports import results_import_report, roster_import_report
from campaign.transfer.results.importing import import_bouts
from campaign.transfer.rosters.importing import import_boxers
from campaign.transfer.survey import Holds, survey
from campaign.writing.placement import Stamp
from cli.dispatch.registry import commands
from cli.dispatch.writer import Writer
from cli.server.desk.context import ServedContext
from cli.server.desk.labels import Asked, for_a_page
from cli.server.desk.previews import Preview, confirm, receipt_for
from cli.server.http.bodies import Upload
from cli.server.http.errors import Denied
from cli.server.pages import Reply, render
from events.facts import BoutRecorded, BoxerRegistered
from events.refusal import Refusal, Unavailable
from projections.names import key
from projections.summary import summary

MOST_OFFERS = 6
FIRST_ROWS = 5
SKIP, IS = "skip", "is "  # how a page says who a name is. Any other answer means a new boxer


class ColumnAsked(NamedTuple):
    """A column, and the list from which its meaning is chosen."""

    header: str
    cells: list[str]
    options: dict[str, str]  # labels by mapping. The empty one leaves it to its header
    chosen: str


def upload(context: ServedContext, asked: Upload, content: bytes) -> Reply:
    """Import a spreadsheet once its preview is confirmed. Until then, show how it would be read, or ask."""
    reading, source = _reading(asked), Source(printable(asked.name), content)
    holds, sheet, sheets = survey(source, reading, asked.what)
    if holds == "boxers":
        reading = reading._replace(date=None, boxer=None, every_row=False, create_boxers=False)
    fields = Asked(list(commands()[f"import {holds}"].parameters.values()))

    def conversation(
        report: Mapping[str, Any] | None = None, strangers: list[Stranger] | None = None, **more: object
    ) -> Reply:
        shown = {
            "holds": holds,
            "sheets": sheets,
            "rows": sheet.grid.rows[: FIRST_ROWS + 1] if sheet else [],
            "columns": _columns(sheet, reading, report) if sheet else [],
            "reading": _sent(reading),
            "answered": msgspec.to_builtins(asked.names),
            "strangers": strangers or [],
            "boxers": sorted((each.name for each in context.league().book().boxers.values()), key=key),
            "fields": fields,
            "report": report,
        }
        return {"part": render("importing", shown | more)}

    def preview() -> Preview:
        version = context.league().view().version
        report = _import(context, holds, source, reading, dry_run=True)
        receipt = receipt_for(version, report)
        shown = conversation(report, receipt=receipt, afresh=asked.confirmed, first=_first_entries(context))
        return Preview(shown, receipt)

    def write() -> Reply:
        report = _import(context, holds, source, reading, dry_run=False)
        version = context.league().view().version
        shown = {"report": report, "version": version, "fields": fields, "holds": holds}
        return {"part": render("imported", shown), "written": True, "version": version}

    try:
        return (
            confirm(context, asked.previewed or asked.version, preview, write) if asked.confirmed else preview().reply
        )
    except UnknownNames as unknown:
        return conversation(None, unknown.strangers, unknown=unknown)
    except Unsettled as unsettled:
        offers = [(offer, _sent(offer.reading)) for offer in unsettled.offers[:MOST_OFFERS]]
        return conversation(
            refusal=unsettled, advice=for_a_page(unsettled.advice, fields), offers=offers, need=unsettled.need
        )
    except (Denied, Unavailable):  # nothing is wrong with the file
        raise
    except Refusal as refusal:
        return conversation(refusal=refusal, advice=for_a_page(refusal.way_out, fields))


def _reading(asked: Upload) -> Reading:
    answers = [
        NameAnswer(each.name, each.answer.removeprefix(IS) if each.answer.startswith(IS) else None, each.answer == SKIP)
        for each in asked.names
    ]
    try:
        return msgspec.convert(list(Reading(**asked.reading)), Reading, strict=False)._replace(answers=answers)
    except (TypeError, msgspec.ValidationError) as error:
        raise Refusal(f"The import's options cannot be read: {error}.") from None


def _sent(reading: Reading) -> dict[str, object]:
    """Return a reading as a page sends it. The answers about names go beside it."""
    return {name: value for name, value in reading._asdict().items() if name != "answers"}


def _import(context: ServedContext, holds: Holds, source: Source, reading: Reading, *, dry_run: bool) -> Any:
    write = Writer(context, Stamp(by=context.author, dry_run=dry_run))
    if holds == "boxers":
        return roster_import_report(*write.at_length(import_boxers, source, reading, context.progress))
    return results_import_report(*write.at_length(import_bouts, source, reading, progress=context.progress))


def _columns(sheet: Spreadsheet, reading: Reading, report: Mapping[str, Any] | None) -> list[ColumnAsked]:
    """Return each column that holds something. With a report, a header's meaning is the one that was really used."""
    mapped = {}
    with suppress(Refusal):  # the conversation says why
        headers = [column.header for column in sheet.columns]
        mapped = {
            each.number: each for each in HeaderMatcher(sheet.shape, reading.mapping).columns(headers) if each.mapping
        }
    used = {each["number"]: each["field"] for each in report["columns"]} if report else {}
    columns = []
    for column in sheet.columns:
        if not (cells := list(filter(None, sheet.top(column)))[:3]):
            continue
        address, own = sheet.address(column), mapped.get(column.number)
        usual = None if own else used.get(column.number, column.field)
        options = {"": _called(usual) if usual else "Not recognized", f"{address}={IGNORE}": "Leave it out"}
        options |= {f"{address}={field}": _called(field) for field in sheet.shape.fields}
        chosen = f"{address}={own.field or IGNORE}" if own else ""
        columns.append(ColumnAsked(column.header or f"Column {column.number}", cells, options, chosen))
    return columns


def _called(field: str) -> str:
    special = {
        "red": "First boxer",
        "blue": "Second boxer",
        "pair": "Both boxers",
        "ring-iq": "Ring IQ",
    }
    return special.get(field) or field.replace("-", " ").capitalize().replace(" xp", " XP")


def _first_entries(context: ServedContext) -> list[str]:
    """Return the first bouts that a preview would write, or else its first boxers."""
    assert context.draft
    entries, names = context.draft.entries, context.draft.book.names()
    if bouts := [each for each in entries if isinstance(each.fact, BoutRecorded)]:
        return [f"{each.date}. {summary(each, names)}" for each in bouts[:FIRST_ROWS]]
    return [summary(each, names) for each in entries if isinstance(each.fact, BoxerRegistered)][:FIRST_ROWS]
