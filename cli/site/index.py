"""The league at one moment, indexed for the site's pages. Each index is made when a page first asks for it.

Nothing here depends on who is looking, and so nothing here is fit to show until it has been through an Audience.
"""

from collections import defaultdict
from datetime import date, timedelta

from campaign.plumbing.lazy import lazy
from campaign.reports import sheets, standings
from campaign.reports.bout_lines import BoutLine, bout_line
from campaign.reports.cards import announced
from campaign.reports.news import NewsItem, news
from campaign.reports.records import YearBooks
from campaign.view import View
from cli.site.finished_bout import Standing
from cli.site.pages.links import Links, names_in
from cli.site.pages.revisions import Revisions
from events.entry import Entry, is_by_hand
from events.facts import BoutFact, BoutRecorded
from events.values import BLUE, RED, Format, Side
from projections.book import Booked, Boxer, Card, Working
from projections.divisions import LIMITS
from projections.names import key
from projections.objections.base import Consequence
from projections.rankings import heading, places
from projections.records import fought, ratings_before
from projections.results import official

MOVERS_SINCE = timedelta(days=90)  # before the latest bout that counts


class Index:
    def __init__(self, view: View) -> None:
        self._view, self._book = view, view.book
        self._lines: dict[int, BoutLine] = {}
        self._sheets: dict[int, sheets.BoxerSheet] = {}

    # Bouts. All but `bouts` have only the finished ones, oldest first.

    @lazy
    def bouts(self) -> dict[int, Entry]:
        return {entry.bout: entry for entry in self._view.entries if entry.bout}

    @lazy
    def finished(self) -> dict[int, Entry]:
        return {
            bout: entry for bout, entry in self.bouts.items() if isinstance(entry.fact, BoutFact) and entry.fact.result
        }

    @lazy
    def boxing(self) -> list[Entry]:
        return [entry for entry in self.finished.values() if type(entry.fact) is BoutRecorded]

    @lazy
    def pencil(self) -> list[Entry]:
        return [entry for entry in self.finished.values() if type(entry.fact) is not BoutRecorded]

    @lazy
    def rolled(self) -> set[int]:
        """The entries of the bouts that were rolled."""
        return self._view.log.with_detail(self._view.upto)

    def line(self, entry: Entry) -> BoutLine:
        if entry.number not in self._lines:
            self._lines[entry.number] = bout_line(self._book, entry)
        return self._lines[entry.number]

    @lazy
    def last_entries(self) -> dict[int, int]:
        return self._view.log.last_entries_of_bouts(self._view.upto)

    def standing(self, entry: Entry) -> Standing:
        line, fact = self.line(entry), entry.fact
        ratings, after = {}, {}
        if type(fact) is BoutRecorded:
            red, blue = ((entry.number, self._book.boxer(boxer).id) for boxer in fact.boxers)
            ratings = {RED: self._rating_before.get(red), BLUE: self._rating_before.get(blue)}
            after = {RED: self._record_after.get(red), BLUE: self._record_after.get(blue)}
        links = self.links.among((line["card"], line["tournament"], *names_in(line)), [line])
        return Standing(line, official(self._book, entry) if "overturned" in line else None, ratings, after, links)

    @lazy
    def neighbours(self) -> dict[int, tuple[Entry | None, Entry | None]]:
        """Each bout's previous and next within its own game, by entry."""
        return {
            entry.number: (before, after)
            for game in (self.boxing, self.pencil)
            for before, entry, after in zip([None, *game], game, [*game[1:], None], strict=False)
        }

    @lazy
    def by_boxer(self) -> dict[int, list[tuple[Entry, Side]]]:
        found, merged = defaultdict(list), self._book.merged
        for entry in self.boxing:
            assert isinstance(entry.fact, BoutRecorded)
            red, blue = entry.fact.red, entry.fact.blue
            found[merged.get(red, red)].append((entry, RED))
            found[merged.get(blue, blue)].append((entry, BLUE))
        return found

    @lazy
    def by_tournament(self) -> dict[int | None, list[Entry]]:
        found = defaultdict(list)
        for entry in self.boxing:
            assert isinstance(entry.fact, BoutRecorded)
            found[entry.fact.terms.tournament].append(entry)
        return found

    # Cards and nights.

    @lazy
    def cards(self) -> list[Card]:
        return announced(self._view)

    @lazy
    def nights(self) -> list[list[Entry]]:
        """The nights, in the order of their first bouts, each with its main event first."""
        nights = defaultdict(list)
        for entry in self.boxing:
            nights[night_of(entry)].append(entry)
        return [sorted(bouts, key=self._billing) for bouts in nights.values()]

    def by_hand(self, booked: Booked) -> bool:
        """Return whether the GM booked a bout. What the GM books tops the bill, above whatever the matchmaker adds."""
        entries = self._view.history.entries
        return is_by_hand(entries[booked.entry], entries)

    def _billing(self, entry: Entry) -> tuple[bool, bool, bool, int, int]:
        """Rank a bout on its bill. After those that the GM booked comes a title fight, or else the longest, or else the
        last.
        """
        assert isinstance(entry.fact, BoutRecorded)
        terms = entry.fact.terms
        bookings = self._book.cards[entry.fact.card].bookings if entry.fact.card else []
        by_hand = bool(bookings) and any(booked.bout == entry.bout and self.by_hand(booked) for booked in bookings)
        return not by_hand, not terms.titles, terms.format is Format.SPARRING, -(terms.rounds or 0), -(entry.bout or 0)

    # Boxers, and the working behind their numbers.

    @lazy
    def roster(self) -> list[Boxer]:
        return sorted(self._book.boxers.values(), key=lambda boxer: key(boxer.name))

    def sheet(self, boxer: Boxer) -> sheets.BoxerSheet:
        if boxer.id not in self._sheets:
            self._sheets[boxer.id] = sheets.sheet(self._book, boxer, self._view.today)
        return self._sheets[boxer.id]

    @lazy
    def workings(self) -> dict[int, list[Working]]:
        """The workings of each boxer."""
        found = defaultdict(list)
        for working in self._view.worked_book.workings or ():
            found[working.boxer].append(working)
        return found

    @lazy
    def _record_after(self) -> dict[tuple[int, int], str]:
        """The record after each bout, by entry and boxer."""
        workings = self._view.worked_book.workings or ()
        return {(each.entry, each.boxer): each.sum for each in workings if each.of == "record"}

    @lazy
    def _rating_before(self) -> dict[tuple[int, int], float]:
        return ratings_before(self._view.worked_book)

    # Standings.

    @lazy
    def since(self) -> date:
        latest = next((bout.entry.date for bout in fought(self._book, reversed(self.boxing))), self._view.today)
        return max(latest, date.min + MOVERS_SINCE) - MOVERS_SINCE  # no date is earlier than the first

    @lazy
    def rankings(self) -> dict[str, dict[str, list[standings.RankedBoxer]]]:
        """Each division's tables, by their headings: one for each level of the ladder."""
        found: dict[str, dict[str, list[standings.RankedBoxer]]] = {}
        for table in standings.rankings(self._view, since=self.since):
            found.setdefault(table["division"], {})[heading((table["division"], table["level"]))] = table["boxers"]
        return found

    @lazy
    def places(self) -> dict[int, int]:
        return places(self._book, self._view.today)

    @lazy
    def titles(self) -> list[standings.TitleReport]:
        return standings.title_list(self._book)

    @lazy
    def year_books(self) -> YearBooks:
        return YearBooks(self._view)

    @lazy
    def divisions(self) -> list[str]:
        in_use = {boxer.division for boxer in self._book.boxers.values()} | {each["division"] for each in self.titles}
        return [name for name in LIMITS if name in in_use]

    # What any page may tell of, or lead to.

    @lazy
    def news(self) -> list[NewsItem]:
        return news(self._view)

    @lazy
    def revisions(self) -> Revisions:
        return Revisions(self._view)

    @lazy
    def links(self) -> Links:
        book, named = self._book, self._book.named()
        named["card"] = {card.id: card for card in self.cards}
        ids: dict[str, dict[str, int]] = {}
        for kind in ("boxer", "title", "card", "tournament"):
            for thing in named[kind].values():
                ids.setdefault(thing.name, {})[kind] = thing.id
        not_at_stake = [
            (self._view.history.entries[number].bout, objection.name)
            for number, objections in book.notes.items()
            for objection in objections
            if objection.CONSEQUENCE is Consequence.BELT_STAYS
        ]
        return Links(ids, self.finished.keys(), not_at_stake)


def night_of(bout: Entry) -> tuple[date, int | None]:
    """Return the night that a bout belongs to. A night is one card's bouts, or those of a date that were on no card."""
    assert isinstance(bout.fact, BoutRecorded)
    return bout.date, bout.fact.card
