"""No form, refusal or result speaks a terminal's language, and each way out is a button or a field."""

import ast
import html
import re
from importlib.resources import files
from pathlib import Path

import pytest

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED
from cli.server.desk.actions import PAGES_OF, action, on_the_desk
from cli.server.desk.compounds import joined, split
from cli.server.desk.labels import Asked, button_for, for_a_page
from cli.terminal.typer_adapter import values_of
from events.words import Run, option, words
from tests.cli.server.reading import terminal_talk, text_of
from tests.cli.server.test_commands import STEPS, command_of
from tests.gm import DEE, MAYA, SEAN, YUKI

pytestmark = pytest.mark.limits(burst=10**6)  # a walk goes faster than any GM

NEEDS_A_TERMINAL = {"bout edit", "import log", "init"}  # an editor, or a league that is not the served one
# What is never on the desk: the notation, transcripts, the Python API, and the league's file.
ELSEWHERE = re.compile(r"campaign/(games|bouts/live|bouts/headers|demo|draft|transfer/json_lines)|/shell|events/")


def sources():
    for package in ("campaign", "projections", "events"):
        folder = Path(str(files(package)))
        for path in folder.rglob("*.py"):
            yield path.relative_to(folder.parent).as_posix(), ast.parse(path.read_text("utf-8"))


def calls(tree, name):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name]


def test_every_command_that_a_hint_names_has_a_button():
    named = (call for _, tree in sources() for call in calls(tree, "run") if isinstance(call.args[0], ast.Constant))
    runs = [Run(call.args[0].value, (1,), {each.arg: 1 for each in call.keywords}) for call in named]
    assert {run.command for run in runs if not button_for(run)} == NEEDS_A_TERMINAL


def test_no_refusal_or_warning_spells_a_flag_or_a_command_for_itself():
    spelled = []
    for path, tree in sources():
        told = [*calls(tree, "Refusal"), *calls(tree, "Unsettled"), *calls(tree, "Change"), *calls(tree, "Worded")]
        told += [
            node for node in ast.walk(tree) if isinstance(node, ast.Call) and "warnings." in ast.unparse(node.func)
        ]
        typed = {id(node) for call in calls(tree, "either") for node in ast.walk(call.args[0])}
        texts = {
            node for call in told for node in ast.walk(call) if isinstance(node, ast.Constant) and id(node) not in typed
        }
        for text in [] if ELSEWHERE.search(path) else (str(each.value) for each in texts):
            if re.search("(?<![\\w-])--[a-z]|`ringbook", text):
                spelled.append((path, text))
    assert spelled == []


def test_no_form_or_page_of_the_desk_speaks_a_terminals_language(server, played):
    played.belt()
    played.json("card book Gala", MAYA, DEE, "--on 2090-01-07")
    addresses = {action(name).address for name in (*on_the_desk(), *PAGES_OF) if name != "amend"}
    for address in (*addresses, "start.html", "files.html", "find.html"):
        page = server.gm.page(address)
        assert (page.status, terminal_talk(page.text)) == (200, []), address


@pytest.mark.slow
def test_no_preview_result_or_refusal_of_a_year_does(server):
    """Each step is previewed and written, and then previewed again, when most are refused."""
    last = None
    for step in STEPS:
        command, rest = command_of(step), [str(last) if each == "LAST" else each for each in step]
        values = values_of(rest[len(command.name.split()) :], list(command.parameters.values()), signed=command.signed)
        values = {"entry": values["entry"], "line": "Snow."} if command.name == "amend" else values
        for is_dry in (True, False, True):
            answer = server.gm.do(command.name.replace(" ", "-"), **values, dry_run=is_dry, early=True).json
            shown = answer.get("show") or html.escape(f"{answer['cause']} {answer['hint']}")
            assert terminal_talk(shown) == [], step
            last = found[1] if (found := re.search(r'"kicker">Entry ([0-9]+)', shown)) else last
    assert terminal_talk(server.gm.page("log.html").text) == []


def test_a_form_that_is_left_empty_or_filled_with_nonsense_is_refused_in_its_own_words(server, played):
    known = {Kind.BOXER: MAYA, Kind.ABILITY: "power"}
    for name, command in on_the_desk().items():
        required = [each for each in command.parameters.values() if each.default is REQUIRED]
        nonsense = {each.name: ["?"] if each.is_list else "?" for each in required if not split(each.kind, "")}
        likely = nonsense | {
            each.name: known[each.kind] for each in required if each.kind in known and not each.is_list
        }
        for values in () if command.desk.waits else ({}, nonsense, likely):
            answer = server.gm.do(name.replace(" ", "-"), **values, **{"dry_run": True} if command.is_a_write else {})
            if answer.status != 200:
                assert answer.status == 422, name
                assert terminal_talk(html.escape(f"{answer.json['cause']} {answer.json['hint']}")) == [], name


