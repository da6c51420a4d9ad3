"""One row of a roster, read as a boxer."""

import re
from collections.abc import Callable
from datetime import date
from string import digits
from typing import NamedTuple

from attrs import evolve

from campaign.careers import boxers
from campaign.parsing import values
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.rosters.secrecy import secrets_of
from events.facts import BoxerRegistered
from events.refusal import Refusal
from events.values import Ability, FirstSheet, Record, Weight, spelled
from events.words import either, words
from projections import creation
from projections.abilities import CORE
from projections.book import Book
from projections.divisions import division_named, division_of, steps_between
from projections.limits import within
from projections.names import word
from projections.specialties import specialties_earned

AS_IT_STANDS = "as it stands"
TALLIES = ("wins", "losses", "draws", "no-contests", "knockouts")
_IS_PRO = {"pro": True, "professional": True, "am": False, "amateur": False}
_IS_RETIRED = {"retired": True, "retd": True, "ret": True, "active": False, "injured": False, "suspended": False}
_ABILITY = r"power|speed|footwork|defen[sc]e|conditioning|ring[-_ ]?iq|recovery"
_SPECIALTY = re.compile(rf"\s*(.+?)\s*(?::|\(| [-–] )\s*({_ABILITY})\s*\)?\s*(?:[,;|/]|$)", re.IGNORECASE)


class Arrival(NamedTuple):
    fact: BoxerRegistered  # without its id
    retired: bool
    as_of: date | None


def read_arrival(
    book: Book,
    sheet: Spreadsheet,
    row: FieldRow,
    units: dict[str, str],
    read_date: Callable[[str], date],
    secret: set[str],
) -> Arrival:
    """Read one row as a boxer.

    `units` gives the unit of a bare number in each field that may hold a weight, and `secret` the fields that are
    secret in every row.
    """

    def number(field: str) -> int | None:
        return _number(sheet, row, field)

    name = values.clean_name(row.get("name") or f"{row.get('first-name')} {row.get('last-name')}")
    weight, division = _weight(sheet, row, units, name)
    as_of = read_date(row.cells["as-of"]) if "as-of" in row.cells else None
    record, points = read_row_record(sheet, row), number("career-points")
    rating = values.read_rating(row.cells["rating"]) if "rating" in row.cells else None
    fact = BoxerRegistered(
        0,
        name,
        weight,
        division,
        _first_sheet(book, row, number, points or 0),
        creation.opening_balance(points, record, covers_day=as_of is not None, rating=rating),
        boxers.clean_story({field: row.cells[field] for field in boxers.STORY if field in row.cells}) or None,
        secrets_of(row, secret),
        read_is_pro(row.cells["level"]) if "level" in row.cells else None,
    )
    return Arrival(fact, "status" in row.cells and read_is_retired(row.cells["status"]), as_of)


def read_is_pro(text: str) -> bool:
    if word(text) not in _IS_PRO:
        raise Refusal(f'"{text}" is not a level.', "Write pro or amateur.")
    return _IS_PRO[word(text)]


def read_is_retired(text: str) -> bool:
    status = word(text).rstrip(digits)  # "Retired (2019)"
    if status not in _IS_RETIRED:
        raise Refusal(f'"{text}" does not say whether the boxer has retired.', "Write active or retired.")
    return _IS_RETIRED[status]


def _number(sheet: Spreadsheet, row: FieldRow, field: str) -> int | None:
    column = sheet.column(field) if field in row.cells else None
    return values.read_number(row.cells[field], column.header or field.capitalize()) if column else None


def read_row_record(sheet: Spreadsheet, row: FieldRow) -> Record | None:
    """Read a row's record from a cell such as 4-1-0, from a column for each count, or from both if they agree."""
    tallies = {field.replace("-", "_"): n for field in TALLIES if (n := _number(sheet, row, field)) is not None}
    for field, count in tallies.items():
        within(field.capitalize(), count, 0, 99_999)
    if "record" not in row.cells:
        return Record(**tallies) if tallies.keys() - {"knockouts"} else None
    written = values.read_record(row.cells["record"])
    record = evolve(written, **tallies)
    if (record.wins, record.losses, record.draws) != (written.wins, written.losses, written.draws):
        is_only_wins_and_losses = len(re.findall(r"[0-9]+", row.cells["record"])) == 2
        if not is_only_wins_and_losses or (record.wins, record.losses) != (written.wins, written.losses):
            raise Refusal(f"The record {written} disagrees with the columns, which give {record}.")
    return record


def weight_or_division(text: str, unit: str) -> Weight | str:
    """Read a cell as a weight or a division.

    Either column may hold either thing: "Weight: welter" and "Class: 147" are both common.
    """
    plain = re.sub(r"\(.*\)", "", text)  # "Jr. Welter (140 lb)"
    return values.read_weight(text, unit) if re.search(r"\d", plain) else division_named(plain)


def _weight(sheet: Spreadsheet, row: FieldRow, units: dict[str, str], name: str) -> tuple[Weight | None, str | None]:
    weight = division = None
    for field, unit in units.items():
        text = row.get(field)
        if not text or (weight and text[0].isdigit()):
            continue
        found = weight_or_division(text, unit)
        if isinstance(found, Weight):
            weight = found
        else:
            division = found
    if weight and division and steps_between(division_of(weight), division) > 1:
        raise Refusal(f"{name} weighs {weight}, which is a {division_of(weight)} and far from a {division}.")
    if weight and division and division_of(weight) != division:
        sheet.warnings.append(
            f"Line {row.line}: {name} weighs {weight}, so is a {division_of(weight)}, not a {division}."
        )
    return weight, None if weight else division


def _first_sheet(book: Book, row: FieldRow, number: Callable[[str], int | None], points: int) -> FirstSheet | None:
    scores = {str(ability): score for ability in Ability if (score := number(ability)) is not None}
    xp = {str(ability): earned for ability in Ability if (earned := number(f"{ability}-xp"))}
    text = row.get("specialty") + (f":{row.get('specialty-ability')}" if "specialty-ability" in row.cells else "")
    if not scores.keys() & set(CORE):
        if text or xp:
            raise Refusal("There are specialties or XP, but no scores for them.")
        return None
    if re.fullmatch(rf":?({_ABILITY})", text, re.IGNORECASE):  # only the ability is named
        text = f"{spelled(values.read_ability(text))}:{text.lstrip(':')}"
    if rest := _SPECIALTY.sub("", text).strip():
        raise Refusal(
            f'"{rest}" is not a specialty.',
            words("Write ", either("FOCUS:ABILITY", "its name and its ability"), ', as in "Left hook:Power".'),
        )
    specialties = [f"{focus}:{ability}" for focus, ability in _SPECIALTY.findall(text)]
    custom = word(row.get("sheet")) == word(AS_IT_STANDS) or not creation.is_standard(boxers.full_scores(scores))
    if not custom and len(specialties) > specialties_earned(book, points):
        raise Refusal(f"A new boxer with {points} Career Points cannot have {len(specialties)} specialties.")
    return boxers.first_sheet(book, scores, specialties, custom, xp)
