"""Whether a row of an exported file of bouts is one of the league's, in any version that it has had."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date

from attrs import evolve

from campaign.parsing.dates import read_date
from campaign.transfer.bout_cells import bout_cells
from campaign.transfer.earlier.past import Past
from events.entry import Entry
from events.facts import BoutRecorded, CalendarSet
from events.refusal import Refusal
from events.story import BoutOverturned
from events.values import BLUE, RED, Result
from projections.names import key

_NAMES = ("Red", "Blue", "Winner")


class BoutRows:
    """A judge of one file's rows, which lets each bout stand for one row only."""

    def __init__(self, past: Past) -> None:
        self.past = past
        self._taken: set[int | None] = set()
        self._overturns: dict[int | None, list[BoutOverturned]] = defaultdict(list)
        self._versions: dict[tuple[date, int | None, int | None], list[tuple[int | None, BoutRecorded]]]
        self._versions = defaultdict(list)
        moved: dict[int | None, list[date]] = defaultdict(list)
        for entry in past.entries:
            if isinstance(fact := entry.fact, BoutOverturned):
                self._overturns[fact.bout].append(fact)
            elif isinstance(fact, CalendarSet) and fact.today:
                for number in fact.along:
                    moved[number].append(fact.today)
        for entry in past.entries:
            for day in (entry.date, *moved.get(entry.number, ()), *moved.get(entry.parent, ())):
                self._add(entry, day)

    def _add(self, entry: Entry, day: date) -> None:
        if isinstance(bout := entry.fact, BoutRecorded):
            self._versions[day, self.past.person(bout.red), self.past.person(bout.blue)].append((entry.bout, bout))

    def fault(self, row: Mapping[str, str]) -> str | None:
        """Return what shows that a row is not the league's. Its blank cells hold nothing to lose."""
        people = {column: self.past.person_called(row[column]) for column in _NAMES if column in row}
        cells = {**row, **{column: str(person) for column, person in people.items()}}
        for day in _days(row.get("Date", "")):
            for number, bout in self._versions.get((day, people.get("Red"), people.get("Blue")), ()):
                if number not in self._taken and self._fits(cells, number, bout):
                    self._taken.add(number)
                    return None
        return "is not a bout as the league has ever had it"

    def _fits(self, row: Mapping[str, str], number: int | None, bout: BoutRecorded) -> bool:
        if row.get("Bout") not in (None, str(number), bout.serial):
            return False
        if ("Titles" in row and not bout.terms.titles) or ("Tournament" in row and not bout.terms.tournament):
            return False
        for result in self._results(number, bout):
            own = bout_cells(bout, result, lambda boxer: str(self.past.person(boxer)))
            if all(key(row[column]) == key(str(own[column] or "")) for column in row.keys() & own.keys()):
                return True
        return False

    def _results(self, number: int | None, bout: BoutRecorded) -> Iterator[Result]:
        """Yield a bout's result as it was fought, and as each overturn had it."""
        if bout.result is None:
            return
        yield bout.result
        for ruling in self._overturns.get(number, ()):
            red_won = ruling.winner and self.past.person(ruling.winner) == self.past.person(bout.red)
            winner = (RED if red_won else BLUE) if ruling.winner else None
            yield evolve(bout.result, method=ruling.method, winner=winner, written=ruling.written)


def _days(text: str) -> Iterator[date]:
    """Yield the days that a date may mean. A spreadsheet saves dates again in its own order."""
    for day_first in (True, False):
        with suppress(Refusal):
            yield read_date(text, day_first)
