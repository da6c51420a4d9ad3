"""What a row gives for each corner alone: its purse, and its weight on the scales."""

import re

from attrs import evolve

from campaign.bouts.terms import LARGEST_PURSE
from campaign.parsing import values
from campaign.parsing.story import read_amount
from campaign.transfer.columns.header_words import unit_in
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from events.refusal import Refusal
from events.values import Format, Side, Terms, Weight
from projections.divisions import excess
from projections.limits import within


def with_corners(terms: Terms, sheet: Spreadsheet, row: FieldRow, division: str | None) -> Terms:
    """Return the terms with a row's purses and weights.

    Where no column says who missed weight, it is whoever is over the limit of the row's division.
    """
    purses = {side: purse for side in Side if (purse := _purse(row.get(f"{side}-purse")))}
    weighed = {side: _weight(sheet, row, field) for side in Side if (field := f"{side}-weighed") in row.cells}
    if weighed and terms.format is Format.SPARRING:
        raise Refusal("Nobody is weighed for sparring.")
    if weighed and division and "missed-weight" not in sheet.fields:
        terms = evolve(terms, missed_weight=tuple(side for side in weighed if excess(weighed[side], division)))
    return evolve(terms, purses=purses or None, weighed=weighed or None) if purses or weighed else terms


def _purse(text: str) -> int | None:
    """Return a purse, which is a whole number. So any mark before exactly three digits sets off the thousands."""
    amount = re.sub(r"(?<=[0-9])[., '](?=[0-9]{3}(?![0-9]))", "", text.strip("$£€ "))
    if not amount.strip("0."):
        return None
    return within("A purse", read_amount(amount, "A purse", LARGEST_PURSE), 1, LARGEST_PURSE)


def _weight(sheet: Spreadsheet, row: FieldRow, field: str) -> Weight:
    column = sheet.column(field)
    unit = column and unit_in(column.header)
    return values.read_weight(row.cells[field], unit) if unit else values.typed_weight(row.cells[field])
