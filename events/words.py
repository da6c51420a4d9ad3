"""A refusal's words, in which a parameter or a command is data, for each front to put in its own way.

    words("Give it with ", option("on"), " DATE.")        Give it with --on DATE.
    words(run("undo", "b12"), " undoes that.")            `ringbook undo b12` undoes that.

That is how a terminal spells them. A page points at the field, and draws the command as a button.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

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

    def __str__(self) -> str:
        return self.spelled(str)

    def __bool__(self) -> bool:
        return any(self.parts)

    def spelled(self, spell: Callable[[Option | Run], str]) -> str:
        return "".join(part if isinstance(part, str) else spell(part) for part in self.parts)


Text = str | Words


def words(*pieces: Text) -> Words:
    """Join some pieces. An f-string would keep their spelling, and lose the data."""
    return Words(tuple(part for piece in pieces for part in (piece.parts if isinstance(piece, Words) else [piece])))


def option(name: str) -> Words:
    return Words((Option(name),))


def run(command: str, /, *arguments: object, **options: object) -> Words:
    return Words((Run(command, arguments, options),))
