"""The names in a file that the league does not know, where the GM is asked about each: who, new, or to be skipped."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaign.transfer.columns.bad_rows import by_line
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.spreadsheet import Spreadsheet
from events.refusal import Refusal
from projections.names import key, near

MOST_ASKED = 50  # at once, since each compares a name with the whole league


class Stranger(NamedTuple):
    """A name that needs an answer."""

    name: str
    rows: int  # that have it
    guesses: list[str]


class UnknownNames(Refusal):
    """Some names have yet to be answered. `details` are the rows that are bad for other reasons."""

    def __init__(self, sheet: Spreadsheet, strangers: list[Stranger], in_all: int) -> None:
        cause = f"{sheet.name} has {in_all} {'name' if in_all == 1 else 'names'} that the league does not know."
        super().__init__(cause, details=by_line(sheet.bad))
        self.strangers, self.in_all = strangers, in_all


class Answers:
    """What the GM has said of a file's names."""

    def __init__(self, sheet: Spreadsheet) -> None:
        self._sheet, self._by_key = sheet, {key(each.name): each for each in sheet.reading.answers or ()}
        self._skipped: dict[int, str] = {}

    def meant(self, name: str) -> str:
        answer = self._by_key.get(key(name))
        return (answer and answer.boxer) or name

    def keep(self, line: int, *names: str) -> bool:
        """Return whether a row with these names is to be read. One that is not is noted."""
        for name in names:
            if (answer := self._by_key.get(key(name))) and answer.skip:
                self._skipped[line] = f'It names "{name}".'
        return line not in self._skipped

    def check(self, names: Sequence[str], known: KnownBoxers, *, others_are_new: bool) -> None:
        """Refuse names that are unknown and unanswered. One that is much like another is never taken to be new."""
        unknown = _spellings(name for name in names if not known.find(name))
        alike = dict(known.close_pairs(list(unknown)))
        open_ = [name for name in unknown if key(name) not in self._by_key and (name in alike or not others_are_new)]
        if not open_:
            return
        strangers = []
        for name in sorted(open_, key=lambda name: name not in alike)[:MOST_ASKED]:
            guesses = [*([alike[name]] if name in alike else []), *near(name, known.known)]
            strangers.append(Stranger(name, unknown[name], list(dict.fromkeys(guesses))))
        raise UnknownNames(self._sheet, strangers, len(open_))

    def note_skipped(self) -> None:
        """Report the skipped rows, once the file's own bad rows have been judged."""
        self._sheet.bad |= self._skipped
        self._sheet.warnings += [f"Skipped {cause}" for cause in by_line(self._skipped)]


def _spellings(names: Iterable[str]) -> dict[str, int]:
    """Return each name as it is first spelled, with how often it comes. The commonest are first."""
    first: dict[str, str] = {}
    return dict(Counter(first.setdefault(key(name), name) for name in names).most_common())
