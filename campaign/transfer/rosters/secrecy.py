"""What a roster marks as secret. Only a story can be kept so, and a mark that cannot be followed is refused."""

import re

from campaign.careers.boxers import STORY, story_fields
from campaign.parsing.values import read_flag
from campaign.transfer.columns.cell_kinds import reads
from campaign.transfer.columns.headers import LONGEST_HEADER, Column
from campaign.transfer.columns.spreadsheet import FieldRow, Spreadsheet
from campaign.transfer.columns.suggestions import Unsettled
from events.refusal import Refusal
from projections.names import word

_WORDS = (
    r"secre[ct]\w*|geheim\w*|priva[tcd]\w*|hidden|hide|confidential|classified|spoilers?|unpublished|unrevealed"
    r"|(?:[gd]m|mc|ref|referee|keeper)(?:'?s)?\W?(?:eyes )?only|(?:for (?:the )?)?[gd]m"
    r"|(?:not|non|never|don['’]?t|do not)\W?(?:for )?(?:public\w*|publish\w*|show\w*|shared?|reveal\w*|players?)"
)
_MARK = re.compile(rf"\b(?:{_WORDS})\b|[🔒🔐🤫]", re.IGNORECASE)
_MARKED_TEXT = re.compile(
    rf"[(\[]\s*(?:{_WORDS})\s*[)\]]|^(?:{_WORDS})(?::| [-–—] )|[🔒🔐🤫]|\|\|.+\|\|", re.IGNORECASE
)
_WHO_SEES = re.compile(r"\b(?:public\w*|publish\w*|visib\w*|shown?|reveal\w*|known to)\b", re.IGNORECASE)
_STORY_FIELD = re.compile(rf"\b(?:{'|'.join(STORY)})s?\b", re.IGNORECASE)
_UNPUBLISHED = ("secret", "sheet", "as-of")
_HOW = 'To keep a part of the story secret, end its header with "(secret)", or name it in a column called Secret.'


def secret_columns(sheet: Spreadsheet) -> set[str]:
    """Return the fields that are secret in every row, since their columns are hidden or their headers say so."""
    for column in sheet.unread():  # such as "Secret goal"
        field, _ = sheet.matcher.usual_field(_MARK.sub("", _header(column)))
        if field in STORY and field not in sheet.fields:
            column.field = field
    _settle_secret_field(sheet)
    for column in sheet.unread():
        _check_unread(sheet, column)
    concealed = [column for column in sheet.columns if sheet.is_hidden(column) or _is_marked(sheet, column)]
    for column in concealed:
        if column.field not in ("", *STORY, *_UNPUBLISHED) and not column.mapping and sheet.cells(column):
            state = "hidden" if sheet.is_hidden(column) else "marked as secret"
            raise Unsettled(
                f"Column {column.label} is {state}, but only a boxer's story can be kept secret.",
                offers=[
                    sheet.offer("To read it, and let the players see it", {column.number: column.field}),
                    sheet.offer_to_ignore(column),
                ],
            )
    return {column.field for column in concealed if column.field in STORY}


def secrets_of(row: FieldRow, in_every_row: set[str]) -> tuple[str, ...]:
    """Return the secret fields of one boxer's story."""
    told = [field for field in STORY if field in row.cells]
    marked = [field for field in told if field in in_every_row or _MARKED_TEXT.search(row.cells[field])]
    listed = _read_secret(row.get("secret"))
    return tuple(dict.fromkeys([*(told if listed is None else listed), *marked]))


def _read_secret(text: str) -> tuple[str, ...] | None:
    """Return the fields that a cell of the secret column names, or none if it means the whole story."""
    if word(text) == "all" or _MARK.fullmatch(text):
        return None
    if word(text) == "public":
        return ()
    try:
        return None if read_flag(text, "Secret") else ()
    except Refusal:
        names = [name for name in re.split(r"[;,/&+|\s]+", text) if name and name.lower() != "and"]
    try:
        return story_fields(names)
    except Refusal:
        raise Refusal(
            f'"{text[:40]}" does not say what is secret.', f"Write yes, no, or some of: {', '.join(STORY)}."
        ) from None


def _header(column: Column) -> str:
    """Return a header with its words apart, as they are not in "goal_secret" and "isSecret"."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", column.header[:LONGEST_HEADER])


def _is_marked(sheet: Spreadsheet, column: Column) -> bool:
    """Return whether a column's header says that it is secret, or a heading such as "GM only" in the row above.

    That heading reaches to the right as far as the next. One in the first column is the title of the sheet.
    """
    above = sheet.grid.rows[sheet.header.at - 1].cells if sheet.header and sheet.header.at else []
    heading = next(filter(None, reversed(above[1 : column.number])), "")
    return bool(_MARK.search(_header(column)) or _MARK.fullmatch(heading))


def _may_be_a_mark(text: str) -> bool:
    """Return whether a cell may say what is secret, as opposed to being a secret itself."""
    return bool(0 < len(text.split()) <= 2 or _MARK.search(text) or _STORY_FIELD.search(text))


def _settle_secret_field(sheet: Spreadsheet) -> None:
    """Leave out a secret column that holds the secrets themselves, and refuse one that cannot be followed."""
    column = sheet.column("secret")
    cells = list(sheet.cells(column).values()) if column else []
    if not column or not cells:
        return
    if not any(reads(_read_secret, text) or _may_be_a_mark(text) for text in cells):
        sheet.leave_out("secret", "it names no fields of a story", warn=True)
    elif not any(reads(_read_secret, text) for text in cells):
        raise _unclear(sheet, column, cells[0])
    elif sheet.fields.isdisjoint(STORY) and any(
        reads(_read_secret, text) and _read_secret(text) is None for text in cells
    ):
        cause = f"Column {column.label} marks boxers as secret, but only a story can be, and none is read."
        raise Unsettled(cause, offers=[sheet.offer_to_ignore(column)])


def _check_unread(sheet: Spreadsheet, column: Column) -> None:
    """Refuse a column such as "Goal secret?" or "Public", which may say who is to see the story."""
    header, cells = _header(column), sheet.cells(column).values()
    if sheet.fields.isdisjoint(STORY):
        return
    is_about_secrecy = _MARK.search(header) or _WHO_SEES.search(header)
    is_of_notes = re.search(r"\b(?:notes?|comments?)\b", header, re.IGNORECASE)
    for text in cells:
        says_so = _MARK.search(text) and (_STORY_FIELD.search(text) or _MARK.fullmatch(text))
        if says_so or (is_about_secrecy and not is_of_notes and _may_be_a_mark(text)):
            raise _unclear(sheet, column, text)


def _unclear(sheet: Spreadsheet, column: Column, text: str) -> Unsettled:
    cause = f'Column {column.label} holds "{text[:40]}", which does not settle what is secret.'
    return Unsettled(cause, _HOW, offers=[sheet.offer("If it marks nothing as secret", {column.number: "ignore"})])
