"""The whole log as JSON Lines, and the identical league from them. docs/format.md describes the lines."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from campaign.plumbing.progress import Progress, silent
from campaign.reports.files import LogCopied, LogImported
from campaign.transfer.formats.limits import MEGABYTE
from campaign.transfer.formats.text import unicode_encoding
from campaign.view import View, check_legible
from events.codec import decode, encode
from events.entry import GENESIS, EventRow, Header, Stored, seal
from events.log import Log
from events.refusal import FromNewerVersion, Refusal, Unreadable
from events.schema import FORMAT_VERSION

LAST_LINE = 200  # bytes, which are enough for the line that ends a log
LONGEST_LINE = 8 * MEGABYTE
USUAL_LINE = 150  # bytes, on average
_DAMAGED = "The file is damaged. Use an intact copy, or export the log again."


class _Line(msgspec.Struct, omit_defaults=True):
    """An event, the first of each entry with that entry's header and hash; or the closing line."""

    event: int = 0
    entry: int = 0
    type: str = ""
    version: int = 0
    data: msgspec.Raw = msgspec.Raw()
    header: dict[str, Any] | None = None
    hash: str = ""
    format: int = 0
    count: int = -1
    head: str = ""


def export_log(view: View, file: BinaryIO, progress: Progress = silent) -> LogCopied:
    lines, events, head = msgspec.json.Encoder().encode_lines, 0, GENESIS
    for stored in progress(view.log.stored(view.upto), view.upto, "Exporting"):
        file.write(lines(_lines_of(stored)))
        events, head = events + len(stored.rows), stored.hash
    file.write(lines([_Line(format=FORMAT_VERSION, count=events, head=head)]))
    return {"entries": view.upto, "events": events, "head": head}


def _lines_of(stored: Stored) -> list[_Line]:
    header, digest, rows = stored
    own = [
        _Line(at, header.number, kind, version, msgspec.Raw(data))
        for at, (kind, version, data) in enumerate(rows, header.first_event)
    ]
    for first in own[:1]:
        first.header, first.hash = header._asdict(), digest
    return own


def not_continued(view: View, old: Path) -> str | None:
    """Return why an export of this view would not hold all that a file does."""
    with old.open("rb") as file:
        file.seek(max(0, old.stat().st_size - LAST_LINE))
        head = re.search(rb'"head": ?"([0-9a-f]{64})"}\s*$', file.read())
    if not head:
        return "it is not an exported log"
    number = view.log.find_hash(head[1].decode())
    if not number or number > view.upto:
        return "it holds entries that this export does not"
    own = (msgspec.json.encode(line) for stored in view.log.stored(number) for line in _lines_of(stored))
    with old.open("rb") as file:
        lines = ((at, line) for at, line in enumerate(file, 1) if line.strip())
        for (at, line), _ in pairwise(lines):  # all but the closing line
            if not _say_the_same(line.strip().removeprefix(BOM_UTF8), next(own, b"")):
                return f"line {at} is not the league's"
    return None


def _say_the_same(line: bytes, own: bytes) -> bool:
    try:
        return line == own or bool(msgspec.json.decode(line) == msgspec.json.decode(own))
    except (ValueError, RecursionError, msgspec.DecodeError):
        return False


