"""The league as a static website."""

from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit

from campaign.progress import Progress
from campaign.reports.audience import HIDEABLE, PUBLIC, Audience, Hidden
from campaign.view import View
from cli.site.edition import Edition
from cli.site.folder import FolderReport, remembered, synchronise
from cli.site.pages import Site
from events.refusal import Refusal
from projections.names import pick, word

NOTHING = "nothing"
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
    hidden = _hidden(settings.get("hide", ""), hide)
    address = _address(settings.get("url", "") if url is None else url)
    before = before.valid_for(view.log)
    site = Site(Edition(view, Audience(view.book, PUBLIC, hidden), address, before.recall()))
    report = synchronise(folder, before, site, {"hide": ",".join(hidden), "url": address}, progress)
    report["warnings"] += warnings
    return {**report, "index": str(folder / "index.html"), "hidden": hidden, "url": address or None}


def _hidden(before: str, asked: Sequence[str]) -> list[Hidden]:
    words = [each for words in asked for each in words.split(",")]
    if NOTHING not in map(word, words):
        words += filter(None, before.split(","))
    chosen = (pick("thing to hide", each, {**HIDEABLE, NOTHING: None}) for each in words)
    return sorted({each for each in chosen if each})


def _address(url: str) -> str:
    """As the start of every page's address."""
    if not (url := url.strip()):
        return ""
    try:
        parts = urlsplit(url)
        is_sound = (
            parts.scheme in ("http", "https") and parts.hostname and url.isprintable() and " " not in parts.netloc
        )
    except ValueError:
        is_sound = False
    if not is_sound or parts.query or parts.fragment:
        raise Refusal(f'"{url}" is not the address of a folder on the web.', "Write it as https://example.org/league.")
    path = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%~:@+")
    return f"{parts.scheme}://{parts.netloc}{path}/"
