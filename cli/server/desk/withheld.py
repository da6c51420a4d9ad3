"""What a command's report loses on its way out of the server."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from campaign.bouts.replay import read_bout
from campaign.reports.audience import Audience, is_of_a_sheet, view_for
from campaign.reports.recap import bout_recap
from campaign.story.hiding import Hidden, hidden_in
from campaign.view import View
from cli.dispatch.options import day
from cli.dispatch.registry import Command
from cli.server.desk.context import ServedContext
from cli.server.http.links import Seat
from events.detail import ChoiceSealed
from projections.change import Change
from projections.names import key

_OF_ANY_WRITE = ("entry", "bout", "summary", "date", "replaces", "dry_run")


def as_served(context: ServedContext, seat: Seat, command: Command, values: Mapping[str, Any], report: Any) -> Any:
    """Return a report without what nobody may know yet, and for a player without what is not theirs."""
    hidden = context.hiding.of(view := context.league().view())
    if seat.player:
        return _for_a_player(view, hidden, seat, command, values, report)
    if command.name == "bout recap" and hidden != hidden_in(view.book):  # the file could not store it
        only_round: Any = command.parameters["round"].read(values.get("round"))
        then = context.view(day(values.get("as_of")), values.get("as_known"))
        return bout_recap(then, report["bout"], only_round, also_hidden=hidden)
    if values.get("dry_run") and rolls_dice(command, values):
        return _without_results(values, report)
    if command.name in ("bout show", "bout replay") and not report["finished"]:
        return report | {"seed": None}
    if command.name == "bout export" and _is_unfinished(view, values, f"b{report['bout']}"):
        return report | {"transcript": re.sub(r"(?m)^seed:.*\n", "", report["transcript"])}
    if command.name == "log" and "entry" in values and report["bout"] and _is_unfinished(view, values, report["entry"]):
        return report | {"events": [_without_secrets(event) for event in report["events"]]}
    return report


def _for_a_player(
    view: View, hidden: Collection[Hidden], seat: Seat, command: Command, values: Mapping[str, Any], report: Any
) -> Any:
    if command.name == "plan show":
        return report
    if command.name == "offers":
        audience = Audience(view_for(seat.viewer, view), seat.viewer, hidden)
        return [_offer(audience, offer) for offer in report]
    told = _bare(report) | {"warnings": report["warnings"]}
    if command.is_a_request:
        return told | {"request": None if report["dry_run"] else report["entry"]}
    own = [each for each in report["impact"] if key(each["subject"]) == key(values["name"])]
    return told | {"impact": [each for each in own if is_of_a_sheet(each["kind"])]}


def _offer(audience: Audience, offer: Mapping[str, Any]) -> dict[str, Any]:
    seen = {way: [each for each in offer[way] if audience.sees_change(Change(**each))] for way in ("win", "loss")}
    public = {name: offer[name] for name in ("opponent", "kind", "titles", "on", "card", "words")}
    return public | seen | {"chance": round(offer["chance"], 1)}


def rolls_dice(command: Command, values: Mapping[str, Any]) -> bool:
    return "seed" in command.parameters and ("world" not in command.parameters or bool(values.get("world")))


def _bare(report: Mapping[str, Any]) -> dict[str, Any]:
    return {name: report[name] for name in _OF_ANY_WRITE if name in report} | {
        "impact": [],
        "leads": [],
        "warnings": [],
    }


def _without_results(values: Mapping[str, Any], report: Mapping[str, Any]) -> dict[str, Any]:
    """Return a preview of some dice as who and when. With a result, the GM could roll until it suited."""
    preview = _bare(report) | {name: report[name] for name in ("card", "from", "to") if name in report}
    if "stopped_at" in report:  # the batch's own words have the seed, and the dice may bring the stop forward
        preview["summary"] = "The calendar advances, and the world with it"
    if "red" in values:
        preview["summary"] = f"{values['red']} v {values['blue']}"
    if "fought" in report:
        preview["fought"] = [{name: bout[name] for name in ("red", "blue", "date")} for bout in report["fought"]]
    return preview


def _is_unfinished(view: View, values: Mapping[str, Any], entry: str | int) -> bool:
    """Return whether the version of a bout that a report showed has yet to be finished."""
    number = View(view.log, as_known=values.get("as_known"), source=view.source).number(entry)
    return not read_bout(view, view.entry(number)).finished


def _without_secrets(event: dict[str, Any]) -> dict[str, Any]:
    if event["type"] == ChoiceSealed.TYPE:
        return event | {"data": None}
    is_opening = event["type"].endswith("bout-opened")
    return (
        event | {"data": event["data"] | {"seed": None} if isinstance(event["data"], dict) else None}
        if is_opening
        else event
    )
