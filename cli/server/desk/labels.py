"""A refusal or a warning as a page has it: a parameter is called by its field's label, and a command is a button."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Parameter, spelled
from cli.server.desk import actions
from cli.server.desk.actions import Action
from events.refusal import Misuse, Refusal
from events.words import Blank, Option, Run, Text, words

_SEED = re.compile(r", seed [0-9]+")  # in the summary of an advance or a season
_ABSENT = "\0"  # stands for a field that the form does not have
_CLAUSE, _SENTENCE = re.compile(rf",? or [^.]*{_ABSENT}[^.]*"), re.compile(rf"[^.]*{_ABSENT}[^.]*\.?")


class PageText(NamedTuple):
    """Some words for a page, and a button for each command that they name."""

    text: str
    buttons: list[Action]


class Asked(NamedTuple):
    """The fields of a form, and the values that it sent."""

    parameters: Sequence[Parameter] = ()
    values: Mapping[str, object] = {}

    def field(self, option: Option) -> Parameter | None:
        return next((each for each in self.parameters if spelled(each.name) == option.name), None)

    def named(self, kind: Kind) -> Iterator[str]:
        """Yield the boxers, cards, belts or tournaments that were given."""
        for parameter in self.parameters:
            if parameter.kind is kind and (value := self.values.get(parameter.name)):
                yield from map(str, value if isinstance(value, list) else [value])


NO_FORM = Asked()


def without_seed(summary: str) -> str:
    return _SEED.sub("", summary)


def for_a_page(text: Text, asked: Asked = NO_FORM, about: str = "") -> PageText:
    """Return some words as a page has them. Advice to use a field that the form lacks is left out.

    `about` is the cause of the refusal that they belong to, which says whom a button is for.
    """
    told, buttons, placeholder = [], [], ""
    for part in words(text).on_a_page:
        if isinstance(part, str):
            told.append(part.removeprefix(placeholder))
            placeholder = ""
        elif isinstance(part, Option):
            field = asked.field(part)
            told.append(f"“{field.label}”" if field and field.spec.on_forms else _ABSENT)
            placeholder = f" {field.spec.metavar}" if field else ""
        elif button := button_for(part, asked, about):
            told.append(f"“{button.label}”")
            buttons.append(button)
        else:
            told.append(f"the terminal's “{part.command}”")
    whole = "".join(told)
    return PageText(_SENTENCE.sub("", _CLAUSE.sub("", whole)).strip() if _ABSENT in whole else whole, buttons)


def button_for(run: Run, asked: Asked = NO_FORM, about: str = "") -> Action | None:
    """Return the link to where the desk runs a command, with those of its values that are known."""
    if run.command in actions.PAGES_OF:
        return actions.PAGES_OF[run.command]
    if bout := run.options.get("resume"):
        return Action("To the table", f"table.html?bout={bout}")
    if not (command := actions.on_the_desk().get(run.command)):
        return None
    if command.name == "amend":
        return actions.correction_of(run.arguments[0])
    given: dict[str, object] = {}
    for kind in actions.SUBJECTS.values():
        meant = [name for name in asked.named(kind) if name in about]
        if meant and (subject := actions.subject_of(command, kind)):
            given[subject] = min(meant, key=lambda name: (about.index(name), -len(name)))
    given |= actions.by_name(command, list(takewhile(lambda value: not isinstance(value, Blank), run.arguments)))
    given |= {name: value for name, value in run.options.items() if not isinstance(value, Blank)}
    return actions.action(command.name, given)


class FieldRefusal(Refusal):
    """A refusal in a page's words, with its ways out."""

    fields: Sequence[str] = ()  # that it speaks of, the one at fault first
    buttons: Sequence[Action] = ()  # for the commands that would help
    form: str = ""  # the address of the command's form, filled in as it was sent

    @classmethod
    def of(cls, refusal: Refusal, parameters: Iterable[Parameter], values: Mapping[str, object]) -> Refusal:
        """Return a plain refusal reworded for a form. One of another kind has a status of its own, and stays."""
        if type(refusal) not in (Refusal, Misuse):
            return refusal
        asked = Asked(list(parameters), values)
        cause = for_a_page(refusal.why, asked).text or "Something that this needs has been left out."
        hint = for_a_page(refusal.way_out, asked, cause)
        worded = cls(cause[:1].upper() + cause[1:], hint.text, details=map(without_seed, refusal.details))
        quoted = [name for name, value in values.items() if f'"{value}"' in refusal.cause]
        options = (part for part in words(refusal.why, refusal.way_out).on_a_page if isinstance(part, Option))
        worded.fields = [*quoted, *(field.name for field in map(asked.field, options) if field)]
        worded.buttons = hint.buttons
        return worded
