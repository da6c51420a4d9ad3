"""Which rows of a results file are one bout, and which of its bouts the league already has."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import date
from itertools import product
from typing import NamedTuple

from campaign.draft import Draft
from campaign.transfer.columns.bad_rows import warn_of_repeats
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.results.rows import ResultRow
from events.facts import BoutRecorded
from events.values import RED, Format, Method, Result
from events.words import Worded, either, option, run, words
from projections.names import key
from projections.results import official
from projections.summary import how

MOST_LINES_LISTED = 8

_EVERY_ROW = words(option("every-row"), ".")
Who = int | str  # a known boxer's id, or the key of a new name


class PairDay(NamedTuple):
    """What rows and stored bouts must share, to be the same bout."""

    pair: frozenset[Who]
    day: date
    sparring: bool


class StoredBout(NamedTuple):
    """A stored bout, as it stands or as it stood before a correction."""

    bout: int | None
    fact: BoutRecorded
    result: Result
    winner: Who
    in_force: bool


class RepeatFinder:
    def __init__(self, sheet: Spreadsheet, draft: Draft, who: Callable[[str], Who]) -> None:
        self.sheet, self.who = sheet, who
        self.clashes: set[int] = set()  # lines of the file that disagree with each other
        self._stored = _stored_bouts(draft)
        self._repeats: dict[int, str] = {}
        self._one_sided_repeats = False
        fields = sheet.fields
        self._has_bout_numbers = "bout" in fields
        # A record numbers only its own boxer's bouts, so its numbers say nothing about another file's.
        self._is_a_record = "blue" in fields and "red" not in fields
        self._numbers_are_the_leagues = "bout" in fields and not self._is_a_record

    def as_named_now(self, row: ResultRow, known: KnownBoxers) -> ResultRow:
        """Return a row with its own boxers' names, if it was imported before one of them passed to another boxer."""
        pairs = list(product(known.ever_called(row.red), known.ever_called(row.blue)))
        for red, blue in pairs if len(pairs) > 1 else ():
            stored = self._stored.get(
                PairDay(frozenset((red.id, blue.id)), row.date, row.terms.format is Format.SPARRING)
            )
            if any(each.winner == _winner(row.result, red.id, blue.id) for each in stored or ()):
                return row._replace(red=red.name, blue=blue.name)
        return row

    def new_bouts(self, rows: Iterable[ResultRow]) -> list[ResultRow]:
        """Return the rows that are new bouts. The other rows become bad rows, or are named as duplicates."""
        groups: dict[PairDay, list[ResultRow]] = defaultdict(list)
        for row in rows:
            pair = frozenset((self.who(row.red), self.who(row.blue)))
            groups[PairDay(pair, row.date, row.terms.format is Format.SPARRING)].append(row)
        new: list[ResultRow] = []
        for pair_day, group in groups.items():
            bouts = group if len(group) == 1 or self.sheet.reading.every_row else self._distinct(group)
            new += self._not_stored(bouts, self._stored[pair_day]) if pair_day in self._stored else bouts
        warn_of_repeats(self.sheet, self._repeats)
        if self._one_sided_repeats:
            self.sheet.warnings.append(Worded("If such rows are rematches, import the file again with ", _EVERY_ROW))
        return new

    def _winner(self, row: ResultRow) -> Who:
        return _winner(row.result, self.who(row.red), self.who(row.blue))

    def _distinct(self, rows: list[ResultRow]) -> list[ResultRow]:
        bouts = []
        for same_time in _by_time(rows):
            for same in self._by_number(same_time):
                if len(set(map(self._winner, same))) > 1:
                    self._clash(same, "who won")
                elif _end_differently([row.result for row in same if row.method_given]):
                    self._clash(same, "the ending of")
                else:
                    bouts.append(self._merged(same))
        return bouts

    def _by_number(self, rows: list[ResultRow]) -> Iterable[list[ResultRow]]:
        """Group rows by their bout's number.

        A row without a number goes with the first. "No." may only count rows, so a mirror image is one bout.
        """
        bouts: dict[str, list[ResultRow]] = defaultdict(list)
        one_sided: dict[tuple[str, Who], list[str]] = defaultdict(list)  # numbers, by who is named first and who won
        for row in rows:
            number = row.number or next(iter(bouts), "")
            if not self._has_bout_numbers:
                if mirrors := one_sided[key(row.blue), self._winner(row)]:
                    number = mirrors.pop()
                elif number not in bouts:
                    one_sided[key(row.red), self._winner(row)].append(number)
            bouts[number].append(row)
        return bouts.values()

    def _clash(self, same: list[ResultRow], what: str) -> None:
        first = same[0]
        cause = f"Lines {_lines(same)} disagree on {what} {first.red} v {first.blue} on {first.date}."
        for row in same:
            self.sheet.bad[row.line] = cause
            self.clashes.add(row.line)

    def _merged(self, same: list[ResultRow]) -> ResultRow:
        """Return one bout from the rows that tell of it, each of which may know something that the others do not."""
        told = [row for row in same if row.method_given]
        kept = (told or same)[0]
        for row in same:
            if row is not kept:
                self._repeats[row.line] = (
                    f"Line {row.line} repeats line {kept.line}, {kept.red} v {kept.blue} on {kept.date}, "
                    "and counts once."
                )
        if len({key(row.red) for row in same}) == 1 < len(same):
            self._one_sided_repeats = True
        return kept._replace(
            time=next((row.time for row in same if row.time), ""),
            titles=next((row.titles for row in same if row.titles), ""),
            division=next((row.division for row in same if row.division), None),
        )

    def _not_stored(self, rows: list[ResultRow], stored: list[StoredBout]) -> Iterator[ResultRow]:
        """Yield the rows that match no stored bout.

        Files number their bouts in their own ways, so a row is matched to a stored bout by who won, unless both its
        number and its ending differ.
        """
        left = {version.bout: version for version in stored}
        unmatched = rows
        for of_row, of_stored in _MATCHES:
            waiting: dict[tuple[Who, Hashable], deque[StoredBout]] = defaultdict(deque)
            for version in stored:
                waiting[version.winner, of_stored(version.fact)].append(version)
            rows, unmatched = unmatched, []
            for row in rows:
                if match := self._take(row, waiting[self._winner(row), of_row(row)], left):
                    self._note_stored(row, match)
                else:
                    unmatched.append(row)
        for row in unmatched:
            if cause := next(filter(None, (self._doubt(row, version) for version in left.values())), None):
                self.sheet.bad[row.line] = cause
            else:
                yield row

    def _take(
        self, row: ResultRow, candidates: deque[StoredBout], left: dict[int | None, StoredBout]
    ) -> StoredBout | None:
        """Return the first candidate that could be the row's bout, and that no other row has matched."""
        while candidates and candidates[0].bout not in left:
            candidates.popleft()
        match = next((each for each in candidates if each.bout in left and not self._differs(row, each)), None)
        if match:
            del left[match.bout]
        return match

    def _differs(self, row: ResultRow, stored: StoredBout) -> bool:
        """Return whether both the number and the ending differ. One boxer's record has numbers of its own."""
        is_numbered = row.number and (self.sheet.reading.every_row or not self._is_a_record)
        if not is_numbered or stored.fact.serial in ("", row.number):
            return False
        return row.method_given and _end_differently([row.result, stored.result])

    def _doubt(self, row: ResultRow, stored: StoredBout) -> str | None:
        """Return why a row that matches no stored bout may still be this one."""
        if row.time and stored.fact.time and row.time != stored.fact.time:
            return None
        same_pair = f"Bout {stored.bout} is the same pair on {row.date}"
        if self._winner(row) != stored.winner:
            is_another = self._numbers_are_the_leagues and stored.fact.serial not in ("", row.number)
            return None if is_another else f"{same_pair}, and disagrees on who won."
        may_lack_method = stored.result.method in (Method.DECISION, Method.DRAW) and not stored.result.written
        is_exported = row.number == str(stored.bout)
        if self.sheet.reading.every_row or (self._numbers_are_the_leagues and not (may_lack_method or is_exported)):
            return None
        return Worded(f"{same_pair}, with another number and ending. If this is a second bout, use ", _EVERY_ROW)

    def _note_stored(self, row: ResultRow, stored: StoredBout) -> None:
        same, serial, warnings = f"Line {row.line} is bout {stored.bout}", stored.fact.serial, self.sheet.warnings
        self.sheet.duplicates[row.line] = f"{same}."
        if self._numbers_are_the_leagues and serial and row.number not in (serial, str(stored.bout)):
            warnings.append(f"{same}, though numbered {row.number} and not {serial}. A rematch needs both in one file.")
        if stored.in_force and row.method_given and row.result.method != stored.result.method:
            warnings.append(f"{same}, but differs in method. Kept: {how(stored.result)}.")
        if stored.in_force and row.titles and not stored.fact.terms.titles:
            mend = either(f"`bout result … --title … --replaces b{stored.bout}`", run("amend", f"b{stored.bout}"))
            warnings.append(Worded(f"{same}, which has no title at stake. Add one with ", mend, "."))
        kept = stored.fact.terms
        if stored.in_force and ((row.terms.purses and not kept.purses) or (row.terms.weighed and not kept.weighed)):
            warnings.append(f"{same}, which stays without the row's purses or weights.")


