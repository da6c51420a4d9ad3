"""Commands that bring a league in, and take it out."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cli.commands import command, group
from cli.dispatch.context import Context
from cli.dispatch.options import Encoding, OpenLeague, Viewing, Writing, a_path
from cli.dispatch.parameters import Kind, Options, flag, text
from cli.dispatch.registry import Output, Shown
from events.refusal import Misuse
from events.words import option, words

if TYPE_CHECKING:
    from campaign.reports.files import CsvReport, LogFileReport, RestoredReport
    from campaign.transfer.columns.options import Reading
    from campaign.transfer.export import Rows
    from campaign.view import View
else:
    Reading = Any

app = typer.Typer()
imports = group(app, "import", "Bring in a spreadsheet, or an exported log.", "import boxers roster.csv")
exports = group(app, "export", "Write CSV files, or the whole log.", "export bouts bouts.csv")

Source = Annotated[str, a_path("CSV, TSV or xlsx; - for standard input.")]
Target = Annotated[str, a_path("The file to write; - for standard output.")]


def _reading(
    mapping: Annotated[
        list[str] | None,
        text("COLUMN=FIELD", "Read a column, by header or number, as a field or as ignore.", None, "--map"),
    ] = None,
    day_first: Annotated[bool | None, text("", "How to read 01/02/2024.", None, "--day-first/--month-first")] = None,
    sheet: Annotated[str | None, text("NAME", "Which sheet of a workbook.")] = None,
    encoding: Encoding = None,
    skip_bad: Annotated[
        bool, flag("--skip-bad", "Take the good rows, and list the bad.", label="Skip the bad rows")
    ] = False,
    no_header: Annotated[
        bool, flag("--no-header", "The first row is data; map the columns by number.", label="It has no header")
    ] = False,
    guess: Annotated[
        bool, flag("--guess", "Work out an unclear column from its cells, if only one meaning fits.")
    ] = False,
) -> Reading:
    from campaign.transfer.columns.options import Reading

    return Reading(mapping or (), encoding, sheet, day_first, skip_bad, no_header, guess)


ReadingOptions = Annotated[Reading, Options(_reading)]


@command(imports, "boxers", 'import boxers roster.csv --map "Peso=weight-kg"')
def import_boxers(file: Source, reading: ReadingOptions, write: Writing) -> Output:
    """Import a roster."""
    from campaign.transfer.columns.options import read_source
    from campaign.transfer.reports import roster_import_report
    from campaign.transfer.rosters.importing import import_boxers
    from cli.render import transfer
    from cli.terminal.import_questions import settled

    source = read_source(file)

    def attempt(options: Reading) -> Output:
        draft, imported = write.at_length(import_boxers, source, options, write.context.progress)
        return Shown(roster_import_report(draft, imported), transfer.roster_imported)

    return settled(attempt, reading, write, file)


@command(imports, "bouts", "import bouts results.csv --create-boxers")
def import_bouts(
    file: Source,
    reading: ReadingOptions,
    write: Writing,
    boxer: Annotated[
        str | None, text("NAME", "The file is this boxer's record.", kind=Kind.BOXER, label="Whose record it is")
    ] = None,
    create_boxers: Annotated[bool, flag("--create-boxers", "Register names that are not in the league.")] = False,
    date: Annotated[
        str | None,
        text("DATE", "The day of the rows that have none.", None, "--date", label="The day of rows without one"),
    ] = None,
    every_row: Annotated[
        bool,
        flag(
            "--every-row",
            "Each row is a bout, even if it repeats a pair and day.",
            label="Every row is a bout of its own",
        ),
    ] = False,
) -> Output:
    """Import results: a bout a row, or one boxer's record."""
    from campaign.transfer.columns.options import read_source
    from campaign.transfer.reports import results_import_report
    from campaign.transfer.results.importing import import_bouts
    from cli.render import transfer
    from cli.terminal.import_questions import settled

    source = read_source(file)

    def attempt(options: Reading) -> Output:
        draft, imported = write.at_length(import_bouts, source, options, progress=write.context.progress)
        return Shown(results_import_report(draft, imported), transfer.results_imported)

    reading = reading._replace(boxer=boxer, create_boxers=create_boxers, date=date, every_row=every_row)
    return settled(attempt, reading, write, file)


