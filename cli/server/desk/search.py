"""The desk's one search: boxers, cards, belts, tournaments and actions by name, and entries by their words."""

from itertools import islice

from campaign.reports.ledger import found, log_lines
from campaign.view import View
from cli.server.desk import actions
from cli.server.request import PageRequest
from projections.names import key

MOST = 30  # of each kind


def search(request: PageRequest) -> dict[str, object]:
    text, server = request.query.get("q", "").strip(), request.server
    return server.remember(("search", text), lambda: _search(server.view, text))  # or every tap would search again


def _search(view: View, text: str) -> dict[str, object]:
    words = list(map(key, text.split()))

    def fits(*told: str) -> bool:
        return all(any(each in key(part) for part in told) for each in words)

    offered = (actions.action(name) for name, each in actions.on_the_desk().items() if each.desk.page != "row")
    things = [
        (kind.capitalize(), thing.name, f"{folder}/{number}.html")
        for folder, kind in actions.SUBJECTS.items()
        for number, thing in islice((each for each in view.book.named()[kind].items() if fits(each[1].name)), MOST)
    ]
    entries = list(islice(found(view.history, reversed(view.history.entries.values()), text), MOST)) if words else []
    if (number := text.lower().removeprefix("b")).isascii() and number.isdecimal() and len(number) < 12:
        named = [*view.bouts([int(number)]).values(), view.history.entries.get(int(text) if text == number else 0)]
        entries = list({entry.number: entry for entry in (*filter(None, named), *entries)}.values())
    return {
        "text": text,
        "things": things if words else [],
        "actions": sorted(each for each in offered if fits(each.label, each.about, each.address)),
        "lines": log_lines(view.history, entries),
        "entries": view.history.entries,
    }