# What a row and a stored bout must share, besides the winner: the closest likeness is tried first.
_MATCHES: list[tuple[Callable[[ResultRow], Hashable], Callable[[BoutRecorded], Hashable]]] = [
    (lambda row: (row.time, row.number), lambda bout: (bout.time, bout.serial)),
    (lambda row: (row.time, row.result.method), lambda bout: (bout.time, bout.result and bout.result.method)),
    (lambda row: row.time, lambda bout: bout.time),
    (lambda row: "", lambda bout: bout.time),  # a stored bout without a time matches a row with one
    (lambda row: row.time, lambda bout: ""),  # and a row without a time matches a stored bout with one
]


def _by_time(rows: list[ResultRow]) -> Iterable[list[ResultRow]]:
    """Group rows by their time. Different times are different bouts. A row without one goes with the first that has."""
    first = next((row.time for row in rows if row.time), "")
    groups: dict[str, list[ResultRow]] = defaultdict(list)
    for row in rows:
        groups[row.time or first].append(row)
    return groups.values()


def _end_differently(results: list[Result]) -> bool:
    """Return whether they differ in method, in round, or in the kind of decision: unanimous, split or majority."""
    verdicts = {result.written[:1].lower() for result in results if result.method is Method.DECISION} & set("usm")
    rounds = {result.round for result in results if result.round}
    return max(len({result.method for result in results}), len(rounds), len(verdicts)) > 1


