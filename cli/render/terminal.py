"""The terminal itself: where text goes, how users' text is kept harmless, and the pieces that all reports use."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from rich.text import Text

from campaign.parsing.values import printable
from events import system
from events.refusal import Refusal
from events.values import Record

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

    from campaign.reports.sheets import RecordReport

CORNER: dict[str, str] = {"red": "bold red", "blue": "bold blue"}
GOLD = "bold yellow"
PIPE_WIDTH = 400  # where nobody is looking, a line that stays whole is worth more than one that fits
_IN_OLD_FONTS = str.maketrans("★", "*")  # all else that ringbook draws with is in a legacy console's fonts
_collected: ContextVar[list[RenderableType] | None] = ContextVar("collected", default=None)

Piece = str | Text | tuple[object, str]  # words, words that have their styles, or a value and a style for it


def plain_console(*, stderr: bool = False) -> Console:
    """Return a console that prints strings as they are.

    Nothing in a string is markup, an emoji code or a terminal command: styles come only from Text objects.
    """
    from rich.console import Console  # only now, since a command that prints JSON names its renderer too

    at_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        width=None if at_terminal or "COLUMNS" in os.environ else PIPE_WIDTH,
        legacy_windows=at_terminal and _is_legacy_console(),  # Rich would take a pipe on Windows for one
    )


def _is_legacy_console() -> bool:
    """Return whether this is a Windows console that prints escape codes as they are.

    Rich colours it by system calls.
    """
    from rich.console import detect_legacy_windows

    return system.WINDOWS and detect_legacy_windows()


@contextmanager
def collecting() -> Iterator[list[RenderableType]]:
    """Yield a list that gets whatever this thread draws or says, in place of the terminal."""
    collected: list[RenderableType] = []
    before = _collected.set(collected)
    try:
        yield collected
    finally:
        _collected.reset(before)


def styled(*pieces: Piece) -> Text:
    text = Text()
    for piece in pieces:
        if isinstance(piece, Text):
            text.append_text(piece)
        else:
            words, style = piece if isinstance(piece, tuple) else (piece, None)
            text.append(printable(str(words)), style)
    return text


def say(*pieces: Piece, stderr: bool = False, whole: bool = False) -> None:
    """Print one line. `whole` leaves wrapping to the terminal, for what a GM may want to copy."""
    text = styled(*pieces)
    if (collected := _collected.get()) is not None:
        collected.append(text)
        return
    console = plain_console(stderr=stderr)
    if console.legacy_windows and not whole:
        text.plain = text.plain.translate(_IN_OLD_FONTS)
    console.print(text, soft_wrap=whole or not console.is_terminal)


def draw(*renderables: RenderableType) -> None:
    if (collected := _collected.get()) is not None:
        collected += renderables
        return
    console = plain_console()
    with console.capture() as drawn:
        for renderable in renderables:
            console.print(renderable, crop=False)
    lines = [line.rstrip(" ") for line in drawn.get().splitlines()]
    if console.legacy_windows:
        for line in lines:
            console.print(Text.from_ansi(line.translate(_IN_OLD_FONTS)), soft_wrap=True)
    else:
        sys.stdout.write("".join(line + "\n" for line in lines))
    sys.stdout.flush()


def draw_sections(sections: Iterable[tuple[str, RenderableType]], otherwise: str) -> None:
    """Draw each section under its heading, with an empty line between them. `otherwise` is for when there is none."""
    parts: list[RenderableType] = []
    for title, body in sections:
        if parts:
            parts.append("")
        parts += [heading(title), body]
    draw(*(parts or [otherwise]))


def warn(warning: str) -> None:
    say(("Warning: ", "yellow"), warning, stderr=True)


def refuse(refusal: Refusal) -> None:
    say(("Error: ", "bold red"), str(refusal), stderr=True)
    if refusal.details:
        say("\n".join(f"  {detail}" for detail in refusal.details), stderr=True)
    if refusal.hint:
        say((refusal.hint, "cyan"), stderr=True)


def heading(words: str) -> Text:
    return styled((words, "bold"))


def stars(titles: Iterable[str]) -> Piece:
    """Return a star for each title, where there is no room to name them."""
    return "".join(" ★" for _ in titles), GOLD


def belts(titles: Iterable[str]) -> Piece:
    return "".join(f" ★ {title}" for title in titles), GOLD


def bar(value: float, most: float, width: int, style: str | None = None) -> Text:
    """Return a gauge's bar. Without a style it is coloured by how much is left."""
    share = value / most if most else 0
    filled = min(width, round(share * width))
    if value > 0:
        filled = max(1, filled)  # so that a little is told from none
    return styled(("█" * filled, style or _colour_of(share)), ("░" * (width - filled), "dim"))


def _colour_of(share: float) -> str:
    if share > 0.5:
        return "green"
    if share > 0.25:
        return "yellow"
    return "red"


def pips(value: int, most: int, style: str = "cyan") -> Text:
    return styled(("●" * value, style), ("○" * (most - value), "dim"))


def record(counts: RecordReport) -> str:
    return str(Record(**counts))


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Return a count with its noun, such as "1 bout" or "1,200 bouts"."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"
