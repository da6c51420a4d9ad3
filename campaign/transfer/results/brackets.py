"""A column called Round may be a bracket's or a league's, and not the round in which a bout ended."""

from campaign.bouts.bare_result import bare_result, goes_the_distance
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.results.endings import Endings
from campaign.transfer.results.rows import read_rounds
from events.refusal import Refusal

FEWEST_ROUNDS = 3  # in a bout whose length is not given
STRAY_SHARE = 0.2  # fewer early decisions are technical ones that the file does not mark


def leave_out_bracket_rounds(sheet: Spreadsheet, rows: list[FieldRow], endings: Endings) -> None:
    """Stop reading the round if decisions would come before the last."""
    if "round" not in sheet.fields or sheet.is_mapped("round"):
        return
    early = {row.line: found for row in rows if (found := _is_early_decision(row, endings)) is not None}
    if any(early.values()) and sum(early.values()) >= len(early) * STRAY_SHARE:
        line = next(line for line, is_early in early.items() if is_early)
        sheet.leave_out("round", f"line {line} is a decision in an early round, so it is a bracket's round", warn=True)
        for row in rows:
            row.cells.pop("round", None)


def _is_early_decision(row: FieldRow, endings: Endings) -> bool | None:
    """Return none for a row that is no decision with a round."""
    ending = endings.endings.get(row.line)
    if not (ending and ending.outcome and "round" in row.cells):
        return None
    try:
        ended_in, rounds = read_rounds(row, None)
        is_decision = goes_the_distance(bare_result(ending.outcome, ending.method, None, None, other=ending.other))
    except Refusal:
        return None
    return ended_in < (rounds or FEWEST_ROUNDS) if is_decision and ended_in else None
