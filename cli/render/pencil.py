"""Pencil fighters, their odds and their standings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cli.render import bouts, writes
from cli.render.grid import Grid
from cli.render.terminal import CORNER, bar, count, draw, say
from events.values import BLUE, RED

if TYPE_CHECKING:
    from campaign.reports.pencil import FighterReport, GauntletReport, NewFighterReport, PencilOdds


def fighters(rows: list[FighterReport]) -> None:
    def favourites(row: FighterReport) -> str:
        return ", ".join(f"{strike} {damage}" for strike, damage in row["favourites"].items()) or "none"

    shown = ((row["name"], row["hp"], favourites(row), f"{row['special']} {row['special_damage']}") for row in rows)
    draw(Grid(("Fighter", ">HP", "Favourites", "Special"), shown))


def standings(rows: list[FighterReport]) -> None:
    draw(Grid(("Fighter", ">Won", ">Lost"), ((row["name"], row["wins"], row["losses"]) for row in rows)))


def added(report: NewFighterReport) -> None:
    writes.headline(report)
    rows = ((name, f"{chance:.1%}", bar(chance, 1, 30, "cyan")) for name, chance in report["odds"].items())
    draw(Grid(("Against", ">Wins", "="), rows))


def odds(report: PencilOdds) -> None:
    rows = [
        ((report["names"][side], CORNER[side]), f"{chance:.6f}", bar(chance, 1, 30, side))
        for side, chance in ((RED, report["red"]), (BLUE, report["blue"]))
    ]
    draw(Grid(("Fighter", ">Chance", "="), rows))


def gauntlet(report: GauntletReport) -> None:
    writes.headline(report)
    bouts.listed(report["bouts"])
    ending = "runs the whole gauntlet" if report["completed"] else f"falls after {count(report['beaten'], 'win')}"
    say((f"{report['hero']} {ending}.", "bold"))
