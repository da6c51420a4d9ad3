"""A first look at a file, whether or not it can be imported: what it holds, its columns and its first rows."""

from contextlib import suppress
from typing import Literal, NamedTuple

from campaign.transfer.columns.cell_kinds import CellKind, usual_kind
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.spreadsheet import Spreadsheet, open_spreadsheet
from campaign.transfer.formats.grids import sheet_names
from campaign.transfer.results.fields import has_boxers, has_outcome, results_shape
from campaign.transfer.rosters.fields import SHAPE
from events.refusal import Refusal

Holds = Literal["boxers", "bouts"]


class Survey(NamedTuple):
    """What a file seems to be."""

    holds: Holds
    sheet: Spreadsheet | None  # none if not even its rows can be read
    sheets: list[str]  # of a workbook


def survey(source: Source, reading: Reading, holds: Holds | None = None) -> Survey:
    holds = holds or _likeliest(source, reading)
    sheets = []
    with suppress(Refusal):  # the import itself says why
        sheets = sheet_names(source.content)
    return Survey(holds, _opened(source, reading, holds), sheets)


def _opened(source: Source, reading: Reading, holds: Holds) -> Spreadsheet | None:
    """Return a file's rows. If its mapping is what cannot be taken, they are still shown, so that it can be mended."""
    shape = SHAPE if holds == "boxers" else results_shape(date_given=reading.date is not None)
    for tried in (reading, reading._replace(mapping=())):
        with suppress(Refusal):
            return open_spreadsheet(source, shape, tried)
    return None


def _likeliest(source: Source, reading: Reading) -> Holds:
    """Go by the headers, and where those are strange by whether a column has dates."""
    results, roster = _opened(source, reading, "bouts"), _opened(source, reading, "boxers")
    if not (results and roster):
        return "bouts" if results else "boxers"
    if has_boxers(results.fields) and has_outcome(results.fields):
        return "bouts"
    if not SHAPE.lacks(roster.fields) and len(roster.fields) >= len(results.fields):
        return "boxers"
    has_dates = any(usual_kind(results.top(column)) is CellKind.DATE for column in results.columns)
    return "bouts" if has_dates or has_boxers(results.fields) or has_outcome(results.fields) else "boxers"
