"""Reports on cards: what is booked, and what has been fought."""

from collections.abc import Callable
from datetime import date
from typing import Literal, TypedDict

from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.view import View
from events.values import Format, Side
from projections import cards
from projections.book import Book, Booked, Boxer, Card, Tournament
from projections.objections.base import Objection
from projections.objections.competition import IsOut
from projections.tournaments import misfit, stage

State = Literal["planned", "begun", "fought", "cancelled"]


class Matchup(TypedDict):
    """Who meets, and for what."""

    red: str
    blue: str
    titles: list[str]
    format: Format | None
    rounds: int | None  # none while it is left to the league's rules
    stage: str | None  # its tournament and round, as in "Dockside Cup, final"
    division: str | None  # if one was agreed
    purses: dict[Side, int]
    trouble: str | None  # why it could not go ahead, as things stand
    secret_trouble: bool  # that is a secret condition


class BookedBout(Matchup):
    """A bout that is still to come."""

    card: str
    date: date


class CardBout(Matchup):
    """A bout on a card, before or after it is fought."""

    bout: int | None  # its number, once it has a result
    result: BoutLine | None  # also while it is under way


class CardLine(TypedDict):
    """A card, as a list has it."""

    id: int
    name: str
    date: date
    venue: str | None
    state: State
    world: bool  # a season made it
    fought: int
    to_come: int
    because: str | None  # why it was last moved, or cancelled


class CardReport(CardLine):
    """A card with its bouts: the bookings as they were made, and then any bout that had none."""

    bouts: list[CardBout]


def card_line(book: Book, card: Card) -> CardLine:
    fought = sum(bout not in book.unfinished for bout in card.bouts)
    to_come = len(card.bouts) - fought + sum(not booked.bout for booked in card.bookings)
    state: State = "planned"
    if card.cancelled:
        state = "cancelled"
    elif card.bouts:
        state = "begun" if to_come else "fought"
    return {
        "id": card.id,
        "name": card.name,
        "date": card.night,
        "venue": card.venue or None,
        "state": state,
        "world": card.world,
        "fought": fought,
        "to_come": to_come,
        "because": card.because,
    }


def announced(view: View) -> list[Card]:
    """Return the cards that have been announced, by their nights.

    A view of an earlier date leaves out those that nobody had heard of yet.
    """
    known = (card for card in view.book.cards.values() if view.as_of is None or card.since <= view.as_of)
    return sorted(known, key=lambda card: (card.night, card.id))


def card_list(view: View) -> list[CardLine]:
    return [card_line(view.book, card) for card in announced(view)]


def cards_to_come(view: View) -> list[CardLine]:
    """Return the GM's own cards that are still to be fought or finished, soonest first."""
    lines = (card_line(view.book, card) for card in announced(view) if not card.world)
    return [line for line in lines if line["to_come"] or (line["state"] == "planned" and line["date"] >= view.today)]


def card_show(view: View, name: str) -> CardReport:
    card = view.book.find_card(name)
    entries = view.bouts(card.bouts) if card.bouts else {}
    return card_report(view.book, card, lambda bout: bout_line(view.book, entries[bout]))


def card_report(book: Book, card: Card, line_of: Callable[[int], BoutLine]) -> CardReport:
    """Return a card with its bouts. `line_of` gives each of the card's bouts, by number."""
    bouts: list[CardBout] = []
    for booked in card.bookings:
        if booked.bout:
            bouts.append(_fought(book, line_of(booked.bout)))
        else:
            bouts.append({**_matchup(book, card, booked), "bout": None, "result": None})
    with_booking = {booked.bout for booked in card.bookings}
    bouts += [_fought(book, line_of(number)) for number in card.bouts if number not in with_booking]
    return {**card_line(book, card), "bouts": bouts}


def _fought(book: Book, line: BoutLine) -> CardBout:
    cup = book.find_tournament(line["tournament"]) if line["tournament"] else None
    return {
        "red": line["red"],
        "blue": line["blue"],
        "titles": line["titles"],
        "format": line["format"],
        "rounds": line["rounds"],
        "stage": _stage(cup, book.find_boxer(line["red"]), book.find_boxer(line["blue"])) if cup else None,
        "bout": line["bout"] if line["finished"] else None,
        "result": line,
        "division": line["division"],
        "purses": line["purses"],
        "trouble": None,
        "secret_trouble": False,
    }


def _matchup(book: Book, card: Card, booked: Booked) -> Matchup:
    troubles = sorted(cards.troubles(book, card, booked), key=_is_secret)
    red, blue = book.corners(booked).values()
    joins = (each for each in book.tournaments.values() if red.id in each.entrants and not misfit(each, red, blue))
    cup = book.tournaments[booked.terms.tournament] if booked.terms.tournament else next(joins, None)
    counts = booked.terms.format is not Format.SPARRING
    if cup and not booked.terms.tournament:
        counts &= {*booked.terms.titles} <= {cup.rules.title}
    return {
        "stage": _stage(cup, red, blue) if cup and counts else None,
        "red": book.boxer(booked.red).name,
        "blue": book.boxer(booked.blue).name,
        "titles": [book.titles[title].name for title in booked.terms.titles],
        "format": booked.terms.format,
        "rounds": booked.terms.rounds,
        "division": booked.terms.division,
        "purses": dict(booked.terms.purses or {}),
        "trouble": troubles[0].cause if troubles else None,
        "secret_trouble": bool(troubles and _is_secret(troubles[0])),
    }


def _stage(cup: Tournament, red: Boxer, blue: Boxer) -> str:
    return ", ".join(filter(None, (cup.name, stage(cup, red.id, blue.id))))


def _is_secret(trouble: Objection) -> bool:
    return isinstance(trouble, IsOut) and trouble.secret


def booked_bout(book: Book, card: Card, booked: Booked) -> BookedBout:
    return {**_matchup(book, card, booked), "card": card.name, "date": card.night}


def bouts_to_come(book: Book, boxer: Boxer) -> list[BookedBout]:
    """Return a boxer's bookings, soonest first."""
    own = (booked_bout(book, card, each) for card, each in cards.to_come(book) if boxer.id in (each.red, each.blue))
    return sorted(own, key=lambda bout: bout["date"])
