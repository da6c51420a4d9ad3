"""The one exception that ringbook raises on purpose."""

from collections.abc import Iterable


class Refusal(Exception):
    """Something that ringbook will not do. Nothing has been written."""

    def __init__(self, cause: str, hint: str = "", *, details: Iterable[str] = (), line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint
        self.details = tuple(details)
        self.line = line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


class Unreadable(Refusal):
    """Stored bytes that this version cannot read as what they claim to be."""
