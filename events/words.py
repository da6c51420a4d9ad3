"""A refusal's words, in which a parameter or a command is data, for each front to put in its own way.

    words("Give it with ", option("on"), " DATE.")        Give it with --on DATE.
    words(run("undo", "b12"), " undoes that.")            `ringbook undo b12` undoes that.

That is how a terminal spells them. A page points at the field, and draws the command as a button.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

from events import shell


class Blank(str):
    """A placeholder, such as DATE, for a value that the GM must supply."""


class Option(NamedTuple):
    """One of the refused command's parameters, by the name of its flag."""

    name: str

    def __str__(self) -> str:
        return f"--{self.name}"


class Run(NamedTuple):
    """A command that would help, with its values. An option that is True is a flag."""

    command: str
    arguments: tuple[object, ...]
    options: Mapping[str, object]

    def __str__(self) -> str:
        typed = ["ringbook", self.command, *map(_typed, self.arguments)]
        for name, value in self.options.items():
            typed += [f"--{name.replace('_', '-')}", *([] if value is True else [_typed(value)])]
        return f"`{' '.join(typed)}`"


def _typed(value: object) -> str:
    return value if isinstance(value, Blank) else shell.join([str(value)])


Part = str | Option | Run


class Words(NamedTuple):
    """Some text, in parts. As a string, it is what a terminal prints."""

    parts: tuple[Part, ...]
    on_a_page: tuple[Part, ...]  # the same, unless `either` has made them differ

    def __str__(self) -> str:
        return "".join(map(str, self.parts))

    def __bool__(self) -> bool:
        return any(self.parts)


class Worded(str):
    """A terminal's text that keeps its words, for where a string is wanted: a warning, or a line of an impact."""

    words: Words

    def __new__(cls, *pieces: "Text") -> Self:
        joined = words(*pieces)
        text = super().__new__(cls, str(joined))
        text.words = joined
        return text


Text = str | Words


def words(*pieces: Text) -> Words:
    """Join some pieces. An f-string would keep their spelling, and lose the data."""
    each = [piece.words if isinstance(piece, Worded) else piece for piece in pieces]
    whole = [piece if isinstance(piece, Words) else _only(piece) for piece in each]
    return Words(sum((piece.parts for piece in whole), ()), sum((piece.on_a_page for piece in whole), ()))


def spaced(*pieces: Text) -> Words:
    """Join the pieces that are not empty, with spaces between them."""
    return words(*[part for piece in pieces if piece for part in (" ", piece)][1:])


def option(name: str) -> Words:
    return _only(Option(name))


def run(command: str, /, *arguments: object, **options: object) -> Words:
    return _only(Run(command, arguments, options))


def either(at_a_terminal: Text, on_a_page: Text = "") -> Words:
    """Return words that a page puts in another way, or leaves out."""
    return Words(words(at_a_terminal).parts, words(on_a_page).on_a_page)


def _only(part: Part) -> Words:
    return Words((part,), (part,))
