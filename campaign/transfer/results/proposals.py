"""Opening a results file: by its headers where they suffice, or else by a proposal that the user has asked for."""

import re

from campaign.transfer.columns import proposals
from campaign.transfer.columns.cell_kinds import CellKind, share, usual_kind
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.options import Reading, Source
from campaign.transfer.columns.proposals import Guess
from campaign.transfer.columns.scores import score_outcome
from campaign.transfer.columns.spreadsheet import Spreadsheet, open_spreadsheet
from campaign.transfer.columns.suggestions import Need, Suggestion, Unsettled
from campaign.transfer.results.evidence import owner_columns, repeats_a_name
from campaign.transfer.results.fields import has_boxers, lacks_bout, results_shape
from campaign.transfer.results.guesses import date_in_parts, guess_results, tried
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Method, Side
from events.words import Blank, Worded, either, option, run, spaced, words
from projections.names import key, word

_GIVE_DATE = words(
    "If the bouts were all on one day, give it ",
    either("with --date YYYY-MM-DD", words("as ", option("date"))),
    ". If the date is split over several columns, ",
    either("map each of them to date.", "choose “Date” for each."),
)
_LEVELS = ("amateur", "pro", "professional")
_GIVE_BOXER = either("Say whose record it is with --boxer NAME.", words("Fill in ", option("boxer"), "."))


def open_results(source: Source, reading: Reading, known: KnownBoxers) -> Spreadsheet:
    """Return the file, with every field that a bout needs."""
    sheet = open_spreadsheet(source, results_shape(date_given=reading.date is not None), reading)
    lacking = sheet.shape.lacks(sheet.fields) or date_in_parts(sheet)
    is_incomplete = bool(lacking or sheet.lacks_header or _needs_owner(sheet))
    if is_incomplete or reading.guess:
        guesses = guess_results(sheet, known)
        if proposals.can_be_taken(sheet, guesses):
            sheet = proposals.take(sheet, guesses[0], sentences)
        elif is_incomplete and (guesses or sheet.lacks_header or lacks_bout(sheet.fields)):
            raise _proposal(sheet, guesses, known)
    if sheet.shape.lacks(sheet.fields):
        cause = f"{sheet.name} has no column for the date."
        raise Unsettled(cause, spaced(_GIVE_DATE, sheet.listing()), need=Need.DATE, line=sheet.header_line)
    if _needs_owner(sheet):
        raise Unsettled(f"{sheet.name} names only opponents.", _GIVE_BOXER, need=Need.BOXER)
    sheet = _with_formats(sheet)
    _check_one_owner(sheet)
    _check_unread_winner(sheet)
    _warn_of_unread_dates(sheet)
    proposals.check_header(sheet)
    return sheet


def _with_formats(sheet: Spreadsheet) -> Spreadsheet:
    """Return the sheet with a column of Amateur and Pro read as the format, whatever its header."""
    method = sheet.column("method")
    for column in [*sheet.unread(), *([method] if method and not method.mapping else [])]:
        if "format" not in sheet.fields and share(lambda text: word(text) in _LEVELS, sheet.top(column)) > 0.5:
            warnings, sheet = sheet.warnings, sheet.under(sheet.offer("", {column.number: "format"}).reading)
            sheet.warnings = warnings
    return sheet


def _needs_owner(sheet: Spreadsheet) -> bool:
    fields = sheet.fields
    return "blue" in fields and fields.isdisjoint(("red", "pair")) and sheet.reading.boxer is None


