"""A table driven by a script, which is asked nothing."""

import io
import sys
from collections.abc import Iterator
from itertools import count

from campaign.bouts.live.table import AnyTable
from campaign.games.host import Wanted
from campaign.games.transcript import Transcript, at_line, split_comment
from campaign.transfer.formats.limits import MEGABYTE
from campaign.transfer.formats.text import LARGEST_TRANSCRIPT, unicode_encoding
from cli.render.terminal import warn
from cli.terminal.prompt.showing import COMMANDS, QUIT, look, say_and_tell, tell
from events.refusal import Refusal


def play_script(table: AnyTable, script: Transcript, *, against_ringbook: bool) -> None:
    tell(table.state.news)
    for number, text in script.lines:
        state = table.state
        assert state.waiting
        with at_line(number):
            command = split_comment(text)[0].lower()
            if command in QUIT:
                return
            if against_ringbook and state.waiting.what is Wanted.ACCEPTANCE and _is_a_move(command):
                # A script cannot know when ringbook's own moves will end the bout.
                warn(f"The bout was over before line {number}, so the rest is not read.")
                break
            if look(table, command, state.waiting.choices):
                continue
            say_and_tell(table, text)
        if table.accepted:
            return
    tell(table.end_of_lines().news)


def _is_a_move(command: str) -> bool:
    return bool(command) and command.split()[0] not in (*COMMANDS, "accept")


def piped_lines() -> Iterator[str]:
    """Yield a line at a time, as they come, with any line ends and any Unicode encoding."""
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
