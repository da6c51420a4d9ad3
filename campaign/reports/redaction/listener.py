"""What a command's report loses on its way out of the server: what nobody may know yet, and what is not a player's."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from campaign.bouts.replay import read_bout
from campaign.reports.bouts import BoutReport, ReplayReport, TranscriptReport
from campaign.reports.ledger import EntryReport
from campaign.reports.offers import OfferReport
from campaign.reports.redaction.audience import Audience, Viewer, is_of_a_sheet, view_for
from campaign.reports.writes import ChangeReport, WriteReport
from campaign.story.hiding import Hidden
from campaign.view import EntryName, View
from events.detail import ChoiceSealed
from projections.change import Change
from projections.names import key

Served = Mapping[str, object]  # a report, with some fields taken out or emptied
_OF_ANY_WRITE = ("entry", "bout", "summary", "date", "replaces", "dry_run")


class Listener(NamedTuple):
    """Whoever sent a command to the server. Even the GM is not told the seed of a bout that is under way."""

    view: View  # the league as it is now
    viewer: Viewer
    hidden: Collection[Hidden]

    def bout(self, report: BoutReport | ReplayReport) -> Served:
        return report if report["finished"] else {**report, "seed": None}

    def transcript(self, report: TranscriptReport, shown_from: View) -> Served:
        if not self._is_unfinished(shown_from, f"b{report['bout']}"):
            return report
        return {**report, "transcript": re.sub(r"(?m)^seed:.*\n", "", report["transcript"])}

    def entry(self, report: EntryReport, shown_from: View) -> Served:
        if not (report["bout"] and self._is_unfinished(shown_from, report["entry"])):
            return report
        return {**report, "events": [_without_secrets(event) for event in report["events"]]}

    def offers(self, report: Iterable[OfferReport]) -> list[Served]:
        if self.viewer.gm:
            return list(report)
        audience = Audience(view_for(self.viewer, self.view), self.viewer, self.hidden)
        return [_offer(audience, offer) for offer in report]

    def request(self, report: WriteReport) -> Served:
        """Return what a player is told of a write that waits for the GM."""
        number = None if report["dry_run"] else report["entry"]
        return _bare(report) | {"warnings": report["warnings"], "request": number}

    def own_write(self, report: WriteReport, boxer: str) -> Served:
        """Return what a player is told of a write to their own boxer's sheet."""
        own = [each for each in report["impact"] if key(each["subject"]) == key(boxer) and is_of_a_sheet(each["kind"])]
        return _bare(report) | {"warnings": report["warnings"], "impact": own}

    def preview_of_dice(self, report: Mapping[str, Any], pair: tuple[str, str] | None) -> Served:
        """Return a preview as who and when. With a result, the GM could roll until it suited."""
        preview = _bare(report) | {name: report[name] for name in ("card", "from", "to") if name in report}
        if "stopped_at" in report:  # the batch's own words have the seed, and the dice may bring the stop forward
            preview["summary"] = "The calendar advances, and the world with it"
        if pair:
            preview["summary"] = " v ".join(pair)
        if "fought" in report:
            preview["fought"] = [{name: bout[name] for name in ("red", "blue", "date")} for bout in report["fought"]]
        return preview

    def _is_unfinished(self, shown_from: View, entry: EntryName) -> bool:
        """Return whether the version of a bout that a report showed has yet to be finished."""
        return not read_bout(self.view, self.view.entry(shown_from.number(entry))).finished


def _offer(audience: Audience, offer: OfferReport) -> Served:
    def seen(changes: list[ChangeReport]) -> list[ChangeReport]:
        return [each for each in changes if audience.sees_change(Change(each["kind"], each["subject"], each["text"]))]

    public = {name: offer.get(name) for name in ("opponent", "kind", "purse", "titles", "on", "card")}
    words = list(offer["words"])
    if offer["purse"]:  # a player may name no purse, and their request gets the offer's by itself
        del words[(at := words.index("--purse")) : at + 2]
    public["words"] = words
    return public | {"win": seen(offer["win"]), "loss": seen(offer["loss"]), "chance": round(offer["chance"], 1)}


def _bare(report: Served) -> dict[str, object]:
    kept = {name: report[name] for name in _OF_ANY_WRITE if name in report}
    return kept | {"impact": [], "leads": [], "warnings": []}


def _without_secrets(event: Mapping[str, Any]) -> Served:
    if event["type"] == ChoiceSealed.TYPE:
        return {**event, "data": None}
    if not event["type"].endswith("bout-opened"):
        return event
    return {**event, "data": event["data"] | {"seed": None} if isinstance(event["data"], dict) else None}
