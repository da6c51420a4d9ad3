"""Running a command at a terminal: its context, and the printing of its report or its refusal."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from cli.dispatch.context import AUTHOR_VARIABLE, Context
from cli.dispatch.registry import Command
from cli.terminal.completion import league_path
from cli.terminal.progress import progress
from events.refusal import Misuse, Refusal

if TYPE_CHECKING:
    from campaign.league import League
    from campaign.view import View


class TerminalContext(Context):
    """The context of a command that was typed. It opens the league only when asked, and closes it with the command."""

    progress = staticmethod(progress)

    def __init__(self, ctx: typer.Context, name: str) -> None:
        self._ctx, self.name, self.path, self.json = ctx, name, league_path(ctx), ctx.params.get("json", False)
        self.author = os.environ.get(AUTHOR_VARIABLE)
        self.typed_in = ctx
        self.confirm = _confirm if sys.stdin.isatty() else None

    def league(self) -> "League":
        from campaign.league import League

        return self._ctx.with_resource(League.open(self.path))

    def view(self, as_of: date | None, as_known: str | None) -> "View":
        """Return a view without opening a League, which would load all that a write needs."""
        from campaign.view import View
        from events.log import Log

        return View(self._ctx.with_resource(closing(Log.open(Path(self.path)))), as_of, as_known)


def _confirm(told: str, question: str) -> bool:
    from cli.render.terminal import say

    say(told, stderr=True)
    say(f"{question} [y/N]", stderr=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def run(command: Command, ctx: typer.Context, given: Mapping[str, Any]) -> None:
    """Run a command and print what it gives. A report's warnings go to standard error, however the rest is printed."""
    try:
        output = command.call(TerminalContext(ctx, command.name), given)
    except Misuse as misuse:
        ctx.fail(misuse.cause)
    except Refusal as refusal:
        from cli.render.terminal import refuse

        refuse(refusal)
        raise typer.Exit(1) from None
    if output is None:
        return
    for warning in output.report.get("warnings", ()) if isinstance(output.report, dict) else ():
        from cli.render.terminal import warn

        warn(warning)
    if given.get("json"):
        sys.stdout.buffer.write(_as_json(output.report) + b"\n")
    else:
        output.draw()
    raise typer.Exit(1 if output.failed else 0)


def _as_json(report: object) -> bytes:
    import msgspec

    try:
        return msgspec.json.format(msgspec.json.encode(report, enc_hook=str))  # the hook is for `Worded`
    except UnicodeEncodeError:  # a file's name that is not UTF-8, whose odd bytes become U+FFFD
        import json

        text = json.dumps(msgspec.to_builtins(report, str_keys=True, enc_hook=str), ensure_ascii=False, indent=2)
        return re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
