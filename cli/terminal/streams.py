"""The standard streams, made to behave alike however and wherever ringbook was started."""

import errno
import io
import os
import sys
from pathlib import Path

from events import system

_MODES = {"stdin": "r", "stdout": "w", "stderr": "w"}


def prepare() -> None:
    """Set up the standard streams.

    A closed stream is an empty one, and a terminal without UTF-8 gets "?", not a traceback.
    """
    for name, mode in _MODES.items():
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (it lasts as long as the program)
        if system.WINDOWS and _is_redirected(getattr(sys, name)):
            setattr(sys, name, _in_utf8(getattr(sys, name), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    columns = os.environ.get("COLUMNS", "")
    if not (columns.isascii() and columns.isdigit() and 0 < len(columns.lstrip("0")) <= 4):
        os.environ.pop("COLUMNS", None)  # some shells say 0 when they do not know, and Rich would believe it


def is_closed_pipe(error: OSError) -> bool:
    """Return whether the reader of standard output has gone, as `head` and `more` do.

    Windows calls that a bad argument.
    """
    if system.WINDOWS and error.errno == errno.EINVAL:
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _is_redirected(stream: io.TextIOWrapper) -> bool:
    """Return whether a stream is a file or a pipe.

    On Windows a console has a class of its own, unless Python has been told otherwise.
    """
    raw = getattr(stream.buffer, "raw", stream.buffer)
    return isinstance(raw, io.FileIO) and not os.environ.get("PYTHONLEGACYWINDOWSSTDIO")


class _NoTerminal(io.FileIO):
    def isatty(self) -> bool:
        return False  # Windows says that NUL is one, and ringbook would ask it questions


def _in_utf8(stream: io.TextIOWrapper, mode: str) -> io.TextIOWrapper:
    """Make a redirected stream UTF-8.

    Windows would use a code page, which has no bars or arrows, and only some names.
    """
    file = _NoTerminal(stream.fileno(), mode, closefd=False)
    chosen = stream.encoding if os.environ.get("PYTHONIOENCODING") else None
    if mode == "r":  # PowerShell may begin with a byte order mark
        return io.TextIOWrapper(io.BufferedReader(file), chosen or "utf-8-sig", errors="replace")
    return io.TextIOWrapper(io.BufferedWriter(file), chosen or "utf-8", line_buffering=stream.line_buffering)
