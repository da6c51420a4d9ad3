"""Writing imported bouts into a draft, in their order, with the boxers and titles that they bring."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from attrs import evolve

from campaign.draft import Draft
from campaign.exchange.results.rows import ResultRow
from campaign.exchange.sheets.lookalikes import KnownBoxers
from campaign.exchange.sheets.title_cells import split_titles
from campaign.placement import just_before
from campaign.progress import Progress
from events.entry import Entry
from events.facts import BoutRecorded, BoxerRegistered, TitleCreated
from projections.names import key


def in_order(rows: list[ResultRow], whole_file: Sequence[ResultRow]) -> list[ResultRow]:
    """By date; within a day by time, by number, or as the file runs, which may be newest first."""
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
    """The rows with a time change places among themselves, and the others stay where they are."""
    timed = iter(sorted((row for row in rows if row.time), key=lambda row: row.time))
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
        terms = evolve(row.terms, titles=belts.at_stake(row)) if row.titles else row.terms
        red, blue = ids[key(row.red)], ids[key(row.blue)]
        fact = BoutRecorded(red, blue, terms, row.result, imported=True, serial=row.number, time=row.time)
        spot = draft.spot(row.date)
        if later := next((entry for time, entry in timed.get(row.date, ()) if row.time and time > row.time), None):
            spot = just_before(later, spot.slot)
        draft.record(fact, (), spot, judged=False)
    return len(created)


def _spellings(rows: list[ResultRow]) -> dict[str, str]:
    """Each name as the file first spells it, or as it first does with its accents."""
    spellings: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: row.line):
        for name in (row.red, row.blue):
            if spellings.setdefault(key(name), name).isascii() and not name.isascii():
                spellings[key(name)] = name
    return spellings


def _timed_entries(draft: Draft) -> dict[date, list[tuple[str, Entry]]]:
    """The stored bouts that have a time, so that an earlier one of the same day can go before them."""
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

    def at_stake(self, row: ResultRow) -> tuple[int, ...]:
        is_one_title = key(row.titles) in self.ids and not row.titles.startswith('"')
        names = [row.titles] if is_one_title else split_titles(row.titles)
        return tuple(dict.fromkeys(self._id(name, row) for name in names))

    def _id(self, name: str, row: ResultRow) -> int:
        if row.division and self.divisions.get(key(name)) not in (None, row.division):
            name = f"{name} ({row.division})"  # one body's belts in two divisions are two titles
        if key(name) not in self.ids:
            boxers = self.boxers_divisions
            division = row.division or boxers.get(key(row.red)) or boxers.get(key(row.blue))
            self.ids[key(name)], self.divisions[key(name)] = self.draft.spot().slot, division
            self.draft.record(TitleCreated(self.ids[key(name)], name, division), judged=False)
        return self.ids[key(name)]