def import_log(log: Log, file: BinaryIO, size: int = 0, progress: Progress = silent) -> LogImported:
    """Fill an empty log. `size` is the file's, for the progress bar."""
    undecodable: dict[int, Refusal] = {}  # by entry
    with log.writing():
        log.append(_entries(progress(_lines(file), size // USUAL_LINE, "Importing"), undecodable))
        view = View(log)
        for number, refusal in undecodable.items():  # release 1.0 could write such an entry, and it can be undone
            if number not in view.history.entries or not view.history.undone_by(view.history.entries[number]):
                raise refusal
        book, save = view.books.rebuild()
        check_legible(book)
        save()
    return {"name": book.name, "entries": view.upto, "events": view.head.last_event, "head": view.head.hash}


def _lines(file: BinaryIO) -> Iterator[tuple[int, _Line]]:
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, unicode_encoding(buffered.peek(200)), errors="replace")
    read = msgspec.json.Decoder(_Line).decode
    for number in count(1):
        if not (line := text.readline(LONGEST_LINE + 1)):
            return
        if len(line) > LONGEST_LINE:
            raise Refusal(f"The line is longer than the limit of {LONGEST_LINE // MEGABYTE} MB.", line=number)
        if not line.isspace():
            try:
                yield number, read(line)
            except (msgspec.MsgspecError, RecursionError) as error:
                raise Refusal(f"This is not a line of a ringbook log: {error}.", _DAMAGED, line=number) from None


def _entries(lines: Iterable[tuple[int, _Line]], undecodable: dict[int, Refusal]) -> Iterator[Stored]:
    previous, entries, events, number, closed = GENESIS, 0, 0, 0, False
    opened: tuple[int, Header, str] | None = None
    rows: list[EventRow] = []
    for number, line in lines:
        if closed:
            raise Refusal("There is more after the closing line.", _DAMAGED, line=number)
        if closed := bool(line.head):
            if line.format > FORMAT_VERSION:
                raise Refusal(f"The log is in format {line.format}, from a newer ringbook.", "Upgrade.", line=number)
            if opened or not events or (line.count, line.head) != (events, previous):
                cause = (
                    f"The closing line says {line.count} events, head {line.head}; there are {events}, head {previous}."
                )
                raise Refusal(cause, _DAMAGED, line=number)
            continue
        events += 1
        if (line.event, line.entry) != (events, entries + 1) or (opened is None) == (line.header is None):
            raise Refusal(f"Expected event {events} of entry {entries + 1} here.", _DAMAGED, line=number)
        if line.header is not None:
            opened = number, _header(line, number), line.hash
        assert opened
        rows.append(row := (line.type, line.version, bytes(line.data).decode()))
        try:
            decode(*row)
        except FromNewerVersion as refusal:
            raise Refusal(refusal.cause, refusal.hint, line=number) from None
        except Unreadable as refusal:
            undecodable[line.entry] = Refusal(refusal.cause, _DAMAGED, line=number)
        if events == opened[1].last_event:
            yield _sealed(previous, opened, rows, number)
            previous, entries, opened, rows = opened[2], entries + 1, None, []
    if not closed:
        raise Refusal(
            "The file ends here, without its closing line: it has been cut short.", _DAMAGED, line=number or 1
        )


def _header(line: _Line, number: int) -> Header:
    try:
        header = msgspec.convert([(line.header or {}).get(field) for field in Header._fields], Header)
    except msgspec.ValidationError:
        header = None
    if (
        not header
        or (header.number, header.first_event) != (line.entry, line.event)
        or not (
            0 < header.slot <= header.number
            and 0 <= (header.parent or 0) < header.number
            and 0 <= (header.bout or 0) <= header.number
        )
    ):
        raise Refusal(f"The header of entry {line.entry} is not valid.", _DAMAGED, line=number)
    return header


def _sealed(previous: str, opened: tuple[int, Header, str], rows: list[EventRow], last_line: int) -> Stored:
    first_line, header, digest = opened
    for respell in (_as_it_is, _compact, _encoded_again):
        with suppress(Unreadable):
            if seal(previous, header, stored := list(map(respell, rows))) == digest:
                return Stored(header, digest, stored)
    where = f" (lines {first_line} to {last_line})" if last_line > first_line else ""
    raise Refusal(f"Entry {header.number}{where} does not match its hash.", _DAMAGED, line=first_line)


def _as_it_is(row: EventRow) -> EventRow:
    return row


def _compact(row: EventRow) -> EventRow:
    """Return an event's data in the form that was hashed.

    A JSON tool may have spaced or escaped the data in its own way. This mends that in any version of an event.
    """
    name, version, data = row
    try:
        return name, version, msgspec.json.encode(msgspec.json.decode(data)).decode()
    except msgspec.MsgspecError:
        return row


def _encoded_again(row: EventRow) -> EventRow:
    """Return an event's data as ringbook would have encoded it. Some also write 145.0 as 145."""
    return encode(decode(*row))
