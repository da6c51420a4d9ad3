"""A proposed card, and a season's news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import bouts, cards, writes
from cli.render.grid import Grid
from cli.render.terminal import CORNER, count, draw, heading, say, stars, styled

if TYPE_CHECKING:
    from campaign.reports.bout_lines import BoutLine
    from campaign.reports.matchmaking import PairingReport
    from campaign.reports.season import AdvanceReport, SeasonReport

NEWSWORTHY = ("rank", "specialty", "score")  # kinds of change, the biggest news first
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
    if report["title_fights"]:
        _title_fights(report["title_fights"])
    untold = _of_boxers(report)
    for label, names in (
        ("Retired", report["retired"]),
        ("Turned pro", report["turned_pro"]),
        ("New", report["debuts"]),
    ):
        if names:
            more = f", and {len(names) - writes.MOST_NAMED:,} more" if len(names) > writes.MOST_NAMED else ""
            say((f"{label}: ", "dim"), ", ".join(names[: writes.MOST_NAMED]), more)
    more = f"{count(untold, 'more boxer')} made news. " if untold else ""
    say((f"{more}`ringbook rankings --since {report['date']}` shows who moved.", "dim"))
    _on_the_way(report)


def advanced(report: AdvanceReport) -> None:
    if report["seed"] is None:
        writes.written(report)
        _on_the_way(report)
    else:
        news(report)
    if report["stopped_at"]:
        draw("", heading(f"Stopped on {report['to']}: {report['stopped_at']} has bouts left for the table"))
        cards.left(report["left"])


def _on_the_way(report: SeasonReport) -> None:
    if report["sessions"]:
        say(("Trained: ", "dim"), ", ".join(f"{name} ×{times}" for name, times in report["sessions"].items()))
    for item in report["reached"][:MOST_NEWS]:
        say(("Reached: ", "bold yellow"), f"{item['date']}, {item['summary']}")
    if rest := report["reached"][MOST_NEWS:]:
        say((f"And {len(rest):,} more of the agenda.", "dim"))


def _of_boxers(report: SeasonReport) -> int:
    """Return the news of boxers: all that leads, and then more while there is room.

    Returns how many boxers are left out.
    """
    every, leading = report["impact"], writes.leading(report)
    others = [subject for kind in NEWSWORTHY for subject in writes.subjects_of(every, kind)]
    subjects = list(dict.fromkeys([*leading, *others]))
    told = subjects[: max(MOST_NEWS, len(leading))]
    if told:
        draw("", heading("News"))
        in_full = (*writes.WEIGHTIEST, *NEWSWORTHY)
        news = (each for each in every if each["kind"] in (in_full if each["subject"] in leading else NEWSWORTHY))
        writes.digest(news, told)
    return len(subjects) - len(told)


def _title_fights(fights: list[BoutLine]) -> None:
    title = "Title fights"
    if len(fights) > MOST_NEWS:
        title += f" (the last {MOST_NEWS} of {len(fights):,})"
    draw("", heading(title))
    bouts.listed(fights[-MOST_NEWS:])
