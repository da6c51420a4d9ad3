"""Users' files: reading bytes within limits, and telling their encoding."""

import codecs
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from events.disk import SQLITE
from events.refusal import Refusal

MEGABYTE = 1 << 20
LARGEST_TRANSCRIPT = 2 * MEGABYTE

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Windows, old Macs and DOS save in, the likeliest first.
_LEGACY = ("cp1252", "cp1250", "mac_roman", "cp850")
# Signs of the wrong code page: a symbol against a letter, a capital inside a word, a run of accents, a rare letter.
_ODD = re.compile(
    r"(?<=[^\W\d_])[^\x00-\x7f\w\s’‘“”–—…«»°½]|[^\x00-\x7f\w\s’‘“”–—…«»¿¡½](?=[^\W\d_])|[^\W\d_][¹²³¼¾ªºµƒˆ]|[¹²³¼¾ªºµƒˆ][a-z]"
    r"|[a-z][À-ÞŠŽŒŸĄĆČĎĘĚŁŃŇŐŘŚŞŤŢŮŰŹŻ]|[À-ɏ]{4}|[a-z][‘“–—…][a-z]|[a-z]Õ|\b[ÐÕ]\b|[\x80-\x9f─-▟]"
)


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
        raise Refusal(f"{path} is larger than the limit of {limit // MEGABYTE} MB.", "Split it into smaller files.")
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
    if content.startswith((SQLITE, b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Refusal("This is not a plain text file.", "Save it as plain text.")
    tried = encoding or unicode_encoding(content)
    try:
        read = Text(content.decode(tried), tried.removesuffix("-sig"))
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        if tried != "utf-8" or encoding or _partly_utf8(content):
            raise Refusal(f"The file is not valid {tried} here.", "Save it again as UTF-8.", line=line) from None
        read = _guess(content)
    except (LookupError, ValueError):
        raise Refusal(f'There is no encoding "{encoding}".', "Try utf-8, cp1252, cp1250 or mac_roman.") from None
    if "\0" in read.text:
        raise Refusal("This is not a text file.", "Save it as plain text, in UTF-8.")
    return read._replace(text=read.text.lstrip("\ufeff").rstrip("\x1a"))


def _partly_utf8(content: bytes) -> bool:
    """Two files of different encodings pasted together, of which any one reading would garble a part."""
    text = content.decode(errors="replace")
    return len(re.findall(r"[À-ſ–—’“”]", text)) * 3 >= text.count("\ufffd")


def _guess(content: bytes) -> Text:
    """charset-normalizer needs more text than a few accented names give it, so the usual code pages go first."""
    for encoding in _LEGACY:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if len(_ODD.findall(text)) * 20 <= len(re.findall(r"[^\x00-\x7f]", text)) - 1:
            return Text(text, encoding, guessed=True)
    from charset_normalizer import from_bytes

    best = from_bytes(content).best()
    if best is None or not best.coherence:
        raise Refusal("The file's encoding cannot be told.", "Save it as UTF-8, or name the encoding with --encoding.")
    return Text(str(best), best.encoding, guessed=True)


def read_transcript(path: str, encoding: str | None = None) -> str:
    return decode(read_bytes(path, LARGEST_TRANSCRIPT), encoding).text
