"""Shell completion that knows the league's names."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import typer

from cli.dispatch.parameters import Kind
from cli.terminal import paths
from events import shell
from events.refusal import Refusal

DEFAULT_LEAGUE = "league.ringbook"
LEAGUE_VARIABLE = "RINGBOOK_LEAGUE"


def league_path(ctx: typer.Context) -> str:
    given = ctx.find_root().params.get("league") or os.environ.get(LEAGUE_VARIABLE) or DEFAULT_LEAGUE
    if any(unicodedata.category(character) == "Cc" for character in given):
        raise Refusal("The league's path holds a character that cannot be printed.", "Rename the file.")
    return paths.from_home(given)


def program(path: str) -> str:
    """Return how a suggested command must begin, to reach this league."""
    return "ringbook" if path == DEFAULT_LEAGUE else shell.join(("ringbook", "--league", path))


def for_kind(kind: Kind) -> Callable[..., list[str]] | None:
    """Return the function that completes a parameter of this kind, if there is one."""
    if kind in (Kind.TITLE, Kind.CARD, Kind.TOURNAMENT, Kind.TECHNIQUE, Kind.FIGHTER, Kind.BOXER, Kind.WINNER):
        return names_of(Kind.BOXER if kind is Kind.WINNER else kind)
    return {Kind.ABILITY: abilities, Kind.GOAL: abilities, Kind.DIVISION: divisions}.get(kind)


def names_of(what: str) -> Callable[[typer.Context, str], list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from campaign.view import View
        from events.log import Log

        try:
            with closing(Log.open(Path(league_path(ctx)))) as log:
                return sorted(thing.name for thing in View(log).book.named()[what].values())
        except Refusal:
            return []

    return complete


def abilities() -> list[str]:
    from events.values import Ability

    return list(map(str, Ability))


def divisions() -> list[str]:
    from projections.divisions import LIMITS

    return [name.lower().replace(" ", "-") for name in LIMITS]


# Typer's own script would insert Maya Torres as two words. `-o filenames` would quote it, but also make `log` into
# `log/` beside a folder of that name.
_BASH = """
%(complete_func)s() {
    local word typed=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    while IFS= read -r word; do
        [[ -n $word ]] || continue
        [[ $typed == [\\"\\']* ]] || printf -v word %%q "$word"
        COMPREPLY+=("$word")
    done < <(env COMP_WORDS="${COMP_WORDS[*]}" COMP_CWORD=$COMP_CWORD %(autocomplete_var)s=complete_bash "$1")
    return 0
}

complete -o default -F %(complete_func)s %(prog_name)s
"""
# The same for PowerShell's: what is inserted, then what is listed.
_POWERSHELL = r"""($command -replace "['\u2018\u2019]", '$0$0' -replace '^.*[^\w.:-].*$', "'`$0'"), $command,"""


def quote_completed_names() -> None:
    from typer._completion_shared import _completion_scripts

    _completion_scripts["bash"] = _BASH
    for name in ("powershell", "pwsh"):
        _completion_scripts[name] = _completion_scripts[name].replace("$command, $command,", _POWERSHELL)
