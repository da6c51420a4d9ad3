"""What goes on the ledger's page: every correction, and the head hash by which anyone can check the log."""

from typing import TypedDict

from campaign.reports.corrections import corrections
from campaign.reports.ledger import Correction
from cli.site.edition import Edition


class LedgerPage(TypedDict):
    """The corrections, newest first, and the end of the chain."""

    corrections: list[Correction]
    entries: int
    head: str | None
    no_notes: bool


def ledger_page(edition: Edition) -> LedgerPage:
    view = edition.view
    last = view.log.header(view.upto)
    return {
        "corrections": corrections(view, edition.audience),
        "entries": view.upto,
        "head": last[1] if last else None,
        "no_notes": "notes" in edition.audience.hidden,
    }
