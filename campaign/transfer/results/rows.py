"""The rows of a results file, read as bouts."""

from collections.abc import Callable, Collection
from datetime import date, time
from typing import NamedTuple

from campaign.bouts.bare_result import bare_result
from campaign.bouts.terms import FORMATS
from campaign.parsing import dates, values
from campaign.transfer.columns.claims import Claim, read_round
from campaign.transfer.columns.date_column import date_reader
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.title_cells import is_title_kind, join_titles, split_titles, title_flag, title_of_kind
from campaign.transfer.results.columns import read_missed_weight, read_time_of_day
from campaign.transfer.results.corners import with_corners
from campaign.transfer.results.outcome_columns import Corners
from events.refusal import Refusal
from events.values import BLUE, RED, Format, Result, Terms
from events.words import option, words
from projections.divisions import WHOSE, division_named
from projections.eligibility import check_stakes
from projections.house_rules import MOST_ROUNDS
from projections.limits import within
from projections.names import key, pick

MIDNIGHT = time(0, 0)


class ResultRow(NamedTuple):
    line: int
    date: date
    time: str  # HH:MM:SS, or empty
    red: str
    blue: str
    result: Result
    method_given: bool
    terms: Terms  # without its titles, which are still names
    titles: str  # as the cell lists them
    division: str | None
    number: str
    zone: int | str | None  # of its time: see `dates.zone_in`


class RowReader:
    """A reader of rows, which holds what is settled for the whole file: the order of dates, a
    default day, and times.
    """

    def __init__(self, sheet: Spreadsheet, rows: list[FieldRow], titles: Collection[str]) -> None:
        """`titles` are the keys of the names of the league's titles."""
        self.sheet, self._titles = sheet, titles
        self._read_date: Callable[[str], date] = date_reader(sheet, rows, "date")
        self._default_date = self._date_option(rows)
        self._divisions: dict[str, str | None] = {}
        # A program that stores days as moments writes them all at midnight.
        times = {text: dates.time_in(text) for text in {row.get("date") for row in rows} if text}
        self._times_in_dates = times if set(times.values()) - {None, MIDNIGHT} else {}

    def _date_option(self, rows: list[FieldRow]) -> date | None:
        given = self.sheet.reading.date
        if given is None:
            return None
        if rows and all("date" in row.cells for row in rows):
            raise Refusal(words(option("date"), " is for rows without a date, and every row has one."), "Leave it out.")
        return dates.read_date(given, self.sheet.reading.day_first)

    def day(self, row: FieldRow) -> date:
        day = self._read_date(row.cells["date"]) if "date" in row.cells else self._default_date
        if day is None:
            raise Refusal("The date is missing.", words(option("date"), " gives one to the rows that lack it."))
        return day

    def read(self, row: FieldRow, names: Corners, ending: Claim) -> ResultRow:
        day = self.day(row)
        ended_in, rounds = read_rounds(row, ending.round)
        division = self._division(row.get("division"))
        written = row.get("division")  # a women's belt is not the men's, though their division is one
        titles = _titles(row.get("title"), written if WHOSE.search(written) else division or written, self._titles)
        terms = with_corners(_terms(row, rounds, for_title=bool(titles)), self.sheet, row, division)
        when = self._time(row)
        assert ending.outcome
        result = bare_result(ending.outcome, ending.method, ended_in, rounds, other=ending.other)
        return ResultRow(
            line=row.line,
            date=day,
            time=when,
            red=names[RED],
            blue=names[BLUE],
            result=result,
            method_given=bool(ending.method),
            terms=terms,
            titles=titles,
            division=division,
            number=values.clean_text(row.get("bout") or row.get("number"), "bout's number", values.LONGEST_NAME),
            zone=dates.zone_in(row.get("time") or row.get("date")) if when else None,
        )

    def _time(self, row: FieldRow) -> str:
        found = self._times_in_dates.get(row.get("date"))
        if "time" in row.cells:
            try:
                found = read_time_of_day(row.cells["time"])
            except Refusal as refusal:
                if self.sheet.is_mapped("time"):
                    raise
                self.sheet.warnings.append(f"Line {row.line}: {refusal.cause} The bout is read without one.")
        return found.isoformat("seconds") if found else ""

    def _division(self, text: str) -> str | None:
        """Return a cell's division, if it is one.

        It only places new boxers and titles, so one that is no division costs the row nothing.
        """
        if text and text not in self._divisions:
            try:
                self._divisions[text] = division_named(text.removesuffix(" Bout"))
            except Refusal:
                self._divisions[text] = None
                self.sheet.warnings.append(f'"{text[:40]}" is no division, and is not read.')
        return self._divisions.get(text)


def read_rounds(row: FieldRow, said_in_result: int | None) -> tuple[int | None, int | None]:
    """Return the round that the bout ended in, and the rounds scheduled. Either column may give both."""
    ended_in, rounds = read_round(row.cells["round"]) if "round" in row.cells else (said_in_result, None)
    if "rounds" in row.cells:
        first, second = read_round(row.cells["rounds"])
        if second:
            ended_in, rounds = ended_in or first, second
        else:
            rounds = rounds or first
    for count in filter(None, (ended_in, rounds)):
        within("A round", count, 1, MOST_ROUNDS)
    return ended_in or None, rounds


def _terms(row: FieldRow, rounds: int | None, *, for_title: bool) -> Terms:
    usual = Format.CHAMPIONSHIP if for_title else Format.PRO
    if "amateur" in row.cells and values.read_flag(row.cells["amateur"], "Amateur"):
        usual = Format.AMATEUR
    terms = Terms(
        format=pick("format", row.cells["format"], FORMATS) if "format" in row.cells else usual,
        rounds=rounds,
        major="major" in row.cells and values.read_flag(row.cells["major"], "Major"),
        title_point="title-point" not in row.cells or values.read_flag(row.cells["title-point"], "Title point"),
        missed_weight=read_missed_weight(row.get("missed-weight") or "no"),
    )
    check_stakes(terms.format, title=for_title)
    return terms


def _titles(text: str, division: str, known: Collection[str]) -> str:
    if not text or title_flag(text) is False:
        return ""
    is_kind = is_title_kind(text) and key(text) not in known
    if title_flag(text) or is_kind:
        if not division:
            raise Refusal("A title is at stake, but the row names neither it nor a division.")
        text = join_titles([title_of_kind(text if is_kind else "", division)])
    for name in split_titles(text):
        values.clean_name(name, "title")
    return text
