"""The `ringbook` program: its top-level options, and the commands that it loads on demand."""

import gc
import os
import signal
import sys
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from cli import streams
from cli.completion import DEFAULT_LEAGUE, LEAGUE_VARIABLE
from events import shell, system

# help panel -> command -> its module in cli.commands
COMMANDS = {
    "The league": {"init": "league", "demo": "league", "status": "league", "calendar": "league", "rules": "league"},
    "Careers": {
        "boxer": "boxers",
        "train": "careers",
        "camp": "careers",
        "specialty": "careers",
        "technique": "techniques",
        "weigh-in": "careers",
        "explain": "careers",
    },
    "Bouts": {"bout": "bouts", "pencil": "pencil"},
    "The story": {"card": "cards", "condition": "story", "journal": "story", "tally": "story", "reveal": "story"},
    "Standings": {"rankings": "standings", "title": "standings", "h2h": "standings", "records": "standings"},
    "The season": {"matchmake": "season", "season": "season", "tournament": "season"},
    "The lab": {"odds": "lab", "balance": "lab"},
    "Corrections": {"log": "ledger", "undo": "ledger", "redo": "ledger", "audit": "ledger", "rebuild": "ledger"},
    "In and out": {"import": "exchange", "export": "exchange", "backup": "exchange", "publish": "exchange"},
}


@cache
def _commands_of(module: str) -> Any:
    return typer.main.get_group(import_module(f"cli.commands.{module}").app).commands


class OnDemand(TyperGroup):
    """Imports only the module of the command that was named, which keeps start-up short."""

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


@app.callback(epilog="Example: ringbook demo")
def ringbook(
    league: Annotated[
        str, typer.Option(envvar=LEAGUE_VARIABLE, metavar="PATH", help="The league file.")
    ] = DEFAULT_LEAGUE,
    version: Annotated[
        bool, typer.Option("--version", metavar="", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """The record book of a tabletop boxing league: track it, replay or audit any bout, undo any mistake."""


def _end_tidily_on_signals() -> None:
    """By an exception, as for Ctrl-C, so that a transaction is rolled back and a scratch file removed."""
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # the last is Windows' Ctrl-Break
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _arguments() -> list[str]:
    """As typed. Left to fetch them itself, Typer on Windows would expand ~, $, % and * even in a note."""
    return [word for word in sys.argv[1:] if not (system.WINDOWS and word == shell.AS_CMD_READS_IT)]


def main() -> None:
    gc.set_threshold(200_000)  # ringbook makes a great many small objects, and hardly a cycle among them
    streams.prepare()
    _end_tidily_on_signals()
    if any(word.startswith(("--install-completion", "--show-completion")) for word in sys.argv):
        from cli.completion import quote_names_in_bash

        quote_names_in_bash()
    try:
        try:
            app(_arguments(), prog_name="ringbook")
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