@command(imports, "log", "--league copy.ringbook import log league.jsonl")
def import_log(file: Annotated[str, a_path("From `export log`; - for standard input.")], write: Writing) -> Output:
    """Make the identical league, in a new file, from an exported log. It adds no entry."""
    from campaign.transfer.formats.text import opened
    from campaign.transfer.json_lines import import_log
    from cli.render import transfer

    with opened(file) as source, write.creating() as league:
        imported = import_log(
            league.log, source, 0 if file == "-" else os.fstat(source.fileno()).st_size, write.context.progress
        )
    report: RestoredReport = {**imported, "league": write.context.path, "dry_run": write.stamp.dry_run}
    return Shown(report, transfer.restored)


def _csv(view: "View", rows: "Rows", file: str) -> Output | None:
    from campaign.transfer.export import write_csv
    from cli.render import transfer

    report: CsvReport = {"file": file, "rows": write_csv(view, rows, file)}
    return None if file == "-" else Shown(report, transfer.csv_written)


def _target(context: Context, file: Target) -> str:
    if file == "-" and context.json:
        raise Misuse(words("the file and ", option("json"), " cannot both go to standard output"))
    return file


File = Annotated[str, Options(_target)]


@command(exports, "boxers", "export boxers boxers.csv")
def export_boxers(file: File, view: Viewing) -> Output | None:
    """Write every sheet as it stands, to CSV."""
    from campaign.transfer.export import boxers

    return _csv(view, boxers(view), file)


@command(exports, "bouts", "export bouts bouts.csv")
def export_bouts(file: File, view: Viewing) -> Output | None:
    """Write the finished d20 bouts, to CSV."""
    from campaign.transfer.export import bouts

    return _csv(view, bouts(view), file)


@command(exports, "rankings", "export rankings rankings.csv")
def export_rankings(file: File, view: Viewing) -> Output | None:
    """Write the rankings, to CSV."""
    from campaign.transfer.export import ranked

    return _csv(view, ranked(view), file)


@command(exports, "log", "export log league.jsonl")
def export_log(
    context: Context,
    file: File,
    league: OpenLeague,
    as_known: Annotated[str | None, text("ENTRY", "Only up to this entry.", on_forms=False)] = None,
) -> Output | None:
    """Write the whole log as JSON Lines, one event a line."""
    from campaign.transfer.json_lines import export_log, not_continued
    from cli.render import transfer
    from events.disk import replacing

    view = league.view(as_known=as_known)
    with replacing(file, league.log.path, lambda old: not_continued(view, old)) as target:
        copied = export_log(view, target, context.progress)
    report: LogFileReport = {**copied, "file": file}
    return None if file == "-" else Shown(report, transfer.log_written)


@command(app, "backup", "backup friday.ringbook")
def backup(file: Annotated[str, a_path("A new file.")], league: OpenLeague) -> Output:
    """Copy the league safely, even while another command writes."""
    from campaign.league import League
    from cli.render import transfer

    league.log.backup(Path(file))
    with League.open(file) as copy:
        head = copy.log.head()
    report: LogFileReport = {"file": file, "entries": head.number, "events": head.last_event, "head": head.hash}
    return Shown(report, transfer.log_written)


@command(app, "publish", "publish site --hide sheets --hide notes")
def publish(
    context: Context,
    folder: Annotated[str, a_path("Where the site goes.", metavar="DIR")],
    view: Viewing,
    hide: Annotated[
        list[str] | None, text("sheets|stories|notes|nothing", "Keep this from the players from now on; repeatable.")
    ] = None,
    url: Annotated[
        str | None, text("PUBLIC", "Where the site is served, for feeds and shared links; remembered.", None, "--url")
    ] = None,
) -> Output:
    """Write the league as a static website."""
    from cli.site import announcing, publish

    return Shown(publish(view, Path(folder), hide or (), url, context.progress, context.author), announcing.published)
