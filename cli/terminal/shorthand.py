"""Less typing at a terminal: one of a boxer's names, or the start of an ability.

A script gets neither, since what is unambiguous in a league today may not be next month.
"""

import re
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import typer

from cli.dispatch.parameters import Kind
from cli.terminal import paths
from cli.terminal.completion import league_path
from events.refusal import Refusal

Callback = Callable[[typer.Context, Any], Any]


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _expanding(expand: Callable[[typer.Context, str], str]) -> Callback:
    """Return a Typer callback, for a parameter that has one value, several or none."""

    def callback(ctx: typer.Context, value: Any) -> Any:
        if not value or ctx.resilient_parsing or not at_a_terminal():
            return value
        return expand(ctx, value) if isinstance(value, str) else [expand(ctx, each) for each in value]

    return callback


@cache
def _names_in(path: str) -> tuple[list[str], list[str]]:
    """Return today's names, and former ones."""
    from campaign.view import View
    from events.log import Log

    with closing(Log.open(Path(path))) as log:
        boxers = View(log).book.boxers.values()
    return [boxer.name for boxer in boxers], [name for boxer in boxers for name in boxer.former_names]


def _name(ctx: typer.Context, typed: str) -> str:
    """Return the one boxer whom a short name fits.

    What fits nobody, or several, is left as typed for the command to refuse.
    """
    from projections.names import key

    try:
        names, former = _names_in(league_path(ctx))
    except Refusal:
        return typed
    if key(typed) in map(key, (*names, *former)):
        return typed
    return _only((name for name in names if key(typed) in map(key, _first_and_last(name))), typed)


def _first_and_last(name: str) -> list[str]:
    """Return the short forms of a name. A last name may be several words, as in De La Hoya."""
    words = name.split()
    return [words[0], *(" ".join(words[at:]) for at in range(1, len(words)))]


def _ability(_: typer.Context, typed: str) -> str:
    from events.values import Ability
    from projections.names import word

    return _only((each for each in Ability if word(typed) and word(each).startswith(word(typed))), typed)


def _goal(ctx: typer.Context, typed: str) -> str:
    ability, colon, score = typed.partition(":")
    return _ability(ctx, ability) + colon + score


def _only(fitting: Iterable[str], typed: str) -> str:
    found = list(fitting)
    return str(found[0]) if len(found) == 1 else typed


def _around_colon(before: Callable[[typer.Context, str], str] | None, abilities_after: bool) -> Callback:
    def expand(ctx: typer.Context, typed: str) -> str:
        first, colon, rest = typed.rpartition(":")
        if not colon:
            return typed
        if abilities_after:
            rest = re.sub(r"[A-Za-z]+(?:[- _][A-Za-z]+)?", lambda found: _ability(ctx, found[0]), rest)
        return f"{before(ctx, first) if before else first}:{rest}"

    return _expanding(expand)


FOR_KIND: dict[Kind, Callable[..., Any]] = {
    Kind.BOXER: _expanding(_name),
    Kind.WINNER: _expanding(_name),
    Kind.ABILITY: _expanding(_ability),
    Kind.ADJUSTMENT: _around_colon(_ability, abilities_after=False),  # pow:+2
    Kind.SPECIALTY: _around_colon(None, abilities_after=True),  # Left hook:pow
    Kind.PLAN: _around_colon(_name, abilities_after=True),  # Maya:pow,sp
    Kind.GOAL: _expanding(_goal),  # pow:16
    Kind.OF_A_BOXER: _around_colon(_name, abilities_after=False),  # Maya:4000
    Kind.PATH: paths.expanded,
}
