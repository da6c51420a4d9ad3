"""The registry of commands. Each is defined once, as a function, and can be run from values with no terminal."""

import inspect
import re
from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from types import NoneType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar, get_args, get_origin

from cli.dispatch.access import Desk, Player
from cli.dispatch.context import Context
from cli.dispatch.parameters import Kind, Options, ParameterSpec
from events.refusal import Misuse
from events.words import option, words

if TYPE_CHECKING:
    from campaign.reports.redaction import Listener

R = TypeVar("R")
Serving = Callable[["Listener"], object]
REQUIRED = inspect.Parameter.empty


class Output(Protocol):
    """What a command returns: a `Shown`, of whichever report.

    Naming `Shown[Any]` instead would stop mypy from holding each report against its renderer.
    """

    @property
    def report(self) -> object: ...

    @property
    def failed(self) -> bool: ...

    @property
    def served(self) -> Serving | None: ...

    def draw(self) -> None: ...


class Shown(NamedTuple, Generic[R]):
    """A report, and the function that draws it at a terminal."""

    report: R
    renderer: Callable[[R], None]
    failed: bool = False  # the command exits 1, though it has something to show
    served: Serving | None = None  # gives what the server sends instead, where that is less

    def draw(self) -> None:
        self.renderer(self.report)


class Parameter(NamedTuple):
    """One parameter of a command."""

    name: str
    type: Any
    default: object
    spec: ParameterSpec

    @property
    def kind(self) -> Kind:
        return Kind.NUMBER if int in (self.type, *get_args(self.type)) else self.spec.kind

    @property
    def label(self) -> str:
        """What its field is called."""
        is_a_subject = self.name == "name" and self.kind not in (Kind.TEXT, Kind.CHOICE)
        return self.spec.label or (self.kind if is_a_subject else self.name.replace("_", " ")).capitalize()

    @property
    def is_list(self) -> bool:
        return any(get_origin(each) is list for each in (self.type, *get_args(self.type)) if each is not NoneType)

    def read(self, value: object) -> object:
        """Return a value as this parameter's type. A form sends numbers and flags as text."""
        import msgspec

        if self.kind is Kind.NUMBER and isinstance(value, str):
            if not re.fullmatch(r"[-+]?[0-9]{1,30}", value.strip()):
                raise Misuse(words(option(spelled(self.name)), " must be a whole number."))
            return int(value)
        try:
            return msgspec.convert(value, self.type, strict=False)
        except msgspec.ValidationError as error:
            raise Misuse(
                words(option(spelled(self.name)), f" cannot be read: {str(error).replace('`', '')}.")
            ) from None


class Command(NamedTuple):
    """A registered command. `parameters` are by name, with each group of options spread into its own."""

    name: str
    function: Callable[..., Output | None]
    parameters: Mapping[str, Parameter]
    signed: bool  # an argument may be a negative number
    desk: Desk
    player: Player | None
    kept_off: str | None  # why it cannot be run over HTTP

    @property
    def is_a_write(self) -> bool:
        return "dry_run" in self.parameters

    @property
    def label(self) -> str:
        return self.desk.label or self.name.split()[-1].capitalize()

    @property
    def is_a_request(self) -> bool:
        """Whether it waits for the GM when a player runs it."""
        return not (self.player and self.player.at_once)

    def run(self, context: Context, values: Mapping[str, object]) -> Output | None:
        """Run it with values by the names of its parameters. Those that are left out have their defaults."""
        if unknown := values.keys() - self.parameters.keys():
            raise Misuse(f'"{min(unknown)}" is no parameter of {self.name}.')
        given = {
            name: each.read(values[name]) if name in values else each.default for name, each in self.parameters.items()
        }
        if missing := next((name for name, value in given.items() if value is REQUIRED), None):
            raise Misuse(words(option(spelled(missing)), " is missing."))
        return self.call(context, given)

    def call(self, context: Context, given: Mapping[str, object]) -> Output | None:
        """Run it with a value of the right type for every parameter."""
        context.writes_at_once = not self.is_a_request
        return _call(self.function, context, given)


_COMMANDS: dict[str, Command] = {}


def register(command: Command) -> None:
    """Add a command. It fails at import if it speaks of a parameter or a group of options that it does not have."""
    named = command.desk.parameters | (command.player.parameters if command.player else set())
    if unknown := named - command.parameters.keys():
        raise TypeError(f"{command.name} has no parameter {min(unknown)}")
    if command.desk.open_panel not in {None, *(each.spec.panel for each in command.parameters.values())}:
        raise TypeError(f"{command.name} has no options under {command.desk.open_panel}")
    _COMMANDS[command.name] = command


def commands() -> Mapping[str, Command]:
    """Return every command by its whole name, such as "bout result"."""
    for module in iter_modules(import_module("cli.commands").__path__):
        import_module(f"cli.commands.{module.name}")
    return _COMMANDS


def spelled(name: str) -> str:
    """Return a parameter's name as a refusal has it."""
    return name.replace("_", "-")


def _mark_of(parameter: inspect.Parameter) -> ParameterSpec | Options | None:
    """Return the mark in a parameter's annotation. The context has none."""
    return next((mark for mark in get_args(parameter.annotation) if isinstance(mark, ParameterSpec | Options)), None)


def parameters_of(function: Callable[..., object]) -> dict[str, Parameter]:
    """Return a function's parameters by name, with each group of options spread into its own."""
    spread: dict[str, Parameter] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        own = {}
        if isinstance(mark := _mark_of(parameter), Options):
            own = parameters_of(mark.make)
        elif mark:
            own = {name: Parameter(name, get_args(parameter.annotation)[0], parameter.default, mark)}
        assert own.keys().isdisjoint(spread), f"{function.__name__} has two parameters of one name"
        spread |= own
    return spread


def _call(function: Callable[..., R], context: Context, given: Mapping[str, object]) -> R:
    """Gather the values into their groups again, and call the function with them."""
    arguments: dict[str, object] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        mark = _mark_of(parameter)
        arguments[name] = (
            _call(mark.make, context, given) if isinstance(mark, Options) else given[name] if mark else context
        )
    return function(**arguments)
