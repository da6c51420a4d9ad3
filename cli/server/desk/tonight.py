"""The desk's first page: the league's day, and what the GM could do next."""

from collections.abc import Iterator

from campaign.reports.status import StatusReport, status
from campaign.schedule.undercard import why_left, without_result
from campaign.view import View
from cli.server.desk.actions import action
from cli.server.desk.steps import Step, form_step, step_of
from cli.server.request import PageRequest

_EVERYDAY = (
    "card book",
    "matchmake",
    "bout result",
    "condition add",
    "tally",
    "train",
    "journal add",
    "boxer add",
    "tournament create",
)
_OF_THE_LEAGUE = ("digest", "balance", "calendar advance", "calendar set", "league rename", "audit")
_CHOSEN_WITH = {"specialty": "specialty", "regimen": "regimen set"}  # any other choice is one of a boxer's offers


def tonight(request: PageRequest) -> dict[str, object]:
    return request.server.remember("tonight", lambda: _tonight(request.server.view))


def _tonight(view: View) -> dict[str, object]:
    book, report = view.book, status(view)
    due = [book.cards[card["id"]] for card in report["cards"] if card["date"] <= view.today]
    return {
        "status": report,
        "played": {boxer.name: bool(book.player_of(boxer)) for boxer in book.boxers.values()},
        "due": [card for card in report["cards"] if card["date"] <= view.today],
        "ahead": [card for card in report["cards"] if card["date"] > view.today],
        "with_an_undercard": [
            card.name for card in due if not all(why_left(book, card, each) for each in without_result(book, card))
        ],
        "next_steps": [*_first_steps(view, report), *_careers(report)],
        "defenses": list(_defenses(report)),
        "world_moves": book.rule("world") == "on",
        "everyday": [action(name) for name in _EVERYDAY],
        "of_the_league": [action(name) for name in _OF_THE_LEAGUE],
    }


def _first_steps(view: View, report: StatusReport) -> Iterator[tuple[str, Step]]:
    """Yield what a league that has had no bout still lacks."""
    if view.log.last_bout():
        return
    if not view.book.calendar:
        yield "The league goes by the real date. It can have a calendar of its own.", form_step("calendar set")
    if all(map(view.book.player_of, view.book.boxers.values())):
        yield "The players need opponents.", form_step("world create")
    if not report["players"]:
        yield "No player has a boxer yet. They can make one on their phones, or you can.", form_step("boxer add")


def _careers(report: StatusReport) -> Iterator[tuple[str, Step]]:
    for each in report["next_steps"]:
        choosing = form_step(_CHOSEN_WITH.get(each["kind"], "offers"), name=each["boxer"])
        yield each["text"], step_of(each["words"]) if each["words"] else choosing


def _defenses(report: StatusReport) -> Iterator[tuple[str, Step]]:
    """Yield the defenses that are due, but for those that are the next step of a boxer at the table."""
    told = {each["boxer"] for each in report["next_steps"] if each["kind"] in ("defense", "shot")}
    for due in report["defenses_due"]:
        if told.isdisjoint((due["holder"], due["challenger"])):
            against = f", against {due['challenger']}" if due["challenger"] else ""
            booking = form_step("card book", red=due["holder"], blue=due["challenger"] or "", title=due["title"])
            yield f"{due['holder']} is to defend {due['title']} by {due['by']}{against}.", booking
