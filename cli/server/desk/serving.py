"""Passing a command's report through the redaction, before it leaves the server."""

from collections.abc import Mapping
from typing import Any

from campaign.reports.redaction import Listener
from campaign.world.clock import moves_the_world
from cli.dispatch.registry import Command, Output
from cli.server.desk.context import ServedContext
from cli.server.desk.roles import not_allowed
from cli.server.http.links import Seat
from projections.ageing import first_age
from projections.book import Book


def as_served(context: ServedContext, seat: Seat, command: Command, values: Mapping[str, Any], output: Output) -> Any:
    """Return what a seat is told of a command's output. A player gets no view that does not say how it is served."""
    view = context.league().view()
    listener, report = Listener(view, seat.viewer, context.hiding.of(view)), output.report
    if output.served:
        return output.served(listener)
    if seat.player:
        return _to_a_player(listener, command, values, report)
    if values.get("dry_run") and rolls_dice(view.legible_book, command, values) and isinstance(report, dict):
        return listener.preview_of_dice(report, (values["red"], values["blue"]) if "red" in values else None)
    return report


def _to_a_player(listener: Listener, command: Command, values: Mapping[str, Any], report: Any) -> object:
    if not (command.player and command.is_a_write):
        raise not_allowed()
    if command.is_a_request:
        return listener.request(report)
    return listener.own_write(report, values[command.player.own[0]] if command.player.own else "")


def rolls_dice(book: Book, command: Command, values: Mapping[str, Any]) -> bool:
    """Return whether a command's result is a matter of luck. An advance's is only if the world moves or boxers age."""
    if "world" not in command.parameters:
        return "seed" in command.parameters
    asked = command.parameters["world"].read(values.get("world"))
    return moves_the_world(book, None if asked is None else bool(asked)) or bool(first_age(book))
