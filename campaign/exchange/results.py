"""Importing results: telling which rows are one bout, which bouts are new, and what they do to titles."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from itertools import chain
from typing import NamedTuple

from attrs import evolve

from campaign.draft import Draft
from campaign.exchange.lookalikes import Names
from campaign.exchange.result_rows import SHAPE, ResultRow, read_row, split_titles
from campaign.exchange.table import Reading, Source, Table
from campaign.progress import Progress, silent
from campaign.reading.values import clean_name
from campaign.reports import Report
from campaign.reports.standings import title_list
from events.facts import BoutRecorded, BoxerRegistered, TitleCreated
from events.refusal import Refusal
from events.values import BLUE, RED, Format, Result
from projections.names import key, near
from projections.summary import how

Who = int | str  # a known boxer's id, or the key of a new name
Meeting = tuple[frozenset[Who], date, bool]  # the pair, the day, and whether it was sparring
MOST_SUGGESTIONS = 50  # each one compares a name with the whole league


class Version(NamedTuple):
    """A stored bout, as it stands or as it stood before a correction."""

    bout: int | None
    fact: BoutRecorded
    result: Result
    winner: Who
    in_force: bool


def import_bouts(
    draft: Draft,
    source: Source,
    reading: Reading,
    boxer: str | None = None,
    *,
    create_boxers: bool = False,
    progress: Progress = silent,
) -> Report:
    table, names = Table(source, SHAPE, reading), Names(draft.book)
    if boxer is None and _is_record(table):
        raise Refusal(f"{table.name} names only opponents.", "Say whose record it is with --boxer NAME.")
    if boxer is not None and not create_boxers and not names.find(boxer):
        draft.book.find_boxer(boxer)

    def who(name: str) -> Who:
        return known.id if (known := names.find(name)) else key(name)

    @cache
    def stranger(name: str) -> Refusal:
        guesses = near(name, names.known) if stranger.cache_info().currsize < MOST_SUGGESTIONS else []
        return Refusal(
            f'There is no boxer "{name}".',
            f"Did you mean {' or '.join(guesses)}? " * bool(guesses) + "--create-boxers registers new names.",
        )

    read_date = table.date_reader("date")
    meetings: dict[Meeting, list[ResultRow]] = defaultdict(list)
    for line in progress(table.lines, len(table.lines), "Reading"):
        with table.row(line.number):
            row = read_row(table, line, boxer and clean_name(boxer), read_date)
            if who(row.red) == who(row.blue):
                raise Refusal(f"{row.red} is in both corners.")
            for name in (row.red, row.blue):
                if not create_boxers and not names.find(name):
                    raise stranger(name).with_traceback(None)
            meetings[frozenset((who(row.red), who(row.blue))), row.date, row.terms.format is Format.SPARRING].append(
                row
            )

    def winner(row: ResultRow) -> Who:
        return _winner(row.result, who(row.red), who(row.blue))

    stored = _stored(draft)
    new = [
        row
        for meeting, rows in meetings.items()
        for row in _not_stored(table, _distinct(table, rows, winner), stored.get(meeting, []), winner)
    ]
    report = table.settle()
    draft.warnings += table.warnings
    draft.open_batch(f"Import: {len(new)} bout{'s' * (len(new) != 1)} from {table.name}")
    good = [row for rows in meetings.values() for row in rows if row.line not in table.bad]
    created = _write(draft, names, _in_order(new, good), progress)
    if late := sum(row.date > draft.today for row in new):
        draft.warnings.append(f"{late} of the bouts are dated after the league's today, {draft.today}.")
    counts = {"added": len(new), "already_there": len(good) - len(new), "boxers_created": created}
    return report | counts | {"champions": title_list(draft.book)}


def _is_record(table: Table) -> bool:
    return "blue" in table.fields and "red" not in table.fields


def _winner(result: Result, red: Who, blue: Who) -> Who:
    return {RED: red, BLUE: blue}[result.winner] if result.winner else f" {result.method}"  # no key has a space


def _distinct(table: Table, rows: list[ResultRow], winner: Callable[[ResultRow], Who]) -> list[ResultRow]:
    """The bouts among one pair's rows of one day. Only a number tells a rematch from a repetition."""
    bouts: dict[str, list[ResultRow]] = defaultdict(list)
    one_sided: dict[tuple[str, Who], list[str]] = defaultdict(list)  # numbers, by who is named first and who won
    for row in rows:
        number = row.number or next(iter(bouts), "")
        if "bout" not in table.fields:  # "No." may only count the rows, so a mirror image is still the same bout
            if mirrors := one_sided[key(row.blue), winner(row)]:
                number = mirrors.pop()
            elif number not in bouts:
                one_sided[key(row.red), winner(row)].append(number)
        bouts[number].append(row)
    distinct = []
    for same in bouts.values():
        lines = " and ".join(str(row.line) for row in same)
        if len(set(map(winner, same))) > 1:
            cause = f"Lines {lines} disagree on who won {same[0].red} v {same[0].blue} on {same[0].date}."
            table.bad |= dict.fromkeys((row.line for row in same), cause)
            continue
        told = [row for row in same if row.method_given]
        first = (told or same)[0]
        if len({how(evolve(row.result, round=None)) for row in told}) > 1:
            table.warnings.append(f"Lines {lines} are one bout, but differ in method. Kept: {how(first.result)}.")
        titles = next((row.titles for row in same if row.titles), "")
        division = next((row.division for row in same if row.division), None)
        distinct.append(first._replace(titles=titles, division=division))
    return distinct


