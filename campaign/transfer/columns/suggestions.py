"""A refusal that other options would lift. It holds them as data, to be printed or asked about."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from campaign.transfer.columns.options import Reading
from events import shell
from events.refusal import Refusal
from events.words import Text

MOST_OFFERS_SHOWN = 2  # among more, most would be wrong, and none is worth pasting


class Suggestion(NamedTuple):
    """One way to read the file."""

    reading: Reading
    label: str  # when this is the right one, or what it does
    fields: Mapping[int, str]  # the columns that it maps, by number
    sentences: Sequence[str] = ()  # the first rows, as it reads them


class Need(StrEnum):
    """What only the user knows. Each is the name of the option that gives it."""

    DATE = "date"
    BOXER = "boxer"


class ColumnSample(NamedTuple):
    number: int
    label: str
    address: str  # what --map calls it
    cells: Sequence[str]


class Choices(NamedTuple):
    """What it takes to ask about the columns one by one."""

    reading: Reading
    columns: Sequence[ColumnSample]  # those that are not read yet
    fields: Sequence[str]
    sentences: Callable[[Reading], Sequence[str]]


class Unsettled(Refusal):
    def __init__(
        self,
        cause: str,
        advice: Text = "",
        *,
        offers: Sequence[Suggestion] = (),
        need: Need | None = None,
        choices: Choices | None = None,
        details: Iterable[str] = (),
        line: int | None = None,
    ) -> None:
        self.advice, self.offers, self.need, self.choices = advice, offers, need, choices
        hint = "\n".join(self.hint_lines(lambda reading: shell.join(reading.options())))
        super().__init__(cause, hint, details=details, line=line)

    def hint_lines(self, command: Callable[[Reading], str]) -> list[str]:
        """Return each offer with its first rows and its command, then the advice."""
        lines = []
        if len(self.offers) <= MOST_OFFERS_SHOWN:
            for offer in self.offers:
                lines += [f"{offer.label}:", *(f"    {sentence}" for sentence in offer.sentences)]
                lines.append(f"  {command(offer.reading)}")
        return [*lines, str(self.advice)] if self.advice else lines
