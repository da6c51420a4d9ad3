"""Wherever the source names a command or a parameter in a string, the registry has it."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest
import typer

from campaign.league import League
from cli.commands import command
from cli.dispatch.access import Desk, Player
from cli.dispatch.fact_arguments import can_amend, command_for
from cli.dispatch.options import BoxerName
from cli.dispatch.registry import REQUIRED, commands, spelled
from events.refusal import Refusal
from events.words import Blank, option, run, words
from tests.every_fact import league_of_every_fact

PACKAGES = {name: Path(import_module(name).__path__[0]) for name in ("events", "projections", "campaign", "cli")}


def flags_of(parameters):
    return {flag.removeprefix("--") for each in parameters for flag in (spelled(each.name), *each.spec.names)}


@pytest.fixture(scope="module")
def calls():
    """Every call of a plain function whose first argument is a string, as its name, that string and the call."""
    trees = [ast.parse(path.read_text("utf-8")) for folder in PACKAGES.values() for path in folder.rglob("*.py")]
    found = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    plain = [call for call in found if isinstance(call.func, ast.Name) and isinstance(call.args[0], ast.Constant)]
    return [(call.func.id, call.args[0].value, call) for call in plain]


@pytest.mark.parametrize(
    "said",
    [
        {"desk": Desk(needed=["boxer"])},
        {"desk": Desk(open_panel="The sheet")},
        {"player": Player({"boxer"})},
        {"player": Player({"name"}, own=["boxer"])},
    ],
)
def test_a_command_that_speaks_of_what_it_lacks_fails_at_import(said):
    def wave(name: BoxerName): ...

    with pytest.raises(TypeError, match="wave has no"):
        command(typer.Typer(), "wave", "wave Ada", **said)(wave)
    assert "wave" not in commands()


def test_each_fact_gives_the_parameters_of_its_command():
    gm, history = league_of_every_fact()
    with League.open(gm.path) as league:
        book = league.view().book
    for entry in filter(can_amend, history.slots.values()):
        name, values = command_for(book, entry.fact, history.names)
        own = commands()[name].parameters if name else {}
        assert {each for each in own if own[each].default is REQUIRED} <= values.keys() <= own.keys(), name


def test_each_option_in_a_refusal_is_some_commands(calls):
    own = [each for one in commands().values() for each in one.parameters.values()]
    named = {name for function, name, _ in calls if function == "option"}
    assert named - flags_of(own) == {"json"}  # which a terminal adds to every command


def test_each_way_out_is_a_command_with_those_values(calls):
    ways = [(name, call) for function, name, call in calls if function == "run" and name != "pencil"]  # a group
    assert ways
    for name, call in ways:
        own = commands()[name].parameters
        assert len(call.args) - 1 <= sum(each.spec.is_argument for each in own.values()), name
        assert name == "amend" or {spelled(each.arg) for each in call.keywords} <= flags_of(own.values()), name


def test_each_command_that_the_server_names_exists():
    groups = "|".join({name.split()[0] for name in commands() if " " in name})
    sources = [path for ending in ("py", "html") for path in (PACKAGES["cli"] / "server").rglob(f"*.{ending}")]
    named = {name for path in sources for name in re.findall(f'"((?:{groups}) [a-z-]+)"', path.read_text("utf-8"))}
    assert "card book" in named
    assert named - commands().keys() == set()


def test_a_terminal_spells_a_way_out_so_that_it_can_be_pasted():
    hint = words("Leave out ", option("date"), ", or ", run("card move", "Spring Gala", on=Blank("DATE")), ".")
    refusal = Refusal("It is on another night.", hint)
    assert refusal.hint == "Leave out --date, or `ringbook card move 'Spring Gala' --on DATE`."
    assert (refusal.parameters, [each.command for each in refusal.commands]) == (["date"], ["card move"])
