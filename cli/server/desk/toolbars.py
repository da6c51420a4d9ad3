"""The bar of actions that the GM has on a page of the site, for whatever that page is about."""

from campaign.reports.cards import card_show
from campaign.view import View
from cli.dispatch.parameters import Kind
from cli.server.desk import actions
from cli.server.pages import render

SHOWN = 6  # the rest fold away


def bar_for(view: View, path: str) -> str:
    folder, name = path.removesuffix(".html").rpartition("/")[::2]
    card = None
    if kind := actions.SUBJECTS.get(folder):
        thing = view.book.named()[kind].get(int(name)) if name.isdecimal() else None
        offered = actions.actions_on(kind, thing.name) if thing else []
        card = card_show(view, thing.name) if thing and kind is Kind.CARD else None
    elif folder == "bouts":
        offered = actions.actions_on_bout(int(name))
    else:
        offered = [] if folder else list(actions.actions_of_list(name))
    content = {"usual": offered[:SHOWN], "rest": offered[SHOWN:], "card": card, "root": "../" if folder else ""}
    return render("bar", content) if offered else ""
