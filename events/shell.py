"""Quoting a hint's command, so that it can be pasted.

On Windows, cmd and PowerShell agree on double quotes around all but a few characters. A word with one of those is
quoted for the shell that started ringbook.
"""

import re
import shlex
from collections.abc import Iterable

from events import system

_BARE_ON_WINDOWS = re.compile(r"-[a-z-]*|[\w./\\][\w./\\:=+-]*")
_LIVE_IN_POSIX_QUOTES = re.compile(r'["$`\\!]')
_LIVE_IN_WINDOWS_QUOTES = re.compile(r'["“”„$`]|%.*%|\\$')


def join(words: Iterable[str]) -> str:
    """Join words into a command, with quotes only where they are needed."""
    if not system.WINDOWS:
        return shlex.join(words)
    return " ".join(word if _BARE_ON_WINDOWS.fullmatch(word) else quoted(word) for word in words)


def quoted(word: str) -> str:
    """Quote a word, in double quotes where those will do, as the manual writes a name."""
    live = _LIVE_IN_WINDOWS_QUOTES if system.WINDOWS else _LIVE_IN_POSIX_QUOTES
    if not live.search(word):
        return f'"{word}"'
    match _windows_shell() if system.WINDOWS else "sh":
        case "cmd":
            return _for_cmd(word)
        case "pwsh":
            return _for_powershell(word)
        case "powershell":
            # Up to version 5 it hands a word on as it is, in quotes if it has a space, so the escaping falls to us.
            return _for_powershell(_within_quotes(word) if " " in word else word.replace('"', r"\""))
    return shlex.quote(word)


def _windows_shell() -> str:
    import shellingham

    try:
        return str(shellingham.detect_shell()[0])
    except OSError:
        return "powershell"  # the one that Windows opens unasked


def _within_quotes(word: str) -> str:
    """Escape a word as a Windows program reads its command line, where a backslash is special only before a quote."""
    return re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')


def _for_cmd(word: str) -> str:
    """Quote a word for cmd. cmd expands %OS% even in quotes, but knows no %"OS"%."""
    return '"' + re.sub(r"%(\w+)(?=[^%]*%)", r'%"\1"', _within_quotes(word)) + '"'


def _for_powershell(word: str) -> str:
    """Quote a word for PowerShell. It takes a curly quote for a straight one."""
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
