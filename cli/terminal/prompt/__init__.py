"""The live prompt, for both games: a thin front on a Table, from the keyboard or from a script."""

import sys
from collections.abc import Callable

import typer

from campaign.bouts.live.stored import Live, Overtaken
from campaign.bouts.live.table import AnyTable, seat
from campaign.bouts.opening import ReadyBout
from campaign.draft import Draft
from campaign.games import transcript
from campaign.games.host import Seating
from campaign.games.transcript import Transcript
from campaign.reports.writes import written
from cli.dispatch.options import Seats
from cli.dispatch.registry import Output, Shown
from cli.dispatch.writer import Writer
from cli.render import writes
from cli.render.terminal import say, warn
from cli.terminal.completion import program
from cli.terminal.prompt.piped import piped_lines, play_script
from events.refusal import Refusal
from events.values import Side
from projections.names import key, pick

MakeBout = Callable[[Draft, Transcript, tuple[str, str] | None], ReadyBout]


def play(
    write: Writer, seats: Seats, red: str | None, blue: str | None, make: MakeBout, has_terms: bool
) -> Output | None:
    at_keyboard, stamp = sys.stdin.isatty(), write.stamp
    names = None if red is None or blue is None else (red, blue)
    if seats.resume is not None and (red or has_terms or stamp.date or stamp.before or stamp.replaces):
        raise typer.BadParameter("a resumed bout keeps its corners, terms and date", param_hint="--resume")
    if seats.resume is None and not names and (at_keyboard or red):
        raise typer.BadParameter("name both corners, or a bout to --resume")
    seating, league, script = seating_for(seats), write.league, script_given()
    if seats.resume is None:
        live, warnings = Live.start(league, stamp, lambda draft: make(draft, script, names))
        for warning in warnings:
            warn(warning)
    else:
        live = Live.resume(league, stamp, seats.resume)
        _check_headers(live, script)
    return sit_through(write, live, seats, seating, lambda _: script)[1]


def seating_for(seats: Seats) -> Seating:
    auto, at_keyboard = frozenset(pick("corner", side, Side) for side in seats.auto), sys.stdin.isatty()
    return Seating(auto, asks=at_keyboard, typed_dice=at_keyboard and not seats.roll)


def script_given() -> Transcript:
    return transcript.read(() if sys.stdin.isatty() else piped_lines())


def sit_through(
    write: Writer, live: Live, seats: Seats, seating: Seating, script_for: Callable[[AnyTable], Transcript]
) -> tuple[AnyTable, Output | None]:
    """Play a bout from the keyboard or a script. Returns its table, and its result unless it was left unfinished."""
    accepted, is_ours = None, True
    try:
        table = seat(live, seating)
        if seating.asks:
            from cli.terminal.prompt.interactive import sit

            sit(table)
        else:
            play_script(table, script_for(table), against_ringbook=bool(seating.auto))
        accepted = table.accepted
    except Overtaken:
        is_ours = False  # it may be finished, undone or in another file, as the refusal says
        raise
    finally:
        if is_ours and not accepted and not write.stamp.dry_run:
            how = f"Bout {live.entry.bout} is saved, unfinished. To go on: {_resume(write, live, seats, seating.auto)}"
            say((how, "yellow"), stderr=not seating.asks, whole=True)
    if not accepted:
        return table, None
    return table, Shown(written(accepted, live.entry._replace(fact=accepted.entries[0].fact)), writes.written)


def _check_headers(live: Live, script: Transcript) -> None:
    """Refuse a script's headers that a resumed bout cannot take.

    A script for a resumed bout may name its corners again, and nothing else.
    """
    corners = {str(side): key(name) for side, name in live.names.items()}
    for header, (line, *_) in script.headers.items():
        if corners.get(header) != key(line.text):
            raise Refusal(f'Bout {live.entry.bout} has begun, and keeps its own "{header}".', line=line.number)


def _resume(write: Writer, live: Live, seats: Seats, auto: frozenset[Side]) -> str:
    game = write.context.name.split()[0]
    words = [program(write.context.path), game, f"play --resume {live.entry.bout}"]
    if seats.roll:
        words.append("--roll")
    return " ".join([*words, *(f"--auto {side}" for side in sorted(auto))])
