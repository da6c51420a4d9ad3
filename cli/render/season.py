"""A proposed card, and a season's news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import bouts, writes
from cli.render.grid import Grid
from cli.render.terminal import CORNER, draw, heading, say, stars, styled

if TYPE_CHECKING:
    from campaign.reports.bout_lines import BoutLine
    from campaign.reports.matchmaking import PairingReport
    from campaign.reports.season import SeasonReport

NEWSWORTHY = ("spoiled", "belt", "rank", "specialty", "score")  # kinds of change, the biggest news first
MOST_NEWS = 15


def card(pairings: list[PairingReport]) -> None:
    rows = [(pairing["division"], _bout(pairing), pairing["reason"]) for pairing in pairings]
    nothing = "No pairing to propose: it takes two boxers of one division who are free, and have not just met."
    draw(Grid(("Division", "Bout", "Why"), rows) if rows else nothing)


def _bout(pairing: PairingReport) -> Text:
    return styled((pairing["red"], CORNER["red"]), " v ", (pairing["blue"], CORNER["blue"]), stars(pairing["titles"]))


def news(report: SeasonReport) -> None:
    writes.headline(report)
    fought = f"Bouts {report['first_bout']} to {report['last_bout']}" if report["bouts"] else "No bouts"
    say(f"{fought}, {report['from']} to {report['to']}, now today.")
    for label, names in (("Retired", report["retired"]), ("New", report["debuts"])):
        if names:
            more = f", and {len(names) - MOST_NEWS:,} more" if len(names) > MOST_NEWS else ""
            say((f"{label}: ", "dim"), ", ".join(names[:MOST_NEWS]), more)
    if report["title_fights"]:
        _title_fights(report["title_fights"])
    items = [change for kind in NEWSWORTHY for change in report["impact"] if change["kind"] == kind]
    subjects = list(dict.fromkeys(change["subject"] for change in items))
    told, untold = subjects[:MOST_NEWS], subjects[MOST_NEWS:]
    if told:
        draw("", heading("News"))
        writes.changes(change for change in items if change["subject"] in told)
    more = f"{len(untold):,} more boxers made news. " if untold else ""
    say((f"{more}`ringbook rankings --since {report['date']}` shows who moved.", "dim"))


def _title_fights(fights: list[BoutLine]) -> None:
    title = "Title fights"
    if len(fights) > MOST_NEWS:
        title += f" (the last {MOST_NEWS} of {len(fights):,})"
    draw("", heading(title))
    bouts.listed(fights[-MOST_NEWS:])
