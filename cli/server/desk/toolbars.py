"""The bar of actions that the GM has on a page of the site, for whatever that page is about."""

from typing import Any

from campaign.reports.cards import card_show
from campaign.view import View
from cli.dispatch.parameters import Kind
from cli.server.desk import actions
from cli.server.desk.actions import Action, action
from cli.server.pages import render
from events.story import BoutOverturned
from projections import conditions, ladder
from projections.book import Book, Boxer, Card, Title, in_force_on
from projections.specialties import specialties_available

SHOWN = 6  # the rest fold away


def bar_for(view: View, path: str) -> str:
    folder, name = path.removesuffix(".html").rpartition("/")[::2]
    offered, card = [], None
    if kind := actions.SUBJECTS.get(folder):
        if thing := view.book.named()[kind].get(int(name)) if name.isdecimal() else None:
            offered = _on_a_subject(view, kind, thing)
            card = card_show(view, thing.name) if kind is Kind.CARD else None
    elif folder == "bouts":
        offered = _on_a_bout(view, int(name))
    elif not folder:
        offered = list(actions.actions_of_list(name))
    content = {"usual": offered[:SHOWN], "rest": offered[SHOWN:], "card": card, "root": "../" if folder else ""}
    return render("bar", content) if offered else ""


def _on_a_subject(view: View, kind: Kind, thing: Any) -> list[Action]:
    applies = _what_applies(view.book, thing)
    offered = [each for name, each in actions.actions_on(kind, thing.name).items() if applies.get(name, True)]
    correct = actions.correction_of(thing.id)
    if isinstance(thing, Card):
        return [actions.building(thing.name), *offered[: SHOWN - 2], correct, *offered[SHOWN - 2 :]]
    return [*offered, correct]


def _what_applies(book: Book, thing: object) -> dict[str, object]:
    """Return whether each command that needs some state could be of use now. Find offers them all."""
    if isinstance(thing, Boxer):
        return {
            "boxer turn-pro": ladder.is_on(book) and not ladder.is_pro(book, thing),
            "boxer retire": not thing.retired,
            "boxer unretire": thing.retired,
            "boxer protect": not thing.protected,
            "boxer unprotect": thing.protected,
            "condition end": conditions.in_force(thing, book.today),
            "specialty": thing.scores and specialties_available(book, thing),
            "regimen clear": in_force_on(thing.regimens, book.today),
            "plan clear": in_force_on(thing.plans, book.today),
            "technique forget": thing.techniques,
        }
    if isinstance(thing, Title):
        return {"title protect": not thing.protected, "title unprotect": thing.protected}
    return {}


def _on_a_bout(view: View, number: int) -> list[Action]:
    """Return a bout's actions. Once it is overturned, Correct and Undo say which of the two they mean."""
    correct, undo = actions.correction_of(f"b{number}"), action("undo", {"entry": f"b{number}"})
    overturns = [each for each in view.entries if isinstance(each.fact, BoutOverturned) and each.fact.bout == number]
    if not overturns:
        return [correct, *actions.actions_on_bout(number), undo]
    latest = overturns[-1].number
    return [
        action("undo", {"entry": latest})._replace(label="Undo the overturn"),
        actions.correction_of(latest)._replace(label="Correct the overturn"),
        *actions.actions_on_bout(number),
        correct._replace(label="Correct the bout"),
        undo._replace(label="Undo the bout"),
    ]
