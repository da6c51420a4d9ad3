"""Events to stored JSON and back: type names, versions and upcasting."""

from collections.abc import Callable
from datetime import date
from enum import Enum, StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple, cast, get_args, get_origin

import attrs
import msgspec
from cattrs import BaseValidationError, Converter
from cattrs.errors import ForbiddenExtraKeysError

from events.detail import Detail
from events.entry import EventRow, Header
from events.facts import Fact, UnreadableFact
from events.reason import ReasonGiven
from events.refusal import FromNewerVersion, Refusal, Unreadable
from events.values import Dated, Event, Undated
from events.words import run, words

AnyEvent = Fact | Detail | ReasonGiven
TYPES: dict[str, type[AnyEvent]] = {kind.TYPE: kind for kind in get_args(AnyEvent) if kind is not UnreadableFact}


class Decoded(NamedTuple):
    """A stored entry with its events read."""

    header: Header
    events: list[AnyEvent]


# (type, version) -> the step that makes that version's object into the next version's.
UPCASTS: dict[tuple[str, int], Callable[[dict[str, Any]], dict[str, Any]]] = {}


def _exactly(value: Any, kind: type) -> Any:
    """Return a value only if it is of exactly this type.

    cattrs would make 7 of 7.9 and true of "false"; a log must be read as it was written.
    """
    if type(value) is kind:
        return value
    if kind is float and type(value) is int:
        return float(value)
    raise TypeError(f"{value!r} is no {kind.__name__}")


def _member(value: Any, kind: type[Enum]) -> Enum:
    try:
        return kind(_exactly(value, str))
    except ValueError:
        raise FromNewerVersion(f"the {kind.__name__.lower()} {value!r}") from None


_converter = Converter(forbid_extra_keys=True, omit_if_default=True, detailed_validation=False)
for _kind in (int, float, str, bool):
    _converter.register_structure_hook(_kind, _exactly)
_converter.register_structure_hook(StrEnum, _member)


def _is_table(kind: Any) -> bool:
    """Return whether a type is a dict or tuple with no attrs class inside, such as a sheet's scores."""
    return get_origin(kind) in (dict, tuple) and not any(map(attrs.has, get_args(kind)))


# msgspec checks these as strictly as `_exactly` would. cattrs would make a tuple of the letters of a word.
_converter.register_structure_hook_func(_is_table, msgspec.convert)
_converter.register_structure_hook(date, lambda value, _: date.fromisoformat(value))
_converter.register_unstructure_hook(date, date.isoformat)

_MALFORMED = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    msgspec.MsgspecError,
    BaseValidationError,
)

_to_json = msgspec.json.Encoder().encode
_from_json = msgspec.json.Decoder(dict[str, Any]).decode
_unstructure: Callable[[Any], Any] = cache(_converter.get_unstructure_hook)
_structure: Callable[[Any], Any] = cache(_converter.get_structure_hook)


def encode(event: Event) -> EventRow:
    return event.TYPE, event.VERSION, _to_json(_unstructure(type(event))(event)).decode()


# Events are immutable and a league repeats them endlessly (a d20 has twenty faces), so equal bytes share one object.
@lru_cache(maxsize=1 << 15)
def decode(name: str, version: int, data: str) -> AnyEvent:
    kind = TYPES.get(name)
    if kind is None or (version != kind.VERSION and (name, version) not in UPCASTS):
        raise FromNewerVersion(f"the event {name!r}, version {version}")
    try:
        fields = _from_json(data)
        for step in range(version, kind.VERSION):
            fields = UPCASTS[name, step](fields)
        event: AnyEvent = _structure(kind)(fields, kind)
    except ForbiddenExtraKeysError as error:
        raise FromNewerVersion(f"the field {min(error.extra_fields)!r} in a {name} event") from error
    except _MALFORMED as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise Unreadable(f"A stored {name} event is damaged: {cause}.", words(run("audit"), " shows where.")) from error
    return event


def decode_fact(name: str | None, version: int, data: str) -> Fact:
    """Return an entry's last event, which must be a fact."""
    event = None if name is None else decode(name, version, data)
    if not isinstance(event, Dated | Undated):
        raise ValueError("its fact is missing")
    return event


def decode_reason(version: int | None, data: str) -> str | None:
    """Return the reason that an entry gives the players, if it has one."""
    return None if version is None else cast(ReasonGiven, decode(ReasonGiven.TYPE, version, data)).text


def encode_checked(event: Event) -> EventRow:
    """Return the row for an event that is about to be stored. One that could not be read back is refused."""
    try:
        row = encode(event)
        decode(*row)
    except (Unreadable, *_MALFORMED) as error:
        raise Refusal(
            f"This {event.TYPE} entry cannot be stored: {error.__cause__ or error}.",
            "Give whole numbers as int, flags as True or False, and text as str.",
        ) from error
    return row
