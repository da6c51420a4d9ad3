"""What a player's corner shows between bouts: their boxers and requests."""

from datetime import date
from typing import NamedTuple, TypedDict

from campaign.reports.redaction import Seen
from campaign.reports.requests import OwnRequest, requests_of
from campaign.reports.sheets import BoxerReport, boxer_show
from campaign.view import View
from cli.server.request import PageRequest
from cli.site.pages.boxer import Growth, growth_of
from events.values import Ability
from projections.book import Boxer


class Career(NamedTuple):
    """One of a player's boxers, with the chart of their scores."""

    boxer: BoxerReport
    growth: dict[Ability, Growth]
    span: tuple[date, date]
    pages: dict[str, dict[str, int]]  # the ids of their next opponent and card, by folder and name


class OwnPart(TypedDict):
    """A player's boxers."""

    careers: list[Career]
    player: str | None
    requests: list[OwnRequest]


def own_boxers(request: PageRequest) -> Seen:
    server, seat = request.server, request.seat

    def part() -> Seen:
        view = request.known
        careers = [_career(view, boxer) for boxer in view.book.played_by(seat.player)]
        own = OwnPart(careers=careers, player=seat.player, requests=requests_of(view.book, seat.player or ""))
        return server.audience(seat.viewer).page(own, OwnPart)

    return server.remember(("own", seat), part)


def _career(view: View, boxer: Boxer) -> Career:
    book, sheet = view.book, boxer_show(view, boxer.name)
    workings = [each for each in view.worked_book.workings or () if each.boxer == boxer.id]
    scores = {ability: [(each.date, each.value) for each in workings if each.of == ability] for ability in boxer.scores}
    pages = {
        "boxers": {bout[side]: book.find_boxer(bout[side]).id for bout in sheet["booked"] for side in ("red", "blue")},
        "cards": {bout["card"]: book.find_card(bout["card"]).id for bout in sheet["booked"]},
    }
    return Career(sheet, *growth_of(scores, boxer.since, boxer.last_fought), pages)
