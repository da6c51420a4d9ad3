"""Writing imported bouts into a draft, in their order, with the boxers and titles that they bring."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from attrs import evolve

from campaign.draft import Draft
from campaign.plumbing.progress import Progress
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.title_cells import split_titles
from campaign.transfer.results.rows import ResultRow
from campaign.writing.placement import just_before
from events.entry import Entry
from events.facts import BoutRecorded, BoxerRegistered, TitleCreated
from events.refusal import Refusal
from events.values import BLUE, RED, Side
from projections.divisions import division_within
from projections.names import key


def in_order(rows: list[ResultRow], whole_file: Sequence[ResultRow]) -> list[ResultRow]:
    """Order the rows by date; within a day by time, by number, or as the file runs, which may be newest first."""
    if not rows:
        return []
    first, last = whole_file[0], whole_file[-1]
    newest_first = first.date > last.date
    if all(re.fullmatch(r"[0-9]{1,9}", row.number) for row in whole_file):
        counts_back = first.date != last.date and (int(first.number) > int(last.number)) != newest_first
        rows = sorted(rows, key=lambda row: int(row.number), reverse=counts_back)
    else:
        rows = sorted(rows, key=lambda row: row.line, reverse=newest_first)
    days: dict[date, list[ResultRow]] = defaultdict(list)
    for row in rows:
        days[row.date].append(row)
    return [row for day in sorted(days) for row in _by_time(days[day])]


def _by_time(rows: list[ResultRow]) -> list[ResultRow]:
    """Order one day's rows by their true time.

    The rows with a time change places among themselves, and the others stay where they are.
    """
    zones = {row.zone: row for row in rows if row.time and row.zone is not None}
    if len(zones) > 1 and any(isinstance(zone, str) for zone in zones):
        one, other, *_ = zones.values()
        cause = f"Lines {one.line} and {other.line} are on one day in different time zones, so their order is unknown."
        raise Refusal(cause, "Write each zone as an offset, such as -05:00.")

    def true_time(row: ResultRow) -> timedelta:
        zone = next(iter(zones), 0) if row.zone is None else row.zone
        clock = datetime.combine(date.min, time.fromisoformat(row.time)) - datetime.min
        return clock - timedelta(minutes=zone if isinstance(zone, int) else 0)

    timed = iter(sorted((row for row in rows if row.time), key=true_time))
    return [next(timed) if row.time else row for row in rows]


def write_bouts(draft: Draft, known: KnownBoxers, rows: list[ResultRow], progress: Progress) -> int:
    """Register the new boxers and titles, then the bouts. Returns how many boxers were new."""
    divisions = {key(name): row.division for row in rows if row.division for name in (row.red, row.blue)}
    ids, created = {}, []
    for wanted, name in _spellings(rows).items():
        if boxer := known.find(name):
            ids[wanted] = boxer.id
            if boxer.division:
                divisions[wanted] = boxer.division
        else:
            ids[wanted] = draft.spot().slot
            draft.record(BoxerRegistered(ids[wanted], name, division=divisions.get(wanted)), judged=False)
            created.append(name)
    draft.warnings += known.lookalikes(created)

    belts = _Belts(draft, divisions)
    timed = _timed_entries(draft) if any(row.time for row in rows) else {}
    for row in progress(rows, len(rows), "Importing"):
        red, blue = ids[key(row.red)], ids[key(row.blue)]
        terms = evolve(row.terms, titles=belts.at_stake(row, {RED: red, BLUE: blue})) if row.titles else row.terms
        fact = BoutRecorded(red, blue, terms, row.result, imported=True, serial=row.number, time=row.time)
        spot = draft.spot(row.date)
        if later := next((entry for at, entry in timed.get(row.date, ()) if row.time and at > row.time), None):
            spot = just_before(later, spot.slot)
        draft.record(fact, (), spot, judged=False)
    return len(created)


def _spellings(rows: list[ResultRow]) -> dict[str, str]:
    """Return each name as the file first spells it, or as it first does with its accents."""
    spellings: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: row.line):
        for name in (row.red, row.blue):
            if spellings.setdefault(key(name), name).isascii() and not name.isascii():
                spellings[key(name)] = name
    return spellings


def _timed_entries(draft: Draft) -> dict[date, list[tuple[str, Entry]]]:
    """Return the stored bouts that have a time, so that an earlier one of the same day can go before them."""
    timed: dict[date, list[tuple[str, Entry]]] = defaultdict(list)
    for entry in draft.base.history.effective:
        if isinstance(entry.fact, BoutRecorded) and entry.fact.time:
            timed[entry.date].append((entry.fact.time, entry))
    return timed


class _Belts:
    """The league's titles by name. A new name creates one."""

    def __init__(self, draft: Draft, boxers_divisions: dict[str, str]) -> None:
        self.draft, self.boxers_divisions = draft, boxers_divisions
        titles = draft.base.book.titles.values()
        self.ids = {key(title.name): title.id for title in titles}
        self.divisions = {key(title.name): title.division for title in titles}
        self.holders: dict[str, int | None] = {key(title.name): title.holder for title in titles}

    def at_stake(self, row: ResultRow, corners: dict[Side, int]) -> tuple[int, ...]:
        is_one_title = key(row.titles) in self.ids and not row.titles.startswith('"')
        listed = [row.titles] if is_one_title else split_titles(row.titles)
        names = [self._belt_meant(name, row, corners, shared=len(listed) > 1) for name in listed]
        if row.result.winner:
            self.holders |= dict.fromkeys(map(key, names), corners[row.result.winner])
        return tuple(dict.fromkeys(self._id(name, row) for name in names))

    def _belt_meant(self, name: str, row: ResultRow, corners: dict[Side, int], *, shared: bool) -> str:
        """Return the name of the belt that a row means.

        One body's belts in two divisions are two titles. But a bout may be for belts of two divisions at once.
        """
        if not row.division or self.divisions.get(key(name)) in (None, row.division) or division_within(name):
            return name
        own = f"{name} ({row.division})"
        is_brought_along = shared and self.holders.get(key(name)) in (None, *corners.values())
        return name if is_brought_along and key(own) not in self.ids else own

    def _id(self, name: str, row: ResultRow) -> int:
        if key(name) not in self.ids:
            boxers = self.boxers_divisions
            division = row.division or boxers.get(key(row.red)) or boxers.get(key(row.blue))
            division = division and (division_within(name) or division)
            self.ids[key(name)], self.divisions[key(name)] = self.draft.spot().slot, division
            self.draft.record(TitleCreated(self.ids[key(name)], name, division), judged=False)
        return self.ids[key(name)]
