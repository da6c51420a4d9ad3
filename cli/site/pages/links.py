"""What a page needs to know to link to others."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from campaign.reports.bout_lines import BoutLine
from campaign.reports.cards import Matchup
from campaign.reports.news import NewsItem


class Links(NamedTuple):
    ids: dict[str, dict[str, int]]  # by name, and then by kind, since a card may be named as a title is
    bout_pages: Collection[int]
    not_at_stake: list[tuple[int | None, str]]  # each bout and title where a correction has left the belt out of it

    def among(self, names: Iterable[str | None], bouts: Sequence[BoutLine], news: Sequence[NewsItem] = ()) -> "Links":
        """Return the few links that one page can use, so that it does not depend on the others."""
        told: list[int] = []
        if news:
            names = [*names, *(name for item in news for name in (*item["boxers"], item["card"]))]
            told = [item["bout"] for item in news if item["bout"] and item["bout"] in self.bout_pages]
        numbers = {bout["bout"] for bout in bouts} if self.not_at_stake else ()
        return Links(
            {name: self.ids[name] for name in names if name in self.ids},
            told,
            [stake for stake in self.not_at_stake if stake[0] in numbers],
        )

    def joined(self, others: Sequence["Links"]) -> "Links":
        every = [self, *others]
        return Links(
            {name: kinds for links in every for name, kinds in links.ids.items()},
            [bout for links in every for bout in links.bout_pages],
            [stake for links in every for stake in links.not_at_stake],
        )

    def tables(self) -> dict[str, object]:
        """Return the tables of links, by the names that the templates use."""
        ids: dict[str, dict[str, int]] = {f"{kind}_ids": {} for kind in ("boxer", "title", "card", "tournament")}
        for name, kinds in self.ids.items():
            for kind, number in kinds.items():
                ids[f"{kind}_ids"][name] = number
        return {**ids, "bout_pages": self.bout_pages, "not_at_stake": self.not_at_stake}


def names_in(bout: Matchup | BoutLine) -> tuple[str, ...]:
    return bout["red"], bout["blue"], *bout["titles"]
