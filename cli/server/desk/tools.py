"""A tool's report: what a command that adds no entry has found, drawn by its template."""

from collections.abc import Mapping
from typing import Any

from cli.dispatch.registry import REQUIRED, Command
from cli.server.desk.context import ServedContext
from cli.server.desk.labels import FieldRefusal
from cli.server.desk.serving import as_served
from cli.server.http.links import Seat
from cli.server.pages import render
from events.refusal import Refusal


def report_of(context: ServedContext, seat: Seat, command: Command, values: Mapping[str, Any]) -> str:
    try:
        output = command.run(context, values)
    except Refusal as refusal:
        raise FieldRefusal.of(refusal, command.parameters.values(), values) from None
    assert output
    report = as_served(context, seat, command, values, output)
    template = command.desk.template or f"tools/{command.name.replace(' ', '-')}"
    return render(template, {"report": report, "boxer": values.get("name"), "is_gm": not seat.player})


def runs_on_opening(command: Command, values: Mapping[str, Any]) -> bool:
    """Return whether a page opens on its tool's report, since its address gives all that the tool needs."""
    is_whole = all(name in values for name, each in command.parameters.items() if each.default is REQUIRED)
    return command.desk.tool and not command.desk.waits and is_whole


def opening_report(context: ServedContext, seat: Seat, command: Command, values: Mapping[str, Any]) -> str:
    """Return a tool's report, or else its refusal, above the form that has the way out."""
    try:
        return report_of(context, seat, command, values)
    except FieldRefusal as refusal:
        return render("refused", {"refusal": refusal})
