"""`@command`: what every command shares. It adds --json, spreads groups of options, and prints refusals."""

import inspect
import re
import sys
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from events.refusal import Refusal

F = TypeVar("F", bound=Callable[..., Any])
_KEYWORD = inspect.Parameter.KEYWORD_ONLY


class Shown(NamedTuple):
    """A command's answer: the report that --json prints, and "module.function" in cli.render that draws it."""

    report: Any
    renderer: str
    failed: bool = False


class Options(NamedTuple):
    """In an annotation: this argument is made by a function, whose own parameters are the command's options."""

    make: Callable[..., Any]


@cache
def _parameters(function: Callable[..., Any]) -> list[tuple[inspect.Parameter, Options | None]]:
    return [
        (each, next((m for m in getattr(each.annotation, "__metadata__", ()) if isinstance(m, Options)), None))
        for each in inspect.signature(function).parameters.values()
    ]


def _spread(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    spread: dict[str, inspect.Parameter] = {}
    for parameter, group in _parameters(function):
        own = _spread(group.make) if group else {parameter.name: parameter.replace(kind=_KEYWORD)}
        assert own.keys() & spread.keys() <= {"ctx"}, f"{function.__name__} has two parameters of one name"
        spread |= own
    return spread


def _call(function: Callable[..., Any], given: dict[str, Any]) -> Any:
    return function(
        **{p.name: _call(group.make, given) if group else given[p.name] for p, group in _parameters(function)}
    )


_CONTEXT = inspect.Parameter("ctx", _KEYWORD, annotation=typer.Context)
_JSON = inspect.Parameter(
    "json",
    _KEYWORD,
    default=False,
    annotation=Annotated[bool, typer.Option("--json", metavar="", help="Print one JSON value.")],
)


def command(app: typer.Typer, name: str | None, example: str, *, json: bool = True) -> Callable[[F], F]:
    """Register a command. Without a name, it is what a group does when no subcommand is given."""

    def register(function: F) -> F:
        @wraps(function)
        def run(**given: Any) -> None:
            if given["ctx"].invoked_subcommand:
                for option in (key for key, value in given.items() if value and key != "ctx"):
                    raise typer.BadParameter(
                        "put options after the subcommand", param_hint=f"--{option}".replace("_", "-")
                    )
                return
            try:
                shown = _call(function, given)
            except Refusal as refusal:
                import_module("cli.render.terminal").refuse(refusal)
                raise typer.Exit(1) from None
            if shown:
                show(shown, given.get("json", False))
                raise typer.Exit(int(shown.failed))

        parameters = _spread(function) | {"ctx": _CONTEXT} | ({"json": _JSON} if json else {})
        run.__signature__ = inspect.Signature(list(parameters.values()))  # type: ignore[attr-defined]
        run.__annotations__ = {key: parameter.annotation for key, parameter in parameters.items()}
        epilog = f"Example: ringbook {example}"
        (app.command(name, epilog=epilog) if name else app.callback(invoke_without_command=True, epilog=epilog))(run)
        return function

    return register


def group(app: typer.Typer, name: str, about: str, example: str) -> typer.Typer:
    commands = typer.Typer(help=about, epilog=f"Example: ringbook {example}", no_args_is_help=True)
    app.add_typer(commands, name=name)
    return commands


def show(shown: Shown, json: bool = False) -> None:
    for warning in shown.report.get("warnings", ()) if isinstance(shown.report, dict) else ():
        import_module("cli.render.terminal").warn(warning)
    if json:
        sys.stdout.buffer.write(_as_json(shown.report) + b"\n")
    else:
        module, function = shown.renderer.split(".")
        getattr(import_module(f"cli.render.{module}"), function)(shown.report)


def _as_json(report: object) -> bytes:
    import msgspec

    try:
        return msgspec.json.format(msgspec.json.encode(report))
    except UnicodeEncodeError:  # a file's name that is not UTF-8, whose odd bytes become U+FFFD
        import json

        text = json.dumps(msgspec.to_builtins(report, str_keys=True), ensure_ascii=False, indent=2)
        return re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
