"""Which field each column holds, by its header or by --map."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import define

from events.refusal import Refusal
from events.words import Text, either, option, words
from projections.names import key, pick, word

LONGEST_HEADER = 500  # a longer cell is not worth matching
IGNORE = "ignore"
_REMARK = re.compile(r"[(\[][^%]*[)\]]")  # "Power (base)" is Power, but "KO (%)" is not a count of knockouts


class Shape(NamedTuple):
    """What a kind of file can hold."""

    fields: Mapping[str, str]  # each field's usual headers, the most telling first
    lacks: Callable[[Collection[str]], str | None]  # what a header with these fields is missing
    names: Collection[str] = ()  # fields whose columns are joined, where several are mapped to one
    parts: Collection[str] = ()  # other fields that are joined so
    lists: Collection[str] = ()  # fields that any number of columns may add to
    only_mapped: Collection[str] = ()  # fields that no header gives by itself
    extras: Collection[str] = ()  # fields that a file can do without, so that two such headers need not stop it


@define
class Column:
    number: int  # from 1
    header: str
    field: str = ""  # empty where it is not read
    mapping: str = ""  # the --map that named it

    @property
    def label(self) -> str:
        return f'"{self.header[:40]}"' if self.header else str(self.number)


class Mapped(NamedTuple):
    """One --map."""

    text: str
    column: str
    field: str  # empty for "ignore"

    @property
    def number(self) -> int | None:
        return int(self.column) if re.fullmatch(r"[0-9]{1,5}", self.column) else None


@lru_cache(maxsize=1 << 12)
def heading(text: str) -> str:
    """Return a header without its case and punctuation."""
    return word(text.replace("#", "no").replace("%", "percent"))


class HeaderMatcher:
    """A matcher that reads any row as if it were the header, so that rows can be compared for the part."""

    def __init__(self, shape: Shape, mapping: Sequence[str]) -> None:
        self.shape = shape
        self._usual = {
            heading(header): (field, rank)
            for field, headers in shape.fields.items()
            for rank, header in enumerate([field, *filter(None, headers.split(", "))])
        }
        self.maps = [self._read_map(text) for text in mapping]

    def _read_map(self, text: str) -> Mapped:
        column, equals, field = text.rpartition("=")
        if not equals or not column.strip():
            raise Refusal(
                f'"{text}" is not a mapping.',
                words("Write ", option("map"), ' "COLUMN=FIELD", with a header or a number.'),
            )
        if word(field) in self._usual:
            return Mapped(text, column.strip(), self._usual[word(field)][0])
        chosen = pick("field", field, [*self.shape.fields, IGNORE])
        return Mapped(text, column.strip(), "" if chosen == IGNORE else chosen)

    def usual_field(self, header: str) -> tuple[str, int]:
        """Return the field that a header stands for, or "", and its rank among that field's headers."""
        if not 0 < len(header) <= LONGEST_HEADER:
            return "", 0
        if heading(header) in self._usual:
            field, rank = self._usual[heading(header)]
        else:
            field, rank = self._usual.get(heading(_REMARK.sub("", header)), ("", 0))
            rank += len(self._usual)
        return ("", 0) if field in self.shape.only_mapped else (field, rank)

    def named_by(self, mapped: Mapped, headers: Sequence[str]) -> list[int]:
        """Return the numbers of the columns whose header a --map names: to the letter, or else without punctuation."""
        short = [(number, header) for number, header in enumerate(headers, 1) if 0 < len(header) <= LONGEST_HEADER]
        exactly = [number for number, header in short if key(header) == key(mapped.column)]
        if exactly or not heading(mapped.column):
            return exactly
        return [number for number, header in short if heading(header) == heading(mapped.column)]

    def _meant_by(self, mapped: Mapped, headers: Sequence[str]) -> list[int]:
        if named := self.named_by(mapped, headers):
            return named
        return [mapped.number] if mapped.number and mapped.number <= len(headers) else []

    def by_number(self, cells: Sequence[str]) -> list[str]:
        """Return each --map, with a number in place of a cell that it has taken for a header."""
        mapping = []
        for mapped in self.maps:
            named = self.named_by(mapped, cells) if mapped.number is None else []
            mapping.append(f"{named[0]}={mapped.field or IGNORE}" if named else mapped.text)
        return mapping

    def columns(self, headers: Sequence[str]) -> list[Column]:
        """Return the columns under some headers, each with its field.

        A mapped column comes before all others for its field; then the most telling header, then the first.
        """
        columns = [Column(number, header) for number, header in enumerate(headers, 1)]
        for mapped in self.maps:
            for number in self._meant_by(mapped, headers):
                columns[number - 1].field, columns[number - 1].mapping = mapped.field, mapped.text
        taken = {column.field for column in columns}
        usual = [(column, *self.usual_field(column.header)) for column in columns if not column.mapping]
        for column, field, _ in sorted(usual, key=lambda found: found[2]):
            if field not in taken or field in self.shape.lists:
                column.field = field
                taken.add(field)
        return columns

    def check_maps(self, headers: Sequence[str], listing: Text) -> None:
        """Refuse any --map that could not take effect."""
        by_column: dict[int, Mapped] = {}
        by_field: dict[str, tuple[int, Mapped]] = {}
        for mapped in self.maps:
            numbers = self._meant_by(mapped, headers)
            if not numbers:
                raise Refusal(
                    words(either(option("map"), "An answer"), f' names a column "{mapped.column}" that is not there.'),
                    listing,
                )
            several_allowed = not mapped.field or mapped.field in self.shape.lists
            if len(numbers) > 1 and not several_allowed:
                raise Refusal(
                    f'Columns {numbers[0]} and {numbers[1]} are both called "{mapped.column}".',
                    "Map the one that you mean by its number.",
                )
            for number in numbers:
                if (other := by_column.setdefault(number, mapped)).field != mapped.field:
                    raise Refusal(f'"{other.text}" and "{mapped.text}" map one column twice.', "Leave one out.")
            first_number, first = by_field.setdefault(mapped.field, (numbers[0], mapped))
            is_joined = mapped.field in (*self.shape.names, *self.shape.parts)
            if first_number != numbers[0] and not several_allowed and not is_joined:
                raise Refusal(
                    either(
                        f'"{first.text}" and "{mapped.text}" map two columns to one field.',
                        f'The columns "{first.column}" and "{mapped.column}" have been given one meaning.',
                    ),
                    "Leave one out. Only the parts of a name, a date or a method are joined.",
                )

    def twin_of(self, column: Column, columns: Sequence[Column]) -> Column | None:
        """Return another column with the same header, where nothing says which of the two to read."""
        if not column.field or column.mapping or column.field in self.shape.lists:
            return None
        twins = (other for other in columns if other is not column and not other.mapping)
        return next((other for other in twins if heading(other.header) == heading(column.header)), None)
