"""The readings that fit the cells of a results file whose headers are strange.

A reading is put together from three parts: the date, the two boxers, and who won. Those with the strongest evidence are
tried on the first rows, and those that tell the same story count as one.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from campaign.transfer.columns.cell_kinds import CellKind, reads, share, usual_kind
from campaign.transfer.columns.claims import read_how, read_round
from campaign.transfer.columns.date_parts import join_date, part_named
from campaign.transfer.columns.header_words import POINTS, fate_in, split_side, suggested_field
from campaign.transfer.columns.headers import Column, heading
from campaign.transfer.columns.lookalikes import KnownBoxers
from campaign.transfer.columns.proposals import Guess
from campaign.transfer.columns.scores import split_pair
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.results import evidence
from campaign.transfer.results.columns import settle_columns
from campaign.transfer.results.endings import Endings
from campaign.transfer.results.fields import has_outcome
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Side
from events.words import words
from projections.names import key

MOST_TRIED = 24
MOST_DATE_PARTS = 6  # columns that are tried together
SOMEONE = "the record's owner"  # stands in until --boxer gives a name

Fields = Mapping[int, str]  # by column number
Story = dict[int, tuple[str, ...]]  # by line: the winner and the loser, or both boxers and how it ended


class Strength(IntEnum):
    """The strength of the evidence for who won."""

    ORDER = 0  # there is nothing but the order of the names
    NUMBERS = 1
    WORDS = 2
    NAMES = 3  # a column repeats one of the two names


class Candidate(NamedTuple):
    guess: Guess
    weight: tuple[int, ...]


def tried(sheet: Spreadsheet) -> Endings:
    """Return who won each row, under a reading that may still lack the date or the record's owner."""
    if "blue" in sheet.fields and "red" not in sheet.fields and sheet.reading.boxer is None:
        sheet = sheet.under(sheet.reading._replace(boxer=SOMEONE), sample=True)
    settle_columns(sheet)
    return Endings(sheet, sheet.rows())


def guess_results(whole: Spreadsheet, known: KnownBoxers) -> list[Guess]:
    """Return the readings that fit the cells.

    Each maps some columns that are not read yet; there are none if nothing fits, or nothing needs adding.
    """
    sheet = whole.under(whole.offer("", {}).reading, sample=True)
    plain = _plain_columns(sheet)
    sheet = sheet.under(sheet.offer("", plain).reading, sample=True)
    candidates = list(_candidates(sheet, known))
    for weight in sorted({candidate.weight for candidate in candidates}, reverse=True)[:3]:
        strongest = [candidate.guess for candidate in candidates if candidate.weight == weight]
        if guesses := _distinct(sheet, strongest[:MOST_TRIED]):
            whole_guesses = [
                guess._replace(fields={**plain, **date, **guess.fields}) for guess in guesses for date in _dates(sheet)
            ]
            return [guess for guess in whole_guesses if guess.fields or whole.lacks_header]
    return []


def _plain_columns(sheet: Spreadsheet) -> Fields:
    """Return the columns whose foreign header the cells bear out, and the details that cells alone show."""
    found: dict[str, list[Column]] = {}
    for column in sheet.unread():
        if (field := _plain_field(sheet, column)) and field not in sheet.fields:
            found.setdefault(field, []).append(column)
    return {columns[0].number: field for field, columns in found.items() if len(columns) == 1}


def _plain_field(sheet: Spreadsheet, column: Column) -> str:
    cells, hint = sheet.top(column), suggested_field(column.header)
    kind = usual_kind(cells)
    if hint in ("red", "blue", "winner", "loser") and evidence.holds_names(sheet, column):
        return hint
    if hint == "date" and kind is CellKind.DATE:
        return "date" if sheet.reading.date is None else ""
    if hint == "time" and kind is CellKind.TIME:
        return "time"
    if hint == "round" and share(lambda text: reads(read_round, text), cells) == 1:
        return "round"
    if kind is CellKind.METHOD or (hint == "method" and share(lambda text: read_how(text).method, cells) > 0.3):
        return "method"
    if kind is CellKind.TIME and share(lambda text: text[:2].isdigit() and "06" <= text[:2] <= "23", cells) > 0.8:
        return "time" if hint == "" and _is_no_score(sheet, column) else ""
    return "division" if kind is CellKind.DIVISION else ""


def _is_no_score(sheet: Spreadsheet, column: Column) -> bool:
    """Return whether a column that looks like times is one.

    A score such as 21:15 looks like a time, but times of day mostly fall on five minutes or have seconds.
    """
    return share(lambda text: text.count(":") > 1 or text.endswith(("0", "5")), sheet.top(column)) > 0.8


def date_in_parts(sheet: Spreadsheet) -> Fields:
    """Return the columns that make the date together, where no column gives it alone."""
    own = sheet.column("date")
    if sheet.reading.date is not None or sheet.is_mapped("date") or (own and _are_dates(sheet, [own])):
        return {}
    parts = [own] if own else []
    parts += [column for column in sheet.unread() if part_named(column.header)][:MOST_DATE_PARTS]
    together = (columns for count in (2, 3) for columns in combinations(parts, count) if _are_dates(sheet, columns))
    return {column.number: "date" for column in next(together, ())}


