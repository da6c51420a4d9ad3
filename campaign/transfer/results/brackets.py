"""A column called Round may be a bracket's or a league's, and not the round in which a bout ended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from campaign.bouts.bare_result import bare_result, goes_the_distance
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.results.endings import Endings
from campaign.transfer.results.rows import RowReader, read_rounds
from events.refusal import Refusal
from projections.names import key

FEWEST_ROUNDS = 3  # in a bout whose length is not given
STRAY_SHARE = 0.2  # fewer early decisions are technical ones that the file does not mark


class _Bout(NamedTuple):
    line: int
    day: date
    boxers: set[str]
    round: int
    is_decision: bool
    is_short: bool  # its round is not the last


def settle_rounds(sheet: Spreadsheet, rows: list[FieldRow], endings: Endings, reader: RowReader) -> None:
    """Where decisions would come before the last round, settle what the column holds by each day's bouts, or refuse."""
    column = sheet.column("round")
    if not column or column.mapping:
        return
    bouts = list(_bouts(rows, endings, reader))
    decisions = [bout for bout in bouts if bout.is_decision]
    early = [bout.line for bout in decisions if bout.is_short]
    if not early or len(early) < len(decisions) * STRAY_SHARE:
        return
    days: dict[date, list[_Bout]] = defaultdict(list)
    for bout in bouts:
        days[bout.day].append(bout)
    misfits = [day for day in days.values() if not _fits_a_bracket(day)]
    if not misfits and len(days) < len(bouts):
        why = f"line {early[0]} is a decision in an early round, so it is a bracket's round"
        sheet.leave_out("round", why, warn=True)
        for row in rows:
            row.cells.pop("round", None)
    elif len(early) > max(1, len(decisions) / 2) or not any(map(_has_stoppages_in_several_rounds, misfits)):
        raise Unsettled(
            f"This is a decision in an early round, so column {column.label} may be a bracket's round.",
            offers=[
                sheet.offer("If it is the round in which each bout ended", {column.number: "round"}),
                sheet.offer_to_ignore(column),
            ],
            line=early[0],
        )


def _bouts(rows: list[FieldRow], endings: Endings, reader: RowReader) -> Iterator[_Bout]:
    """Yield the rows that have a round, but for the bad ones."""
    for row in rows:
        ending = endings.endings.get(row.line)
        if not (ending and ending.outcome and "round" in row.cells):
            continue
        with suppress(Refusal):
            ended_in, rounds = read_rounds(row, None)
            is_decision = goes_the_distance(bare_result(ending.outcome, ending.method, None, None, other=ending.other))
            boxers = set(map(key, endings.names[row.line].values()))
            if ended_in:
                is_short = ended_in < (rounds or FEWEST_ROUNDS)
                yield _Bout(row.line, reader.day(row), boxers, ended_in, is_decision, is_short)


def _fits_a_bracket(day: Sequence[_Bout]) -> bool:
    """Return whether nobody fights twice in a round, and each later round's bouts follow from the round before."""
    fought: dict[int, set[str]] = defaultdict(set)
    first = min(bout.round for bout in day)
    for bout in sorted(day, key=lambda bout: bout.round):
        if bout.boxers & fought[bout.round] or (bout.round > first and not bout.boxers & fought[bout.round - 1]):
            return False
        fought[bout.round] |= bout.boxers
    return True


def _has_stoppages_in_several_rounds(day: Sequence[_Bout]) -> bool:
    return len({bout.round for bout in day if not bout.is_decision}) > 1
