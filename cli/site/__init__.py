"""The league as a static website."""

from collections.abc import Callable, Sequence
from pathlib import Path

from campaign.progress import Progress
from campaign.reports.audience import PUBLIC, Audience, Hidden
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
        site = Site(Edition(view, Audience(view.book, PUBLIC, hidden), address, before.recall()))
        report = synchronise(folder, before, site, {"hide": ",".join(hidden), "url": address}, progress)
    report["warnings"] += warnings
    return {**report, "index": str(folder / "index.html"), "hidden": hidden, "url": address or None}
