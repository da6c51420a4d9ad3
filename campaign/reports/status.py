"""The report that opens an evening: what is coming, and what is waiting for the GM."""

from datetime import date, timedelta
from typing import TypedDict

from campaign.known import waiting_in
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import BookedBout, CardReport, bouts_to_come, card_show, cards_to_come
from campaign.reports.climb import regimen_of
from campaign.reports.next_steps import DefenseDue, NextStep, WhatIsNext
from campaign.reports.requests import WaitingRequest, request_list
from campaign.reports.sheets import BoxerSheet, boxer_list
from campaign.reports.story import ConditionReport, conditions_in_force
from campaign.view import View
from events.entry import Entry, position_of
from events.values import Side
from projections import cards, contention, rankings, tournaments
from projections.agenda import due_on, last_day
from projections.book import Book, Tournament
from projections.names import key
from projections.specialties import specialties_to_take
from projections.summary import summary

IDLE_AFTER = timedelta(weeks=26)


class Absence(ConditionReport):
    """Why a boxer is out."""

    name: str


class Owed(TypedDict):
    """The specialties that a boxer has earned, and not chosen."""

    name: str
    specialties: int


class IdleChampion(TypedDict):
    """A holder who has not fought for half a year, and has nothing booked and no deadline."""

    name: str
    title: str
    since: date


class PlayersBoxer(BoxerSheet):
    """A player's boxer, with their place and their next bout."""

    player: str
    place: int | None
    next: BookedBout | None


class DuePairing(TypedDict):
    """Two entrants who can meet now."""

    red: str
    blue: str
    stage: str


class OpenTournament(TypedDict):
    """A tournament that is under way."""

    id: int
    name: str
    due: list[DuePairing]


class AgendaItem(TypedDict):
    """An entry that is dated after today."""

    entry: int
    date: date
    summary: str


class UnfinishedBout(BoutLine):
    """A bout that is under way."""

    owed: list[Side]  # the corners that may speak now


class StatusReport(TypedDict):
    """The state of the campaign."""

    league: str
    today: date
    cards: list[CardReport]  # still to be fought or finished, soonest first
    out: list[Absence]
    specialties_owed: list[Owed]
    unfinished: list[UnfinishedBout]
    vacant: list[str]  # titles
    idle_champions: list[IdleChampion]
    players: list[PlayersBoxer]
    tournaments: list[OpenTournament]
    agenda: list[AgendaItem]
    waiting: int  # entries that the players do not see until their day
    requests: list[WaitingRequest]
    nothing_to_train: list[str]  # boxers whose regimens are done
    defenses_due: list[DefenseDue]
    next_steps: list[NextStep]


def status(view: View) -> StatusReport:
    book, today = view.book, view.today
    active = sorted((boxer for boxer in book.boxers.values() if not boxer.retired), key=lambda boxer: key(boxer.name))
    active.sort(key=lambda boxer: not book.player_of(boxer))
    unfinished = view.bouts(list(book.unfinished)) if book.unfinished else {}
    what_is_next = WhatIsNext(view)
    return {
        "league": book.name,
        "today": today,
        "cards": [card_show(view, line["name"]) for line in cards_to_come(view)],
        "out": [
            {**condition, "name": boxer.name}
            for boxer in active
            for condition in conditions_in_force(boxer, today)
            if condition["out"]
        ],
        "specialties_owed": [
            {"name": boxer.name, "specialties": owed}
            for boxer in active
            if boxer.scores and (owed := specialties_to_take(book, boxer))
        ],
        "unfinished": [_unfinished(view, entry) for entry in unfinished.values()],
        "vacant": [title.name for title in book.titles.values() if not title.holder and not title.closed],
        "idle_champions": _idle_champions(book, today),
        "players": _players(view),
        "agenda": agenda(view),
        "waiting": 0 if view.as_of else len(waiting_in(view)),
        "requests": request_list(view),
        "nothing_to_train": [boxer.name for boxer in active if (own := regimen_of(boxer, today)) and not own["next"]],
        "defenses_due": what_is_next.defenses(),
        "next_steps": what_is_next.steps(),
        "tournaments": [
            {"id": cup.id, "name": cup.name, "due": due}
            for cup in book.tournaments.values()
            if (due := due_pairings(book, cup))
        ],
    }


def agenda(view: View) -> list[AgendaItem]:
    """Return the entries that are dated after today, soonest first."""
    today = view.today
    if view.as_of or last_day(view.book) <= today:  # as is usual, and then the history need not be read
        return []
    ahead = sorted((entry for entry in view.entries if due_on(view.book, entry) > today), key=position_of)
    return [{"entry": each.number, "date": each.date, "summary": summary(each, view.history.names)} for each in ahead]


def _unfinished(view: View, bout: Entry) -> UnfinishedBout:
    from campaign.bouts.live.shared_table import owed_in  # here, since most evenings open with no bout under way

    return {**bout_line(view.book, bout), "owed": owed_in(view, bout)}


def due_pairings(book: Book, cup: Tournament) -> list[DuePairing]:
    return [
        {"red": book.boxer(match.red).name, "blue": book.boxer(match.blue).name, "stage": name}
        for name, matches in tournaments.stages(cup).items()
        for match in matches
        if match.state == "due" and match.red and match.blue
    ]


def _idle_champions(book: Book, today: date) -> list[IdleChampion]:
    booked = {boxer for _, each in cards.to_come(book) for boxer in (each.red, each.blue)}
    idle: list[IdleChampion] = []
    for title in book.titles.values():
        if title.holder and title.holder not in booked and not contention.deadline(book, title):
            holder = book.boxer(title.holder)
            since = max(title.reigns[-1].won, holder.last_fought or date.min)
            if today - since >= IDLE_AFTER:
                idle.append({"name": holder.name, "title": title.name, "since": since})
    return idle


def _players(view: View) -> list[PlayersBoxer]:
    places = rankings.places(view.book, view.today)
    return [
        {
            **sheet,
            "player": sheet["story"]["player"],
            "place": places.get(sheet["id"]),
            "next": next(iter(bouts_to_come(view.book, view.book.boxers[sheet["id"]])), None),
        }
        for sheet in boxer_list(view, players=True)
        if not sheet["retired"]
    ]
