"""Change: one line of a write's impact."""

from typing import NamedTuple


class Change(NamedTuple):
    """One thing that a write changed, such as kind "record", subject "Bo Lund", text "record 0-0-0 → 1-0-0"."""

    kind: str
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"
