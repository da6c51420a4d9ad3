"""What an import is given: a file, and the options that say how to read it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from campaign.parsing.values import printable
from campaign.transfer.formats import grids
from campaign.transfer.formats import text as files


class NameAnswer(NamedTuple):
    """Who a name in a file is: another boxer, nobody whose rows are wanted, or with neither a new boxer."""

    name: str
    boxer: str | None = None
    skip: bool = False


class Reading(NamedTuple):
    """The options of an import. Those from `date` to `every_row` are for results only."""

    mapping: Sequence[str] = ()
    encoding: str | None = None
    sheet: str | None = None
    day_first: bool | None = None
    skip_bad: bool = False
    no_header: bool = False
    guess: bool = False
    date: str | None = None
    boxer: str | None = None
    create_boxers: bool = False
    every_row: bool = False
    answers: Sequence[NameAnswer] | None = None  # if given, even empty, each unknown name needs one

    def options(self) -> list[str]:
        """Return the words that ask for this reading on a command line."""
        words = []
        for mapping in self.mapping:
            words += ["--map", mapping]
        values = {"--encoding": self.encoding, "--sheet": self.sheet, "--date": self.date, "--boxer": self.boxer}
        for option, value in values.items():
            if value is not None:
                words += [option, value]
        flags = {
            "--no-header": self.no_header,
            "--day-first": self.day_first is True,
            "--month-first": self.day_first is False,
            "--every-row": self.every_row,
            "--guess": self.guess,
            "--create-boxers": self.create_boxers,
            "--skip-bad": self.skip_bad,
        }
        return words + [flag for flag, given in flags.items() if given]


class Source(NamedTuple):
    name: str
    content: bytes


def read_source(path: str) -> Source:
    name = "standard input" if path == "-" else printable(Path(path).name)
    return Source(name, files.read_bytes(path, grids.LARGEST_FILE))
