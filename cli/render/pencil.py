"""Pencil fighters, their odds and their standings."""

from campaign.reports import Report
from cli.render import bouts, ledger
from cli.render.grid import Grid
from cli.render.terminal import CORNER, bar, count, draw, say


def fighters(rows: list[Report]) -> None:
    def favourites(row: Report) -> str:
        return ", ".join(f"{strike} {damage}" for strike, damage in row["favourites"].items()) or "none"

    shown = ((row["name"], row["hp"], favourites(row), f"{row['special']} {row['special_damage']}") for row in rows)
    draw(Grid(("Fighter", ">HP", "Favourites", "Special"), shown))


def standings(rows: list[Report]) -> None:
    draw(Grid(("Fighter", ">Won", ">Lost"), ((row["name"], row["wins"], row["losses"]) for row in rows)))


def added(report: Report) -> None:
    ledger.headline(report)
    rows = ((name, f"{chance:.1%}", bar(chance, 1, 30, "cyan")) for name, chance in report["odds"].items())
    draw(Grid(("Against", ">Wins", "="), rows))


def odds(report: Report) -> None:
    rows = (
        ((name, CORNER[side]), f"{report[side]:.6f}", bar(report[side], 1, 30, side))
        for side, name in report["names"].items()
    )
    draw(Grid(("Fighter", ">Chance", "="), rows))


def gauntlet(report: Report) -> None:
    ledger.headline(report)
    bouts.listed(report["bouts"])
    ending = "runs the whole gauntlet" if report["completed"] else f"falls after {count(report['beaten'], 'win')}"
    say((f"{report['hero']} {ending}.", "bold"))
