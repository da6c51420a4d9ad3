"""The report on a proposed card."""

from datetime import date
from typing import TypedDict

from campaign.reports.sheets import boxers_in
from campaign.schedule.commitments import Commitments
from campaign.schedule.matchmaking import propose
from campaign.view import View


class PairingReport(TypedDict):
    """A bout worth making, and why."""

    division: str
    red: str
    blue: str
    titles: list[str]
    reason: str


def matchmake(view: View, division: str | None = None, night: date | None = None) -> list[PairingReport]:
    """Propose a card for a night, or today. It goes by today's league, and keeps clear of all that is planned."""
    book = view.book_of_today
    return [
        {
            "division": pairing.division,
            "red": pairing.red.name,
            "blue": pairing.blue.name,
            "titles": [title.name for title in pairing.titles],
            "reason": pairing.reason,
        }
        for pairing in propose(book, night or view.today, boxers_in(book, division), Commitments(view.book))
    ]
