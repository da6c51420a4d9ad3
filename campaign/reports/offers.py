"""The report on a boxer's offers."""

from datetime import date
from typing import TypedDict

from campaign.lab.offers import Offer
from campaign.reports.writes import ChangeReport, change_reports


class OfferReport(TypedDict):
    """A bout that could be booked."""

    opponent: str
    kind: str  # "safe", "even" or "step-up", by the chance
    chance: float  # of a win
    purse: int | None  # none where the league has no purses
    titles: list[str]
    on: date
    card: str  # which `words` make, if it is new
    words: list[str]  # the command that books it
    win: list[ChangeReport]
    loss: list[ChangeReport]


def offer_report(offer: Offer) -> OfferReport:
    return {
        "opponent": offer.opponent,
        "kind": offer.kind,
        "chance": offer.chance,
        "purse": offer.purse,
        "titles": offer.titles,
        "on": offer.night.day,
        "card": offer.night.card,
        "words": offer.night.words_to_book(offer.boxer, offer.opponent, offer.titles, offer.purse),
        "win": change_reports(offer.win),
        "loss": change_reports(offer.loss),
    }
