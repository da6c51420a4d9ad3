"""The forms on which a player asks for something: a new boxer, a call-out, a story and the rest.

With `mend` in its address, a form starts from one of the player's earlier requests.
"""

from datetime import date
from typing import TypedDict, assert_never

from campaign.known import known_to
from campaign.parsing.dates import read_date
from campaign.parsing.values import read_ability, typed_weight
from campaign.reports.building import building_advice
from campaign.reports.call_outs import CallOutChoices, call_out_choices
from campaign.reports.redaction import Seen
from campaign.reports.requests import OwnRequest, requests_of
from campaign.reports.sheets import BoxerSheet, sheet
from cli.server.desk.forms import players_form
from cli.server.http.bodies import DraftSheet
from cli.server.http.errors import no_page
from cli.server.request import PageRequest
from cli.server.ringside.planning import PlanForm, Values, standing_form
from events.about import boxers_of
from events.climb import TurnedPro
from events.facts import BoxerEdited, BoxerRegistered, Requested, WeighedIn
from events.refusal import Refusal
from events.story import BoutBooked
from events.values import Ability
from projections.abilities import CAP, max_stamina, modifier
from projections.book import Book, Boxer
from projections.creation import FIRST_RECOVERY
from projections.divisions import division_of
from projections.specialties import SPECIALTY_BONUS

# The commands that have a page of their own design. Any other has the form that its parameters give.
_TEMPLATES = {
    "card book": "ask_call_out",
    "boxer edit": "ask_story",
    "weigh-in": "ask_weigh_in",
    "plan set": "ask_plan",
}
_COMMANDS = {BoutBooked: "card book", BoxerEdited: "boxer edit", WeighedIn: "weigh-in", TurnedPro: "boxer turn-pro"}


class Asking(TypedDict, total=False):
    """What a player's form shows of the league."""

    boxer: BoxerSheet
    today: date
    mending: OwnRequest | None
    mends: Values
    choices: CallOutChoices
    plan: PlanForm


def form(request: PageRequest) -> dict[str, object]:
    """Return the form that an address names, for one of the player's own boxers; by default, their first."""
    view, (mending, earlier) = request.known, _mended(request)
    boxer = _own_boxer(request, earlier)
    command = _COMMANDS.get(type(earlier.asked), "") if earlier else request.query.get("do", "")
    if command not in _TEMPLATES or (command == "plan set" and not boxer.scores):
        return {
            "template": "form",
            "form": players_form(view.book, command, boxer),
            "booking": None,
            "rolled": None,
        }
    shown = Asking(boxer=sheet(view.book, boxer, view.today), today=view.today, mending=mending)
    shown["mends"] = _values(view.book, earlier, boxer) if earlier else {}
    if command == "card book":
        knows = known_to(request.server.view, request.seat.player or "")
        shown["choices"] = call_out_choices(knows, knows.book.boxers[boxer.id], _night(request, earlier))
    elif command == "plan set":
        shown["plan"] = standing_form(view.book, boxer)
    draft = f"{command} {boxer.id} {request.number('mend')}"
    return {**_seen(request, shown), "template": _TEMPLATES[command], "draft": draft}


def new_boxer(request: PageRequest) -> dict[str, object]:
    book, (mending, earlier) = request.known.book, _mended(request)
    if earlier and not earlier.new_boxer:
        raise no_page()
    shown = _seen(request, Asking(mending=mending, mends=_values(book, earlier) if earlier else {}))
    return {**shown, **draft_sheet(book, DraftSheet()), "advice": building_advice(book)}


def _seen(request: PageRequest, shown: Asking) -> Seen:
    return request.server.audience(request.seat.viewer).page(shown, Asking)


def _mended(request: PageRequest) -> tuple[OwnRequest, Requested] | tuple[None, None]:
    """Return the request that an address says to start from, which must be the player's own."""
    if (number := request.number("mend")) is None:
        return None, None
    book = request.known.book
    for each in requests_of(book, request.seat.player or ""):
        if each["request"] == number:
            return each, book.requests[number].fact
    raise no_page()


def _own_boxer(request: PageRequest, earlier: Requested | None) -> Boxer:
    book, wanted = request.known.book, request.number("boxer")
    named = [book.merged.get(each, each) for each in boxers_of(earlier.asked)] if earlier else [wanted] * bool(wanted)
    if not (own := [each for each in book.played_by(request.seat.player) if not named or each.id in named]):
        raise no_page()
    return own[0]


def _night(request: PageRequest, earlier: Requested | None) -> date | None:
    """Return the night that the address names, or else the one that was asked for before, if it is still ahead."""
    if typed := request.query.get("on"):
        return read_date(typed)
    booking = earlier.booking if earlier else None
    card = (earlier.new_card or request.known.book.cards.get(booking.card)) if earlier and booking else None
    return card.night if card and card.night >= request.known.today else None


def _values(book: Book, earlier: Requested, boxer: Boxer | None = None) -> Values:
    """Return what a request filled its form in with."""
    match asked := earlier.asked:
        case BoxerRegistered():
            values = {"name": [asked.name], "weight": [str(asked.weight or "")], **_story(asked)}
            for ability, score in asked.sheet.scores.items() if asked.sheet else ():
                values[ability.replace("-", "_")] = [str(score)]
            for each in asked.sheet.specialties if asked.sheet else ():
                values |= {"specialty[].focus": [each.focus], "specialty[].ability": [each.ability]}
            return values
        case BoxerEdited():
            return {**_story(asked), "reveal[]": list(asked.reveal)}
        case WeighedIn():
            return {"weight": [str(asked.weight)]}
        case BoutBooked():
            names = book.names_ever()
            others = [names.get(each, "") for each in (asked.blue, asked.red) if not boxer or each != boxer.id]
            titles = [names.get(title, "") for title in asked.terms.titles]
            return {"blue": others[:1], "title[]": titles, "rounds": [str(asked.terms.rounds or "")]}
        case TurnedPro():
            return {}
        case _:
            assert_never(asked)


def _story(asked: BoxerRegistered | BoxerEdited) -> Values:
    return {**{field: [text] for field, text in (asked.story or {}).items()}, "secret[]": list(asked.secret)}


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
