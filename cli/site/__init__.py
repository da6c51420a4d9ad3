"""The league as a static website."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from campaign.known import waiting_in
from campaign.league import League
from campaign.plumbing.progress import Progress
from campaign.reports.audience import PUBLIC
from campaign.story import hiding
from campaign.story.hiding import Hidden
from campaign.view import View
from campaign.writing.placement import Stamp
from cli.site.edition import Edition
from cli.site.publishing.folder import FolderReport, check_room, remembered, synchronise
from cli.site.settings import public_address
from cli.site.sitemap import Site
from events.refusal import ReadOnly, Refusal


class SiteReport(FolderReport):
    """A site that has been published."""

    index: str  # the path of its home page
    hidden: list[Hidden]
    url: str | None
    waiting: int  # entries that are left out until their day


def publish(
    view: View, folder: Path, hide: Sequence[str], url: str | None, progress: Progress, by: str | None = None
) -> SiteReport:
    """Write the site. The league keeps what is hidden; the folder keeps that too, and the address."""
    if view.log.path.resolve().is_relative_to(folder.resolve()):
        cause = f"{folder} holds the league itself, which would be uploaded with the site."
        raise Refusal(cause, "Publish to a folder of its own, such as site.")
    before = remembered(folder)
    if before.files and not before.settings and not hide:
        cause = f"Release 1.0 wrote {folder}, and did not record what it hid."
        raise Refusal(cause, "Say what to --hide, or --hide nothing.")
    address = public_address(before.settings.get("url", "") if url is None else url)
    of_folder = [thing for thing in before.settings.get("hide", "").split(",") if thing]
    now = (View(view.log) if view.as_known else view).book
    hidden = hiding.hidden_after(hide, [*of_folder, *hiding.hidden_in(now)])
    if hiding.is_news(now, asked := hidden if now.hidden is None else hide):
        check_room(folder, before, Site(Edition(view, PUBLIC, hidden, address)))
        with suppress(ReadOnly), League.open(view.log.path) as league, league.write(Stamp(by=by)) as draft:
            hiding.hide(draft, asked)
        view = view if view.as_known else View(view.log, view.as_of)
    site, settings = Site(Edition(view, PUBLIC, hidden, address)), {"hide": ",".join(hidden), "url": address}
    report = synchronise(folder, before.valid_for(view.log), site, settings, progress)
    index, waiting = str(folder / "index.html"), len(waiting_in(view))
    return {**report, "index": index, "hidden": list(hidden), "url": address or None, "waiting": waiting}
