"""`ringbook bout`: recording, playing, reading and mending bouts."""

from functools import partial
from typing import Annotated

import typer

from cli.commands import command, group
from cli.dispatch.access import Desk
from cli.dispatch.options import (
    BlueBoxer,
    BoutNumber,
    Decided,
    Encoding,
    OneBoxer,
    RedBoxer,
    Resheet,
    RolledTerms,
    Seating,
    Terms,
    TranscriptFile,
    Unfinished,
    Viewing,
    WritingCorrection,
    WritingFact,
)
from cli.dispatch.parameters import Kind, argument, flag, text
from cli.dispatch.registry import Output, Shown

app = typer.Typer()
bout = group(app, "bout", "Record, play, replay and mend bouts.", "bout replay 1")

Corner = Annotated[str | None, argument("A boxer's name.", kind=Kind.BOXER)]


@command(bout, "record", "bout record tonight.bout --format amateur")
def record(
    file: TranscriptFile,
    booking: RolledTerms,
    write: WritingFact,
    unfinished: Unfinished = False,
    encoding: Encoding = None,
) -> Output:
    """Record a bout from its transcript, roll by roll."""
    from campaign.bouts.record import record_bout
    from campaign.transfer.formats.text import read_transcript

    return write(record_bout, read_transcript(file, encoding), booking, unfinished=unfinished)


@command(
    bout,
    "sim",
    'bout sim "Maya Torres" "Eddie Dahl" --seed 7',
    desk=Desk("Let ringbook fight a bout", fights_on="card"),
)
def sim(red: RedBoxer, blue: BlueBoxer, booking: RolledTerms, write: WritingFact) -> Output:
    """Let ringbook pick the moves and roll the dice."""
    from campaign.bouts.record import simulate_bout

    return write(simulate_bout, red, blue, booking)


@command(bout, "play", 'bout play "Maya Torres" "Eddie Dahl" --auto blue', json=False, kept_off="It needs a prompt.")
def play(
    seats: Seating, booking: RolledTerms, write: WritingFact, red: Corner = None, blue: Corner = None
) -> Output | None:
    """Run a bout live, at the table. Every line is saved as it is accepted.

    At a terminal, one name finds that boxer's booking for today.
    """
    from campaign.bouts.record import ready_transcript
    from campaign.bouts.terms import AS_USUAL
    from campaign.schedule.cards import booked_on
    from cli.terminal.prompt import play

    if red and not blue and not seats.resume and write.context.confirm:
        red, blue, card = booked_on(write.league.book(), red, write.stamp.date or write.league.view().today)
        booking = booking._replace(card=booking.card or card)
    return play(
        write,
        seats,
        red,
        blue,
        lambda draft, script, names: ready_transcript(draft, script, booking, names),
        booking != AS_USUAL,
    )


@command(
    bout,
    "result",
    'bout result "Maya Torres" "Eddie Dahl" --winner "Maya Torres" --method tko --round 3',
    desk=Desk("Enter a result", unfolded=["title"], fights_on="card"),
)
def result(
    red: RedBoxer,
    blue: BlueBoxer,
    booking: Terms,
    write: WritingFact,
    outcome: Decided,
    round: Annotated[int | None, text("N", "The round that it ended in.")] = None,
) -> Output:
    """Record a result alone, with no rolls kept."""
    from campaign.bouts.bare_result import record_result

    return write(record_result, red, blue, booking, round=round, **outcome.checked(write))


@command(
    bout,
    "overturn",
    'bout overturn 12 --no-contest --because "a failed drug test"',
    desk=Desk(page="bout", unfolded=["because"]),
)
def overturn(number: BoutNumber, outcome: Decided, write: WritingFact) -> Output:
    """Give a bout another official result, from today on. For a mistake in the book, amend it instead."""
    from campaign.bouts.overturn import overturn

    return write(overturn, number, **outcome.checked(write))


@command(bout, "list", 'bout list --boxer "Maya Torres"')
def list_all(
    view: Viewing,
    boxer: OneBoxer = None,
    unfinished: Annotated[bool, flag("--unfinished", "Only the bouts that have not ended.")] = False,
) -> Output:
    """List the bouts, oldest first."""
    from campaign.reports.bout_lines import bout_list
    from cli.render import bouts

    return Shown(bout_list(view, boxer, unfinished=unfinished), bouts.listed)


@command(bout, "show", "bout show 1")
def show(number: BoutNumber, view: Viewing) -> Output:
    """Show a bout's result, cards and punch statistics."""
    from campaign.reports.bouts import bout_show
    from cli.render import bouts

    report = bout_show(view, number)
    return Shown(report, bouts.shown, served=lambda listener: listener.bout(report))


@command(bout, "replay", "bout replay 1 --round 1")
def replay(
    number: BoutNumber,
    view: Viewing,
    round: Annotated[int | None, text("N", "Only this round.")] = None,
    step: Annotated[bool, flag("--step", "Wait for Enter after each exchange.")] = False,
) -> Output:
    """Replay a bout as a ringside report, with every sum shown."""
    from campaign.reports.bouts import bout_replay
    from cli.render import replay

    report = bout_replay(view, number, round)
    return Shown(report, replay.step_by_step if step else replay.whole, served=lambda listener: listener.bout(report))


@command(bout, "recap", "bout recap 1 --round 1", desk=Desk(page="bout", tool=True, template="recap"))
def recap(
    number: BoutNumber, view: Viewing, round: Annotated[int | None, text("N", "Only this round.")] = None
) -> Output:
    """Tell a bout in plain text for a chat, with only what the public may see."""
    from campaign.reports.recap import bout_recap
    from cli.render import players

    recap_of = partial(bout_recap, view, number, round)  # a server may hide more than a read-only league could store
    return Shown(recap_of(), players.recap, served=lambda listener: recap_of(also_hidden=listener.hidden))


@command(bout, "export", "bout export 1")
def export(number: BoutNumber, view: Viewing) -> Output:
    """Print a bout's transcript."""
    from campaign.reports.bouts import bout_transcript
    from cli.render import bouts

    report = bout_transcript(view, number)
    return Shown(report, bouts.transcript, served=lambda listener: listener.transcript(report, view))


@command(bout, "edit", 'bout edit 1 --because "the die was a 13"', kept_off="It needs an editor.")
def edit(
    number: BoutNumber, write: WritingCorrection, unfinished: Unfinished = False, resheet: Resheet = False
) -> Output:
    """Mend a bout's transcript in $EDITOR. The bout keeps its number and place."""
    from cli.terminal.editor import edit_bout

    return edit_bout(write, number, unfinished=unfinished, resheet=resheet)
