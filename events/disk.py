"""Files that appear whole or not at all, and that survive a power cut once they have appeared.

write a scratch file ──▶ sync it ──▶ give it the name ──▶ sync the folder
"""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import BinaryIO

from events import system
from events.refusal import Refusal

SQLITE = b"SQLite format 3\0"
_JOURNALS = ("-journal", "-wal")  # SQLite plays NAME-journal into whatever file is called NAME
_SCRATCH = re.compile(r"\.ringbook-(?:(?P<process>[0-9]{1,9})-)?[0-9a-f]{12}\.part(-journal)?")
_ANYONE = 0o666  # before the umask
_WRITABLE = 0o222
_NO_NAME_ON_WINDOWS = re.compile(r'(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?|.*[<>:"|?*].*|.*[. ]', re.IGNORECASE)
_ABANDONED_AFTER = 60  # seconds


def is_read_only(path: Path) -> bool:
    """Return whether a path is read-only by its mode bits, so that what is marked so is safe from
    an administrator too.
    """
    if system.WINDOWS and path.is_dir():
        return False  # there the mark only says that a folder has an icon of its own, as Documents has
    return not path.stat().st_mode & _WRITABLE


def sqlite_uri(absolute: PurePath) -> str:
    """Return a path as SQLite's URI.

    SQLite takes no host in a URI, so the server of a Windows share goes in its path.
    """
    return re.sub("^file://(?!/)", "file:////", absolute.as_uri())


@contextmanager
def new_file(path: Path, *, keep: bool = True, like: Path | None = None) -> Iterator[Path]:
    """Yield an empty file for a league, which takes the name `path` at the end of the block, and never over another
    file.

    It is no more open to other users than `like` is.
    """
    _check_name(path)
    _check_free(path)
    try:
        with _scratch(path.parent, _mode_like(like)) as scratch:
            yield scratch
            if keep:
                _sync_file(scratch)
                _check_free(path)
                _name(scratch, path)
        if keep:
            _sync_name(path)
    except OSError as error:
        raise Refusal(f"Cannot create {path}: {error.strerror}.", "Check that its folder is there, and open.") from None


@contextmanager
def replacing(path: str, like: Path, why_kept: Callable[[Path], str | None]) -> Iterator[BinaryIO]:
    """Yield a file for an export, with the mode of `like`; "-" is standard output.

    It takes the place and the mode of an older one, unless `why_kept` finds something in that which would be lost.
    """
    if path == "-":
        yield sys.stdout.buffer
        return
    _check_name(Path(path))
    target = Path(os.path.realpath(path))
    try:
        _check_replaceable(target, path)
        if target.exists() and target.stat().st_size and (why := why_kept(target)):
            raise Refusal(f"{path} is not overwritten: {why}.", "Choose another name, or delete that file first.")
        with _scratch(target.parent, _mode_like(target if target.exists() else like)) as scratch:
            with scratch.open("wb") as file:
                yield file
            if target.exists():
                with suppress(OSError):  # some drives have no modes
                    scratch.chmod(stat.S_IMODE(target.stat().st_mode))
            _sync_file(scratch)
            scratch.replace(target)
        _sync_name(target)
    except OSError as error:
        may_be_open = system.WINDOWS and isinstance(error, PermissionError)  # Windows replaces no file that is open
        hint = "If it is open in another program, such as Excel, close it there." if may_be_open else ""
        raise Refusal(f"Cannot write {path}: {error.strerror}.", hint) from None


def _check_name(path: Path) -> None:
    """Refuse a name that Windows cannot have.

    Windows would take con.csv for the console, hide a:b inside a file called a, and drop a last dot.
    """
    if system.WINDOWS and _NO_NAME_ON_WINDOWS.fullmatch(path.name):
        raise Refusal(
            f"Windows cannot have a file called {path.name}.",
            "Choose a name without < > : \" | ? * or a dot at its end, and not a device's, such as CON or NUL.",
        )


def write_privately(path: Path, content: bytes) -> None:
    """Write a small file of secrets, which only its owner can read."""
    try:
        with _scratch(path.parent, stat.S_IRUSR | stat.S_IWUSR) as scratch:
            scratch.write_bytes(content)
            _sync_file(scratch)
            scratch.replace(path)
        _sync_name(path)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.", "Check that its folder is open.") from None


def _check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists, and ringbook overwrites nothing.", "Choose another path.")
    for suffix in _JOURNALS:
        if os.path.lexists(journal := f"{path}{suffix}"):
            raise Refusal(
                f"{journal} is the journal of an interrupted write. A new {path.name} would be spoilt by it, "
                "and the league that it belongs to is not whole without it.",
                f"If that league is now called NAME, rename the journal to NAME{suffix}; the next command on NAME "
                "then mends it. If that league is gone, delete the journal. Or choose another path.",
            )
    _check_no_journal(path)


def _check_no_journal(path: Path) -> None:
    for suffix in _JOURNALS:
        league = str(path).removesuffix(suffix)
        if league != str(path) and os.path.lexists(league):
            raise Refusal(f"{path} is the name of {league}'s journal, which SQLite deletes.", "Choose another path.")


def _check_replaceable(target: Path, typed: str) -> None:
    _check_no_journal(target)
    if not target.exists():
        return
    if not target.is_file():
        raise Refusal(f"{typed} is not an ordinary file.", "Give a file's name, or - for standard output.")
    with target.open("rb") as old:
        if old.read(len(SQLITE)) == SQLITE:
            raise Refusal(f"{typed} is a league or another database, and is never overwritten.")
    if is_read_only(target):
        raise Refusal(f"{typed} is read-only, so it is not overwritten.", "Allow it, or choose another path.")


def _mode_like(other: Path | None) -> int:
    return _ANYONE if other is None else (other.stat().st_mode & _ANYONE) | stat.S_IRUSR | stat.S_IWUSR


@contextmanager
def _scratch(folder: Path, mode: int) -> Iterator[Path]:
    """Yield a hidden file that is gone after the block. Its name tells a later run whether its writer still lives."""
    _sweep(folder)
    scratch = folder / f".ringbook-{os.getpid()}-{os.urandom(6).hex()}.part"
    try:
        scratch.touch(mode, exist_ok=False)
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


def _sweep(folder: Path) -> None:
    """Remove the scratch files of writers that were killed."""
    for path in folder.glob(".ringbook-*"):
        if ours := _SCRATCH.fullmatch(path.name):
            with suppress(OSError):
                if _is_abandoned(path, ours["process"]):
                    path.unlink()


def _is_abandoned(scratch: Path, process: str | None) -> bool:
    if system.WINDOWS:  # which has no signal 0. It removes no open file, and a writer closes its own only for a moment
        return time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER
    return not (process and _is_running(int(process)))


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    except PermissionError:
        return True  # as another user
    return True


def _name(scratch: Path, path: Path) -> None:
    try:
        os.link(scratch, path)  # unlike a rename, this fails if the name has just been taken
    except OSError:
        _check_free(path)
        scratch.rename(path)  # the drive has no hard links


def _sync_file(path: Path) -> None:
    _sync(path, os.O_RDWR)


def unsynced(path: Path) -> str:
    """Return what to say of a file that was written, but whose folder could not be synced."""
    return f"But the disk failed to confirm it, so a power cut could take it back: copy {path} to another disk."


def _sync_name(path: Path) -> None:
    try:
        _sync(path.parent, os.O_RDONLY)
    except OSError as error:
        if error.errno in (errno.EIO, errno.ENOSPC):  # any other means that this system syncs no folders
            raise Refusal(f"{path} is written.", unsynced(path)) from None


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # only some file systems know it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
