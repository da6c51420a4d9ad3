"""Getting from strange headers to columns that can be read: propose a reading, and take it only when asked to."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from campaign.transfer.columns.options import Reading
from campaign.transfer.columns.spreadsheet import Spreadsheet
from campaign.transfer.columns.suggestions import MOST_OFFERS_SHOWN, Choices, ColumnSample, Suggestion, Unsettled
from events.refusal import Refusal
from events.words import Text, Worded, either, option, spaced, words

SENTENCES_SHOWN = 3

# The first rows of a spreadsheet as sentences.
Teller = Callable[[Spreadsheet], list[str]]


class Guess(NamedTuple):
    """A reading that fits the cells."""

    fields: Mapping[int, str]  # by column number
    doubt: Text = ""  # why it may be wrong, even if it is the only one
    remark: str = ""  # what it takes for granted


def described(sheet: Spreadsheet, guess: Guess) -> str:
    columns = [(sheet.columns[number - 1], field) for number, field in sorted(guess.fields.items())]
    return ", ".join(f"{'' if column.header else 'column '}{column.label} as {field}" for column, field in columns)


def can_be_taken(sheet: Spreadsheet, guesses: Sequence[Guess]) -> bool:
    return sheet.reading.guess and len(guesses) == 1 and not _doubt(sheet, guesses)


def take(sheet: Spreadsheet, guess: Guess, tell: Teller) -> Spreadsheet:
    """Return the spreadsheet as --guess reads it, with a warning that says how."""
    taken = sheet.under(sheet.offer("", guess.fields).reading)
    said = [f"Guessed: {'no header, ' if sheet.lacks_header else ''}{described(sheet, guess)}".rstrip(", ") + "."]
    if guess.remark:
        said.append(guess.remark)
    if sentences := tell(sheet.under(taken.reading, sample=True)):
        said.append(sentences[0])
    taken.warnings.append(" ".join(said))
    return taken


def propose(sheet: Spreadsheet, cause: str, guesses: Sequence[Guess], tell: Teller, advice: Text = "") -> Unsettled:
    """Return the refusal that shows what the cells suggest."""

    def sentences(reading: Reading) -> list[str]:
        return tell(sheet.under(reading, sample=True))

    offers: list[Suggestion] = []
    for guess in guesses:
        lead = "The cells suggest reading" if len(guesses) == 1 else "If it is right to read"
        offer = sheet.offer(f"{lead} {described(sheet, guess) or 'the first line as data'}", guess.fields)
        offers.append(offer._replace(sentences=sentences(offer.reading)))
    if sheet.lacks_header:
        cause = f"{sheet.name} has no header: this line is data, like those under it."
    said = [_doubt(sheet, guesses), advice]
    if len(guesses) > 1:
        cause += " More than one reading fits its cells."
    if not 0 < len(guesses) <= MOST_OFFERS_SHOWN:
        said += [words("Give ", option("no-header"), ".") if sheet.lacks_header else "", sheet.listing()]
    elif len(guesses) == 1 and not said[0]:
        said.append(either(spaced(guesses[0].remark, "--guess takes this reading too."), guesses[0].remark))
    columns = [
        ColumnSample(column.number, column.label, sheet.address(column), list(filter(None, sheet.top(column)))[:3])
        for column in sheet.unread()
    ]
    choices = Choices(sheet.offer("", {}).reading, columns, list(sheet.shape.fields), sentences)
    return Unsettled(cause, spaced(*said), offers=offers, choices=choices, line=sheet.header_line)


def _doubt(sheet: Spreadsheet, guesses: Sequence[Guess]) -> Text:
    if guesses and sheet.header and not sheet.header.certain:
        return words(f"Line {sheet.header_line} is taken for a header; if it is data, give ", option("no-header"), ".")
    return next((guess.doubt for guess in guesses if guess.doubt), "")


def check_header(sheet: Spreadsheet) -> None:
    """Make the last checks on a header that has every field that is needed."""
    for column in sheet.columns:
        twin = sheet.matcher.twin_of(column, sheet.columns)
        if twin and column.field in sheet.shape.extras:
            sheet.leave_out(column.field, "another has the same header")
        elif twin:
            raise Refusal(
                f'Two columns are both called "{column.header}".',
                either(
                    f"Rename one, or map the one that you mean by its number, {column.number} or {twin.number}.",
                    "Choose “Leave it out” for one of them.",
                ),
                line=sheet.header_line,
            )
    for numbers in sheet.grid.wide_headers:
        first, *others = (sheet.columns[number - 1] for number in numbers)
        if first.field and not first.mapping and not any(other.mapping for other in others):
            cause = f"The header {first.label} is merged over columns {numbers[0]} to {numbers[-1]}, which hold values."
            hint = f"Say what each is by its number, as in --map {numbers[0]}={first.field} --map {numbers[-1]}=ignore."
            ways = either(f"{hint} Columns that are mapped to one name are joined.", "Choose what each of them means.")
            raise Refusal(cause, ways, line=sheet.header_line)
    if sheet.header and not sheet.header.certain:
        taken = f"Line {sheet.header_line} is taken for the header. If it is data, give "
        sheet.warnings.append(Worded(taken, option("no-header"), "."))
    if sheet.reading.no_header and _begins_with_header(sheet):
        raise Refusal(
            words("This line is a header, though ", option("no-header"), " is given."),
            "Leave it out.",
            line=sheet.header_line,
        )


def _begins_with_header(sheet: Spreadsheet) -> bool:
    first = {column.field: sheet.top(column)[:1] for column in sheet.columns if column.field}
    own_names = [field for field, cells in first.items() if cells and sheet.matcher.usual_field(cells[0])[0] == field]
    return len(own_names) * 2 > len(first)
