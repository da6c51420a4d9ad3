"""Quoting a hint's command, so that it can be pasted: into a POSIX shell, or on Windows into cmd and PowerShell alike.

Those two agree on double quotes, except around a few characters. A word with one of those gets `--%` before it, after
which PowerShell reads the line as cmd does. PowerShell drops that mark, and when cmd passes it on, ringbook does.
"""

import re
import shlex
from collections.abc import Iterable

from events import system

AS_CMD_READS_IT = "--%"

_BARE = re.compile(r"-[a-z-]*|[\w./\\][\w./\\:=+-]*")
_LIVE_IN_POSIX_QUOTES = re.compile(r'["$`\\!]')
_LIVE_IN_POWERSHELL_QUOTES = re.compile(r'["“”„$`]|\\$|^$')
_VARIABLE = re.compile(r"%(\w+)(?=[^%]*%)")


def join(words: Iterable[str]) -> str:
    """With quotes only where they are needed."""
    if not system.WINDOWS:
        return shlex.join(words)
    return " ".join(word if _BARE.fullmatch(word) else _for_windows(word) for word in words)


def quoted(word: str) -> str:
    """In double quotes where those will do, as the manual writes a name."""
    if system.WINDOWS:
        return _for_windows(word)
    return shlex.quote(word) if _LIVE_IN_POSIX_QUOTES.search(word) else f'"{word}"'


def _for_windows(word: str) -> str:
    inside = re.sub(r'(\\+)(?="|$)', r"\1\1", word)  # a backslash is special only before a quote
    inside = inside.replace('"', '""')  # not \", after which cmd would think itself outside the quotes
    inside = _VARIABLE.sub(r'%"\1"', inside)  # cmd expands %OS% even in quotes, but knows no %"OS"%
    if inside != word or _LIVE_IN_POWERSHELL_QUOTES.search(word):
        return f'{AS_CMD_READS_IT} "{inside}"'
    return f'"{word}"'
