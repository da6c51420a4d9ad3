"""A terminal's words as a page has them: labels for options, and actions for commands."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from cli.dispatch.registry import Parameter, spelled
from cli.server.desk import actions
from events.refusal import Misuse, Refusal
from events.words import Blank, Option, Run


def in_a_pages_words(text: str) -> str:
    """Return some help with each command that the desk has, such as `ringbook card create`, called by its label."""

    def label(found: re.Match[str]) -> str:
        words = found[1].split()
        names = (name for name in (" ".join(words[:2]), words[0]) if name in actions.on_the_desk())
        return next((f"“{actions.on_the_desk()[name].label}”" for name in names), found[0])

    return re.sub(r"`(?:ringbook )?([a-z][^`]*)`", label, text)


class FieldRefusal(Refusal):
    """A refusal that names a form's fields by their labels, and points at one of them."""

    field: str | None = None
    buttons: Sequence[actions.Action] = ()  # for the commands that would help

    @classmethod
    def of(cls, refusal: Refusal, parameters: Iterable[Parameter], values: Mapping[str, object]) -> Refusal:
        """Return a plain refusal reworded for a form. One of another kind has a status of its own, and stays."""
        if type(refusal) not in (Refusal, Misuse):
            return refusal
        known = {spelled(each.name): each for each in parameters}
        on_the_desk = actions.on_the_desk()

        def label(part: Option | Run) -> str:
            if isinstance(part, Option):
                return f"“{known[part.name].label if part.name in known else part.name}”"
            return f"“{on_the_desk[part.command].label}”" if part.command in on_the_desk else str(part)

        cause, hint = (
            "".join(part if isinstance(part, str) else label(part) for part in each.parts)
            for each in (refusal.why, refusal.way_out)
        )
        worded = cls(cause[:1].upper() + cause[1:], hint)
        worded.buttons = [_button(each) for each in refusal.commands if each.command in on_the_desk]
        quoted = (name for name, value in values.items() if f'"{value}"' in refusal.cause)
        named = (known[name].name for name in refusal.parameters if name in known and name != "unset")
        worded.details, worded.field = refusal.details, next(quoted, None) or next(named, None)
        return worded


def _button(run: Run) -> actions.Action:
    """Return the link to a command's form, with those of its values that are known."""
    if run.command == "amend":
        return actions.correction_of(run.arguments[0])
    arguments = takewhile(lambda value: not isinstance(value, Blank), run.arguments)
    options = {name: value for name, value in run.options.items() if not isinstance(value, Blank)}
    return actions.action_with(actions.on_the_desk()[run.command], list(arguments), options)
