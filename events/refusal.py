"""The one exception that ringbook raises on purpose."""

from collections.abc import Iterable
from pathlib import Path

LONGEST_CAUSE = 2000


class Refusal(Exception):
    """Something that ringbook will not do. Nothing has been written.

    `cause` says why, `hint` what to do about it, `details` lists any particulars, and `line` is the place in a file.
    """

    def __init__(self, cause: str, hint: str = "", *, details: Iterable[str] = (), line: int | None = None) -> None:
        if len(cause) > LONGEST_CAUSE:  # it quotes something far too long
            cause = f"{cause[:100]}… ({len(cause) - 200:,} more characters) …{cause[-100:]}"
        super().__init__(cause)
        self.cause = cause
        self.hint = hint
        self.details = tuple(details)
        self.line = line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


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
