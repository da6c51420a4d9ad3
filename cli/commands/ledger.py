"""Commands on the log itself: reading it, correcting it and checking it."""

from typing import Annotated

import typer

from cli.commands import command
from cli.dispatch.access import Desk
from cli.dispatch.context import Context
from cli.dispatch.options import OneBoxer, OpenLeague, Viewing, Writing, WritingAmendment, WritingCorrection, day
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown
from cli.dispatch.writer import Writer

app = typer.Typer()

Entry = Annotated[str | None, argument("An entry's number, or b12 for bout 12.")]
Cascade = Annotated[bool, flag("--cascade", "Also take back the entries that stand in the way.", on_forms=False)]


@command(app, "log", 'log --boxer "Maya Torres" --kind train')
def log(
    view: Viewing,
    boxer: OneBoxer = None,
    kind: Annotated[str | None, text("K", "Only this kind: bout, train, title, undo, …")] = None,
    since: Annotated[str | None, text("DATE", "From this game date on.")] = None,
    until: Annotated[str | None, text("DATE", "Up to this game date.")] = None,
    find: Annotated[str | None, text("TEXT", "Only entries with all these words, notes and dates included.")] = None,
    last: Annotated[int | None, text("N", "Only the latest N.", least=1)] = None,
    parts: Annotated[bool, flag("--all", "List each entry within an import or a season.")] = False,
    entry: Annotated[str | None, text("N", "Show one entry in full, with its dice.")] = None,
) -> Output:
    """Show what was entered, with the numbers that undo takes.

    The entries are in the order written, undone and replaced ones included.
    """
    from campaign.reports.ledger import log, log_entry
    from cli.render import ledger

    if entry is not None:
        report = log_entry(view, entry)
        return Shown(report, ledger.entry, served=lambda listener: listener.entry(report, view))
    lines = log(view, boxer, kind, day(since), day(until), find, parts=parts)
    return Shown(lines[-last:] if last else lines, ledger.log)


@command(
    app,
    "amend",
    'amend b1 --date 2023-01-14 --because "it was the week before"',
    desk=Desk("Correct", page="row", previewed=True),
)
def amend(
    entry: Annotated[str, argument("An entry's number, or b12 for bout 12.")],
    write: WritingAmendment,
    changes: Annotated[list[str] | None, argument("What to change, as options.", "CHANGES", Kind.OPTIONS)] = None,
) -> Output | None:
    """Put an entry right, giving only what was wrong.

    It takes the options of the command that wrote the entry, such as --winner. That command's arguments are options
    under their names, such as --name.
    """
    from cli.dispatch import amending
    from cli.dispatch.fact_arguments import origin_of
    from cli.terminal.typer_adapter import values_of

    origin = origin_of(write.league.view(), entry)
    return amending.amend(
        write, origin, values_of(changes or (), amending.options_of(origin), typed_in=write.context.typed_in)
    )


@command(app, "undo", 'undo b1 --because "entered twice"', desk=Desk(page="row", previewed=True))
def undo(write: WritingCorrection, entry: Entry = None, cascade: Cascade = False) -> Output:
    """Take back an entry, however old; by default, the last command."""
    from campaign.corrections.undoing import undo
    from cli.render import writes

    if entry is None and not write.stamp.dry_run:
        entry = _latest_if_meant(write)
    return Shown(write(undo, entry, cascade=cascade).report, writes.correction)


def _latest_if_meant(write: Writer) -> str:
    """Return the latest command's entry. It may be someone else's, and not the one that this GM has in mind."""
    from campaign.corrections.targets import latest_command
    from events.refusal import Refusal, Replaced
    from projections.summary import summary_in

    view, confirm = write.league.view(), write.context.confirm
    latest = latest_command(view.history)
    if (latest.author or confirm) and (latest.author or "") != (write.stamp.by or "").strip():
        by = f"by {latest.author}" if latest.author else "without an author's name"
        whose = f"Entry {latest.number} was made {by}: {summary_in(view.history, latest)}"
        if not confirm:
            raise Refusal(f"{whose}.", f"Nothing was undone. `ringbook undo {latest.number}` takes it back.")
        if not confirm(whose, "Undo it?"):
            raise Refusal("Nothing was undone.", "`ringbook log` shows the numbers, and `ringbook undo N` takes one.")
        if view.log.is_replaced():  # and the number is now another entry's
            raise Replaced(view.log.path)
    return str(latest.number)


@command(app, "redo", "redo", desk=Desk(page="row", previewed=True))
def redo(write: WritingCorrection, entry: Entry = None, cascade: Cascade = False) -> Output:
    """Bring back an entry; by default, the latest that was undone."""
    from campaign.corrections.redoing import redo
    from cli.render import writes

    return Shown(write(redo, entry, cascade=cascade).report, writes.correction)


@command(app, "audit", "audit 1", desk=Desk(tool=True, waits=True))
def audit(
    context: Context,
    league: OpenLeague,
    bout: Annotated[str | None, argument("One bout; by default, everything.")] = None,
    head: Annotated[
        str | None,
        text("HASH", "Check that the league still holds a hash that you published earlier.", label="A published head"),
    ] = None,
) -> Output:
    """Check the whole league, fighting each bout again from its dice.

    It also checks the hash chain and the cache.
    """
    from campaign.audit import audit_league
    from cli.render import audit

    report = audit_league(league, bout, head, context.progress)
    return Shown(report, audit.findings, failed=bool(report["errors"]))


@command(app, "rebuild", "rebuild")
def rebuild(write: Writing) -> Output:
    """Make sheets, rankings and titles again from the log alone.

    It adds no entry.
    """
    from campaign.audit import rebuild
    from cli.render import audit

    return Shown(rebuild(write.league, dry_run=write.stamp.dry_run), audit.rebuilt)
