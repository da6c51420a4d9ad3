"""The live prompt, for both games."""

import io
import sys
from collections.abc import Callable, Iterator
from itertools import count

import typer

from campaign.bouts.booking import ReadyBout
from campaign.bouts.live import Live
from campaign.draft import Draft
from campaign.exchange.files import LARGEST_TRANSCRIPT, unicode_encoding
from campaign.exchange.limits import MEGABYTE
from campaign.games import transcript
from campaign.reports.ledger import written
from cli.command import Shown
from cli.completion import league_path, program
from cli.options import Seats, Writer
from cli.prompt.hosts import host_for
from cli.prompt.session import Session
from cli.render.terminal import say, warn
from events.refusal import Refusal
from events.values import Side
from projections.names import key, pick

Booker = Callable[[Draft, transcript.Transcript, tuple[str, str] | None], ReadyBout]


def play(write: Writer, seats: Seats, red: str | None, blue: str | None, book: Booker, has_terms: bool) -> Shown | None:
    at_keyboard = sys.stdin.isatty()
    names = None if red is None or blue is None else (red, blue)
    if seats.resume is not None and (
        red or has_terms or write.stamp.date or write.stamp.before or write.stamp.replaces
    ):
        raise typer.BadParameter("a resumed bout keeps its corners, terms and date", param_hint="--resume")
    if seats.resume is None and not names and (at_keyboard or red):
        raise typer.BadParameter("name both corners, or a bout to --resume")
    auto = {pick("corner", side, Side) for side in seats.auto}
    league = write.league
    script = transcript.read(()) if at_keyboard else transcript.read(_piped_lines())
    if seats.resume is not None:
        live = Live.resume(league, write.stamp, seats.resume)
        for header, (line, *_) in script.headers.items():
            if header not in live.names or key(line.text) != key(live.names[Side(header)]):
                raise Refusal(f'Bout {live.entry.bout} has begun, and keeps its own "{header}".', line=line.number)
    else:
        live, warnings = Live.start(league, write.stamp, lambda draft: book(draft, script, names))
        for warning in warnings:
            warn(warning)

    session, accepted = Session(live, host_for(live, auto)), None
    try:
        if session.at_keyboard(seats.roll) if at_keyboard else session.from_lines(script):
            accepted = live.accept()
    finally:
        if not accepted and not write.stamp.dry_run:
            game, path = write.ctx.command_path.split()[-2], league_path(write.ctx)
            resume = f"{program(path)} {game} play --resume {live.entry.bout}" + " --roll" * seats.roll
            resume += "".join(f" --auto {side}" for side in sorted(auto))
            say(
                (f"Bout {live.entry.bout} is saved, unfinished. To go on: {resume}", "yellow"),
                stderr=not at_keyboard,
                whole=True,
            )
    return (
        Shown(written(accepted, live.entry._replace(fact=accepted.entries[0].fact)), "ledger.written")
        if accepted
        else None
    )


def _piped_lines() -> Iterator[str]:
    """A line at a time, as they come, with any line ends and any Unicode encoding."""
    piped = sys.stdin.buffer
    start = piped.peek(200) if isinstance(piped, io.BufferedReader) else b""
    text = io.TextIOWrapper(piped, unicode_encoding(start), errors="surrogateescape")
    for number in count(1):
        line = text.readline(LARGEST_TRANSCRIPT + 1)
        if len(line) > LARGEST_TRANSCRIPT:
            raise Refusal(f"The line is longer than the limit of {LARGEST_TRANSCRIPT // MEGABYTE} MB.", line=number)
        if not line:
            return
        yield line