def _are_dates(sheet: Spreadsheet, columns: Sequence[Column]) -> bool:
    columns = sorted(columns, key=lambda column: column.number)
    rows = zip(*map(sheet.top, columns), strict=True)
    return usual_kind(join_date(list(zip(columns, row, strict=True))) for row in rows if all(row)) is CellKind.DATE


def _dates(sheet: Spreadsheet) -> list[Fields]:
    if parts := date_in_parts(sheet):
        return [parts]
    if "date" in sheet.fields or sheet.reading.date is not None:
        return [{}]
    dated = [column for column in sheet.unread() if usual_kind(sheet.top(column)) is CellKind.DATE]
    # Dates that cannot be read are better refused as bad rows than replaced by --date.
    dated = dated or [column for column in sheet.unread() if suggested_field(column.header) == "date"]
    return [{column.number: "date"} for column in dated[:3]] or [{}]


def _candidates(sheet: Spreadsheet, known: KnownBoxers) -> Iterator[Candidate]:
    free = sheet.unread()
    for boxers in _boxers(sheet, free):
        added = [sheet.columns[number - 1] for number in boxers.fields]
        sides = _sides(sheet, boxers.fields)
        affinity = (
            len(sides) == 2 and evidence.share_people(sheet, *sides),
            sum(share(known.find, sheet.top(column)) > 0.5 for column in added),
            sum(evidence.looks_like_people(sheet, column) for column in added),
        )
        outcomes = list(_outcomes(sheet, boxers.fields, [column for column in free if column not in added]))
        best = max((strength for strength, _ in outcomes), default=Strength.ORDER)
        for strength, outcome in outcomes:
            if strength >= min(best, Strength.WORDS):  # words that contradict a repeated name are a second reading
                guess = Guess({**boxers.fields, **outcome.fields}, boxers.doubt or outcome.doubt, outcome.remark)
                yield Candidate(guess, (best, *affinity))


def _boxers(sheet: Spreadsheet, free: list[Column]) -> Iterator[Guess]:
    """Yield the ways to find the two boxers."""
    fields, names = sheet.fields, evidence.name_columns(sheet, free)
    if "pair" in fields or {"red", "blue"} <= fields or {"winner", "loser"} <= fields:
        yield Guess({})
        return
    if "blue" in fields:
        yield from _owners(sheet)
        return
    bout = sheet.column("bout")  # where "Bout" holds no number, but the two names
    for column in [*free, bout] if bout and not bout.mapping else free:
        if share(lambda text: reads(split_pair, text), sheet.top(column)) >= 0.8:
            yield Guess({column.number: "pair"})
    if red := sheet.column("red"):
        yield from (Guess({column.number: "blue"}) for column in names if evidence.are_rivals(sheet, red, column))
        return
    boxer = sheet.reading.boxer
    is_named = boxer and any(key(boxer) in map(key, sheet.top(column)) for column in names)
    if (boxer and not is_named) or len(names) == 1:
        yield from (Guess({column.number: "blue"}) for column in names)
    if not boxer or is_named:
        for first, second in combinations(names, 2):
            if evidence.are_rivals(sheet, first, second):
                yield Guess({first.number: "red", second.number: "blue"})
    for field, other in (("winner", "loser"), ("loser", "winner")):
        if named := sheet.column(field):
            yield from (Guess({column.number: other}) for column in names if evidence.are_rivals(sheet, named, column))


def _owners(sheet: Spreadsheet) -> Iterator[Guess]:
    """Yield the readings of a file of opponents: a column says whose they are, or else it is one boxer's record."""
    columns = evidence.owner_columns(sheet) if sheet.reading.boxer is None else []
    opponent = sheet.column("blue")
    for column in columns:
        is_people = evidence.holds_names(sheet, column) and evidence.looks_like_people(sheet, column)
        is_plain = is_people or (opponent and evidence.share_people(sheet, column, opponent))
        otherwise = words(f"If {column.label} holds no boxers, ", sheet.to_ignore(column))
        yield Guess({column.number: "red"}, "" if is_plain else otherwise)
    if not columns:
        yield Guess({})


def _sides(sheet: Spreadsheet, added: Fields) -> list[Column]:
    """Return the columns that hold the two boxers."""
    by_field = {added.get(column.number, column.field): column for column in sheet.columns}
    for fields in (("pair",), ("red", "blue"), ("blue",), ("winner", "loser")):
        if all(field in by_field for field in fields):
            return [by_field[field] for field in fields]
    return []


def _names(sheet: Spreadsheet, added: Fields) -> list[tuple[str, str]]:
    sides = _sides(sheet, added)
    if len(sides) == 2:
        return list(zip(sheet.top(sides[0]), sheet.top(sides[1]), strict=True))
    owner = sheet.reading.boxer or ""
    return [split_pair(text) if reads(split_pair, text) else (owner, text) for text in sheet.top(sides[0])]


