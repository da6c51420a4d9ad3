"""One row of a results file, read as a bout."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from campaign.bouts.bare_result import bare_result
from campaign.bouts.booking import FORMATS
from campaign.exchange.table import Line, Shape, Table
from campaign.exchange.verdicts import Verdict, read_how, read_round, read_verdict
from campaign.reading import values as typed
from events.refusal import Refusal
from events.values import BLUE, RED, Format, Result, Terms
from projections.divisions import division_named
from projections.house_rules import MOST_ROUNDS
from projections.limits import within
from projections.names import key, pick, word


def _corner(number: str, letter: str, colour: str) -> str:
    nouns = ("boxer", "fighter", "opponent", "name", "player", "competitor")
    names = [f"{noun} {mark}{tail}" for noun in nouns for mark in (number, letter) for tail in ("", " name")]
    return ", ".join([f"{colour} corner", f"{colour} boxer", f"{colour} fighter", f"{colour[0]} fighter", *names])


def _lacks(fields: set[str]) -> str | None:
    if "blue" not in fields and not {"winner", "loser"} <= fields:
        return "the boxers, or for the opponent"
    if not fields & {"result", "winner"}:
        return "the result or the winner"
    return None if "date" in fields else "the date"


SHAPE = Shape(
    {
        "date": "bout date, fight date, match date, event date, when, day",
        "red": _corner("1", "a", "red") + ", first boxer, boxer one, fighter one, home, boxer, fighter, name",
        "blue": _corner("2", "b", "blue") + ", second boxer, boxer two, fighter two, opponent, opponent name, "
        "opp, away, versus, vs, against",
        "winner": "won by, winner name, victor",
        "loser": "loser name",
        "result": "verdict, outcome, res, w/l, w/l/d, win/loss",
        "method": "type, how, by, via, win method, method of victory, win type, result type, finish, "
        "decision, decision type",
        "round": "round time, rd, rnd, rd time, end round, ending round, last round, round ended",
        "rounds": "scheduled rounds, rounds scheduled, scheduled, rds, distance",
        "division": "weight class, class, weight division, category, div",
        "title": "titles, belt, belts, championship, title at stake, titles at stake, title fight, title bout",
        "format": "",
        "major": "",
        "title-point": "",
        "bout": "bout no, bout number, bout id, fight no, fight number, fight id, match no, match number, match id",
        "number": "no, nr, num, id",
    },
    _lacks,
)
_AT_STAKE = re.compile(r"^(?:(?:won|lost|retained|for|and) (?:the )?)?(?:vacant |inaugural )?", re.IGNORECASE)


class ResultRow(NamedTuple):
    line: int
    date: date
    red: str
    blue: str
    result: Result
    method_given: bool
    terms: Terms  # without its titles, which are still names
    titles: str  # as the cell lists them
    division: str | None
    number: str


def read_row(table: Table, line: Line, boxer: str | None, read_date: Callable[[str], date]) -> ResultRow:
    by_outcome = "blue" not in table.fields  # the columns are Winner and Loser
    fields = {RED: "winner", BLUE: "loser"} if by_outcome else {RED: "red", BLUE: "blue"}
    given = {RED: line.get(fields[RED]) or boxer or "", BLUE: line.get(fields[BLUE])}
    names = {side: typed.clean_name(name, "boxer's name") for side, name in given.items()}
    if boxer and key(boxer) not in map(key, names.values()):
        raise Refusal(f"{boxer} is not in this bout.")
    if "date" not in line.cells:
        raise Refusal("The date is missing.")
    day = read_date(line.cells["date"])

    headers = {side: table.header_of(field) for side, field in fields.items()}
    said = [
        read_verdict(line.cells[field], names, headers, winner_column=field == "winner")
        for field in (("result",) if by_outcome else ("winner", "result"))
        if field in line.cells
    ]
    if "method" in line.cells:
        if not (how := read_how(line.cells["method"])).method:
            typed.read_method(line.cells["method"])  # refuses, and lists the methods
        said.insert(0, how)
    outcomes = {verdict.outcome for verdict in said} - {None} or ({RED} if by_outcome else set())
    if len(outcomes) != 1 or (outcome := outcomes.pop()) is None:
        raise Refusal("The columns disagree on the result." if outcomes else "The row does not say who won.")
    how = Verdict(
        outcome, next((v.method for v in said if v.method), None), next((v.round for v in said if v.round), None)
    )

    ended, rounds = read_round(line.cells["round"]) if "round" in line.cells else (how.round, None)
    if "rounds" in line.cells:
        first, second = read_round(line.cells["rounds"])
        ended, rounds = (ended or first, second) if second else (ended, rounds or first)
    for count in filter(None, (ended, rounds)):
        within("A round", count, 1, MOST_ROUNDS)
    division = _division(table, line)
    titles = _titles(line.get("title"), division)
    usual = Format.CHAMPIONSHIP if titles else Format.PRO
    terms = Terms(
        format=pick("format", line.get("format") or usual, FORMATS),
        rounds=rounds,
        major=typed.read_flag(line.get("major") or "no", "Major"),
        title_point=typed.read_flag(line.get("title-point") or "yes", "Title point"),
    )
    if titles and terms.format is Format.SPARRING:
        raise Refusal("Sparring cannot be for a title.")
    result = bare_result(outcome, how.method, ended or None, rounds)
    number = typed.clean_text(line.get("bout") or line.get("number"), "bout's number", typed.LONGEST_NAME)
    return ResultRow(
        line.number, day, names[RED], names[BLUE], result, bool(how.method), terms, titles, division, number
    )


def _division(table: Table, line: Line) -> str | None:
    """It only places new boxers and titles, so one that is no division costs the row nothing."""
    try:
        return division_named(line.cells["division"]) if "division" in line.cells else None
    except Refusal:
        warning = f'"{line.cells["division"][:40]}" is no division, and is not read.'
        table.warnings += [warning] * (warning not in table.warnings)
        return None


def _titles(text: str, division: str | None) -> str:
    if word(text) in ("no", "n", "false", "0", "nontitle", "notitle") or not text:
        return ""
    if word(text) in ("yes", "y", "true", "1", "x"):
        if not division:
            raise Refusal("A title is at stake, but the row names neither it nor a division.")
        return f"{division} title"
    for name in split_titles(text):
        typed.clean_name(name, "title")
    return text


def split_titles(text: str) -> list[str]:
    """The names in "Won vacant Belt; Cup". One in quotes is taken as it is."""
    listed = re.findall(r'\s*"(.+?)"(?:;|$)|(.+?)(?:[;,|]| \+ |$)', text)
    return [name for quoted, bare in listed if key(name := quoted or _AT_STAKE.sub("", bare.strip()))]


def join_titles(names: Iterable[str]) -> str:
    return "; ".join(name if split_titles(name) == [name] else f'"{name}"' for name in names)
