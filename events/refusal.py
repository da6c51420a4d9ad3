"""The one exception that ringbook raises on purpose."""

from collections.abc import Iterable
from pathlib import Path

from events.words import Option, Run, Text, words

LONGEST_CAUSE = 2000


class Refusal(Exception):
    """Something that ringbook will not do. Nothing has been written.

    `cause` says why, `hint` what to do about it, `details` lists any particulars, and `line` is the place in a file.
    Those are as a terminal spells them. `why` and `way_out` are the cause and the hint as data.
    """

    def __init__(self, cause: Text, hint: Text = "", *, details: Iterable[str] = (), line: int | None = None) -> None:
        if len(spelled := str(cause)) > LONGEST_CAUSE:  # it quotes something far too long
            cause = f"{spelled[:100]}… ({len(spelled) - 200:,} more characters) …{spelled[-100:]}"
        self.why, self.way_out = words(cause), words(hint)
        self.cause, self.hint = str(cause), str(hint)
        self.details, self.line = tuple(details), line
        super().__init__(self.cause)

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"

    @property
    def parameters(self) -> list[str]:
        """The refused command's parameters that it speaks of."""
        parts = words(self.why, self.way_out).parts
        return list(dict.fromkeys(part.name for part in parts if isinstance(part, Option)))

    @property
    def commands(self) -> list[Run]:
        """The commands that would help."""
        return [part for part in self.way_out.parts if isinstance(part, Run)]

    def advise(self, hint: Text, *, instead: bool = False) -> None:
        """Add to the hint, or replace it."""
        self.way_out = words(self.way_out, " ", hint) if self.way_out and not instead else words(hint)
        self.hint = str(self.way_out)


class Misuse(Refusal):
    """A command's parameters do not go together, whatever is in the league."""


class Unavailable(Refusal):
    """The league's file cannot be used just now, whatever is asked of it."""


class ReadOnly(Unavailable):
    """The league can be read, but not written to."""


class Replaced(Unavailable):
    """The file at the league's path is not the one that some work began on."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was replaced by another file while it was in use.", "Nothing was written. Look, and try again."
        )


class Unreadable(Refusal):
    """Stored bytes that this version cannot read as what they claim to be."""


class FromNewerVersion(Unreadable):
    """Stored bytes that use a word which this version does not know."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"The league holds something that this ringbook does not know: {what}.",
            "A newer ringbook may have written it: upgrade, and try again.",
        )
