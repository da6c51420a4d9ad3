"""The page of a command's form. Each of the evening's jobs has a template of its own, and what that needs."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from itertools import count
from typing import Any

from campaign.reports.building import building_advice
from campaign.reports.cards import card_show, cards_to_come
from campaign.view import View
from cli.dispatch.fact_arguments import origin_of
from cli.dispatch.parameters import Kind
from cli.dispatch.registry import Command
from cli.server.desk.actions import PAGES_OF, action, on_the_desk
from cli.server.desk.forms import Form, correction_for, form_for, subjects_of, values_in
from cli.server.http.bodies import DraftSheet
from cli.server.http.errors import no_page
from cli.server.request import PageRequest
from cli.server.ringside.asking import draft_sheet
from projections import ladder, tournaments
from projections.names import key
from projections.protection import kept_for_the_table

USUAL_NOTICE = timedelta(weeks=4)  # for a new card
Content = dict[str, object]


def command_asked(request: PageRequest) -> Command | None:
    """Return the command whose form an address asks for. Without one, it asks for an entry's correction."""
    if not (name := request.query.get("do")):
        return None
    if name == "amend" or name in PAGES_OF or name not in on_the_desk():
        raise no_page()
    return on_the_desk()[name]


def form(request: PageRequest) -> Content:
    view = request.server.view
    if not (command := command_asked(request)):
        entry = request.query.get("entry", "")
        return {"form": correction_for(view, entry), "booking": None, "rolled": _rolled(view, entry)}
    drawn = form_for(view, command, values_in(command, request.every))
    content: Content = {"form": drawn, "booking": booking(view, drawn.filled), "rolled": None}
    if command.desk.tool:
        return content | {"template": "tool"}
    design = None if "replaces" in drawn.fixed else _DESIGNED.get(command.name)
    if design and (more := design(request, drawn)) is not None:
        return content | more | {"template": f"jobs/{command.name.replace(' ', '-')}"}
    return content


def booking(view: View, given: Mapping[str, str]) -> Content | None:
    """Return the booking that an address names by its card and red corner."""
    card = card_show(view, given["card"]) if given.get("card") else None
    bout = next((each for each in card["bouts"] if each["red"] == given.get("red")), None) if card else None
    return {**bout, "card": card["name"], "date": card["date"]} if card and bout else None


def _rolled(view: View, name: str) -> Content | None:
    """Return the ways to give another result to a rolled d20 bout, whose own form cannot."""
    origin = origin_of(view, name)
    if not (origin.is_rolled and origin.command):
        return None
    corners = {side: origin.values[side] for side in ("red", "blue")}
    bare = action("bout result", corners | {"replaces": origin.entry.number})
    return {"bare": bare, "overturn": action("bout overturn", {"number": origin.entry.bout})}


def _new_boxer(request: PageRequest, drawn: Form) -> Content | None:
    """Return what the players' own form needs. It takes only a novice's sheet, so any other gets the generated form."""
    if drawn.filled:
        return None
    book = request.server.view.book
    return draft_sheet(book, DraftSheet()) | {
        "advice": building_advice(book),
        "players": [seat.player for seat in request.server.links.tokens if seat.player],
        "has_ladder": ladder.is_on(book),
    }


def _revealing(request: PageRequest, drawn: Form) -> Content | None:
    """Return the secret fields of a story that are to be made known, if the address asks for no more than that."""
    boxer = _subjects(request.server.view, drawn).get(Kind.BOXER)
    if not boxer or drawn.filled.keys() != {"name", "reveal"}:
        return None
    return {"secrets": {part: boxer.story.get(part, "") for part in drawn.filled["reveal"]}}


def _new_card(request: PageRequest, drawn: Form) -> Content:
    """Return the name and the night that a new card starts from."""
    view = request.server.view
    taken = {key(card.name) for card in view.book.cards.values()}
    name = next(name for number in count(1) if key(name := f"Fight Night {number}") not in taken)
    return {
        "new_card": {"name": drawn.filled.get("name", name), "on": drawn.filled.get("on", view.today + USUAL_NOTICE)}
    }


def _booking_a_bout(request: PageRequest, drawn: Form) -> Content:
    view = request.server.view
    cards = {line["name"]: line["date"] for line in cards_to_come(view) if line["date"] >= view.today}
    if given := _subjects(view, drawn).get(Kind.CARD):
        cards[given.name] = given.night
    is_new = not given and (not cards or "name" in drawn.filled or "on" in drawn.filled)
    chosen = None if is_new else given.name if given else next(iter(cards))
    return {"cards": cards, "chosen": chosen, **_new_card(request, drawn._replace(filled={}) if given else drawn)}


def _paying(request: PageRequest, drawn: Form) -> Content:
    view = request.server.view
    counted = {what for boxer in view.book.boxers.values() for what in boxer.tallies}
    boxer = _subjects(view, drawn).get(Kind.BOXER)
    return {
        "counted": sorted(counted | {"money"}),
        "totals": {what: tally.total for what, tally in boxer.tallies.items()} if boxer else {},
    }


def _rest_of_a_tournament(request: PageRequest, drawn: Form) -> Content:
    """Return the pairings that are due, each with why ringbook would leave it to the table, if it would."""
    view = request.server.view
    book, cup, due = view.book, _subjects(view, drawn).get(Kind.TOURNAMENT), []
    for pair in tournaments.due(cup) if cup else ():
        red, blue = map(book.boxer, pair)
        left = kept_for_the_table(book, red, view.today) or kept_for_the_table(book, blue, view.today)
        due.append({"red": red.name, "blue": blue.name, "left": left})
    return {"due": due}


def _subjects(view: View, drawn: Form) -> dict[Kind, Any]:
    return subjects_of(view.book, on_the_desk()[drawn.command], drawn.filled)


def _nothing_more(request: PageRequest, drawn: Form) -> Content:
    return {}


_DESIGNED: dict[str, Callable[[PageRequest, Form], Content | None]] = {
    "boxer add": _new_boxer,
    "boxer edit": _revealing,
    "bout result": _nothing_more,
    "card book": _booking_a_bout,
    "card create": _new_card,
    "condition add": _nothing_more,
    "tally": _paying,
    "tournament sim": _rest_of_a_tournament,
}
