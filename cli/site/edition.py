"""One edition of the site: the league at one moment, for one audience."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from functools import lru_cache

from campaign.known import DayView
from campaign.plumbing.lazy import lazy
from campaign.reports.bout_lines import BoutLine
from campaign.reports.news import NewsItem
from campaign.reports.redaction import Audience, Viewer, view_for
from campaign.story.hiding import Hidden
from campaign.view import View
from cli.site.finished_bout import Bout
from cli.site.index import Index
from events.entry import Entry
from events.facts import BoutFact

DAYS_KEPT = 2  # other days that a server remembers, each with a Book of its own


@lru_cache(maxsize=1)
def _indexes(view: View) -> dict[View, Index]:
    """Return a view's indexes, which a server's editions share. Players need their own only while a story waits."""
    return {}


_view_for = lru_cache(maxsize=1)(lambda view: view_for(Viewer(), view))


@lru_cache(maxsize=DAYS_KEPT)
def _on_day(view: View, day: date) -> tuple[View, Index]:
    """Return the league on another day, and its index. Every viewer shares them."""
    then = DayView(view, _view_for(view), day)
    return then, Index(then)


class Edition:
    def __init__(
        self,
        view: View,
        viewer: Viewer,
        hidden: Collection[Hidden] = (),
        url: str = "",
        feeds: str = "",
        day: date | None = None,
    ) -> None:
        """Set up an edition.

        `url` goes before a page's address, if it is known, and `feeds` before a feed's, if that is elsewhere.
        With a `day`, it is of the league on that day. Only the GM's may be later than today.
        """
        assert viewer.gm or not day or day <= view.today
        if day:
            self.view, self.index = _on_day(view, day)
        else:
            self.view = view if viewer.gm else _view_for(view)
            self.index = _indexes(view).setdefault(self.view, Index(self.view))
        self.book = self.view.book
        self.audience, self.url, self.feeds = Audience(self.view, viewer, hidden), url, feeds
        self._bouts: dict[int, Bout] = {}

    def bout(self, entry: Entry) -> Bout:
        if entry.number not in self._bouts:
            assert isinstance(entry.fact, BoutFact)
            standing = self.index.standing(entry)
            standing = standing._replace(line=self.audience.sees(standing.line, BoutLine))
            aliases = self.audience.aliases((entry.fact.red, entry.fact.blue)) or {}
            masked = [alias for names in aliases.values() for alias in names.values()]
            self._bouts[entry.number] = Bout(entry, self.index.last_entries[entry.bout or 0], masked, standing)
        return self._bouts[entry.number]

    @lazy
    def news(self) -> list[NewsItem]:
        return self.audience.sees(self.index.news, list[NewsItem])

    @lazy
    def news_of(self) -> dict[str, list[NewsItem]]:
        """The news of each boxer, by name."""
        found = defaultdict(list)
        for item in self.news:
            for name in item["boxers"]:
                found[name].append(item)
        return found
