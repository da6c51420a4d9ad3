"""Whom a boxer could call out for one night, and for which belts. Give it the league as their player knows it."""

from datetime import date
from typing import TypedDict

from campaign.bouts.terms import AS_USUAL, supposed_terms
from campaign.reports.cards import cards_to_come
from campaign.reports.sheets import RecordReport, record_report
from campaign.schedule.next_night import booked_on, next_night
from campaign.view import View
from events.facts import BoutRecorded
from projections import conditions, eligibility, rankings
from projections.book import Boxer
from projections.names import key


class PossibleOpponent(TypedDict):
    """A boxer who could be booked."""

    name: str
    place: int | None
    record: RecordReport
    holds: list[str]  # titles
    stakes: list[str]  # the titles that the bout could be for
    needs_consent: bool  # another player plays them


class CallOutChoices(TypedDict):
    """A night, and the bouts that could be asked for on it."""

    date: date
    card: str  # that is on that night, or would be made for it
    cards: dict[str, date]  # all that are planned, by name
    obstacle: str | None  # why the boxer cannot fight that night at all
    opponents: list[PossibleOpponent]  # the best ranked first
    away: list[str]  # of the same weight and level, but booked or out that night


def call_out_choices(view: View, boxer: Boxer, day: date | None = None) -> CallOutChoices:
    """Return the choices for a day; by default, for the boxer's next free card, or else a day in four weeks."""
    book, today = view.book, view.today
    night = next_night(book, boxer, today, day)
    busy, places = booked_on(book, night.day), rankings.places(book, today)
    own = {each.id for each in book.played_by(book.player_of(boxer))}
    belts = [title for title in book.titles.values() if title.division in (None, boxer.division)]

    def can_be_fought(other: Boxer) -> bool:
        bout = BoutRecorded(boxer.id, other.id, supposed_terms(book, boxer, other, AS_USUAL, night.day))
        return other.id not in busy and not any(eligibility.to_bout(book, bout, night.day, None))

    def stakes(other: Boxer) -> list[str]:
        return [title.name for title in belts if not eligibility.bar_to_title(book, title, boxer, other, today)]

    obstacle = _obstacle(boxer, night.day, today, busy)
    others = [each for each in book.boxers.values() if each.id not in own and not (obstacle or each.retired)]
    others.sort(key=lambda each: (places.get(each.id, len(places) + 1), key(each.name)))
    free = list(filter(can_be_fought, others))
    peers = (each for each in others if rankings.table_of(book, each) == rankings.table_of(book, boxer))
    return {
        "date": night.day,
        "card": night.card,
        "cards": {line["name"]: line["date"] for line in cards_to_come(view) if line["date"] >= today},
        "obstacle": obstacle,
        "opponents": [
            {
                "name": other.name,
                "place": places.get(other.id),
                "record": record_report(other.record),
                "holds": [title.name for title in book.belts(other)],
                "stakes": stakes(other),
                "needs_consent": bool(book.player_of(other)),
            }
            for other in free
        ],
        "away": [each.name for each in peers if not any(each is other for other in free)],
    }


def _obstacle(boxer: Boxer, night: date, today: date, busy: set[int]) -> str | None:
    if night < today:
        return f"{night} is already past: the league's today is {today}."
    if boxer.id in busy:
        return f"{boxer.name} is already booked on {night}."
    out = conditions.is_out(boxer, night)
    return out.cause if out else None
