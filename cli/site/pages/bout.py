"""What goes on a bout's page, and in the transcript beside it."""

from typing import NamedTuple, NotRequired, TypedDict

from campaign.bouts.headers import Setting, headers, setting
from campaign.games import transcript
from campaign.reports.bout_lines import BoutLine
from campaign.reports.bouts import BoutReport, in_full
from cli.site.edition import Edition
from cli.site.finished_bout import Bout
from cli.site.pages.replay import Replay, replay
from cli.site.renderer import Recipe, Renderer
from events.entry import Entry
from events.facts import BoutRecorded
from events.values import BLUE, RED, Side


class Neighbour(NamedTuple):
    """The bout before, or the bout after."""

    bout: int
    red: str
    blue: str


class BoutPage(TypedDict):
    """A bout in full, with its replay if it was rolled."""

    bout: BoutReport
    veiled: list[Side]
    ratings: dict[Side, float | None]
    after: dict[Side, str | None]
    earlier: Neighbour | None
    later: Neighbour | None
    replay: NotRequired[Replay]


def bout_page(edition: Edition, entry: Entry) -> Recipe:
    index = edition.index
    earlier, later = (_neighbour(index.line(each)) if each else None for each in index.neighbours[entry.number])
    return Recipe(_make_page, (edition.bout(entry), _veiled(edition, entry), earlier, later))


def _make_page(
    renderer: Renderer, bout: Bout, veiled: list[Side], earlier: Neighbour | None, later: Neighbour | None
) -> str:
    fight, (line, _, ratings, after, links) = renderer.fight(bout), bout.standing
    report = in_full(line, bout.entry, fight, renderer.take_backs(bout))
    content: BoutPage = {
        "bout": report,
        "veiled": veiled,
        "ratings": ratings,
        "after": after,
        "earlier": earlier,
        "later": later,
    }
    if fight:
        names = {RED: line["red"], BLUE: line["blue"]}
        content["replay"] = replay(fight, names, veiled, some_taken_back=bool(report["taken_back"]))
    return renderer.html(f"bouts/{line['bout']}", "bout", renderer.audience.page(content, BoutPage), links)


def bout_transcript(edition: Edition, entry: Entry) -> Recipe:
    veiled = _veiled(edition, entry)  # an ingredient, since the audience is asked again about the opening
    return Recipe(_make_transcript, (edition.bout(entry), setting(edition.book, entry), veiled))


def _make_transcript(renderer: Renderer, bout: Bout, league: Setting, _veiled: list[Side]) -> str:
    fight = renderer.fight(bout)
    assert fight
    opening = renderer.audience.sees_opening(fight.opening, fight.events)
    return transcript.write(headers(league, renderer.audience.sees_note(bout.entry), opening), fight)


def _neighbour(line: BoutLine) -> Neighbour:
    return Neighbour(line["bout"], line["red"], line["blue"])


def _veiled(edition: Edition, entry: Entry) -> list[Side]:
    """Return the corners whose sheets are hidden. Pencil fighters are not boxers: they have no sheet to hide."""
    if not (edition.audience.hidden and isinstance(entry.fact, BoutRecorded)):
        return []
    return [side for side, boxer in edition.book.corners(entry.fact).items() if edition.audience.veils(boxer)]
