"""Finding the GM's own files in a site's folder, which would be uploaded with it. They are known by their content."""

import gzip
import os
import re
import zipfile
import zlib
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from events.disk import SQLITE
from events.facts import LeagueFounded
from events.refusal import Refusal
from events.schema import APPLICATION_ID

START = 4096  # bytes, which are enough to tell what a file is
MOST_NAMED = 20
_APPLICATION_ID = slice(68, 72)  # its place in SQLite's header
_UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


def check_nothing_private(folder: Path, league: Path, own: Container[str]) -> None:
    """Refuse a folder that holds the league, a link to it, or a file with its secrets. `own` are the site's files."""
    league = league.resolve()
    if league.is_relative_to(os.path.realpath(folder)):
        cause = f"{folder} holds the league itself, which would be uploaded with the site."
        raise Refusal(cause, "Publish to a folder of its own, such as site.")
    if found := list(islice(_private_files(folder, league, own), MOST_NAMED)):
        raise Refusal(
            f"{folder} has private files, which would be uploaded with the site:",
            "Move them out of it, or publish to another folder.",
            details=found,
        )


def _private_files(folder: Path, league: Path, own: Container[str]) -> Iterator[str]:
    """Yield a line for each one. Symbolic links are followed, as an upload may follow them."""
    seen, to_read = {os.path.realpath(folder)}, [(str(folder), "")]
    while to_read:
        path, prefix = to_read.pop()
        for entry in _entries(path):
            name = prefix + entry.name
            with suppress(OSError):  # what cannot be read cannot be uploaded
                if entry.is_symlink() and league.is_relative_to(os.path.realpath(entry)):
                    yield f"{name} is a link to {'a folder that holds ' if entry.is_dir() else ''}the league"
                elif entry.is_dir() and (real := os.path.realpath(entry)) not in seen:
                    seen.add(real)
                    to_read.append((entry.path, f"{name}/"))
                elif name not in own and entry.is_file() and (kind := _kind_of_file(entry.path)):
                    yield f"{name} {kind}"


def _entries(path: str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(path) as entries:
        return sorted(entries, key=lambda entry: entry.name)
    return []


def _kind_of_file(path: str) -> str | None:
    with Path(path).open("rb") as file:
        start = file.read(START)
    if kind := _kind(start):
        return f"is {kind}"
    packed = next(filter(None, map(_kind, _starts_of_packed(path, start))), None)
    return packed and f"holds {packed}"


def _starts_of_packed(path: str, start: bytes) -> Iterator[bytes]:
    """Yield the start of each file inside a zip or gzip file."""
    with suppress(*_UNREADABLE):
        if start.startswith(b"\x1f\x8b"):
            with gzip.open(path) as packed:
                yield packed.read(START)
        elif start.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(path) as archive:
                for member in archive.infolist():
                    with suppress(*_UNREADABLE), archive.open(member) as file:
                        yield file.read(START)


def _kind(start: bytes) -> str | None:
    """Return what a file is, if its first bytes are those of one that has secrets."""
    if start.startswith(SQLITE):
        return "a league, or a backup of one" if int.from_bytes(start[_APPLICATION_ID]) == APPLICATION_ID else None
    text = start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()  # which also reads UTF-16, and drops a BOM
    if text.startswith("{"):
        if f'"{LeagueFounded.TYPE}"' in text:
            return "an exported log"
        return "the file of the server's links" if '"league"' in text and '"tokens"' in text else None
    header = text.partition("\n")[0]
    columns = {column.strip('" \r') for column in re.split("[,;\t]", header)}
    if columns >= {"Name", "Power XP"}:
        return "an export of the boxers"
    return "an export of the bouts" if columns >= {"Red", "Red purse"} else None
