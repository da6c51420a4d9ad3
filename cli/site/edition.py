"""One edition of the site: the league at one moment, indexed once for all its pages, and what it keeps back."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from campaign.bouts.replay import read_bout
from campaign.games.fight import AnyFight
from campaign.reports import sheets, standings
from campaign.view import View
from events.detail import Commented
from events.entry import Entry
from events.facts import BoutFact
from events.mentions import boxers_of
from projections.book import Boxer, Working
from projections.divisions import LIMITS
from projections.records import Fought, fought, ratings_before

MOVERS_SINCE = timedelta(days=90)  # before the latest bout

Secret = Literal["sheets", "stories", "notes"]


class Edition:
    def __init__(self, view: View, hidden: Collection[Secret]) -> None:
        self.view, self.hidden, self.book = view, hidden, view.worked_book
        self.finished = [entry for entry in view.entries if isinstance(entry.fact, BoutFact) and entry.fact.result]

        # By boxer, so that a thousand pages do not each search the whole history.
        self.bouts_of: dict[int, list[Entry]] = defaultdict(list)
        for entry in self.finished:
            for boxer in boxers_of(entry.fact):
                self.bouts_of[self.book.boxer(boxer).id].append(entry)
        self.counted: dict[int, list[Fought]] = defaultdict(list)  # the same without sparring
        for bout in fought(self.book, self.finished):
            self.counted[bout.boxer].append(bout)
        self.workings: dict[tuple[int, str], list[Working]] = defaultdict(list)  # and by the number worked on
        self.record_after: dict[tuple[int, int], str] = {}  # by entry and boxer, as `rating_before` is
        for working in self.book.workings or ():
            self.workings[working.boxer, working.of].append(working)
            if working.of == "record":
                self.record_after[working.entry, working.boxer] = working.sum
        self.rating_before = ratings_before(self.book)

        latest = self.finished[-1].date if self.finished else view.today
        self.since = max(latest, date.min + MOVERS_SINCE) - MOVERS_SINCE  # no date is earlier than the first
        self.rankings = {each["division"]: each["boxers"] for each in standings.rankings(view, since=self.since)}
        self.places = {(name, row["id"]): row["place"] for name, ranked in self.rankings.items() for row in ranked}
        self.titles = standings.title_list(self.book)
        self.boxers = sheets.boxer_list(view)
        in_use = {boxer["division"] for boxer in self.boxers} | {title["division"] for title in self.titles}
        self.divisions = [name for name in LIMITS if name in in_use]
        self.fight = lru_cache(maxsize=1)(self._read_fight)  # a bout's page and its transcript are neighbours

    def veils(self, boxer: Boxer) -> bool:
        """Hidden sheets are the GM's own boxers'. A player's is theirs to show."""
        return "sheets" in self.hidden and "player" not in boxer.story

    def as_published(self, entry: Entry) -> Entry:
        return entry._replace(note=None) if "notes" in self.hidden else entry

    def _read_fight(self, entry_number: int) -> AnyFight | None:
        fight = read_bout(self.view, self.view.history.entries[entry_number]).fight()
        if fight and "notes" in self.hidden:
            fight.events = [event for event in fight.events if not isinstance(event, Commented)]
        return fight
