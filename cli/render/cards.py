"""Cards: the list, one night's bill, and what is left once ringbook has fought its part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import bouts, writes
from cli.render.grid import Grid
from cli.render.terminal import CORNER, belts, count, draw, heading, say, styled
from events import shell

if TYPE_CHECKING:
    from campaign.reports.cards import CardBout, CardLine, CardReport, Matchup
    from campaign.reports.season import CardRunReport, LeftBout

STATE = {"planned": "cyan", "begun": "yellow", "fought": "", "cancelled": "dim"}


def listed(cards: list[CardLine]) -> None:
    rows = [
        (
            card["date"],
            card["name"],
            card["venue"],
            card["fought"] + card["to_come"],
            (card["state"], STATE[card["state"]]),
        )
        for card in cards
    ]
    draw(
        Grid(("=Date", "Card", "Venue", ">Bouts", "="), rows)
        if rows
        else "No cards yet. `ringbook card create` plans one."
    )


def shown(card: CardReport) -> None:
    about = " · ".join(filter(None, (str(card["date"]), card["venue"])))
    say((card["name"], "bold"), f"  {about} · ", (card["state"], STATE[card["state"]]))
    if card["because"]:
        say((f"{'Cancelled' if card['state'] == 'cancelled' else 'Moved'}: {card['because']}", "italic"))
    if card["bouts"]:
        draw(Grid((">Bout", "Who", "Terms"), map(_row, card["bouts"])))
    elif card["state"] == "planned":
        say("Nothing is booked yet. `ringbook card book` and `ringbook card fill` add bouts.")


def _row(bout: CardBout) -> tuple[object, ...]:
    terms = str(bout["format"]) + (f", {count(bout['rounds'], 'round')}" if bout["rounds"] else "")
    purses = " and ".join(f"{purse:,} to {side}" for side, purse in bout["purses"].items())
    terms = "; ".join(filter(None, (bout["stage"], terms, bout["division"] and f"at {bout['division']}", purses)))
    if result := bout["result"]:
        return result["bout"], bouts.result_line(result), (terms, "dim")
    return "", styled(matchup(bout), trouble(bout["trouble"])), (terms, "dim")


def matchup(bout: Matchup) -> Text:
    return styled((bout["red"], CORNER["red"]), " v ", (bout["blue"], CORNER["blue"]), belts(bout["titles"]))


def trouble(cause: str | None) -> Text:
    return styled((f" ! {cause}" if cause else "", "red"))


def after_running(report: CardRunReport) -> None:
    if report["fought"]:
        writes.headline(report)
        bouts.listed(report["fought"])
        writes.highlights(report, "belt", "tournament", "rank")
    else:
        say((f"{report['card']} has nothing for ringbook to fight.", "bold"))
    if report["left"]:
        draw("", heading("Left for the table"))
    left(report["left"])


def left(for_the_table: list[LeftBout]) -> None:
    for bout in for_the_table:
        say(matchup(bout), (f"  {bout['why']}", "red" if bout["trouble"] else "dim"))
        if bout["under_way"]:
            say((f"  ringbook bout play --resume {bout['under_way']}", "cyan"), whole=True)
        elif not bout["trouble"]:
            command = shell.join(("bout", "play", bout["red"], bout["blue"], "--card", bout["card"]))
            say((f"  ringbook {command}", "cyan"), whole=True)
