"""Users' files: reading bytes within limits, and telling their encoding."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from campaign.exchange.files.limits import MEGABYTE as MEGABYTE
from events.disk import SQLITE
from events.refusal import Refusal

LARGEST_TRANSCRIPT = 2 * MEGABYTE
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip file, and the container of an xls

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class Text(NamedTuple):
    text: str
    encoding: str
    guessed: bool = False


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    """A file to read; "-" is standard input."""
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


def unicode_encoding(start: bytes) -> str:
    """By the byte order mark, or by where UTF-16 puts its zeros; otherwise UTF-8."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    for zeros, encoding in ((start[1:200:2], "utf-16-le"), (start[:200:2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return "utf-8"


def decode(content: bytes, encoding: str | None = None) -> Text:
    if content.startswith((SQLITE, *WORKBOOK_STARTS, b"%PDF", b"{\\rtf")):
        raise Refusal("This is not a plain text file.", "Save it as plain text.")
    tried = encoding or unicode_encoding(content)
    try:
        read = Text(content.decode(tried), tried.removesuffix("-sig"))
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        invalid = Refusal(f"The file is not valid {tried} here.", "Save it again as UTF-8.", line=line)
        if encoding or tried != "utf-8":
            raise invalid from None
        read = _in_a_code_page(content, invalid)
    except (LookupError, ValueError):
        raise Refusal(f'There is no encoding "{encoding}".', "Try utf-8, cp1252, cp1250 or mac_roman.") from None
    if "\0" in read.text:
        raise _not_text()
    return read._replace(text=read.text.lstrip("\ufeff").rstrip("\x1a"))


def _in_a_code_page(content: bytes, invalid: Refusal) -> Text:
    """For what is not valid UTF-8. `invalid` is the refusal for a file that no one code page can mend."""
    from campaign.exchange.files import code_pages  # its patterns take a while to compile, and few files need them

    if b"\0" in content:
        raise _not_text()
    words = code_pages.accented_words(content)
    if code_pages.has_utf8(words):
        raise invalid
    encoding = code_pages.guess_code_page(content, words)
    try:
        return Text(content.decode(encoding), encoding, guessed=True)
    except UnicodeError:
        raise invalid from None


def _not_text() -> Refusal:
    return Refusal("This is not a text file.", "Save it as plain text, in UTF-8.")


def read_transcript(path: str, encoding: str | None = None) -> str:
    return decode(read_bytes(path, LARGEST_TRANSCRIPT), encoding).text
