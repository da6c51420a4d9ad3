"""The pages on which the GM plans: a card beside the matchmaker's list, and the house rules beside the lab."""

from campaign.reports.cards import card_show, cards_to_come
from campaign.reports.matchmaking import matchmake
from campaign.reports.settings import house_rules
from cli.server.desk.choices import TRIED
from cli.server.desk.forms import form_for
from cli.server.desk.roles import served
from cli.server.request import PageRequest
from projections.divisions import LIMITS
from projections.house_rules import RULES


def bill(request: PageRequest) -> dict[str, object]:
    """Return the card that an address names, or else the next, and the bouts that could be added to it."""
    view, name, division = request.server.view, request.query.get("card"), request.query.get("division")

    def content() -> dict[str, object]:
        planned = [line for line in cards_to_come(view) if line["date"] >= view.today]
        card = card_show(view, name or planned[0]["name"]) if name or planned else None
        proposed = matchmake(view, None, card["date"] if card else None)
        played = {boxer.name for boxer in view.book.boxers.values() if view.book.player_of(boxer)}
        shown = [each for each in proposed if division in (None, each["division"])]
        return {
            "card": card,
            "planned": planned,
            "division": division,
            "divisions": [each for each in LIMITS if any(bout["division"] == each for bout in proposed)],
            "proposed": sorted(
                shown, key=lambda bout: (played.isdisjoint((bout["red"], bout["blue"])), not bout["titles"])
            ),
        }

    return request.server.remember(("bill", name, division), content)


def rules(request: PageRequest) -> dict[str, object]:
    every = house_rules(request.server.view.book)
    return {
        "groups": {
            "In the ring": [rule for rule in every if rule["key"] in TRIED],
            "Careers and the world": [rule for rule in every if rule["key"] not in TRIED],
        },
        "tried": TRIED,
        "RULES": RULES,
    }


def lab(request: PageRequest) -> dict[str, object]:
    presets = served()["rules preset"].parameters["name"].spec.choices
    return {"form": form_for(request.server.view, served()["balance"], {}), "presets": presets}
