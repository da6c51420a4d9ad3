"""Running a command from its form, and what the form gets back.

A form sends the version that it was looking at, so a tab that has fallen behind writes nothing.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from campaign.view import View
from campaign.writing.placement import Stamp
from cli.dispatch import amending
from cli.dispatch.context import Context
from cli.dispatch.options import Writer, day
from cli.dispatch.origins import origin_of
from cli.dispatch.registry import Command, Output, spelled
from cli.server.desk import roles
from cli.server.desk.actions import label_of
from cli.server.desk.drawn import drawn
from cli.server.desk.early import Early, too_early
from cli.server.desk.withheld import as_served, rolls_dice
from cli.server.desk.wording import FieldRefusal
from cli.server.http.bodies import Sending
from cli.server.http.links import Seat
from cli.server.pages import Reply, render
from events.refusal import Refusal

_PARTS = ("focus", "boxer", "ability", "amount")  # of a value that a form has in two fields, in their order
_FOUGHT_ON_A_CARD = {"card run": "name", "bout result": "card", "bout sim": "card"}
_DISPLACED = {"winner", "draw", "no_contest"}  # by each other, and so never unset


class Preview(NamedTuple):
    """What it takes to confirm a dry run."""

    command: str
    label: str
    values: Mapping[str, object]
    along: tuple[str, ...] = ()  # the entries that stand in its way


def run_form(context: Context, seat: Seat, name: str, sending: Sending, form: dict[str, Any]) -> Reply:
    """Run a command with a form's values, under the name of whoever holds the link."""
    command, view = roles.served()[name], context.league().view()
    values = {key: joined for key, value in form.items() if (joined := _joined(value)) not in ("", [])}
    erased, context.asks = dict.fromkeys(sending.cleared, ""), name in roles.REQUESTS
    roles.check(context.view(None, None).legible_book, seat, name, values | erased)
    again = {key: value for key, value in form.items() if key != "dry_run"} | {"cleared": sending.cleared}
    preview = Preview(name, label_of(name), again | {"version": sending.version}) if values.get("dry_run") else None
    if name == "amend":
        output = _amend(context, values, sending.cleared)
    elif not (sending.early or preview) and (early := _card_ahead(view, name, values)):
        return {"show": render("early", {"early": early, "command": name, "values": again | {"early": True}})}
    else:
        output, along = _run(context, command, values | erased)
        if preview and along:
            preview = preview._replace(values={**preview.values, "cascade": True}, along=along)
    assert output
    if name in ("matchmake", "offers", "bout recap"):
        report = as_served(view, seat, command, values, output.report)
        return {
            "show": render(name.split()[-1], {"report": report, "boxer": values.get("name"), "is_gm": not seat.player})
        }
    if name == "rebuild" or "dry_run" not in command.parameters:
        return {"show": render("drawn", {"heading": label_of(name), "spans": drawn(output.draw, sending.columns)})}
    after = context.league().view()
    report = as_served(after, seat, command, values, output.report)
    way_back = None if seat.player else "undo" if name != "undo" else "redo"
    shown = {"report": report, "preview": preview, "way_back": way_back, "rolls": rolls_dice(command, values)}
    return {"show": render("written", shown | {"version": after.version}), "written": not preview}


def _run(context: Context, command: Command, values: dict[str, object]) -> tuple[Output | None, tuple[str, ...]]:
    """Return a command's output, and for a preview whatever it would have to take along."""
    try:
        return command.run(context, values), ()
    except Refusal as refusal:
        if values.get("dry_run") and refusal.details and "cascade" in refusal.parameters:
            return command.run(context, values | {"cascade": True}), refusal.details
        raise FieldRefusal.of(refusal, command.parameters.values(), values) from None


def _amend(context: Context, values: dict[str, object], cleared: list[str]) -> Output | None:
    """Amend an entry with the fields that were changed, and unset those that were cleared."""
    own = roles.served()["amend"].parameters
    given: dict[str, Any] = {name: own[name].read(value) for name, value in values.items() if name in own}
    origin = origin_of(context.league().view(), given.get("entry", ""))
    unset = [spelled(name) for name in cleared if name not in _DISPLACED]
    try:
        when, why = (day(given.get("date")), given.get("before")), given.get("because")
        stamp = Stamp(given.get("note"), context.author, given.get("dry_run", False), *when, None, why, unset)
        changes = {name: value for name, value in values.items() if name not in own}
        return amending.amend(Writer(context, stamp), origin, changes)
    except Refusal as refusal:
        raise FieldRefusal.of(refusal, [*own.values(), *amending.options_of(origin)], values) from None


def _card_ahead(view: View, name: str, values: Mapping[str, object]) -> Early | None:
    """Return how far off the card is that a command would fight on, if its night is still to come."""
    if not isinstance(card := values.get(_FOUGHT_ON_A_CARD.get(name, "")), str):
        return None
    return too_early(view.book, card, [str(values[side]) for side in ("red", "blue") if side in values])


def _joined(value: object) -> object:
    """Return a value that a form has in two fields, such as a specialty, as the one text that its command takes."""
    if isinstance(value, dict) and value.keys() <= set(_PARTS):
        return ":".join(str(value[part]) for part in _PARTS if part in value) if any(value.values()) else ""
    return [joined for each in value if (joined := _joined(each)) != ""] if isinstance(value, list) else value
