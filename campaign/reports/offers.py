"""The report on a boxer's offers."""

from datetime import date
from typing import TypedDict

from campaign.lab.offers import Offer
from campaign.reports.writes import ChangeReport, change_reports


class OfferReport(TypedDict):
    """A bout that could be booked."""

    opponent: str
    kind: str  # "safe", "even" or "step-up", beside the others
    chance: float  # of a win
    titles: list[str]
    on: date
    card: str  # which `words` make, if it is new
    words: list[str]  # the command that books it
    win: list[ChangeReport]
    loss: list[ChangeReport]


def offer_report(offer: Offer) -> OfferReport:
    names = [offer.card, offer.boxer, offer.opponent]
    options = [word for title in offer.titles for word in ("--title", title)]
    options += ["--on", str(offer.on)] if offer.is_a_new_card else []
    looks_like_an_option = any(name.startswith("-") for name in names)
    return {
        "opponent": offer.opponent,
        "kind": offer.kind,
        "chance": offer.chance,
        "titles": offer.titles,
        "on": offer.on,
        "card": offer.card,
        "words": ["card", "book", *([*options, "--", *names] if looks_like_an_option else [*names, *options])],
        "win": change_reports(offer.win),
        "loss": change_reports(offer.loss),
    }
