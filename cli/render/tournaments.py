"""Tournaments: the list, a round-robin's table, and a knockout's bracket."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from cli.render import writes
from cli.render.grid import Grid
from cli.render.terminal import GOLD, draw, plain_console, say, styled

if TYPE_CHECKING:
    from campaign.reports.season import TournamentWriteReport
    from campaign.reports.tournaments import MatchReport, StandingReport, TournamentReport

ROUTINE = ("added", "record", "knockouts", "points", "rating", "ranking")  # changes that would bury the bracket
BYE = "bye"


def listed(tournaments: list[TournamentReport]) -> None:
    rows = [
        (each["name"], each["kind"], len(each["entrants"]), each["winner"] or ("under way", "dim"))
        for each in tournaments
    ]
    draw(Grid(("Tournament", "Kind", ">Entrants", "Winner"), rows) if rows else "No tournaments yet.")


def after_write(report: TournamentWriteReport) -> None:
    notable = report.copy()
    notable["impact"] = [change for change in report["impact"] if change["kind"] not in ROUTINE]
    writes.written(notable)
    say()
    shown(report["tournament"])


def shown(report: TournamentReport) -> None:
    about = f" · {report['kind']}"
    if report["major"]:
        about += " · major"
    if report["title"]:
        about += f" · the final is for {report['title']}"
    say((report["name"], "bold"), (about, "dim"))
    if "table" in report:
        draw(_table(report["table"]))
        say((f"Ordered by {report['tie_breaks']}.", "dim"))
    else:
        draw(*_bracket(report))
    if report["withdrawn"]:
        say(f"Withdrawn: {', '.join(report['withdrawn'])}")
    for matches in report["rounds"]:
        for match in matches:
            if match["state"] == "due":
                say(("Due: ", "cyan"), f"{match['red']} v {match['blue']}")
            elif match["overturned"]:
                counts = f"{match['winner']}'s win" if match["winner"] else "a draw"
                say(("Overturned: ", "yellow"), f"bout {match['bout']}, which counts here as {counts}.")
    if report["winner"]:
        say((f"Winner: {report['winner']}", GOLD))


def _table(standings: list[StandingReport]) -> Grid:
    rows = [
        (place, row["boxer"], row["points"], row["wins"], row["draws"], row["losses"], row["knockouts"])
        for place, row in enumerate(standings, 1)
    ]
    return Grid((">#", "Boxer", ">Points", ">W", ">D", ">L", ">KO"), rows)


def _bracket(report: TournamentReport) -> list[Text]:
    """Return a bracket's lines. The entrants are the first column, and each round's winners another.

    1 Ada ┐
          ├ Ada b7
    2 Bo ─┘
    """
    columns = [_entrants(report)]
    for matches in report["rounds"]:
        columns.append([_winner(match) for match in matches])
    room = max(6, plain_console().width // len(columns) - 3)
    lines = [Text() for _ in range(2 * len(columns[0]) - 1)]
    for depth, names in enumerate(columns):
        _add_column(lines, names, depth, width=min(room, max(4, *map(cell_len, names))))
    return lines


def _entrants(report: TournamentReport) -> list[str]:
    seeds = {name: seed for seed, name in enumerate(report["entrants"], 1)}
    corners = [name for match in report["rounds"][0] for name in (match["red"], match["blue"])]
    return [f"{seeds[name]} {name}" if name else BYE for name in corners]


def _winner(match: MatchReport) -> str:
    if not match["winner"]:
        return ""
    if match["state"] == "bye":
        return match["winner"]
    if match["state"] == "walkover":
        return f"{match['winner']} w/o"
    return f"{match['winner']} b{match['bout']}{'*' if match['overturned'] else ''}"


def _add_column(lines: list[Text], names: list[str], depth: int, width: int) -> None:
    """Add one round to a bracket's lines.

    A name stands on the row midway between the two that it came from, so each column spreads twice as wide.
    """
    indent = " " if depth else ""
    step = 2**depth
    rows = range(step - 1, len(lines), 2 * step)
    if len(names) == 1:
        lines[rows[0]].append_text(styled(indent, _clipped(names[0], GOLD, width)))
        return
    for row, line in enumerate(lines):
        if row in rows:
            at = rows.index(row)
            name = _clipped(names[at], "dim" if names[at] == BYE else "", width)
            rule = " " + "─" * (width - name.cell_len) + ("┘" if at % 2 else "┐")
            line.append_text(styled(indent, name, (rule, "dim")))
        else:
            line.append(indent + " " * (width + 1) + _joint(row, step), "dim")


def _clipped(name: str, style: str, width: int) -> Text:
    text = styled((name, style))
    text.truncate(width, overflow="ellipsis")
    return text


def _joint(row: int, step: int) -> str:
    """Return what joins two names who meet.

    A pairing takes four steps of rows, and its names stand at one and at three.
    """
    within_pairing = (row + 1) % (4 * step)
    if within_pairing == 2 * step:
        return "├"
    if step <= within_pairing <= 3 * step:
        return "│"
    return " "
