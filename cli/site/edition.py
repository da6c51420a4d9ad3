"""One edition of the site: the league at one moment, for one audience."""

from collections import defaultdict
from functools import lru_cache

from campaign.lazy import lazy
from campaign.recall import Recall
from campaign.reports.audience import Audience
from campaign.reports.news import NewsItem
from campaign.view import View
from cli.site.index import Index

# A server makes many editions of one log, and one of its latest view for each audience.
_recall_of = lru_cache(maxsize=1)(lambda log: Recall())
_index_of = lru_cache(maxsize=1)(Index)


class Edition:
    def __init__(
        self, view: View, audience: Audience, url: str = "", recall: Recall | None = None, feeds: str = ""
    ) -> None:
        """`url` goes before a page's address, if it is known, and `feeds` before a feed's, if that is elsewhere."""
        self.view, self.audience, self.url, self.feeds = view, audience, url, feeds
        self.book, self.recall = view.book, recall or _recall_of(view.log)
        self.index = _index_of(view, self.recall)

    @lazy
    def news(self) -> list[NewsItem]:
        return self.audience.sees(self.index.news)

    @lazy
    def news_of(self) -> dict[str, list[NewsItem]]:
        """By a boxer's name."""
        found = defaultdict(list)
        for item in self.news:
            for name in item["boxers"]:
                found[name].append(item)
        return found
