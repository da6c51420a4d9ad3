"""Of the story, players are told only what is in force, public and due."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple, TypedDict

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from campaign.reports import bout_lines, explanations, standings
from campaign.reports.redaction.sieve import sieve
from events.entry import Entry
from projections.book import JournalLine
from tests.cli.server.test_secrecy import NO_END, everything
from tests.counts import examples
from tests.gm import DEE, MAYA
from tests.served import Server

TODAY, EARLIER, LATER = "2030-06-01", "2030-05-01", "2030-07-01"
MARKER = re.compile(r"zq\d+zq", re.IGNORECASE)
COMMANDS = {
    "line": lambda marker: ("journal add", marker, "--boxer", MAYA),
    "tally": lambda marker: ("tally", MAYA, marker, "+5"),
    "condition": lambda marker: ("condition add", DEE, marker, "--effect speed:-1"),
    "out": lambda marker: ("condition add", DEE, marker, "--out"),
    "field": lambda marker: ("boxer edit", DEE, "--stake", marker),
}
STEPS = st.tuples(
    st.sampled_from([*COMMANDS, "replace", "replace", "undo", "undo", "redo", "reveal", "bout"]),
    st.booleans(),
    st.sampled_from([TODAY, TODAY, EARLIER, LATER]),
    st.integers(0, 20),
)


def published(gm):
    gm.json("publish site")
    return "".join(path.read_text() for path in Path("site").rglob("*") if path.is_file())


def play(gm, steps):
    """Take each step that the league allows, with a new marker in its text and another in its note."""
    written = []
    for number, (step, secret, day, which) in enumerate(steps):
        entry, kind = written[which % len(written)] if written else (0, "line")
        if number == len(steps) - 1:
            published(gm)  # what the last step takes back must leave the folder
        note = "--note", f"zq{number + 100}zq"
        if step in ("undo", "redo", "reveal"):
            gm.run(step, entry, *note)
        elif step == "bout":
            gm.run("bout sim", MAYA, DEE, "--seed", number, "--date", day, *note)
        else:
            kind = kind if step == "replace" else step
            options = ["--secret"] * secret if kind in ("line", "tally") else []
            options += ["--secret stake"] * secret if kind == "field" else ["--date", day]
            options += ["--replaces", entry] if step == "replace" else []
            if gm.run(*COMMANDS[kind](f"zq{number}zq"), *options, *note).exit_code == 0:
                written.append((gm.json("log")[-1]["entry"], kind))


def public_markers(gm):
    """Work out from the GM's own log which markers are in force, public and due."""
    standing = [line for line in gm.json("log") if line["status"] == "in force" and line["date"] <= TODAY]
    told = [line["summary"] for line in standing if line["kind"] in ("journal", "tally", "condition")]
    told = [summary for summary in told if "secret" not in summary.lower()]
    sheet = gm.sheet(DEE)
    return set(MARKER.findall(" ".join([*told, "" if sheet["secret"] else sheet["story"].get("stake", "")])))


def found_in(text):
    return {marker.lower() for marker in MARKER.findall(text)}


@pytest.fixture
def server(gm):
    """One server for all of a property's examples, each of which begins by putting back the `opening` file."""
    gm.json("calendar set", TODAY)
    gm.json("boxer edit", MAYA, "--player Sam")
    gm.json("card create Gala --on 2030-08-01")
    gm.json("card book Gala", MAYA, DEE)
    shutil.copy(gm.path, "opening")
    with Server(gm, burst=NO_END) as running:
        yield running


@settings(max_examples=examples(8))
@given(st.lists(STEPS, min_size=8, max_size=16))
@example([("line", False, TODAY, 0), ("undo", False, TODAY, 0), ("line", True, TODAY, 0)])
@example([("tally", True, TODAY, 0), ("reveal", False, TODAY, 0), ("undo", False, TODAY, 0)])
@example([("line", False, TODAY, 0), ("replace", False, TODAY, 0), ("replace", True, TODAY, 1)])
@example([("condition", False, TODAY, 0), ("bout", False, TODAY, 0), ("undo", False, TODAY, 0)])
@example([("out", False, LATER, 0), ("line", False, LATER, 0), ("tally", False, LATER, 0)])
def test_only_what_is_in_force_public_and_due_is_published_or_served(gm, server, steps):
    Path(shutil.copy("opening", "next")).replace(gm.path)  # in one step, so that the server never reads half a file
    play(gm, steps)
    public = public_markers(gm)
    assert found_in(published(gm)) == public
    bouts = [bout["bout"] for bout in gm.json("bout list")]
    for caller in (server.watch, server.players["Sam"]):
        assert found_in(everything(caller, bouts)) == public


def test_the_ledger_says_that_a_line_was_taken_back_and_that_another_was_revealed(gm):
    gm.json("journal add Slip")
    gm.json("undo")
    gm.json("reveal", gm.json("journal add Fixed --secret")["entry"])
    site = published(gm)
    assert "which was taken back" in site
    assert "Revealed. Journal: Fixed" in site
    assert "keeps back" not in site


def test_a_renamed_boxer_has_one_name_in_the_ledger(gm):
    gm.win(MAYA, DEE)
    gm.json("undo")
    gm.json("boxer rename", MAYA, "Maya Towers")
    assert MAYA not in published(gm)
    assert "Maya Towers</a>: record" in Path("site/ledger.html").read_text()


def test_publish_says_how_much_of_the_story_waits_for_its_day(gm):
    gm.json("calendar set", TODAY)
    gm.json("journal add Twist --date", LATER)
    assert gm.json("publish site")["waiting"] == 1
    assert "Twist" not in published(gm)
    gm.json("calendar set", LATER)
    assert gm.json("publish site")["waiting"] == 0
    assert "Twist" in published(gm)


def test_a_live_replacements_impact_is_that_of_its_result(gm):
    gm.win(MAYA, DEE)
    gm.text("bout play", MAYA, DEE, "--replaces b1", input="first red\n")
    published(gm)
    gm.text("bout play --resume 1", input="stop red\n")
    published(gm)
    gm.json("publish fresh")
    ledger = Path("site/ledger.html").read_text()
    assert ledger == Path("fresh/ledger.html").read_text()
    assert "0-1-0" in ledger


class Longer(bout_lines.BoutLine):
    plot: str


class Carrier(NamedTuple):
    entry: Entry


class Loose(TypedDict):
    text: str


@pytest.mark.parametrize(
    "kind", [explanations.Explanation, Longer, Carrier, list[Loose], JournalLine, dict[str, object], dict]
)
def test_what_is_not_declared_cannot_be_given_to_a_player(kind):
    with pytest.raises(TypeError, match="not declared"):
        sieve(kind)


def test_a_field_that_is_not_declared_is_dropped():
    title = {"name": "Belt", "protected": True, "plot": "It is a fake"}
    assert sieve(list[standings.TitleReport])([title], lambda _, report: report) == [{"name": "Belt"}]
