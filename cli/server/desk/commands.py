"""The commands that a browser may run, who may run each, and what their forms get back.

A form sends the version that it was looking at, so a second tap, or a tab that has fallen behind, does nothing.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from campaign.bouts.live.shared_table import NotYours
from cli.dispatch.context import Context
from cli.dispatch.registry import commands
from cli.server.desk.forms import FieldRefusal
from cli.server.http.errors import Denied
from cli.server.http.links import Role
from cli.server.pages import GM, PLAYER, Reply, render
from cli.server.request import PageRequest
from cli.server.ringside.seats import boxers_of
from events.refusal import Refusal

# Whatever is not here is refused. A command with a path, an editor or a prompt is never here.
ROLES: dict[str, frozenset[Role]] = {
    "bout result": GM,
    "boxer add": GM,
    "calendar advance": GM,
    "card run": GM,
    "redo": GM,
    "specialty": GM | PLAYER,
    "train": GM,
    "undo": GM,
}
_OF_A_PLAYER = {"name", "choice"}  # the parameters that one may give, of which `name` is their own boxer


class Preview(NamedTuple):
    """What it takes to confirm a dry run."""

    command: str
    values: Mapping[str, object]
    along: tuple[str, ...] = ()  # the entries that stand in its way


def run(name: str, request: PageRequest, form: dict[str, Any]) -> Reply:
    """Run a command with a form's values, under the name of whoever holds the link."""
    values = {key: _joined(value) for key, value in form.items() if key != "version"}
    _check_role(request, values)
    server, command = request.server, commands()[name]
    context = Context(server.league, server.author(request.seat), str(form.get("version")))

    def report(**more: object) -> Any:
        output = command.run(context, values | more)
        return output and output.report

    preview = (
        Preview(name, {key: value for key, value in form.items() if key != "dry_run"}) if form.get("dry_run") else None
    )
    try:
        written = report()
    except Refusal as refusal:
        if not (preview and refusal.details and "cascade" in refusal.parameters):
            raise FieldRefusal.of(refusal, command, values) from None
        written = report(cascade=True)
        preview = Preview(name, {**preview.values, "cascade": "true"}, refusal.details)
    if request.seat.player:  # the impact is the GM's to see
        return {"show": render("notice", {"heading": written["summary"], "warnings": ()})}
    return {"show": render("written", {"report": written, "preview": preview})}


def _joined(value: object) -> object:
    """Return a value that a form has in two fields, a specialty, as the one text that its command takes."""
    if isinstance(value, dict) and value.keys() <= {"focus", "ability"}:
        return f"{value.get('focus', '')}:{value.get('ability', '')}"
    return [_joined(each) for each in value] if isinstance(value, list) else value


def _check_role(request: PageRequest, values: Mapping[str, object]) -> None:
    if "by" in values:
        raise Denied(403, "An entry's author is whoever holds the link.")
    if request.seat.player:
        if values.keys() - _OF_A_PLAYER:
            raise Denied(403, "Your link does not let you do that.", "Ask the GM.")
        if "name" in values and values["name"] not in [
            boxer["name"] for boxer in boxers_of(request.server, request.seat)
        ]:
            raise NotYours("That boxer is not yours.")
