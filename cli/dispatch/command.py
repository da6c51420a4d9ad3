"""`@command`: what every command shares. It adds --json, spreads groups of options, and prints refusals."""

import inspect
import re
import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar, get_args

import typer
from typer.core import TyperCommand, TyperGroup

from events.refusal import Refusal

F = TypeVar("F", bound=Callable[..., "Output | None"])
R = TypeVar("R")
_KEYWORD = inspect.Parameter.KEYWORD_ONLY


class Output(Protocol):
    """What a command returns: a `Shown`, of whichever report.

    Naming `Shown[Any]` instead would stop mypy from holding each report against its renderer.
    """

    @property
    def failed(self) -> bool: ...

    def show(self, *, json: bool) -> None: ...


class Shown(NamedTuple, Generic[R]):
    """A report, which --json prints, and the function in `cli.terminal.render` that otherwise draws it."""

    report: R
    renderer: Callable[[R], None]
    failed: bool = False  # the command exits 1, though it has something to show

    def show(self, *, json: bool) -> None:
        """A report's warnings go to standard error, however the rest is printed."""
        if isinstance(self.report, dict) and self.report.get("warnings"):
            from cli.terminal.render.terminal import warn

            for warning in self.report["warnings"]:
                warn(warning)
        if json:
            sys.stdout.buffer.write(_as_json(self.report) + b"\n")
        else:
            self.renderer(self.report)


class Options(NamedTuple):
    """In an annotation: this argument is made by a function, whose own parameters are the command's options."""

    make: Callable[..., Any]


@cache
def _parameters(function: Callable[..., Any]) -> list[tuple[inspect.Parameter, Options | None]]:
    """Each parameter, with the group of options that makes it, if one does."""
    return [(parameter, _group_of(parameter)) for parameter in inspect.signature(function).parameters.values()]


def _group_of(parameter: inspect.Parameter) -> Options | None:
    marks = get_args(parameter.annotation)
    return next((mark for mark in marks if isinstance(mark, Options)), None)


def _spread(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """The parameters as Typer must see them: each group gives way to its own options."""
    spread: dict[str, inspect.Parameter] = {}
    for parameter, group in _parameters(function):
        own = _spread(group.make) if group else {parameter.name: parameter.replace(kind=_KEYWORD)}
        assert own.keys() & spread.keys() <= {"ctx"}, f"{function.__name__} has two parameters of one name"
        spread |= own
    return spread


def _call(function: Callable[..., R], given: dict[str, Any]) -> R:
    """The reverse of `_spread`: gather what Typer was given into groups again, and call the function with them."""
    arguments = {}
    for parameter, group in _parameters(function):
        arguments[parameter.name] = _call(group.make, given) if group else given[parameter.name]
    return function(**arguments)


_CONTEXT = inspect.Parameter("ctx", _KEYWORD, annotation=typer.Context)
_JSON = inspect.Parameter(
    "json",
    _KEYWORD,
    default=False,
    annotation=Annotated[bool, typer.Option("--json", help="Print one JSON value.")],
)


def _with_bare_flags(params: list[Any]) -> list[Any]:
    """Typer's help would show a flag, its own --help too, as taking a <bool>."""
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
        """The parser knows only the hyphen as an option's mark, so a true minus sign gets a number past it."""
        takes_value = {name for each in self.params if not getattr(each, "is_flag", True) for name in each.opts}
        signed = [
            re.sub(r"^-(?=[0-9])", "−", word) if before not in takes_value else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, signed)


def command(
    app: typer.Typer, name: str | None, example: str, *, json: bool = True, signed: bool = False
) -> Callable[[F], F]:
    """Register a command. Without a name, it is what a group does when no subcommand is given.

    A `signed` command has an argument that may be a negative number, which must not be taken for an option.
    """

    def register(function: F) -> F:
        @wraps(function)
        def run(**given: Any) -> None:
            if given["ctx"].invoked_subcommand:
                _check_no_options(given)
            else:
                _run(function, given)

        parameters = _spread(function) | {"ctx": _CONTEXT}
        if json:
            parameters["json"] = _JSON
        run.__signature__ = inspect.Signature(list(parameters.values()))  # type: ignore[attr-defined]
        run.__annotations__ = {key: parameter.annotation for key, parameter in parameters.items()}
        epilog = f"Example: ringbook {example}"
        if name:
            app.command(name, epilog=epilog, cls=_Signed if signed else _Command)(run)
        else:
            app.callback(cls=Group, invoke_without_command=True, epilog=epilog)(run)
        return function

    return register


def _check_no_options(given: dict[str, Any]) -> None:
    """A group's own options mean nothing to its subcommand, and would be lost without a word."""
    if option := next((key for key, value in given.items() if value and key != "ctx"), None):
        raise typer.BadParameter("put options after the subcommand", param_hint=f"--{option}".replace("_", "-"))


def _run(function: Callable[..., Output | None], given: dict[str, Any]) -> None:
    try:
        output = _call(function, given)
    except Refusal as refusal:
        from cli.terminal.render.terminal import refuse

        refuse(refusal)
        raise typer.Exit(1) from None
    if output is not None:
        output.show(json=given.get("json", False))
        raise typer.Exit(1 if output.failed else 0)


def group(app: typer.Typer, name: str, about: str, example: str) -> typer.Typer:
    commands = typer.Typer(cls=Group, help=about, epilog=f"Example: ringbook {example}", no_args_is_help=True)
    app.add_typer(commands, name=name)
    return commands


def _as_json(report: object) -> bytes:
    import msgspec

    try:
        return msgspec.json.format(msgspec.json.encode(report))
    except UnicodeEncodeError:  # a file's name that is not UTF-8, whose odd bytes become U+FFFD
        import json

        text = json.dumps(msgspec.to_builtins(report, str_keys=True), ensure_ascii=False, indent=2)
        return re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
