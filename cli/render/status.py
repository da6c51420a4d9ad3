"""The state of the campaign, on one screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import cards
from cli.render.grid import Grid
from cli.render.terminal import GOLD, Piece, belts, count, draw, record, say, styled

if TYPE_CHECKING:
    from campaign.reports.cards import CardReport
    from campaign.reports.status import PlayersBoxer, StatusReport

MOST_CARDS = 3
MOST_NAMED = 4


def status(report: StatusReport) -> None:
    say((report["league"], "bold"), f" · {report['today']:%A}, {report['today']}")
    rows = [
        ((label if at == 0 else "", "dim"), line) for label, lines in _sections(report) for at, line in enumerate(lines)
    ]
    draw(Grid(("=", ""), rows, header=False))


def _sections(report: StatusReport) -> Iterator[tuple[str, Sequence[Piece]]]:
    today = report["today"]
    coming: list[Piece] = [line for card in report["cards"][:MOST_CARDS] for line in _card(card, today)]
    if later := report["cards"][MOST_CARDS:]:
        coming.append((f"and {len(later)} more: `ringbook card list`", "dim"))
    yield "Cards", coming or [("None is planned. `ringbook card create` announces one.", "dim")]
    yield "Players", [line for boxer in report["players"] for line in _player(boxer)]
    out = [f"{each['name']} ({each['label']}, until {each['until'] or 'ended'})" for each in report["out"]]
    yield "Out", _some(out)
    yield "Specialties owed", _some([f"{each['name']} ({each['specialties']})" for each in report["specialties_owed"]])
    yield "Unfinished", _some([f"bout {b['bout']}, {b['red']} v {b['blue']}" for b in report["unfinished"]], "yellow")
    yield "Vacant belts", _some(report["vacant"], GOLD)
    idle = [f"{each['name']} ({each['title']}, since {each['since']})" for each in report["idle_champions"]]
    yield "Idle champions", _some(idle)


def _some(items: list[str], style: str = "") -> list[Piece]:
    """One line, or none."""
    more = f"; and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return [styled(("; ".join(items[:MOST_NAMED]), style), (more, "dim"))] if items else []


def _card(card: CardReport, today: date) -> Iterator[Text]:
    """Its main event, which is the first booked, and whatever cannot go ahead."""
    days = (card["date"] - today).days
    when: Piece = f"in {count(days, 'day')}"
    if days <= 0:
        when = ("tonight", "bold green") if days == 0 else (f"{count(-days, 'day')} overdue", "bold red")
    yield styled((card["name"], "bold"), f" · {card['date']}, ", when, f" · {count(card['to_come'], 'bout')} to come")
    to_come = [bout for bout in card["bouts"] if not bout["result"]]
    for at, bout in enumerate(to_come):
        if at == 0 or bout["trouble"]:
            yield styled("  ", cards.matchup(bout), cards.trouble(bout["trouble"]))


def _player(boxer: PlayersBoxer) -> Iterator[Text]:
    standing = f"#{boxer['place']} {boxer['division']}" if boxer["place"] else boxer["career_rank"]
    about = f" ({boxer['player']}) · {record(boxer['record'])} · {standing}"
    yield styled((boxer["name"], "bold"), about, belts(boxer["titles"]))
    notes = [each["about"] for each in boxer["conditions"]]
    if bout := boxer["next"]:
        notes.insert(0, f"meets {bout['blue' if bout['red'] == boxer['name'] else 'red']} on {bout['date']}")
    if notes:
        yield styled("  ", "; ".join(notes))
