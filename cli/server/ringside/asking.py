"""The forms on which a player asks for something: a new boxer, a call-out, a story and the rest."""

from campaign.parsing.values import read_ability, typed_weight
from campaign.reports.building import building_advice
from cli.server.desk.forms import players_form
from cli.server.http.bodies import DraftSheet
from cli.server.http.errors import no_page
from cli.server.request import PageRequest
from events.refusal import Refusal
from events.values import Ability
from projections.abilities import CAP, max_stamina, modifier
from projections.book import Book
from projections.creation import FIRST_RECOVERY
from projections.divisions import division_of
from projections.specialties import SPECIALTY_BONUS


def form(request: PageRequest) -> dict[str, object]:
    """Return the form that an address names, for one of the player's own boxers; by default, their first."""
    book, wanted = request.known.book, request.number("boxer")
    if not (own := [each for each in book.played_by(request.seat.player) if wanted in (None, each.id)]):
        raise no_page()
    return {"form": players_form(book, request.query.get("do", ""), own[0]), "booking": None, "rolled": None}


def new_boxer(request: PageRequest) -> dict[str, object]:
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
