"""A command's form, drawn from its parameters in the registry, and its refusals in a form's words."""

from collections.abc import Mapping
from typing import NamedTuple

from cli.dispatch.parameters import Kind
from cli.dispatch.registry import REQUIRED, Command, Parameter, commands, spelled
from events.refusal import Misuse, Refusal
from events.values import Format
from projections.book import Book
from projections.divisions import LIMITS

_NOT_DRAWN = {"by", "dry_run", "before", "replaces", "unset", "because"}  # they belong to a correction
_LABELS = {"choice": "Specialty", "ring_iq": "Ring IQ", "xp": "XP", "note": "Your own note", "times": "Sessions"}


class Field(NamedTuple):
    """One field of a form."""

    name: str  # its place in the JSON that is sent: a list's ends in []
    label: str
    kind: Kind
    about: str
    required: bool
    choices: list[str]  # empty where anything may be typed


class Form(NamedTuple):
    """A command's fields: the usual ones, and the rest by the heading that they fold under."""

    command: str
    usual: list[Field]
    folded: dict[str, list[Field]]


def form_for(book: Book, name: str, *usual: str) -> Form:
    """Return a command's form. Its required parameters are usual without being named."""
    form, parameters = Form(name, [], {}), commands()[name].parameters
    for each in parameters.values():
        if each.default is not REQUIRED and each.name not in (*usual, *_NOT_DRAWN):
            form.folded.setdefault(each.takes.panel or "More", []).append(_field(book, each))
    required = (each.name for each in parameters.values() if each.default is REQUIRED)
    form.usual.extend(_field(book, parameters[each]) for each in (*required, *usual))
    return form


def _field(book: Book, parameter: Parameter) -> Field:
    name = f"{parameter.name}[]" if parameter.is_list else parameter.name
    required = parameter.default is REQUIRED
    return Field(name, _label(parameter), parameter.kind, parameter.takes.about, required, _choices(book, parameter))


def _label(parameter: Parameter) -> str:
    if parameter.name == "name" and parameter.kind is not Kind.TEXT:
        return parameter.kind.capitalize()
    return _LABELS.get(parameter.name) or parameter.name.replace("_", " ").capitalize()


def _choices(book: Book, parameter: Parameter) -> list[str]:
    match parameter.kind:
        case Kind.TITLE:
            return [title.name for title in book.titles.values() if not title.closed]
        case Kind.CARD:
            return [card.name for card in reversed(book.cards.values()) if not card.world]
        case Kind.TOURNAMENT | Kind.TECHNIQUE | Kind.FIGHTER:
            return [thing.name for thing in book.named()[parameter.kind].values()][::-1]
        case Kind.DIVISION:
            return list(LIMITS)
        case Kind.FORMAT:
            return list(Format)
    return parameter.takes.choices


class FieldRefusal(Refusal):
    """A refusal that names a form's fields by their labels, and points at one of them."""

    field: str | None = None

    @classmethod
    def of(cls, refusal: Refusal, command: Command, values: Mapping[str, object]) -> Refusal:
        """Return a plain refusal reworded for a form. One of another kind has a status of its own, and stays."""
        if type(refusal) not in (Refusal, Misuse):
            return refusal
        known = {spelled(each.name): each for each in command.parameters.values()}
        worded = cls(*refusal.worded(lambda name: f"“{_label(known[name]) if name in known else name}”"))
        quoted = (name for name, value in values.items() if f'"{value}"' in refusal.cause)
        named = (known[name].name for name in refusal.parameters if name in known)
        worded.details, worded.field = refusal.details, next(quoted, None) or next(named, None)
        return worded