def _lines(rows: list[ResultRow]) -> str:
    lines = [str(row.line) for row in rows]
    if len(lines) > MOST_LINES_LISTED:
        return f"{', '.join(lines[:MOST_LINES_LISTED])} and {len(lines) - MOST_LINES_LISTED} more"
    return f"{', '.join(lines[:-1])} and {lines[-1]}"


def _winner(result: Result, red: Who, blue: Who) -> Who:
    if result.winner is None:
        return f" {result.method}"  # no key has a space
    return red if result.winner is RED else blue


def _stored_bouts(draft: Draft) -> dict[PairDay, list[StoredBout]]:
    """Return every version of each bout in the book, so that a row that has since been corrected is still known."""
    history, book = draft.base.history, draft.book
    stored: dict[PairDay, list[StoredBout]] = defaultdict(list)
    for entry in history.entries.values():
        bout, current = entry.fact, history.slots.get(entry.slot)
        if isinstance(bout, BoutRecorded) and bout.result and current and not history.undone_by(entry):
            red, blue = (book.merged.get(boxer, boxer) for boxer in bout.boxers)
            winner, in_force = _winner(bout.result, red, blue), entry.number == current.number
            pair_day = PairDay(frozenset((red, blue)), entry.date, bout.terms.format is Format.SPARRING)
            stored[pair_day].append(StoredBout(current.bout, bout, bout.result, winner, in_force))
            if in_force and (ruled := official(book, entry)) and ruled != bout.result:  # as an export has it
                stored[pair_day].append(StoredBout(current.bout, bout, ruled, _winner(ruled, red, blue), False))
    return stored
