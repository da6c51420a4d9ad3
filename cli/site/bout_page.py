"""What goes on a bout's page, and in the transcript beside it."""

from typing import NotRequired, TypedDict

from attrs import evolve

from campaign.bouts.headers import headers
from campaign.games import transcript
from campaign.reports.bouts import BoutReport, bout_report
from cli.site.edition import Edition
from cli.site.replay import Replay, replay
from events.detail import BoutOpened, TechniquePaid
from events.entry import Entry
from events.facts import BoutRecorded
from events.values import BLUE, RED, Contender, Side
from projections.book import Book, Boxer


class BoutPage(TypedDict):
    """A bout's result, and its replay if it was rolled."""

    bout: BoutReport
    veiled: list[Side]
    ratings: dict[Side, float | None]  # before it
    after: dict[Side, str | None]  # each boxer's record
    replay: NotRequired[Replay]


def bout_page(edition: Edition, entry: Entry) -> BoutPage:
    fight, boxers = edition.fight(entry.number), _boxers(edition.book, entry)
    page: BoutPage = {
        "bout": bout_report(edition.book, edition.as_published(entry), fight),
        "veiled": [side for side, boxer in boxers.items() if edition.veils(boxer)],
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
    opening = fight.opening
    if isinstance(opening, BoutOpened):
        paid = {(event.who, event.name) for event in fight.events if isinstance(event, TechniquePaid)}
        red, blue = (
            _as_seen(edition, own, {name for who, name in paid if who == side})
            for side, own in ((RED, opening.red), (BLUE, opening.blue))
        )
        opening = evolve(opening, red=red, blue=blue)
    return transcript.write(headers(edition.book, edition.as_published(entry), opening), fight)


def _as_seen(edition: Edition, contender: Contender, used: set[str]) -> Contender:
    """A hidden sheet gives away only the techniques that the crowd saw."""
    if not edition.veils(edition.book.boxer(contender.boxer)):
        return contender
    return evolve(contender, techniques=tuple(each for each in contender.techniques if each.name in used))
