"""What goes on a bout's page, and in the transcript beside it."""

from typing import NotRequired, TypedDict

from campaign.bouts.headers import headers
from campaign.games import transcript
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.bouts import BoutReport, bout_report
from cli.site.edition import Edition
from cli.site.replay import Replay, replay
from events.entry import Entry
from events.facts import BoutRecorded
from events.values import BLUE, RED, Side
from projections.book import Book, Boxer


class BoutPage(TypedDict):
    """A bout's result, and its replay if it was rolled."""

    bout: BoutReport
    veiled: list[Side]
    ratings: dict[Side, float | None]  # before it
    after: dict[Side, str | None]  # each boxer's record
    earlier: BoutLine | None
    later: BoutLine | None
    replay: NotRequired[Replay]


def bout_page(edition: Edition, entry: Entry) -> BoutPage:
    fight, boxers = edition.fight(entry.number), _boxers(edition.book, entry)
    earlier, later = (bout_line(edition.book, each) if each else None for each in edition.neighbours[entry.number])
    page: BoutPage = {
        "earlier": earlier,
        "later": later,
        "bout": bout_report(edition.book, entry, fight),
        "veiled": [side for side, boxer in boxers.items() if edition.audience.veils(boxer)],
        "ratings": {side: edition.rating_before.get((entry.number, boxer.id)) for side, boxer in boxers.items()},
        "after": {side: edition.record_after.get((entry.number, boxer.id)) for side, boxer in boxers.items()},
    }
    if fight:
        page["replay"] = replay(edition.book, entry, fight, page["veiled"])
    return page


def _boxers(book: Book, entry: Entry) -> dict[Side, Boxer]:
    """Pencil fighters are not boxers: they have no rating, and no sheet to hide."""
    if isinstance(entry.fact, BoutRecorded):
        return {RED: book.boxer(entry.fact.red), BLUE: book.boxer(entry.fact.blue)}
    return {}


def bout_transcript(edition: Edition, entry: Entry) -> str:
    fight = edition.fight(entry.number)
    assert fight
    opening = edition.audience.sees_opening(fight.opening, fight.events)
    return transcript.write(headers(edition.book, edition.audience.sees_note(entry), opening), fight)
