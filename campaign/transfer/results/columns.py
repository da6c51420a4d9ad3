"""Judging the columns of a results file by all their cells: a header alone does not make a column what it says."""

import re
from collections.abc import Callable
from datetime import time

from campaign.bouts.terms import FORMATS
from campaign.parsing import dates, values
from campaign.transfer.columns.bad_rows import by_line, is_most
from campaign.transfer.columns.cell_kinds import CellKind, is_full_name, kind_of, share
from campaign.transfer.columns.claims import read_how, read_round
from campaign.transfer.columns.header_words import split_side
from campaign.transfer.columns.headers import Column, heading
from campaign.transfer.columns.scores import read_points, score_outcome
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from campaign.transfer.results.evidence import is_flag
from events.refusal import Refusal
from events.values import BLUE, RED, Side
from projections.names import key, pick

LONGEST_ROUND = time(5, 0)  # as minutes and seconds


def read_time_of_day(text: str) -> time:
    if found := dates.read_time(text) or dates.time_in(text):
        return found
    raise Refusal(f'"{text}" is not a time of day.', "Write it as 19:30.")


def read_missed_weight(text: str) -> tuple[Side, ...]:
    return pick("corner", text, {"red": (RED,), "blue": (BLUE,), "both": (RED, BLUE), "no": ()})


def _check_score(text: str) -> None:
    if read_points(text) is None and score_outcome(text) is None:
        raise Refusal(f'"{text}" is not a score.')


_DETAILS: dict[str, Callable[[str], object]] = {
    "round": read_round,
    "rounds": read_round,
    "format": lambda text: pick("format", text, FORMATS),
    "major": lambda text: values.read_flag(text, "Major"),
    "title-point": lambda text: values.read_flag(text, "Title point"),
    "missed-weight": read_missed_weight,
    "amateur": lambda text: values.read_flag(text, "Amateur"),
    "drawn": lambda text: values.read_flag(text, "Drawn"),
    "time": read_time_of_day,
    **dict.fromkeys(("score", "red-score", "blue-score"), _check_score),
}


def settle_columns(sheet: Spreadsheet) -> None:
    """Leave out each column that another makes needless, or that does not hold what its header says."""
    _settle_boxers(sheet)
    _settle_scores(sheet)
    _prefer(sheet, ("bout",), ("number",), "another column numbers the bouts")
    for field, read in _DETAILS.items():
        if column := sheet.column(field):
            failures = sheet.failures(column, read)
            if is_most(len(failures), len(sheet.cells(column))):
                _reject(sheet, column, f"most of its cells are no {field}", failures)
    _settle_time(sheet)
    _settle_method(sheet)


def _reject(sheet: Spreadsheet, column: Column, why: str, failures: dict[int, str]) -> None:
    """Stop reading a column that does not hold its field. A detail can be done without, unless a --map asked for it."""
    if column.mapping:
        cause = f"Column {column.label} cannot be read as {column.field}: {why}."
        raise Unsettled(cause, offers=[sheet.offer_to_ignore(column)], details=by_line(failures)[:5])
    sheet.leave_out(column.field, why, warn=True)


def _prefer(sheet: Spreadsheet, usual: tuple[str, ...], other: tuple[str, ...], why: str) -> None:
    """Read the usual one of two columns that say one thing, unless only the other is mapped."""
    if sheet.fields.isdisjoint(usual) or sheet.fields.isdisjoint(other):
        return
    only_other_is_mapped = any(map(sheet.is_mapped, other)) and not any(map(sheet.is_mapped, usual))
    for field in usual if only_other_is_mapped else other:
        sheet.leave_out(field, why)


