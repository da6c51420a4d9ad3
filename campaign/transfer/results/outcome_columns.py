"""A column that says who won, read as a whole: a 1, an A or a D means nothing until the other cells are known."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from campaign.transfer.columns.bad_rows import by_line, is_most
from campaign.transfer.columns.claims import Claim, is_not_fought, read_claim
from campaign.transfer.columns.header_words import split_side
from campaign.transfer.columns.headers import IGNORE, Column, heading
from campaign.transfer.columns.scores import Ending, read_points, score_outcome
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.columns.suggestions import Suggestion, Unsettled
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Side
from projections.names import key, word

Corners = Mapping[Side, str]  # the boxers' names, or the headers over them
DRAW = Method.DRAW
STRAY_SHARE = 0.05  # so few odd numbers are slips, and leave the column's meaning clear

_FIRST_BOXERS_SCORE: dict[float, Ending] = {1: RED, 0.5: DRAW, 0: BLUE}
_FIRST_BOXERS_SIGN: dict[float, Ending] = {1: RED, 0: DRAW, -1: BLUE}
_CORNER_NUMBERS: dict[float, Ending] = {1: RED, 2: BLUE}
_FIRST_BOXERS_FLAG: dict[str, Ending] = {"true": RED, "false": BLUE, "yes": RED, "no": BLUE, "y": RED, "n": BLUE}
# A set of letters is read by the table whose first letter it holds, since D is a draw in one and a defeat in another.
_LETTERS: list[dict[str, Ending]] = [
    {"h": RED, "a": BLUE, "d": DRAW, "x": DRAW},  # home, away
    {"r": RED, "b": BLUE, "d": DRAW},
    {"v": RED, "d": BLUE, "n": DRAW, "e": DRAW},  # victoire, défaite, nul; victoria, derrota, empate
    {"g": RED, "p": BLUE, "e": DRAW, "n": DRAW},  # ganada, perdida
    {"s": RED, "n": BLUE, "u": DRAW},  # Sieg, Niederlage, unentschieden
    {"t": DRAW, "w": RED, "l": BLUE},
]


class ColumnClaims(NamedTuple):
    """What a column says of each line."""

    claims: dict[int, Claim]
    scores: dict[int, str]  # cells such as "3-1", whose meaning depends on the other columns
    failures: dict[int, Refusal]


def read_outcomes(
    sheet: Spreadsheet, column: Column, cells: Mapping[int, str], names: Mapping[int, Corners], headers: Corners
) -> ColumnClaims:
    """Read a column that says who won. `cells` and `names` are by line."""
    unnamed = _not_names(cells, names)
    codes = _number_codes(sheet, column, unnamed) | _letter_codes(column, unnamed, headers)
    read = ColumnClaims({}, {}, {})
    for line, text in cells.items():
        if line in unnamed and text in codes:
            read.claims[line] = Claim(codes[text])
        elif line in unnamed and column.field != "loser" and score_outcome(text):
            read.scores[line] = text
        else:
            try:
                read.claims[line] = read_claim(text, names[line], headers, winner_column=column.field != "result")
            except Refusal as refusal:
                read.failures[line] = refusal.with_traceback(None)
    _check_remnant(sheet, column, cells, read)
    return read


def _not_names(cells: Mapping[int, str], names: Mapping[int, Corners]) -> dict[int, str]:
    """Return the cells that are not a boxer's name. Where boxers go by numbers, a few matches are chance."""
    unnamed = {line: text for line, text in cells.items() if key(text) not in map(key, names[line].values())}
    numbers = {line: text for line, text in cells.items() if read_points(text) is not None}
    if len(numbers.keys() & unnamed.keys()) > len(numbers) / 10 and set(numbers.values()) <= {"0", "1", "2", "0.5"}:
        return unnamed | numbers
    return unnamed


def _number_codes(sheet: Spreadsheet, column: Column, cells: Mapping[int, str]) -> dict[str, Ending]:
    numbers = {text: points for text in set(cells.values()) if (points := read_points(text)) is not None}
    counts = Counter(numbers[text] for text in cells.values() if text in numbers)
    strays = {number for number in counts if number not in (-1, 0, 0.5, 1, 2)}
    values = counts.keys() - strays
    if sum(counts[number] for number in strays) > counts.total() * STRAY_SHARE:
        if counts.total() * 2 < len(sheet.cells(column)) and not values:
            return {}  # a stray number among names or words is only a bad row
        raise _unclear_numbers(sheet, column, counts)
    if not values:
        return {}
    table = _number_table(values, column.field)
    is_record = sheet.fields.isdisjoint(("red", "pair"))  # it has no corners to number
    if table is None or (2 in values and is_record) or _is_half_of_a_score(sheet, column):
        raise _unclear_numbers(sheet, column, counts)
    return {text: table[number] for text, number in numbers.items() if number in table}


def _number_table(values: set[float], field: str) -> dict[float, Ending] | None:
    if values <= _CORNER_NUMBERS.keys():
        return _CORNER_NUMBERS
    if field == "loser":
        return None
    if values <= _FIRST_BOXERS_SCORE.keys():
        # Under Winner, 0 and 1 may as well count the boxers from 0, or 0 may be nobody.
        return _FIRST_BOXERS_SCORE if field == "result" or 0.5 in values else None
    return _FIRST_BOXERS_SIGN if values <= _FIRST_BOXERS_SIGN.keys() and field == "result" else None


