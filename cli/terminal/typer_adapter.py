"""How words become a command's values. Typer parses them, at a terminal and over HTTP alike."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from cli.dispatch.parameters import Kind, ParameterSpec
from cli.dispatch.registry import Parameter
from cli.terminal import completion, shorthand
from events.refusal import Misuse

KEYWORD = inspect.Parameter.KEYWORD_ONLY
JSON = inspect.Parameter(
    "json", KEYWORD, default=False, annotation=Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
)
# Typer exports neither this class nor, in every version, the click that it comes from.
_UsageError: Any = typer.BadParameter.__base__


def add_to(
    app: typer.Typer, name: str, function: Callable[..., object], parameters: Iterable[Parameter], **more: Any
) -> None:
    """Make a function a Typer command. One that takes another command's options lets unknown ones through."""
    kinds = {each.spec.kind for each in parameters}
    settings = {"ignore_unknown_options": Kind.OPTIONS in kinds}
    app.command(name, cls=_Signed if more.pop("signed") else _Command, context_settings=settings, **more)(function)


def sign(
    function: Callable[..., object], parameters: Iterable[Parameter], *more: inspect.Parameter, typed: bool = True
) -> None:
    """Give a function the signature from which Typer reads these parameters.

    Only words that were `typed` may be short for something, or be filled in from the environment.
    """
    own = [
        inspect.Parameter(
            each.name, KEYWORD, default=each.default, annotation=Annotated[each.type, _for_typer(each.spec, typed)]
        )
        for each in parameters
    ]
    function.__signature__ = inspect.Signature([*own, *more])  # type: ignore[attr-defined]
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *more)}


def values_of(
    words: Sequence[str], parameters: Sequence[Parameter], *, signed: bool = False, typed_in: Any = None
) -> dict[str, object]:
    """Return the values that some words give, without those at their defaults. `typed_in` is a terminal's context."""

    def gathered(**given: object) -> dict[str, object]:
        return given

    sign(gathered, parameters, JSON, typed=typed_in is not None)
    app = typer.Typer(add_completion=False)
    add_to(app, "ringbook", gathered, parameters, signed=signed, add_help_option=False)
    parser = typer.main.get_command(app)
    try:
        given = parser.invoke(parser.make_context("ringbook", list(words), typed_in))
    except _UsageError as error:
        raise Misuse(error.format_message()) from None
    return {each.name: given[each.name] for each in parameters if given[each.name] not in (each.default, [])}


def _for_typer(spec: ParameterSpec, typed: bool) -> Any:
    shared: dict[str, Any] = {
        "help": spec.about,
        "metavar": spec.metavar,
        "show_default": spec.shows_default,
        "autocompletion": completion.for_kind(spec.kind),
        "callback": shorthand.FOR_KIND.get(spec.kind) if typed else None,
    }
    if spec.is_argument:
        return typer.Argument(**shared)
    shared |= {"min": spec.least, "max": spec.most, "rich_help_panel": spec.panel}
    return typer.Option(*spec.names, envvar=spec.variable if typed else None, **shared)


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
