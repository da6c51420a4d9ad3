"""The state of the campaign, on one screen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import cards
from cli.render.grid import GAP, NARROWEST, Grid
from cli.render.terminal import GOLD, count, draw, plain_console, record, say, stars, styled
from events import shell

if TYPE_CHECKING:
    from campaign.reports.cards import CardReport
    from campaign.reports.next_steps import DefenseDue, NextStep
    from campaign.reports.status import PlayersBoxer, StatusReport

MOST_CARDS = 3
MOST_NAMED = 4
MOST_STEPS = 5
SCREEN = 23  # lines, with one left for the prompt

Row = tuple[str, Text]  # a label, and what stands beside it


def status(report: StatusReport) -> None:
    say((report["league"], "bold"), f" · {report['today']:%A}, {report['today']}")
    tables = [_rows(_plans(report)), _rows(_loose_ends(report))]
    _fit(tables, SCREEN - 2)  # less the heading, and the gap between them
    plans, loose_ends = (
        Grid(("=", ""), [((label, "dim"), line) for label, line in rows], header=False) for rows in tables
    )
    draw(plans, *(("", loose_ends) if loose_ends.rows else ()))


def _rows(sections: Iterable[tuple[str, Sequence[Text]]]) -> list[Row]:
    return [("" if at else label, line) for label, lines in sections for at, line in enumerate(lines)]


def _fit(tables: list[list[Row]], height: int) -> None:
    """Fit the lines to one screen.

    Long lines wrap while the screen has room, the last ones first, and are cut short after that.
    """
    console, spare = plain_console(), max(0, height - sum(map(len, tables)))
    for rows in filter(None, reversed(tables)):
        width = max(NARROWEST, console.width - GAP - max(len(label) for label, _ in rows))
        for _, line in reversed(rows):
            if (more := len(line.wrap(console, width)) - 1) <= spare:
                spare -= more
            else:
                line.truncate(width, overflow="ellipsis")


def _plans(report: StatusReport) -> Iterator[tuple[str, Sequence[Text]]]:
    today = report["today"]
    coming = [line for card in report["cards"][:MOST_CARDS] for line in _card(card, today)]
    if later := report["cards"][MOST_CARDS:]:
        spoiled = sum(bool(bout["trouble"]) for card in later for bout in card["bouts"])
        trouble = f", with {count(spoiled, 'bout')} that cannot go ahead" if spoiled else ""
        coming.append(styled((f"and {len(later)} more", "dim"), (trouble, "red"), (": `ringbook card list`", "dim")))
    yield "Cards", coming or [styled(("None is planned. `ringbook card create` announces one.", "dim"))]
    for label, is_spoiled, style in (("Requests", False, "yellow"), ("Cannot be approved", True, "red")):
        requests = (each for each in report["requests"] if bool(each["trouble"]) == is_spoiled)
        yield label, _some([f"{each['request']}, {each['player']}: {each['summary']}" for each in requests], style)
    yield "Agenda", _some([f"{item['date']}, {item['summary']}" for item in report["agenda"]])
    yield "Players", [_player(boxer, today) for boxer in report["players"]]
    steps = [step for step in report["next_steps"] if step["kind"] != "specialty"]  # those have a line of their own
    rest = [styled((f"and {len(steps) - MOST_STEPS} more", "dim"))] if len(steps) > MOST_STEPS else []
    yield "Next", [*map(_step, sorted(steps, key=lambda step: not step["words"])[:MOST_STEPS]), *rest]


def _step(step: NextStep) -> Text:
    """Return a step, and where to take it. A booking's own command is too long for the line."""
    words = step["words"] if step["kind"] in ("turn-pro", "vacate") else None
    words = words or [*(["regimen", "set"] if step["kind"] == "regimen" else ["offers"]), step["boxer"]]
    return styled(step["text"], (f" `ringbook {shell.join(words)}`", "dim"))


def _loose_ends(report: StatusReport) -> Iterator[tuple[str, Sequence[Text]]]:
    out = [f"{each['name']} ({each['label']}, until {each['until'] or 'ended'})" for each in report["out"]]
    yield "Out", _some(out)
    yield "Specialties owed", _some([f"{each['name']} ({each['specialties']})" for each in report["specialties_owed"]])
    yield "Nothing to train", _some(report["nothing_to_train"], "yellow")
    yield "Unfinished", _some([f"bout {b['bout']}, {b['red']} v {b['blue']}" for b in report["unfinished"]], "yellow")
    due = [f"{each['red']} v {each['blue']} ({cup['name']})" for cup in report["tournaments"] for each in cup["due"]]
    yield "Pairings due", _some(due)
    yield "Defenses due", _some([_defense(each) for each in report["defenses_due"]], GOLD)
    yield "Vacant belts", _some(report["vacant"], GOLD)
    idle = [f"{each['name']} ({each['title']}, since {each['since']})" for each in report["idle_champions"]]
    yield "Idle champions", _some(idle)


def _defense(due: DefenseDue) -> str:
    return f"{due['holder']} v {due['challenger'] or 'nobody yet'} ({due['title']}, by {due['by']})"


def _some(items: list[str], style: str = "") -> list[Text]:
    """Return one line that lists some things, or none if there are none."""
    more = f"; and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return [styled(("; ".join(items[:MOST_NAMED]), style), (more, "dim"))] if items else []


def _when(night: date, today: date) -> tuple[str, str]:
    days = (night - today).days
    if days > 0:
        return f"in {count(days, 'day')}", ""
    return ("tonight", "bold green") if days == 0 else (f"{count(-days, 'day')} overdue", "bold red")


def _card(card: CardReport, today: date) -> Iterator[Text]:
    """Return a card's lines: its main event, which is the first booked, and the first reason why a bout cannot go
    ahead.
    """
    about = f" · {count(card['to_come'], 'bout')} to come"
    yield styled(
        (card["name"], "bold"),
        " · " if str(card["date"]) in card["name"] else f" · {card['date']}, ",
        _when(card["date"], today),
        about,
    )
    if main_event := next((bout for bout in card["bouts"] if not bout["bout"]), None):
        yield styled("  ", cards.matchup(main_event))
    if troubles := [bout["trouble"] for bout in card["bouts"] if bout["trouble"]]:
        yield styled(" ", cards.trouble(f"1 of {len(troubles)}: {troubles[0]}" if troubles[1:] else troubles[0]))


def _player(boxer: PlayersBoxer, today: date) -> Text:
    place = f" #{boxer['place']}" if boxer["place"] else ""
    line = styled((boxer["name"], "bold"), f" ({boxer['player']}) {record(boxer['record'])}{place}")
    line += styled(stars(boxer["titles"]))
    for condition in boxer["conditions"]:
        line += styled(" · ", (condition["label"], "red" if condition["out"] else "yellow"))
    if bout := boxer["next"]:
        line += styled(f" · v {bout['blue' if bout['red'] == boxer['name'] else 'red']}, ", _when(bout["date"], today))
    return line
