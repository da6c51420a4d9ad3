"""A boxer's offers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cli.render.grid import Grid
from cli.render.terminal import belts, draw, say
from events import shell

if TYPE_CHECKING:
    from campaign.reports.offers import OfferReport

STYLE = {"safe": "green", "even": "yellow", "step-up": "red"}


def offered(boxer: str, offers: list[OfferReport]) -> None:
    if not offers:
        say(f"Nobody of {boxer}'s division and level is free. `ringbook boxer generate` makes up opponents.")
        return
    card, night = offers[0]["card"], str(offers[0]["on"])
    say((f"Offers for {boxer}", "bold"), f" · {card}", "" if night in card else f", {night}")
    for offer in offers:
        kind = offer["kind"].capitalize(), f"bold {STYLE[offer['kind']]}"
        odds = f" · about {offer['chance']:.0%} to win" + (
            f" · a purse of {offer['purse']:,}" if offer["purse"] else ""
        )
        say("\n", kind, f": {offer['opponent']}", belts(offer["titles"]), odds)
        rows = [
            ((f"  {label}", "dim"), "; ".join(each["text"] for each in impact if each["subject"] == boxer))
            for label, impact in (("A win", offer["win"]), ("A loss", offer["loss"]))
        ]
        draw(Grid(("=", ""), rows, header=False))
        say((f"  ringbook {shell.join(offer['words'])}", "cyan"), whole=True)
