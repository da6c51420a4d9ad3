"""The league's news: the journal, and the turns of the story that everyone would talk about."""

from datetime import date
from typing import Literal, TypedDict

from campaign.view import View
from events import facts, gym, story
from events.about import boxers_of
from events.climb import TurnedPro
from events.entry import Entry, is_by_hand
from events.history import History
from projections import conditions
from projections.book import Book
from projections.summary import summary

Kind = Literal["journal", "title", "ruling", "card", "boxer"]
_ROUTINE = {gym.Trained, facts.BoutRecorded}  # nearly all of a history, and so passed over quickly


class NewsItem(TypedDict):
    """One piece of news, and whom or what it is about."""

    entry: int  # its first version, so that mending it does not make it new
    date: date
    recorded: str
    kind: Kind
    text: str
    because: str | None
    secret: bool
    boxers: list[str]
    bout: int | None
    card: str | None


def news(view: View) -> list[NewsItem]:
    """Return the league's news, newest first."""
    book = view.book
    crowned: dict[int | None, list[str]] = {}
    for title in book.titles.values():
        for reign in title.reigns:
            if not reign.by_overturn:
                crowned.setdefault(reign.bout, []).append(f"{book.boxer(reign.holder).name} wins {title.name}")
    items = []
    for entry in view.entries:
        if entry.bout and entry.bout in crowned:
            items.append(_item(book, entry, "title", "; ".join(crowned[entry.bout])))
        elif type(entry.fact) in _ROUTINE:
            continue
        elif isinstance(entry.fact, story.JournalWritten):
            items.append(_item(book, entry, "journal", entry.fact.text))
        elif (
            (kind := _kind_of(entry, view.history))
            and _took_effect(book, entry)
            and entry.date <= (view.as_of or date.max)
        ):
            items.append(_item(book, entry, kind, summary(entry, view.history.names)))
    return sorted(items, key=lambda item: (item["date"], item["entry"]), reverse=True)


def _kind_of(entry: Entry, history: History) -> Kind | None:
    match entry.fact:
        case facts.TitleVacated(implied=True) | story.CardCreated(world=True):
            return None
        case facts.TitleAwarded() | facts.TitleVacated() | story.TitleClosed():
            return "title"
        case story.BoutOverturned():
            return "ruling"
        case story.CardCreated() | story.CardMoved() | story.CardCancelled() | story.Scratched() | story.Swapped():
            return "card"
        case story.BoutBooked() if is_by_hand(entry, history.entries):  # an undercard that was filled is no news
            return "card"
        case facts.Retired() | facts.Unretired() | TurnedPro() | story.ConditionAdded() | story.ConditionEnded():
            return "boxer"
        case _:
            return None


def _took_effect(book: Book, entry: Entry) -> bool:
    return not any(objection.REFUSES for objection in book.notes.get(entry.number, ()))


def _is_secret(book: Book, entry: Entry) -> bool:
    if isinstance(fact := entry.fact, story.ConditionAdded | story.ConditionEnded):
        return conditions.is_secret(book.boxer(fact.boxer), entry)
    return isinstance(fact, story.JournalWritten) and fact.secret


def _item(book: Book, entry: Entry, kind: Kind, text: str) -> NewsItem:
    fact = entry.fact
    return {
        "entry": entry.slot,
        "date": entry.date,
        "recorded": entry.recorded,
        "kind": kind,
        "text": text,
        "because": entry.because,
        "secret": _is_secret(book, entry),
        "boxers": list(dict.fromkeys(book.boxer(number).name for number in boxers_of(fact))),
        "bout": fact.bout if isinstance(fact, story.BoutOverturned) else entry.bout,
        "card": book.cards[fact.card].name if isinstance(fact, story.CardCreated | story.CardChange) else None,
    }
