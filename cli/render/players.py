"""A boxer's plan, the requests that wait, and a recap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from cli.render import writes
from cli.render.terminal import say, styled

if TYPE_CHECKING:
    from campaign.reports.climb import BoxersPlan, ComingChange
    from campaign.reports.recap import RecapReport
    from campaign.reports.requests import WaitingRequest


def plan(report: BoxersPlan) -> None:
    say((report["name"], "bold"), f": {report['plan']['about']}" if report["plan"] else " has no plan.")
    if report["in_style"]:
        say(f"They fight in their style, {report['in_style']}")
    for change in report["coming"]:
        say(coming(change))


def coming(change: ComingChange) -> Text:
    return styled((f"From {change['date']}: {change['of']} {change['to'] or 'none'}", "dim"))


def requests(waiting: list[WaitingRequest]) -> None:
    if not waiting:
        say("No request is waiting.")
    for each in waiting:
        say((f"{each['request']}  {each['player']}: ", "bold"), each["summary"])
        writes.changes(each["impact"])
        if each["accepted_by"] and not each["waits_for"]:
            say((f"  {each['accepted_by']} has accepted.", "green"))
        for warning in each["warnings"]:
            say((f"  {warning}", "yellow"))
        if each["trouble"]:
            say((f"  ! {each['trouble']}", "red"))


def recap(report: RecapReport) -> None:
    say(report["text"], whole=True)
