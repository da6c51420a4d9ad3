"""The `ringbook` program: its top-level options, and the commands that it loads on demand."""

import gc
import os
import signal
import sys
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer

from cli.terminal import streams
from cli.terminal.completion import DEFAULT_LEAGUE, LEAGUE_VARIABLE
from cli.terminal.typer_adapter import Group

# what a GM is doing -> command -> its module in cli.commands
COMMANDS = {
    "Setting up a league": {
        "demo": "league",
        "init": "league",
        "world": "season",
        "league": "league",
        "boxer": "boxers",
        "title": "standings",
        "import": "transfer",
    },
    "Planning a fight night": {
        "card": "cards",
        "offers": "lab",
        "matchmake": "season",
        "odds": "lab",
        "tournament": "season",
    },
    "At the table": {"status": "league", "bout": "bouts", "plan": "players", "pencil": "pencil"},
    "Between bouts": {
        "train": "careers",
        "camp": "careers",
        "regimen": "careers",
        "specialty": "careers",
        "weigh-in": "careers",
        "calendar": "league",
        "season": "season",
    },
    "Telling the story": {"journal": "story", "condition": "story", "tally": "story", "reveal": "story"},
    "Looking things up": {"rankings": "standings", "h2h": "standings", "records": "standings", "explain": "careers"},
    "Showing the players": {"serve": "server", "digest": "standings", "request": "players", "publish": "transfer"},
    "Mending a mistake": {"log": "ledger", "amend": "ledger", "undo": "ledger", "redo": "ledger"},
    "Changing the rules": {"rules": "league", "technique": "techniques", "balance": "lab"},
    "Keeping the league safe": {"backup": "transfer", "export": "transfer", "audit": "ledger", "rebuild": "ledger"},
}


@cache
def _commands_of(module: str) -> Any:
    return typer.main.get_group(import_module(f"cli.commands.{module}").app).commands


class OnDemand(Group):
    """A group that imports only the module of the command that was named, which keeps start-up short."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [name for panel in COMMANDS.values() for name in panel]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for panel, commands in COMMANDS.items():
            if cmd_name in commands:
                command = _commands_of(commands[cmd_name])[cmd_name]
                command.rich_help_panel = panel
                return command
        self.commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}  # for "did you mean"
        return None


app = typer.Typer(cls=OnDemand, no_args_is_help=True, pretty_exceptions_enable=False)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"ringbook {version('ringbook')}")
        raise typer.Exit


_FIRST_STEPS = """New here? Try: ringbook demo

To start a league of your own: ringbook serve --lan --open

Each command has help of its own: ringbook bout --help"""


@app.callback(epilog=_FIRST_STEPS)
def ringbook(
    league: Annotated[
        str, typer.Option(envvar=LEAGUE_VARIABLE, metavar="PATH", help="The league file.")
    ] = DEFAULT_LEAGUE,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """The record book of a tabletop boxing league: track it, replay or audit any bout, undo any mistake."""


def _end_tidily_on_signals() -> None:
    """Make signals raise an exception, as Ctrl-C does, so that a transaction is rolled back and a
    scratch file removed.
    """
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # the last is Windows' Ctrl-Break
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def main() -> None:
    gc.set_threshold(200_000)  # ringbook makes a great many small objects, and hardly a cycle among them
    streams.prepare()
    _end_tidily_on_signals()
    if any(word.startswith(("--install-completion", "--show-completion")) for word in sys.argv):
        from cli.terminal.completion import quote_completed_names

        quote_completed_names()
    try:
        try:
            # Left to fetch the arguments itself, Typer on Windows would expand ~, $, % and * even in a note.
            app(sys.argv[1:], prog_name="ringbook")
        finally:
            gc.freeze()  # spares the interpreter a last walk over every object as it exits
            sys.stdout.flush()
    except OSError as error:  # what no refusal has put in words, such as a full disk under standard output
        if streams.is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            sys.exit(1)
        print(f"Error: {error}", file=sys.stderr, flush=True)
        os._exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
