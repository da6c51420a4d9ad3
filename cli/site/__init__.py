"""The league as a static website."""

from collections.abc import Callable, Sequence
from pathlib import Path

from campaign.progress import Progress
from campaign.reports.audience import PUBLIC, Hidden
from campaign.reports.unknown import not_yet_due
from campaign.view import View
from cli.site.edition import Edition
from cli.site.folder import FolderReport, collecting_by_hand, remembered, synchronise
from cli.site.pages import Site
from cli.site.settings import hidden_things, public_address

FORGETFUL = "Release 1.0 wrote this folder, and did not record what it hid. Without --hide, nothing is hidden."


class SiteReport(FolderReport):
    """A site that has been published."""

    index: str  # the path of its home page
    hidden: list[Hidden]
    url: str | None
    waiting: int  # entries of the story that are left out until their day


def publish(
    view: View, folder: Path, hide: Sequence[str], url: str | None, progress: Progress, confirm: Callable[[str], None]
) -> SiteReport:
    """What is hidden, and the address, hold from one time to the next. `confirm` may refuse to go on without them."""
    before, warnings = remembered(folder), []
    settings = before.settings
    if before.files and not settings and not hide:
        confirm(FORGETFUL)
        warnings.append(FORGETFUL)
    hidden = hidden_things(hide, settings.get("hide", ""))
    address = public_address(settings.get("url", "") if url is None else url)
    before = before.valid_for(view.log)
    with collecting_by_hand():
        site = Site(Edition(view, PUBLIC, hidden, address))
        report = synchronise(folder, before, site, {"hide": ",".join(hidden), "url": address}, progress)
    report["warnings"] += warnings
    index, waiting = str(folder / "index.html"), len(not_yet_due(view))
    return {**report, "index": index, "hidden": hidden, "url": address or None, "waiting": waiting}
