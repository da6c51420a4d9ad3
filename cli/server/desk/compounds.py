"""Values that a command takes as one text and a form has in several controls, such as a specialty and its ability."""

import re
from collections.abc import Mapping
from string import Formatter

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Parameter, spelled
from events.refusal import Misuse
from events.words import option, words

_SHAPES = {
    Kind.SPECIALTY: "{focus}:{ability}",
    Kind.ADJUSTMENT: "{ability}:{amount}",
    Kind.GOAL: "{ability}:{amount}",
    Kind.PLAN: "{boxer}:{ability}",
    Kind.OF_A_BOXER: "{boxer}:{amount}",
    Kind.SETTING: "{rule}={value}",
    Kind.SUPPOSITION: "{boxer}:{ability}{amount}",
    Kind.SPECIAL: "{focus}:{amount}",
    Kind.STRIKE: "{strike}:{amount}",
    Kind.SIGNED: "{sign}{amount}",
}
_MAY_LACK_AN_AMOUNT = {Kind.GOAL, Kind.STRIKE}
_PATTERNS = {"ability": "[a-z-]*[a-z]", "sign": "[-+]?"}
_CALLED = {"focus": "a name", "ability": "an ability", "amount": "a number"}


def _names(kind: Kind) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(_SHAPES[kind]) if name]


def joined(parameter: Parameter, value: object) -> object:
    """Return a form's value as its command takes it. One that is only half filled in is refused."""
    if isinstance(value, list):
        return [whole for each in value if (whole := joined(parameter, each)) != ""]
    if not (isinstance(value, dict) and (kind := parameter.kind) in _SHAPES):
        return value
    parts = {name: str(value.get(name, "")).strip() for name in _names(kind)}
    if not any(parts.values()):
        return ""
    for name, part in parts.items():
        if not part and not (name == "amount" and kind in _MAY_LACK_AN_AMOUNT):
            raise Misuse(words(option(spelled(parameter.name)), f" also needs {_CALLED.get(name, f'a {name}')}."))
    return _SHAPES[kind].format(**parts).removesuffix(":")


def split(kind: Kind, value: object) -> Mapping[str, str]:
    """Return the parts of a value by name, for its controls. They are empty if it has another shape."""
    if kind not in _SHAPES:
        return {}
    pattern = _SHAPES[kind].format(**{name: f"(?P<{name}>{_PATTERNS.get(name, '.*')})" for name in _names(kind)})
    found = re.fullmatch(pattern, str(value)) or re.fullmatch(pattern, f"{value}:" if value else "")
    return found.groupdict() if found else dict.fromkeys(_names(kind), "")
