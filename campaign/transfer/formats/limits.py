"""How large a spreadsheet may be. A small file can stand for a vast sheet, so each limit is checked while reading."""

from events.refusal import Refusal
from events.words import Text

MEGABYTE = 1 << 20
LARGEST_FILE = 50 * MEGABYTE
LARGEST_UNPACKED = 25 * MEGABYTE  # without its pictures
MOST_MARKUP = 500_000  # elements of a zipped workbook, which are what takes the time. A cell with a value has two
MOST_ROWS = 200_000
MOST_ROWS_IN_A_WORKBOOK = 25_000
MOST_COLUMNS = 1000  # values in a row
MOST_CELLS = 20_000_000  # with the empty ones
MOST_VALUES = 4_000_000
MOST_MERGED = 1_000_000  # cells, in rows that hold something
MOST_ODDLY_QUOTED = 1_000_000  # cells in the rows of a text that have to be read a cell at a time
MOST_TEXT = 50 * MEGABYTE  # characters, with a repeated value counted each time
LONGEST_LINE = 100_000  # characters in a line of text, or in a workbook's cell

SPLIT_IT = "Split it into smaller files."
AS_CSV = "Save the sheet that you want as CSV, which may be larger."


class Allowance:
    """A count that refuses the file once it passes its limit."""

    def __init__(self, what: str, limit: int, hint: Text = SPLIT_IT) -> None:
        self.what, self.limit, self.hint = what, limit, hint
        self.spent = 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            raise Refusal(f"The file has more {self.what} than the limit of {self.limit:,}.", self.hint)


class Size:
    """The rows, values and text of one sheet, so far."""

    def __init__(self) -> None:
        self.rows = Allowance("rows", MOST_ROWS)
        self.values = Allowance("values", MOST_VALUES)
        self.text = Allowance("characters", MOST_TEXT)

    def add_row(self, line: int, values: list[str]) -> None:
        check_width(line, len(values))
        self.rows.spend(1)
        self.values.spend(len(values))
        self.text.spend(sum(map(len, values)))


def check_width(line: int, values: int) -> None:
    if values > MOST_COLUMNS:
        raise Refusal(f"The row has more values than the limit of {MOST_COLUMNS:,}.", line=line)


def check_cell(length: int) -> None:
    if length > LONGEST_LINE:
        raise Refusal(f"A cell is longer than the limit of {LONGEST_LINE:,} characters.", "Shorten it.")
