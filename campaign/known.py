"""The league as the players know it: a view whose history lacks whatever waits for its day.

Every page, feed, offer and refusal for a player is made from such a view, so none of them can tell what is to come.
"""

from collections.abc import Collection
from datetime import date

from attrs import evolve

from campaign import snapshots
from campaign.draft import Draft
from campaign.view import View, check_legible
from campaign.writing.placement import Stamp
from events.entry import Entry, Head
from events.facts import BoxerEdited
from events.history import History
from projections import agenda
from projections.book import Book, Boxer
from projections.journal import has_purse


class SupposedView(View):
    """A view of another history than the log's own. `whole` is the view that it was made from."""

    def __init__(self, whole: View, history: History, book: Book | None = None) -> None:
        self.log, self.source, self.head, self.upto = whole.log, whole.source, whole.head, whole.upto
        self.as_of, self.as_known, self._whole = whole.as_of, whole.as_known, whole.whole
        self.last_fact = whole.last_fact
        self.books = snapshots.books_of(whole.books, history, book)

    @property
    def whole(self) -> View:
        return self._whole

    def bouts(self, numbers: Collection[int]) -> dict[int, Entry]:
        return {bout: entry for bout, entry in super().bouts(numbers).items() if entry.number in self.history.entries}

    def _is_undone(self, bout: int) -> bool:
        return False  # that it was ever written is not known


class DayView(SupposedView):
    """The league as it stood on one day, without whoever had yet to join. What is secret today is secret in it."""

    def __init__(self, whole: View, known_today: View, day: date) -> None:
        waiting = agenda.waiting(whole.legible_book, whole.history.slots.values(), day, day)
        super().__init__(whole, left_out(whole.history, waiting) if waiting else whole.history)
        self.as_of = day
        self.legible_book = self.worked_book = check_legible(self.books.book(day, workings=True))
        for boxer in self.book.boxers.values():
            _keep_secrets(boxer, known_today.legible_book)


def _keep_secrets(boxer: Boxer, today: Book) -> None:
    """Give a boxer of another day all that decides today who may see what of them."""
    if now := today.boxers.get(today.merged.get(boxer.id, boxer.id)):
        boxer.players, boxer.secret = now.players, sorted({*boxer.secret, *now.secret})
        for what, tally in boxer.tallies.items():
            tally.has_purse |= has_purse(now, what)


def waiting_in(view: View) -> set[int]:
    """Return the slots that are kept from the players until their day."""
    today, book = view.today, view.legible_book
    if not view.as_of and agenda.last_day(book) <= today:  # as is usual, and then the history need not be read
        return set()
    return agenda.waiting(book, view.history.slots.values(), today, view.as_of or agenda.horizon(book, today))


def known(view: View) -> View:
    """Return a view as the public knows it."""
    return _without(view, waiting_in(view))


def known_to(view: View, player: str) -> View:
    """Return a view as one player knows it, which also lacks the secret conditions of other people's boxers."""
    book = view.legible_book
    own = {boxer.id for boxer in book.played_by(player)}
    spells = (spell for boxer in book.boxers.values() if boxer.id not in own for spell in boxer.spells)
    secret = [spell.entry for spell in spells if spell.secret and spell.covers(view.today)]
    return _without(view, waiting_in(view) | {view.history.entries[number].slot for number in secret})


def left_out(history: History, slots: Collection[int]) -> History:
    """Return a history without some slots. An edit that makes a field secret does that much, whatever its date."""
    kept = []
    for entry in history.entries.values():
        fact = entry.fact
        if entry.slot not in slots:
            kept.append(entry)
        elif isinstance(fact, BoxerEdited) and fact.secret and fact.boxer not in slots and history.in_force(entry):
            kept.append(entry._replace(fact=evolve(fact, story=None, sheet=None, weight=None, reveal=())))
    return History(kept)


def _without(view: View, slots: Collection[int]) -> View:
    return SupposedView(view, left_out(view.history, slots)) if slots else view


def after(draft: Draft) -> View:
    """Return the league as a draft leaves it, whether or not that is ever written."""
    view = SupposedView(draft.base, draft.history, draft.book)
    view.head = Head(draft.entries[-1].number) if draft.entries else view.head
    return view


def trial(view: View, day: date | None = None) -> Draft:
    """Return a draft that is never written, in which to try a write out."""
    return Draft(view, Stamp(dry_run=True, date=day))
