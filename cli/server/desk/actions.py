"""Where each command is on the desk, and what it is called there. Its `Desk` and its parameters decide."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Command
from cli.server.desk.roles import served

SUBJECTS = {"boxers": Kind.BOXER, "cards": Kind.CARD, "titles": Kind.TITLE, "tournaments": Kind.TOURNAMENT}


class Action(NamedTuple):
    """A link to a command's form."""

    label: str
    address: str
    about: str


def about(command: Command) -> str:
    """Return the first sentence of a command's help."""
    return (command.function.__doc__ or "").partition("\n")[0].partition(". ")[0].rstrip(".") + "."


def on_the_desk() -> dict[str, Command]:
    return {name: each for name, each in served().items() if each.is_a_write or each.desk.tool}


def action(name: str, given: Mapping[str, object] | None = None) -> Action:
    command = served()[name]
    return Action(command.label, f"form.html?{urlencode({'do': name, **(given or {})})}", about(command))


def action_with(command: Command, arguments: Sequence[object], options: Mapping[str, object] | None = None) -> Action:
    """Return the link to a form that is filled in with some arguments, in a terminal's order."""
    names = (name for name, each in command.parameters.items() if each.spec.is_argument)
    return action(command.name, {**dict(zip(names, arguments, strict=False)), **(options or {})})


def correction_of(entry: object) -> Action:
    return Action(served()["amend"].label, f"form.html?entry={entry}", "")


def _subject(command: Command, kind: Kind) -> str | None:
    required = (each for each in command.parameters.values() if each.default is REQUIRED and not each.is_list)
    return next((each.name for each in required if each.kind is kind), None)


def actions_on(kind: Kind, name: str) -> list[Action]:
    """Return all that can be done with one boxer, card, belt or tournament, the usual first."""
    group = f"{kind} "
    ordered = sorted(on_the_desk().values(), key=lambda each: (each.desk.order, group not in each.name))
    return [action(each.name, {subject: name}) for each in ordered if (subject := _subject(each, kind))]


def actions_of_list(page: str) -> Iterator[Action]:
    """Yield the actions of a page that lists things: those that need no boxer, card, belt or tournament."""
    for name, command in on_the_desk().items():
        has_subject = any(_subject(command, kind) for kind in SUBJECTS.values())
        if not has_subject and command.desk.page == page:
            yield action(name)


def actions_on_bout(number: int) -> list[Action]:
    correct = correction_of(f"b{number}")
    own = (each for each in on_the_desk().values() if each.desk.page == "bout")
    return [correct, *(action_with(each, [number]) for each in own), action_with(served()["undo"], [f"b{number}"])]
