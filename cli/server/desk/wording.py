"""A terminal's words as a page has them: labels for options, and actions for commands."""

import re
from collections.abc import Iterable, Mapping

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Parameter, spelled
from cli.server.desk import actions
from events.refusal import Misuse, Refusal

_LABELS = {
    **{"choice": "Specialty", "ring_iq": "Ring IQ", "xp": "XP", "times": "Sessions", "plans": "Who trains what"},
    **{"note": "Your own note", "because": "Reason", "before": "Just before entry"},
    **{"red": "Red corner", "blue": "Blue corner", "winner": "Result", "number": "Bout", "hp": "HP", "key": "Rule"},
    **{"settings": "Rule to try", "line": "What happened", "out": "Out of the ring", "old": "Boxer", "new": "New name"},
    **{"goals": "What to train", "per_week": "Sessions a week", "stand_in": "Stand-in", "pro": "Professional"},
    **{"like": "Style"},
}


def label_of(parameter: Parameter) -> str:
    if parameter.name == "name" and parameter.kind not in (Kind.TEXT, Kind.CHOICE):
        return parameter.kind.capitalize()
    return _LABELS.get(parameter.name) or parameter.name.replace("_", " ").capitalize()


def in_a_pages_words(text: str) -> str:
    """Return a text with each command that the desk has, such as `ringbook card create`, called by its label."""

    def label(found: re.Match[str]) -> str:
        words = found[1].split()
        names = (name for name in (" ".join(words[:2]), words[0]) if name in actions.on_the_desk())
        return next((f"“{actions.label_of(name)}”" for name in names), found[0])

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
        cause, hint = refusal.worded(lambda name: f"“{label_of(known[name]) if name in known else name}”")
        worded = cls(cause[:1].upper() + cause[1:], in_a_pages_words(hint))
        quoted = (name for name, value in values.items() if f'"{value}"' in refusal.cause)
        named = (known[name].name for name in refusal.parameters if name in known and name != "unset")
        worded.details, worded.field = refusal.details, next(quoted, None) or next(named, None)
        return worded
