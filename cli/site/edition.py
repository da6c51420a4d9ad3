"""One edition of the site: the league at one moment, indexed once for all its pages."""

from collections import defaultdict
from datetime import date, timedelta
from functools import lru_cache

from campaign.bouts.replay import read_bout
from campaign.games.fight import AnyFight
from campaign.reports import sheets, standings
from campaign.reports.audience import Audience
from campaign.reports.cards import announced
from campaign.reports.news import NewsItem, news
from campaign.view import View
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.mentions import boxers_of
from projections.book import Working
from projections.divisions import LIMITS
from projections.objections.base import Consequence
from projections.records import Fought, fought, ratings_before

MOVERS_SINCE = timedelta(days=90)  # before the latest bout that counts


class Edition:
    def __init__(self, view: View, audience: Audience, url: str = "") -> None:
        """`url` is where the site will be served from, with its last slash; empty if that is not known."""
        self.view, self.audience, self.url, self.book = view, audience, url, view.worked_book
        self.bouts = {entry.bout: entry for entry in view.entries if entry.bout}
        self.finished = [each for each in self.bouts.values() if isinstance(each.fact, BoutFact) and each.fact.result]
        self.boxing = [entry for entry in self.finished if isinstance(entry.fact, BoutRecorded)]
        self.pencil = [entry for entry in self.finished if not isinstance(entry.fact, BoutRecorded)]
        self.cards = announced(view)
        self.news = audience.sees(news(view))
        self._index_by_boxer()

        self.neighbours: dict[int, tuple[Entry | None, Entry | None]] = {}  # by entry, within its own game
        for game in (self.boxing, self.pencil):
            for before, entry, after in zip([None, *game], game, [*game[1:], None], strict=False):
                self.neighbours[entry.number] = before, after

        latest = max((bouts[-1].entry.date for bouts in self.counted.values()), default=view.today)
        self.since = max(latest, date.min + MOVERS_SINCE) - MOVERS_SINCE  # no date is earlier than the first
        self.rankings = {each["division"]: each["boxers"] for each in standings.rankings(view, since=self.since)}
        self.places = {(name, row["id"]): row["place"] for name, ranked in self.rankings.items() for row in ranked}
        self.titles = standings.title_list(self.book)
        self.boxers = sheets.boxer_list(view)
        in_use = {boxer["division"] for boxer in self.boxers} | {title["division"] for title in self.titles}
        self.divisions = [name for name in LIMITS if name in in_use]
        self.fight = lru_cache(maxsize=1)(self._read_fight)  # a bout's page and its transcript are neighbours

    def _index_by_boxer(self) -> None:
        """So that a thousand pages do not each search the whole history."""
        self.bouts_of: dict[int, list[Entry]] = defaultdict(list)
        for entry in self.boxing:
            for boxer in boxers_of(entry.fact):
                self.bouts_of[self.book.boxer(boxer).id].append(entry)
        self.counted: dict[int, list[Fought]] = defaultdict(list)  # the same without sparring
        for bout in fought(self.book, self.boxing):
            self.counted[bout.boxer].append(bout)
        self.workings: dict[tuple[int, str], list[Working]] = defaultdict(list)  # and by the number worked on
        self.record_after: dict[tuple[int, int], str] = {}  # by entry and boxer, as `rating_before` is
        for working in self.book.workings or ():
            self.workings[working.boxer, working.of].append(working)
            if working.of == "record":
                self.record_after[working.entry, working.boxer] = working.sum
        self.rating_before = ratings_before(self.book)
        self.news_of: dict[str, list[NewsItem]] = defaultdict(list)  # by name
        for item in self.news:
            for name in item["boxers"]:
                self.news_of[name].append(item)

    def not_at_stake(self) -> set[tuple[int | None, str]]:
        """Each bout and title where a correction has left the belt out of it."""
        return {
            (self.view.history.entries[number].bout, objection.name)
            for number, objections in self.book.notes.items()
            for objection in objections
            if objection.CONSEQUENCE is Consequence.BELT_STAYS
        }

    def _read_fight(self, entry_number: int) -> AnyFight | None:
        fight = read_bout(self.view, self.view.history.entries[entry_number]).fight()
        if fight:
            fight.events = self.audience.sees_detail(fight.events)
        return fight
