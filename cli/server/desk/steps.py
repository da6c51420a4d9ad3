"""Step: a command that a report proposes in a terminal's words, as a page offers it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cli.dispatch.registry import REQUIRED
from cli.server.desk.actions import Action, action, on_the_desk
from cli.terminal.typer_adapter import values_of


class Step(NamedTuple):
    """A command and its values. One that is `ready` is a write that needs nothing more, and so takes one tap."""

    command: str
    given: dict[str, object]
    form: Action
    ready: bool


def form_step(command: str, **values: object) -> Step:
    """Return a step that opens a command's form."""
    return Step(command, values, action(command, values), ready=False)


def step_of(words: Sequence[str]) -> Step:
    return _step(tuple(words))


@lru_cache(maxsize=256)  # Typer takes some milliseconds to read them
def _step(words: tuple[str, ...]) -> Step:
    command = on_the_desk().get(" ".join(words[:2])) or on_the_desk()[words[0]]
    parameters = list(command.parameters.values())
    loose = [each._replace(default=None) if each.default is REQUIRED else each for each in parameters]
    values = values_of(words[len(command.name.split()) :], loose, signed=command.signed)
    is_whole = all(each.name in values for each in parameters if each.default is REQUIRED)
    is_ready = is_whole and command.is_a_write and not command.desk.previewed
    return Step(command.name, values, action(command.name, values), is_ready)
