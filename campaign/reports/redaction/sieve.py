"""Copying a report with only its declared fields. It goes by the report's type, so nothing passes by its looks."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from campaign.games.host import Waiting
from campaign.reports.redaction.declared import DECLARED
from events.values import Record

Report = dict[str, Any]
Trim = Callable[[object, Report], Report | None]  # is given each report with its type, and may withhold it
Sieve = Callable[[Any, Trim], Any]

_PLAIN = (str, int, float, date, Enum, NoneType, Record, Waiting)
_CONTAINERS = (Union, UnionType, list, tuple, dict, Sequence, Mapping)
_OF_THE_LEAGUE = ("campaign", "projections", "events")


def _whole(value: object, _trim: Trim) -> object:
    return value


@cache
def sieve(kind: Any) -> Sieve:
    """Return what copies a value of a type for a player. Raises `TypeError` for a type that is not declared."""
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if kind in DECLARED:
        return _report(kind)
    if origin is Literal or (isinstance(origin, type) and issubclass(origin, _PLAIN)):
        return _whole
    if hasattr(origin, "_fields") and _is_layout(origin.__module__):
        return _layout(origin, parts)
    if origin in _CONTAINERS and parts and all(part is ... or sieve(part) is _whole for part in parts):
        return _whole
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return _optional(sieve(parts[0]))
    if origin in (list, Sequence) and parts:
        return _list(sieve(parts[0]))
    if origin in (dict, Mapping) and parts:
        return _table(sieve(parts[1]))
    raise TypeError(f"{kind} is not declared as fit for players.")


@cache
def parts_of(page: type) -> dict[str, Sieve]:
    """Return a sieve for each part of a page."""
    return {name: sieve(kind) for name, kind in get_type_hints(page).items()}


def _report(kind: type) -> Sieve:
    hints = get_type_hints(kind)
    fields = {name: sieve(hints[name]) for name in DECLARED[kind].split()}
    return lambda report, trim: trim(
        kind, {name: fields[name](value, trim) for name, value in report.items() if name in fields}
    )


def _layout(shape: Any, arguments: tuple[object, ...]) -> Sieve:
    """Return the sieve for a front end's named tuple.

    A front end's named tuple only arranges reports for its pages, so all of its fields are looked into.
    """
    hints = get_type_hints(shape).values()
    fields = [sieve(kind[arguments] if getattr(kind, "__parameters__", ()) else kind) for kind in hints]
    if all(field is _whole for field in fields):
        return _whole
    return lambda values, trim: shape._make(field(value, trim) for field, value in zip(fields, values, strict=True))


def _optional(inner: Sieve) -> Sieve:
    return lambda value, trim: None if value is None else inner(value, trim)


def _list(inner: Sieve) -> Sieve:
    return lambda items, trim: [seen for item in items if (seen := inner(item, trim)) is not None]


def _table(inner: Sieve) -> Sieve:
    return lambda table, trim: {name: inner(value, trim) for name, value in table.items()}


def _is_layout(module: str) -> bool:
    """Return whether a module's tuples only arrange what has been sieved. A narration is of a sieved bout."""
    return module.endswith((".narration", ".moments")) or not module.startswith(_OF_THE_LEAGUE)
