"""The desk's one search: things and actions by name, and entries by their words, dates and numbers."""

import calendar
import re
from collections.abc import Iterator, Sequence

from campaign.reports.ledger import log_lines
from campaign.view import View
from cli.dispatch.registry import Command
from cli.server.desk import actions
from cli.server.desk.actions import Action
from cli.server.desk.labels import without_seed
from cli.server.request import PageRequest
from events.about import about
from events.entry import Entry
from projections.names import key
from projections.summary import summary_in

MOST = 30  # entries on a page
_NUMBER = re.compile(r"(?:(entry|#|e)|(bout|b))? ?#?([0-9]{1,11})")
_ENDING = re.compile(r"(?<=[a-z]{3})(ments?|ings?|ions?|ies|ed|es|[esy])$")  # so that "injury" finds "injure"
_PAGES = (
    Action("Back up or export", "files.html#download", "Download a backup, CSV files or the whole log."),
    Action("Import a spreadsheet", "files.html", "Bring in boxers or results from a CSV file or a workbook."),
    Action("Links", "links.html", "Invite a player, and show the QR codes for phones and the big screen."),
    Action("Start a bout", "start.html", "Fight live, at the table or from phones."),
    Action("The log", "log.html", "Correct, undo or redo an entry, or reveal a secret one."),
    Action("The news", "news.html", "Read the journal. Each secret line has Reveal beside it."),
)
# What else a GM might call an entry, by its kind.
_KINDS = {"condition": "injury suspension", "tally": "pay money", "journal": "story"}


def search(request: PageRequest) -> dict[str, object]:
    text, before, server = request.query.get("q", "").strip(), request.number("before"), request.server

    def page() -> dict[str, object]:
        view, words = server.view, [key(each) for each in text.split()]
        index = server.remember("search", lambda: _index(view)) if words else []
        stems = [_ENDING.sub("", each) for each in words]
        matching = [entry for entry, told, kind in index if _fits(words, told, stems, kind)]
        older = [entry for entry in matching if not before or entry.number < before]
        shown = {entry.number: entry for entry in (*([] if before else _numbered(view, text)), *older[:MOST])}
        return {
            "text": text,
            "things": list(_things(view, words)) if words and not before else [],
            "actions": [] if before else _actions(stems),
            "lines": log_lines(view.history, shown.values()) if shown else [],
            "entries": view.history.entries if shown else {},
            "matching": len(matching),
            "earlier": older[MOST - 1].number if older[MOST:] else None,
        }

    return server.remember(("search", text, before), page)  # or every tap would search again


def _index(view: View) -> list[tuple[Entry, str, str]]:
    """Return each entry, the latest first, with its words and those for its kind."""
    history, months, index = view.history, list(calendar.month_name), []
    for entry in reversed(history.entries.values()):
        summary, kind = without_seed(summary_in(history, entry)), about(entry.fact).kind
        told = (summary, str(entry.date), months[entry.date.month], entry.note, entry.because, entry.author)
        secrecy = "secret reveal" if getattr(entry.fact, "secret", None) is True else ""
        index.append((entry, "\n".join(map(key, filter(None, told))), f"{kind} {_KINDS.get(kind, '')} {secrecy}"))
    return index


def _fits(words: Sequence[str], told: str, stems: Sequence[str], kind: str) -> bool:
    return all(word in told or f" {stem}" in f" {kind}" for word, stem in zip(words, stems, strict=True))


def _numbered(view: View, text: str) -> Iterator[Entry]:
    """Yield what a text such as 12, "entry 12" or "bout 12" names."""
    if not (found := _NUMBER.fullmatch(text.lower())):
        return
    is_an_entry, is_a_bout, number = found[1], found[2], int(found[3])
    if not is_an_entry:
        yield from view.bouts([number]).values()
    if not is_a_bout and number in view.history.entries:
        yield view.history.entries[number]


def _things(view: View, words: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    for folder, kind in actions.SUBJECTS.items():
        for number, thing in view.book.named()[kind].items():
            if all(each in key(f"{thing.name} {kind}") for each in words):
                yield kind.capitalize(), thing.name, f"{folder}/{number}.html"


def _actions(stems: Sequence[str]) -> list[Action]:
    """Return the actions that have a word for each stem. Those whose own labels do come first."""
    offered = {actions.action(name): _help(each) for name, each in actions.offered().items() if each.desk.page != "row"}

    def fits(*told: str) -> bool:
        own = [key(each) for each in re.findall(r"\w+", " ".join(told))]
        return all(any(each.startswith(stem) for each in own) for stem in stems)

    found = (each for each in (*offered, *_PAGES) if fits(each.label, each.about, offered.get(each, "")))
    return sorted(found, key=lambda each: (not fits(each.label), each.label))


def _help(command: Command) -> str:
    own = (each.label for each in command.parameters.values() if not each.spec.panel)
    return " ".join((command.name, command.function.__doc__ or "", *own))