def _outcomes(sheet: Spreadsheet, boxers: Fields, free: list[Column]) -> Iterator[tuple[Strength, Guess]]:
    """Yield the ways to find who won, given the boxers."""
    names, sides = _names(sheet, boxers), _sides(sheet, boxers)
    if has_outcome(sheet.fields | set(boxers.values())):
        winner = sheet.column("winner") or sheet.column("loser")
        is_repeated = winner and winner not in sides and evidence.repeats_a_name(sheet, winner, names)
        yield (Strength.NAMES if is_repeated else Strength.WORDS), Guess({})
        return
    if len(sides) == 2 and set(boxers.values()) == {"red", "blue"}:
        said = [fate_in(column.header) for column in sides]
        if said[0] != said[1]:  # a header that says who won outranks whatever the cells suggest
            fields = ("winner", "loser") if said[0] == "winner" or said[1] == "loser" else ("loser", "winner")
            yield Strength.NAMES, Guess({column.number: field for column, field in zip(sides, fields, strict=True)})
            return
    for column in free:
        if evidence.repeats_a_name(sheet, column, names):
            remark = f"Column {column.label} repeats one of the two names, and is taken for the winner."
            yield Strength.NAMES, Guess({column.number: "winner"}, remark=remark)
        elif evidence.gives_results(sheet, column, names) and not evidence.is_half_a_score(sheet, column, free):
            if evidence.is_flag(sheet, column):
                yield Strength.NUMBERS, Guess({column.number: "result"}, "A yes or a no could be about anything.")
            else:
                yield Strength.WORDS, Guess({column.number: "result"})
    yield from _numbers(sheet, sides, free)
    if len(sides) == 2 and set(boxers.values()) == {"red", "blue"}:
        doubt = "Nothing in the cells says who won."
        yield Strength.ORDER, Guess({sides[0].number: "winner", sides[1].number: "loser"}, doubt)
        yield Strength.ORDER, Guess({sides[0].number: "loser", sides[1].number: "winner"}, doubt)


def _numbers(sheet: Spreadsheet, sides: list[Column], free: list[Column]) -> Iterator[tuple[Strength, Guess]]:
    """Yield two columns of scores, or one that numbers the winner."""
    numeric = [column for column in free if evidence.small_numbers(sheet, column)]
    neighbours = [(first, second) for first, second in combinations(numeric, 2) if second.number - first.number <= 2]
    for first, second in neighbours:
        is_named = suggested_field(first.header) == suggested_field(second.header) == POINTS
        doubt = "" if evidence.are_plainly_scores(sheet, first, second) else "Those numbers may not be scores."
        if _are_reversed(first, second, sides):
            first, second = second, first
        fields = {first.number: "red-score", second.number: "blue-score"}
        remark = "The higher score is taken to win."
        yield (Strength.WORDS if is_named else Strength.NUMBERS), Guess(fields, doubt, remark)
    for column in numeric if not neighbours else ():
        values = set(evidence.small_numbers(sheet, column))
        if values <= {1, 2}:
            yield Strength.NUMBERS, Guess({column.number: "winner"}, "1 and 2 may not be the winner's corner.")
        elif values <= {0, 1}:
            doubt = "1 may mean that the first boxer won, or the second."
            yield Strength.NUMBERS, Guess({column.number: "result"}, doubt)
            if len(sides) == 2:
                swapped = {column.number: "result", sides[0].number: "blue", sides[1].number: "red"}
                yield Strength.NUMBERS, Guess(swapped, doubt)


def _are_reversed(first: Column, second: Column, sides: list[Column]) -> bool:
    """Return whether the headers show that the first of two scores is the second boxer's."""
    if len(sides) == 2 and all(len(heading(side.header)) > 2 for side in sides):
        red, blue = (heading(side.header) for side in sides)
        if red in heading(second.header) and blue in heading(first.header):
            return True
    return (split_side(first.header)[0], split_side(second.header)[0]) == (BLUE, RED)


def _distinct(sheet: Spreadsheet, guesses: list[Guess]) -> list[Guess]:
    """Return the guesses that read most rows. Of several that agree, the one that reads the most stands for all."""
    told = [(guess, story) for guess in guesses if (story := _story(sheet, guess))]
    kept: list[tuple[Guess, Story]] = []
    for guess, story in sorted(told, key=lambda each: len(each[1]), reverse=True):
        if not any(story.items() <= other.items() for _, other in kept):
            kept.append((guess, story))
    return [guess for guess, _ in kept]


def _story(sheet: Spreadsheet, guess: Guess) -> Story:
    try:
        endings = tried(sheet.under(sheet.offer("", guess.fields).reading, sample=True))
    except Refusal:
        return {}
    story: Story = {}
    for line, ending in endings.endings.items():
        names = endings.names[line]
        if isinstance(ending.outcome, Side):
            story[line] = key(names[ending.outcome]), key(names[OTHER[ending.outcome]])
        else:
            story[line] = *sorted(map(key, names.values())), str(ending.outcome)
    return story if len(story) * 2 >= len(sheet.body) else {}
