"""Bringing a folder into line with the site's pages. A manifest tells ringbook's files from everyone else's."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

import msgspec

from campaign.progress import Progress
from events.refusal import Refusal

MANIFEST = ".ringbook-site.json"
PUBLISHED = "static/published.js"  # the one file that has the time in it
_OURS = re.compile(r"([a-z]+/)?[a-z0-9-]+\.[a-z]+")  # the only shape of path that a manifest may make us remove


class FolderReport(TypedDict):
    """What it took to bring a folder into line."""

    files: int
    written: int  # the rest were already right
    removed: int
    warnings: list[str]


Pages = Mapping[str, Callable[[], str]]


def remembered(folder: Path) -> dict[str, str] | None:
    """The settings that a folder was last published with. None if release 1.0 wrote it, which kept none."""
    with _refusing(folder):
        manifest = _manifest(folder)
    settings = {name: value for name, value in manifest.items() if "." not in name}
    return settings if settings or not manifest else None


def synchronise(folder: Path, pages: Pages, settings: Mapping[str, str], progress: Progress) -> FolderReport:
    """The settings go into the manifest too, under names that no file has."""
    with _refusing(folder):
        return _synchronise(folder, pages, settings, progress)


@contextmanager
def _refusing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            f"Cannot write {error.filename or folder}: {error.strerror}.", "Mend that, and publish again."
        ) from None


def _synchronise(folder: Path, pages: Pages, settings: Mapping[str, str], progress: Progress) -> FolderReport:
    known = {name: digest for name, digest in _manifest(folder).items() if _OURS.fullmatch(name)}
    ours = [*pages, PUBLISHED]
    subfolders = sorted({name.split("/")[0] for name in (*ours, *known) if "/" in name})
    _check_nothing_is_in_the_way(folder, ours, known, subfolders)
    for name in ("", *subfolders):
        (folder / name).mkdir(parents=True, exist_ok=True)
    _save(folder, {**dict.fromkeys(ours, ""), **known, **settings})  # first, so that a run cut short can be repeated

    hashes, written = {}, 0
    for name, render in progress(pages.items(), len(pages), "Publishing"):
        content = render().encode()
        hashes[name] = sha256(content).hexdigest()
        if _write(folder / name, content):
            written += 1

    removed, warnings = 0, []
    for name in sorted(known.keys() - set(ours)):
        path = folder / name
        if not path.is_file():
            continue
        if known[name] in ("", sha256(path.read_bytes()).hexdigest()):
            path.unlink()
            removed += 1
        else:
            warnings.append(f"{path} is no longer part of the site, but has been edited, so it is left alone.")
    for name in subfolders:
        with suppress(OSError):
            (folder / name).rmdir()  # only if empty
    if written or removed or not (folder / PUBLISHED).exists():
        written += _write(folder / PUBLISHED, _time_of_publishing())
    _save(folder, {**hashes, PUBLISHED: "", **settings})
    return {"files": len(ours), "written": written, "removed": removed, "warnings": warnings}


def _time_of_publishing() -> bytes:
    now = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    return f'document.getElementById("published").textContent = "Published {now}.";\n'.encode()


def _check_nothing_is_in_the_way(
    folder: Path, pages: Collection[str], known: Collection[str], subfolders: Collection[str]
) -> None:
    """A link is never ringbook's own, and writing through one would change a file elsewhere."""
    foreign = []
    for name in pages:
        if (folder / name).is_symlink() or (name not in known and (folder / name).exists()):
            foreign.append(name)
    for name in subfolders:
        if (folder / name).is_symlink() or (folder / name).is_file():
            foreign.append(name)
    if foreign:
        raise Refusal(
            f"{folder} has files that ringbook did not write, where the site needs its own:",
            "Move them, or publish to another folder.",
            details=foreign[:20],
        )


def _manifest(folder: Path) -> dict[str, str]:
    if not os.path.lexists(path := folder / MANIFEST):
        return {}
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except msgspec.MsgspecError:
        raise Refusal(
            f"{path} is damaged, so ringbook cannot tell which files are its own.", "Use a new folder."
        ) from None


def _save(folder: Path, hashes: Mapping[str, str]) -> None:
    content, path = msgspec.json.format(msgspec.json.encode(hashes, order="sorted")), folder / MANIFEST
    if not path.exists() or path.read_bytes() != content:
        (scratch := folder / f"{MANIFEST}.part").write_bytes(content)
        scratch.replace(path)


def _write(path: Path, content: bytes) -> bool:
    """Whether the file had to change."""
    if path.exists() and path.read_bytes() == content:
        return False
    path.write_bytes(content)
    return True
