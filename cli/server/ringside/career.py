"""What a player's corner shows between bouts: their boxers and requests, and the forms for both."""

from datetime import date
from typing import NamedTuple, TypedDict

from campaign.parsing.values import read_ability, typed_weight
from campaign.reports.building import building_advice
from campaign.reports.redaction import Seen
from campaign.reports.requests import OwnRequest, requests_of
from campaign.reports.sheets import BoxerReport, boxer_show
from campaign.view import View
from cli.server.desk.forms import players_form
from cli.server.http.bodies import DraftSheet
from cli.server.http.errors import no_page
from cli.server.request import PageRequest
from cli.site.pages.boxer import Growth, growth_of
from events.refusal import Refusal
from events.values import Ability
from projections.abilities import CAP, max_stamina, modifier
from projections.book import Book, Boxer
from projections.creation import FIRST_RECOVERY
from projections.divisions import division_of
from projections.specialties import SPECIALTY_BONUS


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


def form(request: PageRequest) -> dict[str, object]:
    """Return the form that an address names, for one of the player's own boxers; by default, their first."""
    book, wanted = request.known.book, request.number("boxer")
    if not (own := [each for each in book.played_by(request.seat.player) if wanted in (None, each.id)]):
        raise no_page()
    return {"form": players_form(book, request.query.get("do", ""), own[0]), "booking": None, "rolled": None}


def blank_sheet(request: PageRequest) -> dict[str, object]:
    book = request.known.book
    return draft_sheet(book, DraftSheet()) | {"advice": building_advice(book)}


def draft_sheet(book: Book, draft: DraftSheet) -> dict[str, object]:
    """Return what follows from a new boxer's scores, specialty and weight so far."""
    scores = {**draft.scores, Ability.RECOVERY: FIRST_RECOVERY}
    for ability in (read_ability(each["ability"]) for each in draft.specialty[:1] if each.get("ability")):
        if ability in scores:
            scores[ability] = min(CAP, scores[ability] + SPECIALTY_BONUS)
    try:
        division = division_of(typed_weight(draft.weight)) if draft.weight else None
    except Refusal as refusal:
        division = refusal.cause
    conditioning = scores.get(Ability.CONDITIONING)
    return {
        "scores": {ability: (score, modifier(score)) for ability, score in scores.items()},
        "stamina": conditioning and max_stamina(conditioning, int(book.rule("stamina"))),
        "division": division,
    }
