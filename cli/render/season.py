"""A proposed card, and a season's news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import cards, writes
from cli.render.grid import Grid
from cli.render.terminal import CORNER, draw, heading, say, stars, styled

if TYPE_CHECKING:
    from campaign.reports.digest import Digest
    from campaign.reports.matchmaking import PairingReport
    from campaign.reports.season import AdvanceReport, SeasonReport

MOST_NEWS = 15


def card(pairings: list[PairingReport]) -> None:
    rows = [(pairing["division"], _bout(pairing), pairing["reason"]) for pairing in pairings]
    nothing = "No pairing to propose: it takes two boxers of one division who are free, and have not just met."
    draw(Grid(("Division", "Bout", "Why"), rows) if rows else nothing)


def _bout(pairing: PairingReport) -> Text:
    return styled((pairing["red"], CORNER["red"]), " v ", (pairing["blue"], CORNER["blue"]), stars(pairing["titles"]))


def digest(report: Digest) -> None:
    for line in report["text"].splitlines():
        say(line, whole=True)


def news(report: SeasonReport) -> None:
    writes.headline(report)
    _story(report)
    fought = f"Bouts {report['first_bout']} to {report['last_bout']}" if report["bouts"] else "No bouts"
    say(f"{fought}, {report['from']} to {report['to']}, now today.")
    _of_the_table(report)
    for label, names in (
        ("Turned pro", report["turned_pro"]),
        ("New", report["debuts"]),
    ):
        if names:
            more = f", and {len(names) - writes.MOST_NAMED:,} more" if len(names) > writes.MOST_NAMED else ""
            say((f"{label}: ", "dim"), ", ".join(names[: writes.MOST_NAMED]), more)
    say((f"`ringbook rankings --since {report['date']}` shows who moved.", "dim"))
    _on_the_way(report)


def advanced(report: AdvanceReport) -> None:
    if report["seed"] is None:
        writes.headline(report)
        _story(report)
        writes.impact(report)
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


def _story(report: SeasonReport) -> None:
    """Print the digest's sections, if there is any news."""
    for section in report["digest"].split("\n\n")[1:]:
        name, *lines = section.splitlines()
        draw("", heading(name), Grid(("=", ""), (line.split(" ", 1) for line in lines), header=False))
    if "\n" in report["digest"]:
        say(("\n`ringbook digest` gives that story as text for the chat.", "dim"))


def _of_the_table(report: SeasonReport) -> None:
    """Print what has changed for the players' boxers and their rivals, and whatever the GM may have to act on."""
    subjects = [*report["leads"], *writes.subjects_of(report["impact"], *writes.NEVER_FOLDED)]
    writes.digest(report["impact"], dict.fromkeys(subjects))
