"""The one exception that ringbook raises on purpose."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

LONGEST_CAUSE = 2000
_MARKED = re.compile("\x02([a-z-]+)\x03")


def option(name: str) -> str:
    """Return a mark that names a command's parameter in a refusal, for each front to spell in its own way."""
    return f"\x02{name}\x03"


class Refusal(Exception):
    """Something that ringbook will not do. Nothing has been written.

    `cause` says why, `hint` what to do about it, `details` lists any particulars, and `line` is the place in a file.
    `parameters` are those that would help, which `cause` and `hint` spell as a terminal does.
    """

    def __init__(self, cause: str, hint: str = "", *, details: Iterable[str] = (), line: int | None = None) -> None:
        if len(cause) > LONGEST_CAUSE:  # it quotes something far too long
            cause = f"{cause[:100]}… ({len(cause) - 200:,} more characters) …{cause[-100:]}"
        self._marked = cause, hint
        self.cause, self.hint = self.worded("--{}".format)
        self.details, self.line = tuple(details), line
        super().__init__(self.cause)

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"

    @property
    def parameters(self) -> list[str]:
        return list(dict.fromkeys(_MARKED.findall(" ".join(self._marked))))

    def worded(self, spell: Callable[[str], str]) -> tuple[str, str]:
        """Return the cause and the hint, with each parameter spelled by a function."""
        cause, hint = (_MARKED.sub(lambda mark: spell(mark[1]), text) for text in self._marked)
        return cause, hint

    def advise(self, hint: str, *, instead: bool = False) -> None:
        """Add to the hint, or replace it."""
        self._marked = self._marked[0], hint if instead else f"{self._marked[1]} {hint}".strip()
        self.cause, self.hint = self.worded("--{}".format)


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
