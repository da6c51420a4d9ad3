"""The state of a bout for whoever plays it from afar: what `bout show` gives, and who is waited for."""

from typing import Literal, TypedDict

from campaign.bouts.live.tables import Tables
from campaign.bouts.replay import take_backs
from campaign.games.host import Wanted
from campaign.reports.bouts import BoutReport, bout_report
from campaign.view import View
from events.values import Side

WaitingReport = TypedDict(
    "WaitingReport",
    {
        "for": Side | Literal["gm"],
        "what": Wanted,
        "choices": list[str],
        "owed": list[Side],  # every corner that may speak now
        "declared": str | None,  # the punch that awaits its answer, in the notation
        "due": str | None,  # the kind of roll
    },
)


class LiveReport(BoutReport):
    """A bout as it stands. A sealed choice and the dice of an open line are no part of it."""

    version: str
    waiting: WaitingReport | None  # none once the result is accepted


def live_report(tables: Tables, number: int, view: View) -> LiveReport:
    """Return a bout's state, in a view that `view_for` has given."""
    table, waiting = tables.table(number), None
    if table and (asked := table.state.waiting):
        waiting = WaitingReport(
            {
                "for": asked.who or "gm",
                "what": asked.what,
                "choices": list(asked.choices),
                "owed": table.owed,
                "declared": asked.thrown or None,
                "due": asked.due.why if asked.due else None,
            }
        )
    entry = tables.entry(number, view)
    report = bout_report(view.book, entry, tables.fight(number), take_backs(tables.view, entry))
    if "seed" in report and not report["finished"]:
        report["seed"] = None  # it tells the next roll, so not even the GM's desk has it
    return {**report, "version": tables.version(number), "waiting": waiting}
