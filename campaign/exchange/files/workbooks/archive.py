"""The zip file of an xlsx, xlsb or ods workbook, whose parts are read a piece at a time and within limits."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from campaign.exchange.files import limits
from campaign.exchange.files.workbooks.sheet import unreadable
from campaign.reading.values import tidy
from events.refusal import Refusal

PIECE = 1 << 15  # bytes
LONG_PART = 64  # pieces, which is well past the top of a sheet
LONGEST_TAG = limits.MEGABYTE


class Link(NamedTuple):
    """From one part of an Excel workbook to another."""

    kind: str  # worksheet, styles, sharedStrings, …
    part: str


class Listener:
    """Takes the elements of an XML part as they go by, and keeps the text that it asks for."""

    effort = 1  # how many times over each tag and attribute counts against the limit

    def __init__(self) -> None:
        self.keeping = False
        self._pieces: list[str] = []
        self._length = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """An element opens."""

    def end(self, tag: str) -> None:
        """An element closes."""

    def text(self, piece: str) -> None:
        if self.keeping:
            self._pieces.append(piece)
            self._length += len(piece)
            limits.check_cell(self._length)

    def take_text(self) -> str:
        text = "".join(self._pieces)
        self._pieces, self._length = [], 0
        return text


@lru_cache(maxsize=1000)
def local(name: str) -> str:
    """Without its namespace's prefix, which each program chooses for itself."""
    return name.rpartition(":")[2]


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._members = {member.filename.replace("\\", "/").lower(): member for member in self._zip.infolist()}
        self._unpacked = 0
        self.markup = limits.Allowance("tags and attributes", limits.MOST_MARKUP, "Save the sheet as CSV, or split it.")

    def has(self, part: str) -> bool:
        return part.lower() in self._members

    def pieces(self, part: str) -> Iterator[bytes]:
        for piece in self._unpack(part):
            self._unpacked += len(piece)
            _check_unpacked(self._unpacked)
            yield piece

    def _unpack(self, part: str) -> Iterator[bytes]:
        if not self.has(part):
            raise unreadable(f"it has no part {part}")
        with self._zip.open(self._members[part.lower()]) as file:
            while piece := file.read(PIECE):
                yield piece

    def _look_ahead(self, part: str, listener: Listener, thin: Callable[[bytes], bytes]) -> None:
        """Counting is many times quicker than parsing, so a part that is too long is refused without the wait."""
        _check_unpacked(self._members[part.lower()].file_size)
        markup = limits.Allowance(self.markup.what, self.markup.limit, self.markup.hint)
        for piece in map(thin, self._unpack(part)):
            markup.spend(_markup_in(piece) * listener.effort)

    def parse(self, part: str, listener: Listener, thin: Callable[[bytes], bytes] = bytes) -> Iterator[None]:
        """Pauses after each piece, so that the caller can stop early. `thin` may take idle markup out of a piece."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = listener.start, listener.end
        parser.CharacterDataHandler = listener.text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        fed = 0
        for number, piece in enumerate(map(thin, self.pieces(part))):
            if number == LONG_PART:
                self._look_ahead(part, listener, thin)
            self.markup.spend(_markup_in(piece) * listener.effort)
            parser.Parse(piece, False)
            fed += len(piece)
            if fed - parser.CurrentByteIndex > LONGEST_TAG:  # expat starts an unfinished tag over with every piece
                raise unreadable(f"a tag is longer than the limit of {LONGEST_TAG:,} bytes")
            yield
        parser.Parse(b"", True)
        yield

    def parse_all(self, part: str, listener: Listener) -> None:
        for _ in self.parse(part, listener):
            pass

    def elements(self, part: str, *tags: str) -> list[tuple[str, dict[str, str]]]:
        """The elements with these names, in order, with their attributes."""
        collector = _Collector(tags)
        self.parse_all(part, collector)
        return collector.found

    def links(self, part: str) -> dict[str, Link]:
        """A part's links, by their ids."""
        folder, name = posixpath.split(part)
        links = {}
        for _, link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            target = posixpath.normpath(posixpath.join(folder, unquote(link["Target"]))).lstrip("/")
            links[link["Id"]] = Link(link.get("Type", "worksheet").rpartition("/")[2], target)
        return links

    def part_for(self, kind: str, links: dict[str, Link], usual: str) -> str | None:
        """Where the styles or the shared strings are, if there are any."""
        part = next((link.part for link in links.values() if link.kind == kind), usual)
        return part if self.has(part) else None


class SharedStrings:
    """The texts that cells refer to by number. All sheets share them, so they are read only as far as needed."""

    def __init__(self, source: Iterator[str]) -> None:
        self._source = source
        self._read: list[str] = []
        self._text = limits.Allowance("characters", limits.MOST_TEXT)

    def __getitem__(self, number: int) -> str:
        while number >= len(self._read) and (text := next(self._source, None)) is not None:
            self._text.spend(len(text))
            self._read.append(tidy(text))
        if not 0 <= number < len(self._read):
            raise unreadable("a cell refers to a text that is not there")
        return self._read[number]


class _Collector(Listener):
    def __init__(self, tags: tuple[str, ...]) -> None:
        super().__init__()
        self.tags = tags
        self.found: list[tuple[str, dict[str, str]]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if local(tag) in self.tags:
            self.found.append((local(tag), {local(name): value for name, value in attributes.items()}))


def _markup_in(piece: bytes) -> int:
    return piece.count(b"<") + piece.count(b'="') + piece.count(b"='")


def _check_unpacked(size: int) -> None:
    if size > limits.LARGEST_UNPACKED:
        most = limits.LARGEST_UNPACKED // limits.MEGABYTE
        raise Refusal(f"The workbook unpacks to more than the limit of {most} MB.", limits.SPLIT_IT)


def _refuse_doctype(*_: object) -> None:
    """No spreadsheet writes one, and its entities can expand without bound."""
    raise unreadable("it declares a document type")
