"""The league as a static website."""

from collections.abc import Sequence
from pathlib import Path

from campaign.progress import Progress
from campaign.reports import Report
from campaign.view import View
from cli.site.folder import synchronise
from cli.site.pages import Site
from projections.names import pick

SECRETS = {"sheets": "sheets", "stories": "stories", "notes": "notes", "comments": "notes"}


def publish(view: View, folder: Path, hide: Sequence[str], progress: Progress) -> Report:
    hidden = {pick("thing to hide", word, SECRETS) for words in hide for word in words.split(",")}
    return synchronise(folder, dict(Site(view, hidden).pages()), progress) | {"index": str(folder / "index.html")}
