"""The league as a static website."""

from collections.abc import Sequence
from pathlib import Path

from campaign.progress import Progress
from campaign.view import View
from cli.site.edition import Edition, Secret
from cli.site.folder import FolderReport, synchronise
from cli.site.pages import Site
from projections.names import pick

SECRETS: dict[str, Secret] = {"sheets": "sheets", "stories": "stories", "notes": "notes", "comments": "notes"}


class SiteReport(FolderReport):
    """A site that has been published."""

    index: str  # the path of its home page


def publish(view: View, folder: Path, hide: Sequence[str], progress: Progress) -> SiteReport:
    hidden = {pick("thing to hide", word, SECRETS) for words in hide for word in words.split(",")}
    pages = dict(Site(Edition(view, hidden)).pages())
    return {**synchronise(folder, pages, progress), "index": str(folder / "index.html")}
