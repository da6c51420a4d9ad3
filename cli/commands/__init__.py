"""The commands, in modules by subject, and the `@command` that registers one and gives Typer its parameters.

They import the campaign only when they run, so that help and completion start fast.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import typer

from cli.dispatch.access import Desk, Player
from cli.dispatch.registry import Command, Output, parameters_of, register
from cli.terminal import typer_adapter
from cli.terminal.running import run
from cli.terminal.typer_adapter import Group

F = TypeVar("F", bound=Callable[..., Output | None])
_CONTEXT = inspect.Parameter("ctx", typer_adapter.KEYWORD, annotation=typer.Context)
_GROUP_NAMES: dict[typer.Typer, str] = {}


def command(
    app: typer.Typer,
    name: str | None,
    example: str,
    *,
    json: bool = True,
    signed: bool = False,
    desk: Desk | None = None,
    player: Player | None = None,
    kept_off: str | None = None,
) -> Callable[[F], F]:
    """Register a command. Without a name, it is what a group does when no subcommand is given.

    A `signed` command has an argument that may be a negative number, which must not be taken for an option.
    `kept_off` says why the server does not run it.
    """

    def decorate(function: F) -> F:
        whole_name = " ".join(filter(None, (_GROUP_NAMES.get(app), name)))
        registered = Command(whole_name, function, parameters_of(function), signed, desk or Desk(), player, kept_off)
        register(registered)

        @wraps(function)
        def from_words(ctx: typer.Context, **given: Any) -> None:
            if ctx.invoked_subcommand:
                _check_no_options(given)
            else:
                run(registered, ctx, given)

        parameters = registered.parameters.values()
        typer_adapter.sign(from_words, parameters, _CONTEXT, *([typer_adapter.JSON] if json else []))
        epilog = f"Example: ringbook {example}"
        if name:
            typer_adapter.add_to(app, name, from_words, parameters, epilog=epilog, signed=signed)
        else:
            app.callback(cls=Group, invoke_without_command=True, epilog=epilog)(from_words)
        return function

    return decorate


def group(app: typer.Typer, name: str, about: str = "", example: str = "") -> typer.Typer:
    """Add a group of commands. One without `about` has a command of its own, which describes it."""
    epilog = f"Example: ringbook {example}"
    commands = typer.Typer(cls=Group, help=about, epilog=epilog, no_args_is_help=True) if about else typer.Typer()
    app.add_typer(commands, name=name)
    _GROUP_NAMES[commands] = name
    return commands


def _check_no_options(given: dict[str, Any]) -> None:
    """Refuse a group's own options before its subcommand, where they would be lost without a word."""
    if option := next((key for key, value in given.items() if value), None):
        raise typer.BadParameter("put options after the subcommand", param_hint=f"--{option}".replace("_", "-"))
