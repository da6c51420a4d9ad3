"""Commands on the log itself: reading it, correcting it and checking it."""

import sys
from typing import Annotated

import typer
from typer import Argument

from cli.dispatch.command import Output, Shown, command
from cli.dispatch.options import OneBoxer, OpenLeague, Viewing, Writer, Writing, WritingCorrection, day, flag, text

app = typer.Typer()

Entry = Annotated[str | None, Argument(help="An entry's number, or b12 for bout 12.", show_default=False)]
Cascade = Annotated[bool, flag("--cascade", "Also switch off whatever stands in the way.")]


@command(app, "log", 'log --boxer "Maya Torres" --kind train')
def log(
    view: Viewing,
    boxer: OneBoxer = None,
    kind: Annotated[str | None, text("K", "Only this kind: bout, train, title, undo, …")] = None,
    since: Annotated[str | None, text("DATE", "From this game date on.")] = None,
    until: Annotated[str | None, text("DATE", "Up to this game date.")] = None,
    last: Annotated[int | None, text("N", "Only the latest N.", min=1)] = None,
    parts: Annotated[bool, flag("--all", "Open imports and seasons into their entries.")] = False,
    entry: Annotated[str | None, text("N", "Open one entry, down to its dice.")] = None,
) -> Output:
    """Show what was entered, with the numbers that undo takes.

    The entries are in the order written, undone and replaced ones included.
    """
    from campaign.reports.ledger import log, log_entry
    from cli.terminal.render import ledger

    if entry is not None:
        return Shown(log_entry(view, entry), ledger.entry)
    lines = log(view, boxer, kind, day(since), day(until), parts=parts)
    return Shown(lines[-last:] if last else lines, ledger.log)


@command(app, "undo", 'undo b1 --because "entered twice"')
def undo(write: WritingCorrection, entry: Entry = None, cascade: Cascade = False) -> Output:
    """Take back an entry, however old; by default, the last command."""
    from campaign.corrections import undo
    from cli.terminal.render import writes

    if entry is None and not write.stamp.dry_run:
        entry = _confirm_latest(write)
    return Shown(write(undo, entry, cascade=cascade).report, writes.correction)


def _confirm_latest(write: Writer) -> str:
    """The latest command may have come from another terminal, and not be the one that this GM has in mind."""
    from campaign.corrections import latest_command
    from cli.terminal.render.terminal import say
    from events.refusal import Refusal, Replaced
    from projections.summary import summary_in

    view = write.league.view()
    latest = latest_command(view)
    may_ask = sys.stdin.isatty()
    if (latest.author or may_ask) and (latest.author or "") != (write.stamp.by or "").strip():
        by = f"by {latest.author}" if latest.author else "without an author's name"
        whose = f"Entry {latest.number} was made {by}: {summary_in(view.books.history_of([latest.number]), latest)}"
        if not may_ask:
            raise Refusal(f"{whose}.", f"Nothing was undone. `ringbook undo {latest.number}` takes it back.")
        say(whose, stderr=True)
        say("Undo it? [y/N]", stderr=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Refusal("Nothing was undone.", "`ringbook log` shows the numbers, and `ringbook undo N` takes one.")
        if view.log.is_replaced():  # and the number is now another entry's
            raise Replaced(view.log.path)
    return str(latest.number)


@command(app, "redo", "redo")
def redo(write: WritingCorrection, entry: Entry = None, cascade: Cascade = False) -> Output:
    """Bring back an entry; by default, the latest that was undone."""
    from campaign.corrections import redo
    from cli.terminal.render import writes

    return Shown(write(redo, entry, cascade=cascade).report, writes.correction)


@command(app, "audit", "audit 1")
def audit(
    league: OpenLeague,
    bout: Annotated[str | None, Argument(help="One bout; by default, everything.", show_default=False)] = None,
    head: Annotated[str | None, text("HASH", "Confirm that a head published earlier is in the chain.")] = None,
) -> Output:
    """Check the whole league, fighting each bout again from its dice.

    It also checks the hash chain and the cache.
    """
    from campaign.audit import audit_league
    from cli.terminal.render import audit
    from cli.terminal.render.progress import progress

    report = audit_league(league, bout, head, progress)
    return Shown(report, audit.findings, failed=bool(report["errors"]))


@command(app, "rebuild", "rebuild")
def rebuild(write: Writing) -> Output:
    """Make sheets, rankings and titles again from the log alone.

    It adds no entry.
    """
    from campaign.audit import rebuild
    from cli.terminal.render import audit

    return Shown(rebuild(write.league, dry_run=write.stamp.dry_run), audit.rebuilt)
