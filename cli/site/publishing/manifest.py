"""The list that a published folder keeps of ringbook's files. It is published with them, so it holds no secret."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

import msgspec

from campaign.view import View
from cli.site.publishing.fingerprints import program
from events.log import Log
from events.refusal import Refusal

MANIFEST = ".ringbook-site.json"
SECOND = 10**9  # nanoseconds
_OURS = re.compile(r"([a-z]+/)?[a-z0-9-]+\.[a-z]+")  # the only shape of path that a manifest may make us remove


class Manifest(NamedTuple):
    """A folder's settings, and its list of ringbook's files.

    On disk, the two are one object, since no setting has a dot in its name and every file has.
    """

    settings: dict[str, str]
    files: dict[str, str]  # by path: what `describe` gave, or only the hash, or nothing if it is yet to be written
    as_of: int = 0  # when all that was true, in nanoseconds; 0 if that is not known

    def vouches_for(self, folder: Path, name: str, fingerprint: str, stat: os.stat_result | None) -> bool:
        """Return whether a file was made from that recipe, and is still as it was made.

        It is read if there is any doubt.
        """
        listed = self.files.get(name, "")
        if stat is None or not S_ISREG(stat.st_mode) or not listed.endswith(f" {stat.st_size} {fingerprint}"):
            return False
        return (stat.st_mtime_ns < self.as_of and stat.st_ctime_ns < self.as_of) or has_hash(folder / name, listed)

    def valid_for(self, log: Log) -> "Manifest":
        """Return the manifest without fingerprints that were made of another log or program.

        Its fingerprints name entries by number. They hold only in their own log, and own program.
        """
        number, _, made = self.settings.get("made of", "").partition(" ")
        if re.fullmatch("[0-9]{1,12}", number) and made == _made_of(log, int(number)):
            return self
        return Manifest({}, {name: hash_in(listed) for name, listed in self.files.items()})


def grounds(view: View) -> dict[str, str]:
    """Return the setting that `valid_for` goes by."""
    return {"made of": f"{view.upto} {_made_of(view.log, view.upto)}"}


def _made_of(log: Log, number: int) -> str:
    """Return the entry's hash, which the ledger's page shows too, and the program's."""
    last = log.header(number)
    return f"{last[1] if last else ''} {program()}"


def describe(content: bytes, fingerprint: str = "") -> str:
    digest = sha256(content).hexdigest()
    return f"{digest} {len(content)} {fingerprint}" if fingerprint else digest


def hash_in(description: str) -> str:
    return description.partition(" ")[0]


def has_hash(path: Path, description: str) -> bool:
    return sha256(path.read_bytes()).hexdigest() == hash_in(description)


def load(folder: Path) -> Manifest:
    if not os.path.lexists(path := folder / MANIFEST):
        return Manifest({}, {})
    try:
        listed = msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except msgspec.MsgspecError:
        raise Refusal(
            f"{path} is damaged, so ringbook cannot tell which files are its own.", "Use a new folder."
        ) from None
    dated = path.stat().st_mtime_ns
    return Manifest(
        {name: value for name, value in listed.items() if "." not in name},
        {name: value for name, value in listed.items() if _OURS.fullmatch(name)},
        0 if dated % SECOND else dated,
    )


def save(folder: Path, manifest: Manifest) -> None:
    """Write a folder's manifest.

    It is dated to a whole second. One that is not has been copied, and its date says nothing about the files.
    """
    content = msgspec.json.format(msgspec.json.encode(manifest.files | manifest.settings, order="sorted"))
    if not (path := folder / MANIFEST).exists() or path.read_bytes() != content:
        (scratch := folder / f"{MANIFEST}.part").write_bytes(content)
        dated = scratch.stat().st_mtime_ns // SECOND * SECOND
        with suppress(OSError):  # some shares do not allow it
            os.utime(scratch, ns=(dated, dated))
        scratch.replace(path)
