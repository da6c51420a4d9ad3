"""`@command` registers a function, and gives Typer its parameters. Typer turns a terminal's words into their values."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from cli.dispatch.parameters import Takes
from cli.dispatch.registry import Output, register
from cli.terminal import completion, shorthand
from cli.terminal.running import run

F = TypeVar("F", bound=Callable[..., Output | None])
_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_CONTEXT = inspect.Parameter("ctx", _KEYWORD, annotation=typer.Context)
_JSON = inspect.Parameter(
    "json", _KEYWORD, default=False, annotation=Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
)
_GROUP_NAMES: dict[typer.Typer, str] = {}


def command(
    app: typer.Typer, name: str | None, example: str, *, json: bool = True, signed: bool = False
) -> Callable[[F], F]:
    """Register a command. Without a name, it is what a group does when no subcommand is given.

    A `signed` command has an argument that may be a negative number, which must not be taken for an option.
    """

    def decorate(function: F) -> F:
        registered = register(" ".join(filter(None, (_GROUP_NAMES.get(app), name))), function)

        @wraps(function)
        def from_words(ctx: typer.Context, **given: Any) -> None:
            if ctx.invoked_subcommand:
                _check_no_options(given)
            else:
                run(registered, ctx, given)

        parameters = [
            inspect.Parameter(
                each.name, _KEYWORD, default=each.default, annotation=Annotated[each.type, _for_typer(each.takes)]
            )
            for each in registered.parameters.values()
        ]
        parameters += [_CONTEXT, _JSON] if json else [_CONTEXT]
        from_words.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        from_words.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        epilog = f"Example: ringbook {example}"
        if name:
            app.command(name, epilog=epilog, cls=_Signed if signed else _Command)(from_words)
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


def _for_typer(takes: Takes) -> Any:
    shared: dict[str, Any] = {
        "help": takes.about,
        "metavar": takes.metavar,
        "show_default": takes.shows_default,
        "autocompletion": completion.for_kind(takes.kind),
        "callback": shorthand.FOR_KIND.get(takes.kind),
    }
    if takes.is_argument:
        return typer.Argument(**shared)
    shared |= {"min": takes.least, "max": takes.most, "rich_help_panel": takes.panel, "envvar": takes.variable}
    return typer.Option(*takes.names, **shared)


def _check_no_options(given: dict[str, Any]) -> None:
    """Refuse a group's own options before its subcommand, where they would be lost without a word."""
    if option := next((key for key, value in given.items() if value), None):
        raise typer.BadParameter("put options after the subcommand", param_hint=f"--{option}".replace("_", "-"))


def _with_bare_flags(params: list[Any]) -> list[Any]:
    """Return Typer's parameters, with no placeholder after a flag.

    Typer's help would show a flag, its own --help too, as taking a <bool>.
    """
    for param in params:
        if getattr(param, "is_flag", False):
            param.metavar = ""
    return params


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_bare_flags(super().get_params(ctx))


class _Signed(_Command):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse the words, letting a negative number through as an argument.

        The parser knows only the hyphen as an option's mark, so a true minus sign gets a number past it.
        """
        takes_value = {name for each in self.params if not getattr(each, "is_flag", True) for name in each.opts}
        signed = [
            re.sub(r"^-(?=[0-9])", "−", word) if before not in takes_value else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, signed)