def _other_score(sheet: Spreadsheet, column: Column) -> Column | None:
    """Return an unread column of numbers with the same header for the other side: the two are the boxers' scores."""
    side, what = split_side(column.header)
    for other in sheet.unread() if side else ():
        other_side, other_what = split_side(other.header)
        is_numbers = all(read_points(text) is not None for text in sheet.top(other) if text)
        if other_side not in (None, side) and other_what == what and is_numbers:
            return other
    return None


def _is_half_of_a_score(sheet: Spreadsheet, column: Column) -> bool:
    """Return whether it takes the other side's score to tell who won. A 1 against a 0 does not."""
    other = _other_score(sheet, column)
    both = zip(sheet.top(column), sheet.top(other), strict=True) if other else ()
    return any((read_points(own) or 0) + (read_points(theirs) or 0) != 1 for own, theirs in both if own and theirs)


def _unclear_numbers(sheet: Spreadsheet, column: Column, counts: Counter[float]) -> Refusal:
    held = ", ".join(f"{number:g}" for number in sorted(counts)[:6])
    cause = f"Column {column.label} holds {held}, which does not settle who won."
    offers: list[Suggestion] = []
    red, blue = sheet.column("red"), sheet.column("blue")
    if other := _other_score(sheet, column):
        first, second = (column, other) if split_side(column.header)[0] is RED else (other, column)
        label = f"If it and {other.label} are the two boxers' scores"
        offers = [sheet.offer(label, {first.number: "red-score", second.number: "blue-score"})]
    elif _can_do_without(sheet, column):
        offers = [sheet.offer_to_ignore(column)]
    elif counts.keys() <= {0, 1} and column.field == "winner" and blue:
        offers = [sheet.offer("If 1 means that the first boxer won, and 0 the second", {column.number: "result"})]
        if red:
            swapped = {column.number: "result", red.number: "blue", blue.number: "red"}
            offers.append(sheet.offer("If 0 means that the first boxer won, and 1 the second", swapped))
    advice = "Otherwise, write" if offers else "Write"
    return Unsettled(cause, f"{advice} the winner's name in it, or Win, Loss and Draw.", offers=offers)


def _can_do_without(sheet: Spreadsheet, column: Column) -> bool:
    """Return whether another column says who won."""
    others = sheet.fields - {column.field}
    if column.field in ("winner", "loser") and others.isdisjoint(("blue", "pair")):
        return False
    return not others.isdisjoint(("winner", "result", "red-score"))


def _letter_codes(column: Column, cells: Mapping[int, str], headers: Corners) -> dict[str, Ending]:
    texts = set(cells.values())
    words = {word(text) for text in texts}
    letters = {each for each in words if len(each) == 1 and each.isalpha()}
    table: Mapping[str, Ending] = {"=": DRAW}
    if column.field == "result" and words and words - {"draw", "d"} <= _FIRST_BOXERS_FLAG.keys():
        table = _FIRST_BOXERS_FLAG
    elif letters == {"x"} and words & {"1", "2"}:  # as on a football coupon
        table = {"x": DRAW}
    elif letters and letters <= _LETTERS[0].keys() and heading(headers[BLUE]).startswith("away"):
        table = _LETTERS[0]
    elif letters:
        table = next((each for each in _LETTERS if next(iter(each)) in letters and letters <= each.keys()), table)
    return {text: table[code] for text in texts if (code := word(text) or text) in table}


def _check_remnant(sheet: Spreadsheet, column: Column, cells: Mapping[int, str], read: ColumnClaims) -> None:
    """Refuse the column if its unread cells are no mere slips: skipping them would bend the records."""
    unread = {line: cells[line] for line in read.failures if not is_not_fought(cells[line])}
    if not unread:
        return
    kept = {claim.outcome for claim in read.claims.values()} | set(map(score_outcome, read.scores.values()))
    is_one_sided = bool(kept) and not {RED, BLUE} <= kept
    marks = Counter(key(text) for text in unread.values() if len(text.split()) <= 2)  # a sentence is no code
    commonest = max(marks.values(), default=0)
    has_code = any(len(mark) <= 2 for mark in marks)
    is_sizable = len(unread) > 1 and len(unread) * 4 >= len(cells)
    if is_most(len(unread), len(cells)) or commonest > 2:
        why = f"{len(unread)} of its {len(cells)} cells do not say who won"
    elif is_one_sided and (has_code or commonest > 1 or is_sizable):
        why = "the cells that can be read all go one way"
    else:
        return
    offers = []
    if _can_do_without(sheet, column):
        offers.append(sheet.offer("To go by the other columns", {column.number: IGNORE}))
    raise Unsettled(
        f"Column {column.label} cannot be read as {column.field}: {why}.",
        "Each of its cells should hold a boxer of that row, a score, or Win, Loss, Draw or NC.",
        offers=offers,
        details=by_line({line: read.failures[line].cause for line in unread}),
    )
