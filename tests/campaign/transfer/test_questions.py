"""At a terminal, an import asks where it is unsure."""

import os
import sys

import pexpect
import pytest

from tests.campaign.transfer.sheets import example, saved, story
from tests.gm import PROGRAM

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a POSIX terminal")
END_OF_INPUT = "\x04"


def converse(gm, content, *exchanges, options=()):
    """Wait for each question and answer it. Returns the exit code, and what was printed after the last answer."""
    words = ["--league", str(gm.path), "import", "bouts", saved(content), *options]
    child = pexpect.spawn(PROGRAM, words, encoding="utf-8", dimensions=(40, 200), env=os.environ | {"TERM": "dumb"})
    for question, answer in exchanges:
        child.expect_exact(question)
        child.expect_exact("> ")
        if answer == END_OF_INPUT:
            child.sendeof()
        else:
            child.sendline(answer)
    rest = child.read()
    child.close()
    return child.exitstatus, rest


def test_a_proposal_is_taken_on_a_yes(empty):
    code, rest = converse(empty, example("spanish.csv"), ("Jo Tern beats Ivy Marsh by KO", "y"))
    assert (code, story(empty)) == (0, "Jo > Ivy, Kit > Lou")
    assert "--map ganador=winner" in rest


@pytest.mark.parametrize("answer", ["n", "", END_OF_INPUT])
def test_anything_but_a_yes_imports_nothing(empty, answer):
    code, rest = converse(empty, example("spanish.csv"), ("Import it so?", answer))
    assert (code, story(empty), "Nothing was imported" in rest) == (1, "", True)


def test_it_asks_only_about_the_columns_that_it_is_unsure_of(empty):
    code, _ = converse(
        empty,
        example("no-header.csv"),
        ("Column 2 holds Ivy Marsh, Kit Dow. Is it winner or loser?", "maybe"),
        ("Answer with one of: winner, loser.", "l"),
        ("Jo Tern beats Ivy Marsh", "yes"),
    )
    assert (code, story(empty)) == (0, "Jo > Ivy, Lou > Kit")


def test_the_columns_can_be_named_one_by_one_and_then_the_day(empty):
    code, _ = converse(
        empty,
        example("pair.csv"),
        ("Import it so?", "columns"),
        ('"velada"', ""),
        ('"pelea"', "pair"),
        ('"desenlace"', "result"),
        ("Lou Fen beats Kit Dow", "y"),
        ("On what day", "2024-03-01"),
    )
    assert (code, story(empty)) == (0, "Ivy > Jo, Lou > Kit")


def test_it_asks_whose_record_it_is_the_order_of_dates_and_whether_names_are_new(empty):
    content = "date,opponent,result\n01/02/2024,Jo,W"
    code, _ = converse(empty, content, ("Whose record", "Ivy"), ("new names", "y"), ("2 January 2024", "1"))
    assert (code, story(empty), empty.json("bout show 1")["date"]) == (0, "Ivy > Jo", "2024-02-01")


@pytest.mark.parametrize("option", ["--guess", "--json"])
def test_a_script_is_never_asked(empty, option):
    code, rest = converse(empty, example("no-header.csv"), options=[option])
    assert (code, "--no-header" in rest) == (1, True)
