"""What the cells of an unread column say about it: that it holds names, repeats a name, gives results or scores."""

from collections.abc import Sequence

from campaign.transfer.columns.cell_kinds import CellKind, is_full_name, kind_of, share, usual_kind
from campaign.transfer.columns.claims import is_result_word
from campaign.transfer.columns.header_words import ELSE, PERSON, POINTS, names_a_place, suggested_field
from campaign.transfer.columns.headers import Column
from campaign.transfer.columns.scores import read_points, score_outcome
from campaign.transfer.columns.spreadsheet import Spreadsheet
from projections.names import key, word

MOST_NAME_COLUMNS = 8  # every two of them are tried together
HIGHEST_PLAIN_SCORE = 15  # two columns of larger numbers may as well be ages or weights
_NAME_FIELDS = ("", "name", "first-name", "last-name", "red", "blue", "winner", "loser", PERSON)
_MARKS = {*"wldtvgpsnuehaxrb", "true", "false", "yes", "no", "red", "blue", "home", "away", "white", "black"}


def _may_be_name(text: str) -> bool:
    is_short = len(text.split()) <= 7 and len(text) <= 80
    return is_short and kind_of(text) is CellKind.TEXT and any(character.isalpha() for character in text)


def holds_names(sheet: Spreadsheet, column: Column) -> bool:
    cells = sheet.top(column)
    if suggested_field(column.header) not in _NAME_FIELDS or sum(map(bool, cells)) * 2 < len(cells):
        return False
    return share(_may_be_name, cells) >= 0.5 and share(lambda text: word(text) in _MARKS, cells) < 0.5


def name_columns(sheet: Spreadsheet, columns: Sequence[Column]) -> list[Column]:
    named = [column for column in columns if holds_names(sheet, column)]
    return [column for column in named if share(names_a_place, sheet.top(column)) < 0.5][:MOST_NAME_COLUMNS]


def owner_columns(sheet: Spreadsheet) -> list[Column]:
    """Return the columns of a file of opponents that may say whose opponent each is."""
    opponent, unread = sheet.column("blue"), sheet.unread()
    names = name_columns(sheet, unread)
    owners = [column for column in unread if column in names or suggested_field(column.header) in ("red", PERSON)]
    return [column for column in owners if opponent and are_rivals(sheet, column, opponent)]


def are_rivals(sheet: Spreadsheet, first: Column, second: Column) -> bool:
    """Return whether two columns could be the two corners. Nobody fights themselves, so the two hardly ever agree."""
    pairs = [(key(one), key(other)) for one, other in zip(sheet.top(first), sheet.top(second), strict=True) if one]
    return sum(one == other for one, other in pairs) * 10 <= len(pairs)


def share_people(sheet: Spreadsheet, first: Column, second: Column) -> bool:
    """Return whether someone appears in both columns, as boxers do and venues do not."""
    return not {key(name) for name in sheet.top(first) if name}.isdisjoint(map(key, sheet.top(second)))


def looks_like_people(sheet: Spreadsheet, column: Column) -> bool:
    return suggested_field(column.header) != "" or share(is_full_name, sheet.top(column)) > 0.5


def repeats_a_name(sheet: Spreadsheet, column: Column, names: Sequence[tuple[str, str]]) -> bool:
    """Return whether nearly every cell is one of its row's two names, or a part of one, or else a draw."""
    rows = [(text, pair) for text, pair in zip(sheet.top(column), names, strict=True) if text]
    repeated = sum(any(_is_part_of(text, name) for name in pair) for text, pair in rows)
    drawn = sum(is_result_word(text) for text, _ in rows)
    return repeated > 0 and repeated + drawn >= len(rows) * 0.8 and repeated * 3 >= len(rows)


def _is_part_of(text: str, name: str) -> bool:
    return key(text) == key(name) or (len(text) > 2 and f" {text.casefold()} " in f" {name.casefold()} ")


def gives_results(sheet: Spreadsheet, column: Column, names: Sequence[tuple[str, str]]) -> bool:
    """Return whether it holds such things as Win, 3-1, 0.5 or "Marsh won by KO"."""
    cells = sheet.top(column)
    if suggested_field(column.header) == ELSE or word(column.header) in ("record", "wld", "bilanz", "palmares"):
        return False
    if usual_kind(cells) is CellKind.NUMBER:
        values = {read_points(text) for text in cells if text}
        return 0.5 in values and values <= {0, 0.5, 1}
    if usual_kind(cells) in (CellKind.TIME, CellKind.DATE):
        return False
    sentences = {text for text, pair in zip(cells, names, strict=True) if _opens_with_a_name(text, pair)}
    return share(lambda text: text in sentences or _is_mark(text), cells) >= 0.8


def _is_mark(text: str) -> bool:
    return is_result_word(text) or word(text) in _MARKS or score_outcome(text) is not None


def _opens_with_a_name(text: str, pair: tuple[str, str]) -> bool:
    words = text.split()
    return len(words) > 1 and text not in pair and any(_is_part_of(words[0], name) for name in pair)


def is_half_a_score(sheet: Spreadsheet, column: Column, others: Sequence[Column]) -> bool:
    """Return whether another column makes it up to 1 in every row, as the other boxer's 1, ½ or 0 does."""
    rest = [1 - number for number in small_numbers(sheet, column)]
    return bool(rest) and any(other is not column and small_numbers(sheet, other) == rest for other in others)


def is_flag(sheet: Spreadsheet, column: Column) -> bool:
    """Return whether it holds only yes and no, which could be about anything."""
    return share(lambda text: word(text) in ("true", "false", "yes", "no", "y", "n"), sheet.top(column)) == 1


def small_numbers(sheet: Spreadsheet, column: Column) -> list[float]:
    """Return its cells, if they could be scores: not a count of the rows, and not under a header
    about something else.
    """
    numbers = [read_points(text) for text in sheet.top(column) if text]
    found = [number for number in numbers if number is not None and 0 <= number < 500]
    counts_rows = len(found) > 3 and found == [found[0] + step for step in range(len(found))]
    hint = suggested_field(column.header)
    is_about_a_boxer = hint in ("", POINTS, PERSON, "red", "blue", "result", "winner")
    return found if len(found) == len(numbers) and is_about_a_boxer and not counts_rows else []


def are_plainly_scores(sheet: Spreadsheet, first: Column, second: Column) -> bool:
    if suggested_field(first.header) == suggested_field(second.header) == POINTS:
        return True
    both = list(zip(small_numbers(sheet, first), small_numbers(sheet, second), strict=False))
    is_played_to_a_target = len(both) > 2 and len({max(pair) for pair in both}) == 1
    return is_played_to_a_target or max(map(max, both)) <= HIGHEST_PLAIN_SCORE
