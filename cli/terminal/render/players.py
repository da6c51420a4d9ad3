"""A boxer's plan, the requests that wait, and a recap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cli.terminal.render import writes
from cli.terminal.render.terminal import say

if TYPE_CHECKING:
    from campaign.reports.climb import BoxersPlan
    from campaign.reports.recap import RecapReport
    from campaign.reports.requests import WaitingRequest


def plan(report: BoxersPlan) -> None:
    say((report["name"], "bold"), f": {report['plan']['about']}" if report["plan"] else " has no plan.")


def requests(waiting: list[WaitingRequest]) -> None:
    if not waiting:
        say("No request is waiting.")
    for each in waiting:
        say((f"{each['request']}  {each['player']}: ", "bold"), each["summary"])
        writes.changes(each["impact"])
        for warning in each["warnings"]:
            say((f"  {warning}", "yellow"))
        if each["trouble"]:
            say((f"  ! {each['trouble']}", "red"))


def recap(report: RecapReport) -> None:
    say(report["text"], whole=True)
