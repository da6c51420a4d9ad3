"""The league as a static website."""

from collections.abc import Sequence
from pathlib import Path

from campaign.known import waiting_in
from campaign.league import League
from campaign.plumbing.progress import Progress
from campaign.reports.redaction import PUBLIC
from campaign.story import hiding
from campaign.story.hiding import Hidden
from campaign.view import View
from campaign.writing.placement import Stamp
from cli.site.edition import Edition
from cli.site.publishing.folder import FolderReport, check_room, remembered, synchronise
from cli.site.publishing.private_files import check_nothing_private
from cli.site.settings import public_address
from cli.site.sitemap import Site
from events.refusal import ReadOnly, Refusal


class SiteReport(FolderReport):
    """A site that has been published."""

    index: str  # the path of its home page
    hidden: list[Hidden]
    hidden_by_league: list[Hidden]  # from every other folder, and on the server
    url: str | None
    waiting: int  # entries that are left out until their day
    warnings: list[str]


def publish(
    view: View, folder: Path, hide: Sequence[str], url: str | None, progress: Progress, by: str | None = None
) -> SiteReport:
    """Write the site. The league keeps what is hidden; the folder keeps that too, and the address."""
    before = remembered(folder)
    check_nothing_private(folder, view.log.path, before.files)
    if before.files and not before.settings and not hide:
        cause = f"Release 1.0 wrote {folder}, and did not record what it hid."
        raise Refusal(cause, "Say what to --hide, or --hide nothing.")
    address = public_address(before.settings.get("url", "") if url is None else url)
    of_folder = [thing for thing in before.settings.get("hide", "").split(",") if thing]
    now = (View(view.log) if view.as_known else view).book
    hidden = hiding.hidden_after(hide, [*of_folder, *hiding.hidden_in(now)])
    by_league, warnings = hiding.hidden_in(now), []
    if hiding.is_news(now, asked := hidden if now.hidden is None else hide):
        check_room(folder, before, Site(Edition(view, PUBLIC, hidden, address)))
        try:
            by_league = _store(view.log.path, asked, by)
        except ReadOnly:
            warnings.append(f"{view.log.path} is read-only, so it does not store what this folder hides.")
        view = view if view.as_known else View(view.log, view.as_of)
    site, settings = Site(Edition(view, PUBLIC, hidden, address)), {"hide": ",".join(hidden), "url": address}
    report = synchronise(folder, before.valid_for(view.log), site, settings, progress)
    return {
        **report,
        "index": str(folder / "index.html"),
        "hidden": list(hidden),
        "hidden_by_league": list(by_league),
        "url": address or None,
        "waiting": len(waiting_in(view)),
        "warnings": warnings,
    }


def _store(path: Path, asked: Sequence[str], by: str | None) -> tuple[Hidden, ...]:
    """Give the league the words of `--hide`, and return what it then hides."""
    with League.open(path) as league:
        with league.write(Stamp(by=by)) as draft:
            hiding.hide(draft, asked)
        return hiding.hidden_in(league.book())
