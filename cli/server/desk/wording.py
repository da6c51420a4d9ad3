"""A terminal's words as a page has them: labels for options, and actions for commands."""

import re
from collections.abc import Iterable, Mapping

from cli.dispatch.registry import Parameter, spelled
from cli.server.desk import actions
from events.refusal import Misuse, Refusal


def in_a_pages_words(text: str) -> str:
    """Return a text with each command that the desk has, such as `ringbook card create`, called by its label."""

    def label(found: re.Match[str]) -> str:
        words = found[1].split()
        names = (name for name in (" ".join(words[:2]), words[0]) if name in actions.on_the_desk())
        return next((f"“{actions.on_the_desk()[name].label}”" for name in names), found[0])

    return re.sub(r"`(?:ringbook )?([a-z][^`]*)`", label, text)


class FieldRefusal(Refusal):
    """A refusal that names a form's fields by their labels, and points at one of them."""

    field: str | None = None

    @classmethod
    def of(cls, refusal: Refusal, parameters: Iterable[Parameter], values: Mapping[str, object]) -> Refusal:
        """Return a plain refusal reworded for a form. One of another kind has a status of its own, and stays."""
        if type(refusal) not in (Refusal, Misuse):
            return refusal
        known = {spelled(each.name): each for each in parameters}
        cause, hint = refusal.worded(lambda name: f"“{known[name].label if name in known else name}”")
        worded = cls(cause[:1].upper() + cause[1:], in_a_pages_words(hint))
        quoted = (name for name, value in values.items() if f'"{value}"' in refusal.cause)
        named = (known[name].name for name in refusal.parameters if name in known and name != "unset")
        worded.details, worded.field = refusal.details, next(quoted, None) or next(named, None)
        return worded