def _settle_boxers(sheet: Spreadsheet) -> None:
    why = "other columns name the boxers"
    red = sheet.column("red")
    is_yes_or_no = red and sheet.reading.boxer and is_flag(sheet, red)  # a record's "Home" or "White"
    if "blue" not in sheet.fields or is_yes_or_no:
        sheet.leave_out("red", why)
    _prefer(sheet, ("red", "blue"), ("pair",), why)
    if _corners_are_not_the_boxers(sheet):
        sheet.leave_out("red", why)
        sheet.leave_out("blue", why)
    has_corners = not sheet.fields.isdisjoint(("blue", "pair"))
    if has_corners and not sheet.is_mapped("loser") and not sheet.fields.isdisjoint(("winner", "result")):
        sheet.leave_out("loser", why)
    for field in () if has_corners else ("red-purse", "blue-purse", "red-weighed", "blue-weighed"):
        if not sheet.is_mapped(field):  # mapped, red is the winner
            sheet.leave_out(field, "no column says who had which corner", warn=True)


def _corners_are_not_the_boxers(sheet: Spreadsheet) -> bool:
    """Return whether the corners' columns hold something other than boxers.

    Beside Winner and Loser, "Team 1" and "Team 2" may be the boxers' clubs.
    """
    red, blue, winner, loser = map(sheet.column, ("red", "blue", "winner", "loser"))
    if not (red and blue and winner and loser):
        return False
    corners = {key(part) for cell in sheet.top(red) + sheet.top(blue) for part in cell.split()}
    named = sheet.top(winner) + sheet.top(loser)
    are_strangers = share(lambda name: corners.isdisjoint(map(key, name.split())), named) > 0.5
    return are_strangers and share(_is_no_corner, named) > 0.5


def _is_no_corner(text: str) -> bool:
    return kind_of(text) is CellKind.TEXT and split_side(text)[0] is None


def _settle_scores(sheet: Spreadsheet) -> None:
    if not {"red-score", "blue-score"} <= sheet.fields:
        sheet.leave_out("red-score", "no column is read as blue-score")
        sheet.leave_out("blue-score", "no column is read as red-score")
    _prefer(sheet, ("red-score", "blue-score"), ("score",), "other columns give the score")
    score = sheet.column("score")
    if score and sheet.fields.isdisjoint(("result", "winner", "loser")):
        score.field = "result"  # it alone says who won, so it is judged as strictly


def _settle_time(sheet: Spreadsheet) -> None:
    """Leave out a Time column that is not the time of day. In a fight record, Time is the clock at the stoppage."""
    column = sheet.column("time")
    if not column or column.mapping or heading(column.header) in ("timeofday", "starttime"):
        return
    if "round" in sheet.fields or all(map(_may_be_round_clock, sheet.cells(column).values())):
        sheet.leave_out("time", "it is the round's clock")


def _may_be_round_clock(text: str) -> bool:
    clock = dates.read_time(text)
    return clock is None or (clock <= LONGEST_ROUND and re.fullmatch(r"[0-9:.]+", text) is not None)


def _settle_method(sheet: Spreadsheet) -> None:
    """Leave out a method column that holds something else.

    Unknown words are other sports' methods only in a column that is one of methods.
    """
    column = sheet.column("method")
    cells = list(sheet.cells(column).values()) if column else []
    if not column or not cells or share(lambda text: read_how(text).method, cells) > 0.3:
        return
    name = heading(column.header)
    says_method = "method" in name or name in ("winby", "wintype")
    if says_method or (column.mapping and _could_be_methods(sheet, cells)):
        if share(_is_wordy, cells) > 0.5:
            return
    elif any(read_how(text).method for text in cells) and share(_is_wordy, cells) > 0.5 and name != "type":
        return
    _reject(sheet, column, f'it holds "{cells[0][:40]}", and hardly a way to win', {})


def _is_wordy(text: str) -> bool:
    return kind_of(text) in (CellKind.TEXT, CellKind.METHOD) and any(character.isalpha() for character in text)


def _could_be_methods(sheet: Spreadsheet, cells: list[str]) -> bool:
    """Return whether some cells could be methods.

    Methods are a few short phrases that recur, and are not people or places.
    """
    names = {name for column in sheet.columns if column.field in sheet.shape.names for name in sheet.top(column)}
    is_varied = len(set(cells)) > max(8, len(cells) / 2)
    return not is_varied and share(lambda text: text in names or is_full_name(text), cells) <= 0.5
