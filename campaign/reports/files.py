"""Reports on the files that a league is copied to, and made again from."""

from typing import TypedDict


class LogCopied(TypedDict):
    """How much of a log was copied. Two logs that end in one head are the same."""

    entries: int
    events: int
    head: str


class LogImported(LogCopied):
    """A log that has been read back."""

    name: str  # the league's


class LogFileReport(LogCopied):
    """An exported log, or a backup."""

    file: str


class RestoredReport(LogImported):
    """A league made from an exported log."""

    league: str  # the path of its file
    dry_run: bool


class CsvReport(TypedDict):
    """An exported CSV file."""

    file: str
    rows: int
