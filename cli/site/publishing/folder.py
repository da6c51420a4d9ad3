"""Bringing a folder into line with the site's pages. A manifest tells ringbook's files from everyone else's."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from stat import S_ISLNK
from typing import NamedTuple, TypedDict

from campaign.plumbing.cores import spread
from campaign.plumbing.progress import Progress
from cli.site.publishing import manifest
from cli.site.publishing.fingerprints import Fingerprints
from cli.site.publishing.manifest import Manifest, describe, has_hash, hash_in
from cli.site.renderer import Recipe, Renderer
from cli.site.sitemap import Site
from events.refusal import Refusal

PUBLISHED = "static/published.js"  # the one file that has the time in it
CHUNK = 40  # files, for one process at a time
LEAST_CHUNKS = 8  # for each process, to be worth starting it
MOST_PROCESSES = 2  # workers, each of which loads the whole program, and so costs much memory


class FolderReport(TypedDict):
    """What it took to bring a folder into line."""

    files: int
    written: int  # the rest were already right
    removed: int


class _Job(NamedTuple):
    name: str
    source: str | Recipe
    fingerprint: str = ""


def remembered(folder: Path) -> Manifest:
    with _refusing(folder):
        return manifest.load(folder)


def check_room(folder: Path, before: Manifest, site: Site) -> None:
    """Refuse a folder as `synchronise` would, without writing."""
    with _refusing(folder):
        _survey(folder, before, dict(site.sources()))


def synchronise(
    folder: Path, before: Manifest, site: Site, settings: dict[str, str], progress: Progress
) -> FolderReport:
    """Bring a folder into line with a site. The settings go into the manifest too."""
    with _refusing(folder):
        return _synchronise(folder, before, site, settings, progress)


@contextmanager
def _refusing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            f"Cannot write {error.filename or folder}: {error.strerror}.", "Mend that, and publish again."
        ) from None


def _synchronise(
    folder: Path, before: Manifest, site: Site, settings: dict[str, str], progress: Progress
) -> FolderReport:
    sources, fingerprints = dict(site.sources()), Fingerprints(site.renderer)
    found, subfolders = _survey(folder, before, sources)
    gone = before.files.keys() - found.keys()

    files, jobs = {PUBLISHED: ""}, []
    for name, source in sources.items():
        made = source()
        fingerprint = fingerprints.of(made) if isinstance(made, Recipe) else ""
        if fingerprint and before.vouches_for(folder, name, fingerprint, found[name]):
            files[name] = before.files[name]
        else:
            files[name] = hash_in(before.files.get(name, ""))
            jobs.append(_Job(name, made, fingerprint))
    settings = settings | manifest.grounds(site.edition.view)

    for name in ("", *subfolders):
        (folder / name).mkdir(parents=True, exist_ok=True)
    # First, so that a run cut short can be repeated: every file is claimed, and none is vouched for that may change.
    manifest.save(folder, Manifest(settings, files | {name: hash_in(before.files[name]) for name in gone}))
    written = 0
    with closing(_done(folder, site.renderer, jobs)) as done:
        for name, description, changed in progress(done, len(jobs), "Publishing"):
            files[name] = description
            written += changed
    removed = _remove(folder, gone)
    if written or removed or not found[PUBLISHED]:
        written += _write(folder / PUBLISHED, _time_of_publishing())
    for name in subfolders:
        with suppress(OSError):
            (folder / name).rmdir()  # only if empty
    manifest.save(folder, Manifest(settings, files))
    return {"files": len(files), "written": written, "removed": removed}


def _done(folder: Path, renderer: Renderer, jobs: list[_Job]) -> Generator[tuple[str, str, bool], None, None]:
    chunks = [jobs[at : at + CHUNK] for at in range(0, len(jobs), CHUNK)]
    least = max(LEAST_CHUNKS, len(chunks) // (MOST_PROCESSES + 1) + 1)
    for done in spread(partial(_do, folder, renderer), chunks, least=least):
        yield from done


def _do(folder: Path, renderer: Renderer, jobs: list[_Job]) -> list[tuple[str, str, bool]]:
    """Write some files, and return each one's name, its description for the manifest, and whether it had to change."""
    done = []
    for name, source, fingerprint in jobs:
        content = (source if isinstance(source, str) else renderer.render(source)).encode()
        done.append((name, describe(content, fingerprint), _write(folder / name, content)))
    return done


def _is_edited(folder: Path, name: str, before: Manifest) -> bool:
    return bool(before.files[name]) and (folder / name).is_file() and not has_hash(folder / name, before.files[name])


def _remove(folder: Path, gone: Iterable[str]) -> int:
    paths = [folder / name for name in gone if (folder / name).is_file()]
    for path in paths:
        path.unlink()
    return len(paths)


def _time_of_publishing() -> bytes:
    now = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    return f'document.getElementById("published").textContent = "Published {now}.";\n'.encode()


def _stat(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _survey(folder: Path, before: Manifest, names: Iterable[str]) -> tuple[dict[str, os.stat_result | None], list[str]]:
    """Return what stands where the site's files go, and its subfolders, unless something foreign is in the way.

    A link is never ringbook's own, and writing through one would change a file elsewhere.
    """
    found = {name: _stat(f"{folder}/{name}") for name in (*names, PUBLISHED)}
    subfolders = sorted({name.partition("/")[0] for name in (*found, *before.files) if "/" in name})
    foreign = [name for name, stat in found.items() if stat and (S_ISLNK(stat.st_mode) or name not in before.files)]
    foreign += [name for name in subfolders if (folder / name).is_symlink() or (folder / name).is_file()]
    if foreign:
        raise Refusal(
            f"{folder} has files that ringbook did not write, where the site needs its own:",
            "Move them, or publish to another folder.",
            details=foreign[:20],
        )
    gone = sorted(before.files.keys() - found.keys())
    if edited := [name for name in gone if _is_edited(folder, name, before)]:
        cause = (
            f"{folder} has edited pages that are no longer part of the site, and may show what was undone or hidden:"
        )
        raise Refusal(cause, "Move or delete them, and publish again.", details=edited[:20])
    return found, subfolders


def _write(path: Path, content: bytes) -> bool:
    """Write a file unless it is already so, and return whether it had to change."""
    with suppress(FileNotFoundError):
        if path.read_bytes() == content:
            return False
    path.write_bytes(content)
    return True
