"""What goes on a bout's page, and in the transcript beside it."""

from typing import TypedDict

from campaign.bouts.headers import Setting, headers, setting
from campaign.games import transcript
from campaign.reports.bout_lines import BoutLine
from campaign.reports.bouts import in_full
from cli.site.edition import Edition
from cli.site.links import Links, names_in
from cli.site.press import Logged, Press, Recipe
from cli.site.replay import replay
from events.entry import Entry
from events.facts import BoutRecorded
from events.values import BLUE, RED, Side
from projections.book import Boxer


class Neighbour(TypedDict):
    """The bout before, or the bout after."""

    bout: int
    red: str
    blue: str


class BoutPage(TypedDict):
    """What a bout's page has beside the bout itself."""

    veiled: list[Side]
    ratings: dict[Side, float | None]  # before it
    after: dict[Side, str | None]  # each boxer's record
    earlier: Neighbour | None
    later: Neighbour | None


def bout_page(edition: Edition, entry: Entry) -> Recipe:
    index, boxers = edition.index, _boxers(edition, entry)
    line, (earlier, later) = index.line(entry), index.neighbours[entry.number]
    page: BoutPage = {
        "veiled": _veiled(edition, entry),
        "ratings": {side: index.rating_before.get((entry.number, boxer.id)) for side, boxer in boxers.items()},
        "after": {side: index.record_after.get((entry.number, boxer.id)) for side, boxer in boxers.items()},
        "earlier": _neighbour(index.line(earlier)) if earlier else None,
        "later": _neighbour(index.line(later)) if later else None,
    }
    links = index.links.among((line["card"], line["tournament"], *names_in(line)), [line])
    return Recipe(_make_page, (Logged(edition.view, entry), line, page, links))


def _make_page(press: Press, bout: Logged, line: BoutLine, page: BoutPage, links: Links) -> str:
    fight = press.fight(bout)
    content = {**page, "bout": in_full(line, bout.entry.note, fight)}
    if fight:
        content["replay"] = replay(fight, {RED: line["red"], BLUE: line["blue"]}, page["veiled"])
    return press.html(f"bouts/{line['bout']}", "bout", content, links)


def bout_transcript(edition: Edition, entry: Entry) -> Recipe:
    veiled = _veiled(edition, entry)  # an ingredient, since the audience is asked again about the opening
    return Recipe(_make_transcript, (Logged(edition.view, entry), setting(edition.book, entry, veiled), veiled))


def _make_transcript(press: Press, bout: Logged, league: Setting, _veiled: list[Side]) -> str:
    fight = press.fight(bout)
    assert fight
    opening = press.audience.sees_opening(fight.opening, fight.events)
    return transcript.write(headers(league, press.audience.sees_note(bout.entry), opening), fight)


def _neighbour(line: BoutLine) -> Neighbour:
    return {"bout": line["bout"], "red": line["red"], "blue": line["blue"]}


def _veiled(edition: Edition, entry: Entry) -> list[Side]:
    if not edition.audience.hidden:
        return []
    return [side for side, boxer in _boxers(edition, entry).items() if edition.audience.veils(boxer)]


def _boxers(edition: Edition, entry: Entry) -> dict[Side, Boxer]:
    """Pencil fighters are not boxers: they have no rating, and no sheet to hide."""
    return edition.book.corners(entry.fact) if isinstance(entry.fact, BoutRecorded) else {}
