"""Users' files: reading their bytes within a limit, and making text of them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import chardet

from campaign.parsing.values import printable
from campaign.transfer.formats.limits import MEGABYTE as MEGABYTE
from events.disk import SQLITE
from events.refusal import Refusal

LARGEST_TRANSCRIPT = 2 * MEGABYTE
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip file, and the container of an xls
WESTERN = "cp1252"  # by far the commonest code page, so it is always proposed
LINES_SHOWN = 3


class Text(NamedTuple):
    text: str
    encoding: str


class UnsureEncoding(Refusal):
    """The file is in a code page, where no guess is safe. `samples` has some lines as each likely one reads them."""

    def __init__(self, samples: dict[str, list[str]]) -> None:
        self.samples = samples
        super().__init__(
            "The file is not UTF-8, and its encoding cannot be told for sure.",
            "Give the --encoding that spells it right, or save the file as UTF-8.",
            details=[f"--encoding {encoding} gives: {' / '.join(lines)}" for encoding, lines in samples.items()],
        )


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    """Yield a file to read; "-" is standard input."""
    if path == "-":
        yield sys.stdin.buffer
        return
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    with file:
        yield file


def read_bytes(path: str, limit: int) -> bytes:
    with opened(path) as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise Refusal(f"{path} is larger than the limit of {limit // MEGABYTE} MB.")
    return content


def _detected(content: bytes) -> str:
    found = chardet.detect(
        content,
        max_bytes=len(content) or 1,
        prefer_superset=True,
        compat_names=False,
        exclude_encodings=("utf-7", "hz"),
    )
    return found["encoding"] or "utf-8"


def unicode_encoding(start: bytes) -> str:
    """Return the encoding of a stream, which can only be a form of Unicode, from its first bytes."""
    return found if (found := _detected(start)).startswith("utf-") else "utf-8"


def decode(content: bytes, encoding: str | None = None) -> Text:
    """Return the text of a file. Unicode is recognised, and a code page is only proposed."""
    if content.startswith((SQLITE, *WORKBOOK_STARTS, b"%PDF", b"{\\rtf")):
        raise Refusal("This is not a plain text file.", "Save it as plain text.")
    tried = _detected(content) if encoding is None else encoding
    if encoding is None and not tried.startswith("utf-"):
        if not content.isascii():
            raise UnsureEncoding(dict(_samples(content, (tried, WESTERN))))
        tried = "utf-8"
    try:
        text = content.decode(tried)
    except UnicodeError as error:
        if b"\0" in content and tried == "utf-8":
            raise _not_text() from None
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refusal(f"The file is not valid {tried} here.", "Save it again as UTF-8.", line=line) from None
    except (LookupError, ValueError):
        raise Refusal(f'There is no encoding "{encoding}".', "Try utf-8, cp1252, cp1250 or mac_roman.") from None
    if "\0" in text:
        raise _not_text()
    return Text(text.lstrip("\ufeff").rstrip("\x1a"), tried.removesuffix("-sig"))


def _samples(content: bytes, encodings: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    """Yield each different reading of the file, by its first lines that go beyond ASCII."""
    readings: dict[str, str] = {}
    for encoding in encodings:
        with suppress(UnicodeError):
            readings[content.decode(encoding)] = encoding
    for text, encoding in readings.items():
        telling = (line for line in text.splitlines() if not line.isascii())
        yield encoding, [printable(line.strip()[:100]) for line in islice(telling, LINES_SHOWN)]


def _not_text() -> Refusal:
    return Refusal("This is not a text file.", "Save it as plain text, in UTF-8.")


def read_transcript(path: str, encoding: str | None = None) -> str:
    return decode(read_bytes(path, LARGEST_TRANSCRIPT), encoding).text
