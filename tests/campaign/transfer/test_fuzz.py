"""Whatever the input, a parser answers or refuses: any other exception fails these tests."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from campaign.parsing import dates, values
from campaign.transfer.columns import claims
from campaign.transfer.formats import text as files
from events.refusal import Refusal
from events.values import BLUE, RED
from tests.campaign.transfer.sheets import SHEETS, saved, workbook
from tests.gm import DEE, EXAMPLES, GM, MAYA

PIECES = [
    *("0", "1", "8", "12", "31", "2024", "9" * 30, "²", "٣", "½", "e", "E+", "-", "–", "/", ".", ",", ":", ";", " "),
    *("(", ")", "[1]", '"', "#", "\n", "\t", "\0", "\u0301", "Mar", "Sat", "am", "st", "kg", "KO", "NC", "Win", "won"),
    *("by", "was", "stopped", "Draw", "Smith", "red", "blue", "round", "power", "bell", "null", "{", "[", "\\ud800"),
]
CELLS = st.lists(st.sampled_from(PIECES), max_size=7).map("".join) | st.text(max_size=12)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 12), CELLS.map(str.encode) | st.binary()), max_size=3)
whole_commands = settings(phases=[Phase.generate], max_examples=25)


def edited(content, edits):
    for where, length, piece in edits:
        at = where * 7919 % (len(content) + 1)
        content = content[:at] + piece + content[at + length :]
    return content


def answers(gm, *command):
    result = gm.run(*command, "--dry-run")
    return result.exit_code == 0 or (result.exit_code == 1 and "Error" in result.stderr and not result.stdout)


@settings(max_examples=300)
@given(CELLS, CELLS.filter(str.strip))
def test_cells(text, name):
    names = {RED: "Ann Smith", BLUE: name}
    for read in (
        *(dates.read_date, values.read_weight, values.read_record, values.read_specialty, values.clean_name),
        *(claims.read_round, claims.read_how, lambda text: values.read_number(text, "It")),
        lambda text: claims.read_claim(text, names, names, winner_column=len(name) % 2),
    ):
        with suppress(Refusal):
            assert read(text) is not None


@given(st.binary(), st.sampled_from([None, "utf-16", "cp1252", "hex", "idna", "unicode_escape", "", "\0"]))
def test_encodings(content, encoding):
    with suppress(Refusal):
        assert "\0" not in files.decode(content, encoding).text


@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("import boxers", SHEETS / "veterans.csv"),
        ("import bouts --create-boxers", SHEETS / "results.csv"),
        ("import bouts --create-boxers --skip-bad --boxer Ada", SHEETS / "record.csv"),
        ("bout record", EXAMPLES / "bouts" / "three-knockdowns.bout"),
        ("pencil record", EXAMPLES / "bouts" / "pencil-1.bout"),
    ],
    ids=["roster", "results", "record", "transcript", "pencil"],
)
@whole_commands
@given(edits=EDITS)
def test_damaged_files(gm, command, path, edits):
    assert answers(gm, command, saved(edited(path.read_bytes(), edits)))


@whole_commands
@given(st.lists(st.floats() | st.integers() | st.booleans() | st.dates() | st.times(), max_size=5), EDITS)
def test_workbooks(empty, cells, edits):
    content = workbook(Roster=[["Name", "Weight", "Record", "Age", "As of"], cells])
    assert answers(empty, "import boxers", saved(content))
    assert answers(empty, "import boxers", saved(edited(content, edits)))


def test_a_damaged_log_is_refused_or_is_the_same_league(gm):
    gm.win(MAYA, DEE)
    head, content = gm.json("export log log.jsonl")["head"], Path("log.jsonl").read_bytes()

    @whole_commands
    @given(EDITS)
    def check(edits):
        result = GM("copy.ringbook").run("import log", saved(edited(content, edits)), "--dry-run --json")
        assert head in result.stdout if result.exit_code == 0 else "line " in result.stderr

    check()