def _stored(draft: Draft) -> dict[Meeting, list[Version]]:
    """Every version of each bout in the book, so that a row that has since been corrected is still known."""
    history, book = draft.base.history, draft.book
    stored: dict[Meeting, list[Version]] = defaultdict(list)
    for entry in history.entries.values():
        bout, current = entry.fact, history.slots.get(entry.slot)
        if isinstance(bout, BoutRecorded) and bout.result and current and not history.undone_by(entry):
            red, blue = (book.merged.get(boxer, boxer) for boxer in bout.boxers)
            stored[frozenset((red, blue)), entry.date, bout.terms.format is Format.SPARRING].append(
                Version(
                    current.bout, bout, bout.result, _winner(bout.result, red, blue), entry.number == current.number
                )
            )
    return stored


def _not_stored(
    table: Table, rows: list[ResultRow], stored: list[Version], winner: Callable[[ResultRow], Who]
) -> Iterator[ResultRow]:
    """Files number their bouts in their own ways, so a row is matched to a stored bout by who won."""
    left = {version.bout: version for version in stored}
    by_number = {(version.winner, version.fact.serial): version for version in stored if version.fact.serial}
    by_winner = {who: iter([v for v in stored if v.winner == who]) for who in set(map(winner, rows))}
    numbers_bouts = "bout" in table.fields and not _is_record(table)  # a record counts only its own boxer's
    unmatched = []
    for row in sorted(rows, key=lambda row: (winner(row), row.number) not in by_number):
        candidates = chain([by_number.get((winner(row), row.number))], by_winner[winner(row)])
        if version := next((each for each in candidates if each and each.bout in left), None):
            del left[version.bout]
            table.warnings += _differences(row, version, numbers_bouts)
        else:
            unmatched.append(row)
    serials = {version.fact.serial for version in stored if version.bout in left}
    for row in unmatched:
        if left and (not numbers_bouts or serials & {"", row.number}):
            table.bad[row.line] = f"Bout {next(iter(left))} is the same pair on {row.date}, and disagrees on who won."
        else:
            yield row


def _differences(row: ResultRow, stored: Version, numbered: bool) -> Iterator[str]:
    same = f"Line {row.line} is bout {stored.bout}"
    if numbered and stored.fact.serial and row.number not in (stored.fact.serial, str(stored.bout)):
        yield f"{same}, though numbered {row.number} and not {stored.fact.serial}. A rematch needs both in one file."
    if stored.in_force and row.method_given and row.result.method != stored.result.method:
        yield f"{same}, but differs in method. Kept: {how(stored.result)}."
    if stored.in_force and row.titles and not stored.fact.terms.titles:
        yield f"{same}, which has no title at stake. Add one with `bout result … --title … --replaces b{stored.bout}`."


def _in_order(rows: list[ResultRow], whole_file: list[ResultRow]) -> list[ResultRow]:
    """By date; within a day by number, or as the file runs, which may be newest first."""
    first, last = (pick(whole_file, key=lambda row: row.line, default=None) for pick in (min, max))
    direction = -1 if first and last and first.date > last.date else 1
    if all(re.fullmatch(r"[0-9]{1,9}", row.number) for row in whole_file) and first and last:
        backwards = first.date != last.date and (int(first.number) > int(last.number)) != (direction < 0)
        return sorted(rows, key=lambda row: (row.date, int(row.number) * (-1 if backwards else 1)))
    return sorted(rows, key=lambda row: (row.date, direction * row.line))


def _write(draft: Draft, names: Names, rows: list[ResultRow], progress: Progress) -> int:
    """Register the new boxers and titles, then the bouts. Returns how many boxers were new."""
    book = draft.base.book
    spelling: dict[str, str] = {}
    divisions: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: row.line):
        for name in (row.red, row.blue):
            if spelling.setdefault(key(name), name).isascii() and not name.isascii():
                spelling[key(name)] = name  # the one that kept its accents
    for row in rows:
        divisions |= dict.fromkeys((key(row.red), key(row.blue)), row.division) if row.division else {}
    ids, created = {}, []
    for wanted, name in spelling.items():
        if known := names.find(name):
            ids[wanted] = known.id
            divisions |= {wanted: known.division} if known.division else {}
        else:
            ids[wanted] = draft.spot().slot
            draft.record(BoxerRegistered(ids[wanted], name, division=divisions.get(wanted)), judged=False)
            created.append(name)
    draft.warnings += names.lookalikes(created)

    belts = {key(title.name): (title.id, title.division) for title in book.titles.values()}

    def belt(name: str, row: ResultRow) -> int:
        if row.division and key(name) in belts and belts[key(name)][1] not in (None, row.division):
            name = f"{name} ({row.division})"  # one body's belts in two divisions are two titles
        if key(name) not in belts:
            division = row.division or divisions.get(key(row.red)) or divisions.get(key(row.blue))
            belts[key(name)] = draft.spot().slot, division
            draft.record(TitleCreated(belts[key(name)][0], name, division), judged=False)
        return belts[key(name)][0]

    for row in progress(rows, len(rows), "Importing"):
        listed = [row.titles] if key(row.titles) in belts else split_titles(row.titles)
        terms = evolve(row.terms, titles=tuple(dict.fromkeys(belt(name, row) for name in listed)))
        fact = BoutRecorded(ids[key(row.red)], ids[key(row.blue)], terms, row.result, imported=True, serial=row.number)
        draft.record(fact, (), draft.spot(row.date), judged=False)
    return len(created)
