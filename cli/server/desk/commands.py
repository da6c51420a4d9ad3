"""Running a command from its form, and what the form gets back.

A form sends the version that its page was opened at. A write that would repeat one made since then asks first.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from campaign.reports.bout_lines import bout_line
from campaign.view import View
from campaign.writing.placement import Stamp
from cli.dispatch import amending
from cli.dispatch.context import Context
from cli.dispatch.fact_arguments import origin_of
from cli.dispatch.options import day
from cli.dispatch.registry import Command, Output, spelled
from cli.dispatch.writer import Writer
from cli.server.desk import roles
from cli.server.desk.actions import action
from cli.server.desk.compounds import joined
from cli.server.desk.context import ServedContext
from cli.server.desk.early import Early, too_early
from cli.server.desk.labels import FieldRefusal, without_seed
from cli.server.desk.previews import Preview, confirm, receipt_for
from cli.server.desk.repeats import Repeat, entry_at
from cli.server.desk.serving import as_served, rolls_dice
from cli.server.desk.tools import report_of
from cli.server.http.bodies import Sending
from cli.server.http.links import Seat
from cli.server.pages import Reply, ask_about, render
from events.refusal import Refusal

_DISPLACED = {"winner", "draw", "no_contest"}  # by each other, and so never unset


class _Sent(NamedTuple):
    """A form as it was sent, and its values as its command takes them."""

    context: ServedContext
    seat: Seat
    command: Command
    sending: Sending
    form: dict[str, Any]
    values: dict[str, object]

    def again(self, **changes: object) -> dict[str, object]:
        """Return what a button must send to make the write that this form asks for."""
        kept = {"cleared": self.sending.cleared, "early": self.sending.early, "previewed": self.sending.previewed}
        return {key: value for key, value in self.form.items() if key != "dry_run"} | kept | changes

    def run(self, values: dict[str, object]) -> tuple[Output, tuple[str, ...]]:
        """Return the command's output, and for a preview whatever it would have to take along."""
        if self.command.name == "amend":
            output, along = _amend(self.context, values, self.sending.cleared), tuple[str, ...]()
        else:
            output, along = _run(self.context, self.command, values | dict.fromkeys(self.sending.cleared, ""))
        assert output
        return output, along


def run_form(context: ServedContext, seat: Seat, name: str, sending: Sending, form: dict[str, Any]) -> Reply:
    """Run a command with a form's values, under the name of whoever holds the link."""
    command, view = roles.served()[name], context.league().view()
    values = _values(view, command, form)
    roles.check(context.view(None, None).legible_book, seat, name, values | dict.fromkeys(sending.cleared, ""))
    try:
        return _run_form(_Sent(context, seat, command, sending, form, values), view)
    except FieldRefusal as refusal:
        if command.desk.page != "row":
            refusal.form = action(name, {key: value for key, value in values.items() if key != "dry_run"}).address
        raise


def _values(view: View, command: Command, form: Mapping[str, Any]) -> dict[str, object]:
    """Return a form's values as its command takes them, without those that are empty."""
    parameters = dict(command.parameters)
    if command.name == "amend":
        parameters |= {each.name: each for each in amending.options_of(origin_of(view, str(form.get("entry", ""))))}
    try:
        whole = {name: joined(parameters[name], value) if name in parameters else value for name, value in form.items()}
    except Refusal as refusal:
        raise FieldRefusal.of(refusal, parameters.values(), {}) from None
    return {name: value for name, value in whole.items() if value not in ("", [])}


def _run_form(sent: _Sent, view: View) -> Reply:
    context, seat, command, sending, _, values = sent
    name = command.name
    if name == "rebuild" or not command.is_a_write:
        return {"show": report_of(context, seat, command, values), "address": action(name, values).address}
    entry_at(view, sending.version)  # in another file, the form's numbers would mean other entries
    if values.get("dry_run"):
        return _preview(sent).reply
    if not sending.early and (early := _card_ahead(view, command, values)):
        asked = {"early": early, "version": view.version, "command": name, "values": sent.again(early=True)}
        return {"show": render("early", asked), "asks": True}
    try:
        if sending.previewed or command.desk.previewed:
            receipt = sending.previewed or sending.version
            return confirm(context, receipt, lambda: _preview(sent, afresh=True), lambda: _write(sent))
        return _write(sent)
    except Repeat as repeat:
        return ask_about(repeat, name, sent.again())


def _preview(sent: _Sent, *, afresh: bool = False) -> Preview:
    """Return what a write would do. `afresh` says that it was to be written, but the league has changed."""
    view, name = sent.context.league().view(), sent.command.name
    values = {key: value for key, value in sent.values.items() if key != "cascade"} | {"dry_run": True}
    output, along = sent.run(values)
    report = as_served(sent.context, sent.seat, sent.command, values, output)
    receipt = receipt_for(view.version, report, along)
    again = {key: value for key, value in sent.again(previewed=receipt).items() if key != "cascade"}
    button = {"command": name, "label": sent.command.label, "sends": again | ({"cascade": True} if along else {})}
    shown = {
        "report": report,
        "preview": button,
        "along": along,
        "rolls": rolls_dice(view.legible_book, sent.command, values),
    }
    return Preview({"show": render("written", shown | {"afresh": afresh})}, receipt)


def _write(sent: _Sent) -> Reply:
    output, _ = sent.run(sent.values)
    version = sent.context.league().view().version
    report = as_served(sent.context, sent.seat, sent.command, sent.values, output)
    way_back = None if sent.seat.player else "undo" if sent.command.name != "undo" else "redo"
    shown = {"report": report, "preview": None, "way_back": way_back, "version": version}
    if "tournament" in report and (draft := sent.context.draft):
        shown["report"] = report | {"fought": [bout_line(draft.book, each) for each in draft.entries if each.bout]}
    reply: Reply = {"show": render("written", shown), "written": True, "version": version}
    return reply if report.get("warnings") else reply | {"brief": render("brief", shown)}


def _run(context: Context, command: Command, values: dict[str, object]) -> tuple[Output | None, tuple[str, ...]]:
    try:
        return command.run(context, values), ()
    except Refusal as refusal:
        if values.get("dry_run") and refusal.details and "cascade" in refusal.parameters:
            return command.run(context, values | {"cascade": True}), tuple(map(without_seed, refusal.details))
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


def _card_ahead(view: View, command: Command, values: Mapping[str, object]) -> Early | None:
    """Return how far off the card is that a command would fight on, if its night is still to come."""
    if not isinstance(card := values.get(command.desk.fights_on or ""), str):
        return None
    return too_early(view.book, card, [str(values[side]) for side in ("red", "blue") if side in values])