@pytest.mark.parametrize(
    ("tool", "values", "told"),
    [
        ("explain", {"name": MAYA}, "How each number came to be"),
        ("odds", {"red": MAYA, "blue": DEE, "trials": 4, "what_if": [f"{MAYA}:power+2"]}, "as they are"),
        ("h2h", {"one": MAYA, "other": DEE}, f"{MAYA} beats {DEE}"),
        ("boxer stats", {"name": MAYA}, "Punches landed"),
        ("boxer timeline", {"name": MAYA}, DEE),
        ("pencil odds", {"red": "Black Joe", "blue": "White Tiger"}, "exact chance"),
        ("bout recap", {"number": 1}, "Copy"),
        ("offers", {"name": MAYA}, "Book it"),
    ],
)
def test_a_tools_page_opens_on_its_report(server, played, tool, values, told):
    played.win(MAYA, DEE)
    page = server.gm.page(action(tool, values).address).text
    assert told in text_of(page)
    assert terminal_talk(page) == []


def test_a_bar_is_as_long_as_its_chance(server, played):
    report = played.json("pencil odds", "Black Joe", "White Tiger")
    shown = server.gm.did("pencil-odds", red="Black Joe", blue="White Tiger")["show"]
    assert re.findall('<rect width="(.*?)%"', shown) == [f"{100 * report[side]:.1f}" for side in ("red", "blue")]


def test_the_lab_and_the_audit_wait_for_their_buttons_and_the_lab_offers_what_it_tried(server, played):
    assert "No errors" not in server.gm.page("form.html?do=audit").text
    assert "No errors" in server.gm.did("audit")["show"]
    shown = server.gm.did("balance", bouts="8", settings=[{"rule": "stamina", "value": "12"}])["show"]
    assert """data-do="rules-set" data-values='{"key":"stamina","value":"12"}'""" in shown
    assert terminal_talk(shown) == []


def test_a_tool_that_is_refused_shows_why_above_the_field_that_mends_it(server, played):
    played.json("condition add", MAYA, "cut", "--out --until 2090-01-01")
    page = server.gm.page(action("offers", {"name": MAYA, "on": "2089-01-01"}).address).text
    assert "Choose a later date" in page
    assert 'name="on"' in page
    assert html.escape(action("condition end", {"name": MAYA}).address) in page


def test_half_of_a_value_is_refused_at_its_field(server):
    refused = server.gm.do(
        "card-book", name="Gala", on="2090-01-01", red=MAYA, blue=DEE, purse=[{"amount": "5000"}]
    ).json
    assert (refused["cause"], refused["fields"]) == ("“Purse” also needs a boxer.", ["purse"])


@pytest.mark.parametrize(
    ("command", "name", "value"),
    [
        ("odds", "what_if", "A: B:ring-iq-2"),
        ("regimen set", "goals", "power"),
        ("tally", "amount", "-200"),
        ("boxer add", "specialty", "One: two:power"),
    ],
)
def test_a_value_comes_back_whole_from_its_parts(command, name, value):
    parameter = on_the_desk()[command].parameters[name]
    assert joined(parameter, dict(split(parameter.kind, value))) == value


def test_advice_to_use_a_field_that_the_form_lacks_is_left_out():
    hint = words("Record a weigh-in, or make it ", option("catchweight"), ". Give ", option("on"), " DATE.")
    asked = Asked(list(on_the_desk()["card move"].parameters.values()))
    assert for_a_page(hint, asked).text == "Record a weigh-in. Give “Night”."


def test_a_name_that_looks_like_a_command_gets_no_button(server, played):
    played.json("boxer rename", YUKI, "`ringbook undo 3`")
    refused = server.gm.do("boxer-unretire", name="`ringbook undo 3`").json
    assert "`ringbook undo 3`" in refused["cause"]
    assert "buttons" not in refused


def test_a_refused_button_leads_to_its_form_as_it_was_sent(server, played):
    played.json("weigh-in", SEAN, "200")
    refused = server.gm.do("card-book", name="Gala", on="2090-01-01", red=SEAN, blue=DEE).json
    assert refused["fields"] == ["catchweight"]
    assert refused["buttons"] == [{"label": "Weigh in", "address": action("weigh-in", {"name": SEAN}).address}]
    assert 'value="2090-01-01"' in server.gm.page(refused["form"]).text


def test_a_refused_start_is_worded_for_its_form(server, played):
    played.json("weigh-in", SEAN, "200")
    refused = server.gm.do("start", red=SEAN, blue=DEE).json
    assert refused["hint"] == "Use “Weigh in”, or make it “Catchweight”."


def test_a_page_that_is_refused_links_to_its_way_out(server):
    page = server.gm.request("GET", "/gm/form.html?entry=b9", headers={"Accept": "text/html"}).text
    assert 'href="/gm/archive.html">Results' in page


def test_a_tournament_that_cannot_go_on_has_a_button_for_each_way_past(server, played):
    played.add("Ada")
    played.json("tournament create Cup --kind knockout Ada", YUKI)
    played.json("condition add Ada cut --out")
    refused = server.gm.do("tournament-sim", name="Cup", dry_run=True).json
    assert [each["label"] for each in refused["buttons"]] == ["Enter a result", "Withdraw", "End a condition"]