def _proposal(sheet: Spreadsheet, guesses: list[Guess], known: KnownBoxers) -> Unsettled:
    lacking = sheet.shape.lacks(sheet.fields)
    lacking = lacking or ("the whole date" if date_in_parts(sheet) else "the boxer whom each opponent met")
    cause = f"{sheet.name} has no column for {lacking}."
    advice = []
    if guesses:
        trial = sheet.under(sheet.offer("", guesses[0].fields).reading, sample=True)
        if trial.shape.lacks(trial.fields):
            advice.append(words("No column holds dates. ", _GIVE_DATE))
        if _needs_owner(trial):
            advice.append(words("It names only opponents. ", _GIVE_BOXER))
    of_champions = "title" in sheet.fields or any(
        re.search("champion|reign|holder", word(c.header)) for c in sheet.columns
    )
    if of_champions and not has_boxers(sheet.fields):
        award = run("title award", Blank("TITLE"), Blank("NAME"), date=Blank("DATE"))
        advice.append(words("If it lists reigns and not bouts, enter each with ", award, "."))
    if guesses and not known.known:  # in an empty league, every name is new
        sheet = sheet.under(sheet.reading._replace(create_boxers=True), sample=True)
    return proposals.propose(sheet, cause, guesses, sentences, spaced(*advice))


def _check_one_owner(sheet: Spreadsheet) -> None:
    """Refuse a file of several records, which one boxer would otherwise be given whole."""
    boxer = sheet.reading.boxer
    if boxer is None or "blue" not in sheet.fields or "red" in sheet.fields:
        return
    for column in owner_columns(sheet):
        owners = {key(name) for name in sheet.cells(column).values()}
        if (len(owners) > 1 and key(boxer) in owners) or (key(column.header) == "owner" and owners != {key(boxer)}):
            everybody = sheet.offer("To give each boxer their own bouts", {column.number: "red"})
            raise Unsettled(
                f"Column {column.label} shows that these are not all {boxer}'s bouts.",
                offers=[Suggestion(everybody.reading._replace(boxer=None), everybody.label, everybody.fields)],
            )


def _check_unread_winner(sheet: Spreadsheet) -> None:
    """Refuse scores that an unread column of winners contradicts.

    Scores that put the winner's first would give every bout to the first boxer, if the winner's name is not read.
    """
    red, blue, scores = sheet.column("red"), sheet.column("blue"), sheet.column("result") or sheet.column("score")
    if not (red and blue and scores) or not sheet.fields.isdisjoint(("winner", "loser")):
        return
    outcomes = set(map(score_outcome, sheet.top(scores)))
    if RED not in outcomes or BLUE in outcomes:
        return
    names = list(zip(sheet.top(red), sheet.top(blue), strict=True))
    for column in sheet.unread():
        names_second = any(cell == second for cell, (_, second) in zip(sheet.top(column), names, strict=True))
        if names_second and repeats_a_name(sheet, column, names):
            raise Unsettled(
                f"By column {scores.label} the first boxer always wins, but {column.label} sometimes names the second.",
                words("If not, ", sheet.to_ignore(column)),
                offers=[sheet.offer(f"If {column.label} is the winner", {column.number: "winner"})],
            )


def _warn_of_unread_dates(sheet: Spreadsheet) -> None:
    if "date" in sheet.fields:
        return
    for column in sheet.unread():
        if usual_kind(sheet.top(column)) is CellKind.DATE:
            unread = f"Column {column.label} holds dates, but is not read: the bouts are dated by "
            sheet.warnings.append(Worded(unread, option("date"), "."))


def sentences(sheet: Spreadsheet) -> list[str]:
    """Return the first rows, as they are read. Dates stay as written, since their order may be unsettled."""
    if lacks_bout(sheet.fields):
        return []
    try:
        endings = tried(sheet)
    except Refusal:
        return []
    dates = {row.line: row.get("date") or sheet.reading.date for row in sheet.rows()}
    told = []
    for line, ending in list(endings.endings.items())[: proposals.SENTENCES_SHOWN]:
        names = endings.names[line]
        if isinstance(ending.outcome, Side):
            what = f"{names[ending.outcome]} beats {names[OTHER[ending.outcome]]}"
            what += f" by {ending.method}" if ending.method else ""
        else:
            what = f"{names[RED]} v {names[BLUE]} is {'a draw' if ending.outcome is Method.DRAW else 'a no contest'}"
        told.append(f"Line {line}: {what}" + (f", on {dates[line]}." if dates[line] else "."))
    return told
