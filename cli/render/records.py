"""The record book, head-to-head records and punch statistics."""

from collections.abc import Mapping
from typing import Any

from campaign.reports.records import HEADINGS, AwardReport, BoxerStats, HeadToHead, MarkReport
from cli.render import bouts
from cli.render.grid import Grid
from cli.render.terminal import Piece, count, draw, draw_sections, say
from projections.awards import FIGHT


def record_book(report: Mapping[str, Any]) -> None:
    if honours := report.get("awards"):
        awards(honours)
        say()
    sections = [
        (heading, Grid((">", "", ""), map(_mark, report[name]), header=False))
        for name, heading in HEADINGS.items()
        if report[name]
    ]
    draw_sections(sections, otherwise="No records yet.")


def awards(honours: list[AwardReport]) -> None:
    for each in honours:
        winner = f"bout {each['bout']}" if each["award"] == FIGHT else each["boxer"]
        say((f"{each['award']}: {winner}", "bold"), f"\n{each['why']}")


def _mark(mark: MarkReport) -> tuple[Piece, ...]:
    about = mark["about"]
    if mark["bout"]:
        about += f", bout {mark['bout']}"
    return f"{mark['value']:>6,}", mark["name"], (about, "dim")


def head_to_head(report: HeadToHead) -> None:
    one, other = report["boxers"]
    if not report["bouts"]:
        say(f"{one} and {other} have never met.")
        return
    undecided = ""
    if report["draws"]:
        undecided += f", {count(report['draws'], 'draw')}"
    if report["no_contests"]:
        undecided += f", {count(report['no_contests'], 'no contest')}"
    say((f"{one} {report['wins'][one]} – {report['wins'][other]} {other}", "bold"), undecided)
    bouts.listed(report["bouts"])


def boxer_stats(report: BoxerStats) -> None:
    say((report["name"], "bold"), f", over {count(report['bouts'], 'rolled bout')} on the record")
    draw(bouts.punch_table({"Own": report["punches"], "Opponents'": report["against"]}))
