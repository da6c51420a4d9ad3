"""What holds for every command: JSON, help, options, completion, light start-up, and text that stays text."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
import typer

from cli.main import COMMANDS as PANELS
from cli.main import app
from tests.gm import DEE, GM, MAYA, PROGRAM


def every_command(group=None, path=()):
    group = group or typer.main.get_command(app)
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if hasattr(command, "commands"):
            yield from every_command(command, (*path, name))
        if not hasattr(command, "commands") or command.invoke_without_command:
            yield " ".join((*path, name)), command


COMMANDS = dict(every_command())
VIEWS = [
    "boxer list", f'boxer show "{MAYA}"', f'boxer stats "{MAYA}"', f'explain "{MAYA}"', "bout list", "bout show 1",
    "bout replay 1", "bout export 1", "rankings", "rankings --since 2023-06-01", "title list",
    'title history "Harbour Belt"', "log", "log --entry 4", "rules", "calendar", "records", "matchmake",
    f'h2h "{MAYA}" "Eddie Dahl"', f'odds "{MAYA}" "Eddie Dahl" --trials 5 --seed 1', "tournament list",
    "status", "card list", 'card show "Harbour Lights"', "journal list", f'boxer timeline "{MAYA}"', "technique list",
    "balance --bouts 8 --seed 1 --preset distance",
    'tournament show "Dockside Cup"', "pencil fighters", "pencil standings", 'pencil odds "Black Joe" "White Tiger"',
]  # fmt: skip


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_with_an_example_and_the_common_options(name):
    options = {word for parameter in COMMANDS[name].params for word in parameter.opts}
    shown = GM("none").text(f"{name} --help")
    assert "Example: ringbook" in shown
    assert "<bool>" not in shown
    assert ("--json" in options) != name.endswith(" play")
    for family in ({"--note", "--by", "--dry-run"}, {"--before", "--replaces"}):
        assert family <= options or not family & options or name == "amend"  # whose argument is what it replaces
    assert "--as-known" in options or "--as-of" not in options


def test_the_help_gives_each_command_one_line_of_80_columns_under_what_a_gm_is_doing():
    shown = subprocess.run([PROGRAM, "--help"], capture_output=True, text=True, env=os.environ | {"COLUMNS": "80"})
    _, _options, *panels = shown.stdout.split("╭─ ")
    listed = {
        panel.split(" ─")[0]: [line.split()[1] for line in panel.splitlines() if line.startswith("│")]
        for panel in panels
    }
    assert listed == {doing: list(commands) for doing, commands in PANELS.items()}
    assert "<bool>" not in shown.stdout


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_fits_80_columns_and_has_json(demo, view, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    before, drawn = demo.path.read_bytes(), demo.text(view).splitlines()
    assert drawn
    assert all(len(line) <= 80 for line in drawn if "  " in line and "export" not in view)
    assert demo.json(view) is not None
    assert demo.path.read_bytes() == before


@pytest.fixture(scope="module")
def then_and_now(demo_file, tmp_path_factory):
    """The demo league, and the same league after one of everything has happened in it on a later day."""
    then = GM(demo_file)
    now = GM(shutil.copy(demo_file, tmp_path_factory.mktemp("now")))
    today, entry = then.json("calendar")["today"], then.json("log")[-1]["entry"]
    now.json("calendar set 2040-01-01 --date 2040-01-01")
    now.json("rules set ladder off")  # or the intake would register boxers, whom no date hides
    now.json("season sim --bouts 30 --seed 1")
    now.json("title strip", "Harbour Belt")
    now.json("train", MAYA, "speed")
    now.json("boxer adjust", MAYA, "--score power:-9")
    now.json("journal add Later.")
    now.json("technique learn", MAYA, "Combination")
    now.json("bout sim", MAYA, "Eddie Dahl", "--seed 1")
    now.json("pencil sim", "Black Joe", "White Tiger")
    now.json("rules set elo-k 10")
    return then, now, today, entry


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_travels_in_time(then_and_now, view):
    then, now, today, entry = then_and_now
    past = then.json(view)
    assert now.json(view, "--as-known", entry) == past
    assert now.json(view, "--as-of", today) == then.json(view, "--as-of", today)
    timeless = ("bout show", "bout replay", "bout export", "log --entry", "tournament", "pencil odds", "card show")
    assert now.json(view) != past or view.startswith(timeless)


def test_even_the_views_that_later_entries_leave_alone_go_by_the_date(demo):
    for view in ("bout show 1", "bout replay 1", "bout export 1"):
        assert "after 2023-01-08" in demo.refused(view, "--as-of 2023-01-08")
    assert demo.json("tournament list --as-of 2023-01-08")[0]["winner"] is None
    assert demo.json("tournament show", "Dockside Cup", "--as-of 2023-01-08")["winner"] is None


def test_the_demo_is_a_league_worth_exploring(demo):
    bouts, lineage = demo.json("bout list"), demo.json("title history", "Harbour Belt")
    assert len({table["division"] for table in demo.json("rankings")}) == 5
    assert {title["name"]: title["holder"] for title in demo.json("title list")}["Tideway Belt"] == "Nia Okoye"
    assert int(bouts[-1]["date"][:4]) - int(bouts[0]["date"][:4]) >= 2
    assert len(lineage) > 2
    assert [line["status"] for line in demo.json("log")].count("replaced") == 1
    assert demo.notes() == []


def test_the_league_and_the_author_can_come_from_the_environment(gm):
    env = os.environ | {"RINGBOOK_LEAGUE": str(gm.path), "RINGBOOK_BY": "Sam", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([PROGRAM, "train", MAYA, "power"], env=env, cwd="/", capture_output=True)
    assert done.returncode == 0
    assert gm.json("log")[-1]["by"] == "Sam"


def test_bad_usage_exits_2_and_the_version_is_told(gm):
    assert [gm.run(words).exit_code for words in ("train", "rankins", "season sim --bouts many")] == [2, 2, 2]
    assert gm.run("rules --json set elo-k 9").exit_code == 2
    assert gm.text("--version").startswith("ringbook 1.")


def test_users_text_stays_text_in_the_terminal(gm):
    name = "[bold]Bo[/x] :smile: '); DROP TABLE events"
    gm.add(name, "--gym", "[link=x]y[/]", "--note", "[red]")
    gm.json("bout sim", name, DEE)
    for view in (("boxer show", name), ("boxer list",), ("rankings",), ("log",), ("bout replay 1",), ("explain", name)):
        assert name[:30] in gm.text(*view)
    assert "cannot be printed" in gm.refused("boxer rename", name, "Bo\x1b[2J")
    assert "\x1b" not in gm.refused("boxer show", "Bo\x1b[2J")


def complete(line):
    env = {"_RINGBOOK_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    return subprocess.run(
        [PROGRAM], env=os.environ | env, capture_output=True, text=True, check=True
    ).stdout.splitlines()


def test_completion_knows_the_boxers(gm):
    gm.path.rename("other.ringbook")
    assert complete("ringbook --league other.ringbook boxer show Ma") == [MAYA]
    assert not any(complete("ringbook train Ma"))


@pytest.mark.parametrize(
    ("typed", "completed"),
    [("lo", "log "), ("train Ma", "train Maya\\ Torres "), ('train "Ma', 'train "Maya Torres" ')],
)
def test_bash_inserts_a_name_as_one_word_and_a_command_as_no_folder(gm, typed, completed):
    Path("log").mkdir()
    env = os.environ | {"_TYPER_COMPLETE_TEST_DISABLE_SHELL_DETECTION": "1", "PS1": "ready> ", "TERM": "dumb"}
    env["PATH"] = f"{Path(PROGRAM).parent}:{env['PATH']}"
    Path("script").write_bytes(subprocess.check_output([PROGRAM, "--show-completion", "bash"], env=env))
    bash = pexpect.spawn("bash --norc", env=env, encoding="utf-8")
    bash.send(f"source ./script\nringbook {typed}\t")
    assert bash.expect_exact([f"ringbook {completed}", "log/"]) == 0
    bash.close()


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--help"], {"sqlalchemy", "attrs"}),
        (["rankings"], {"cattrs", "prompt_toolkit", "jinja2"}),
        (["boxer", "show", MAYA, "--json"], {"rich.console", "campaign.games"}),
    ],
)
def test_a_command_loads_only_what_it_needs(gm, words, unwanted):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", PROGRAM, *words], capture_output=True, text=True, check=True
    )
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & unwanted
