"""Tables: all of a league's live bouts, kept up with the log whoever writes to it. It is for one thread."""

from collections.abc import Callable, Collection, Iterator

from campaign.bouts.live.shared_table import NotYours, SharedTable
from campaign.bouts.live.spotlight import Spotlight
from campaign.bouts.live.stored import Live, Overtaken, names_at_the_table
from campaign.bouts.live.table import Stale
from campaign.bouts.opening import ReadyBout
from campaign.bouts.replay import read_bout
from campaign.draft import Draft
from campaign.games.fight import AnyFight
from campaign.league import League
from campaign.view import View
from campaign.writing.placement import Stamp
from events.detail import SeatsTaken
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal, Unavailable, Unreadable
from events.values import Side
from projections.names import key


class NoSuchBout(Refusal):
    """The refusal for a bout that never was, or has been undone."""


class Tables:
    def __init__(self, league: League) -> None:
        self.league, self.view = league, league.view()
        self._open: dict[int, SharedTable] = {}
        self._ended: list[int] = []  # the bouts that were accepted while these tables stood, in that order
        self._spotlight = Spotlight()

    def catch_up(self) -> None:
        """Forget each table that the log has left behind. It is seated again when it is next wanted."""
        view = self.league.view()
        if view.log is not self.view.log:  # the file has been replaced, and no number means what it did
            self.view, self._open, self._ended, self._spotlight = view, {}, [], Spotlight()
        if view.head == self.view.head:
            return
        before, self.view = self.view, view
        if view.last_fact != before.last_fact:
            self._follow_the_facts(before.legible_book.unfinished)
        for number, table in list(self._open.items()):
            if table.live.seen != view.log.last_entry(bout=number):
                del self._open[number]

    def _follow_the_facts(self, were_unfinished: Collection[int]) -> None:
        book, in_force = self.view.legible_book, self.view.bouts([*were_unfinished, *self._ended])
        self._ended = [number for number in in_force if number not in book.unfinished]
        self._ended.sort(key=self._last_entry)
        for number in self._ended:
            if number in were_unfinished:
                self._spotlight.accept(number)
        for number, table in list(self._open.items()):
            entry = in_force.get(number)
            is_same = entry and entry.number == table.live.entry.number and number in book.unfinished
            if not (is_same and entry and names_at_the_table(self.view, _fact(entry)) == table.names):
                del self._open[number]

    def _last_entry(self, number: int) -> int:
        return table.live.seen if (table := self._open.get(number)) else self.view.log.last_entry(bout=number)

    @property
    def stamp(self) -> object:
        """A value that differs whenever anything here does."""
        versions = [table.state.version for table in self._open.values()]
        return self.view.head, self.view.today, versions, self._spotlight.bouts

    # One bout.

    def table(self, number: int) -> SharedTable | None:
        """Return a bout's table, or None unless it is unfinished."""
        if number not in self._open and number in self.view.book.unfinished:
            self._open[number] = SharedTable(Live.resume(self.league, Stamp(), number))
        return self._open.get(number)

    def entry(self, number: int, view: View | None = None) -> Entry:
        """Return a bout's entry. A finished one must be in `view`, which for a player lacks what is dated ahead."""
        if table := self.table(number):
            return table.live.entry
        try:
            return (view or self.view).bout(number)
        except (Unreadable, Unavailable):
            raise
        except Refusal as refusal:
            raise NoSuchBout(refusal.cause, refusal.way_out) from None

    def fight(self, number: int) -> AnyFight | None:
        table = self.table(number)
        return table.table.lines.fight() if table else read_bout(self.view, self.entry(number)).fight()

    def version(self, number: int) -> str:
        """Return a bout's version. A finished bout has one for good, unless it is replaced."""
        table = self.table(number)
        return table.state.version if table else f"entry-{self.entry(number).number}"

    def players(self, number: int) -> dict[Side, str]:
        """Return each corner's player, as the book now has them, or as they were seated at a pencil bout."""
        entry = self.entry(number)
        if isinstance(entry.fact, BoutRecorded):
            book = self.view.book
            return {side: name for side, boxer in book.corners(entry.fact).items() if (name := book.player_of(boxer))}
        return self.seats(number).players or {}

    def seats(self, number: int) -> SeatsTaken:
        table = self.table(number)
        return table.live.seats if table else read_bout(self.view, self.entry(number)).seats

    def corners_of(self, player: str, number: int) -> list[Side]:
        return [side for side, name in self.players(number).items() if key(name) == key(player)]

    # Which bouts to show.

    def unfinished(self, player: str | None = None) -> list[int]:
        """Return the unfinished bouts, all or one player's, the latest first."""
        return self._of(player, sorted(self.view.book.unfinished, reverse=True))

    def waiting_for(self, player: str) -> list[int]:
        """Return the bouts in which it is a player's move, the latest first."""
        own = ((number, self.table(number)) for number in self.unfinished(player))
        return [number for number, table in own if table and set(table.owed) & set(self.corners_of(player, number))]

    def featured(self, player: str | None = None) -> int | None:
        """Return the bout to show: the one that moved last, or the most pressing of a player's.

        A result stays up until the next entry, or until another bout moves or waits for that player.
        """
        latest = [
            each for each in self._of(player, self._ended) if self._last_entry(each) >= self.view.last_fact.number
        ]
        since = self._last_entry(latest[-1]) if latest else 0
        waiting = self.waiting_for(player) if player else []
        going = [number for number in self.unfinished(player) if self._last_entry(number) > since or number in waiting]
        if player:  # a bout by exchanges is being played now, and one by rounds can wait
            going.sort(key=lambda number: (self.seats(number).by_rounds, number not in waiting))
        else:
            going.sort(key=self._last_entry, reverse=True)
        return next(iter(going or latest[-1:]), None)

    def on_the_big_screen(self) -> int | None:
        """Return the bout that the room should watch: where there is drama, or else the one that moved last.

        A result stays up only for a moment.
        """
        going = self.unfinished()
        for number in going:
            self._look_at(number)
        if lit := [number for number in self._spotlight.bouts if number in going or number in self._ended]:
            return lit[0]
        return featured if (featured := self.featured()) in going else None

    def _look_at(self, number: int) -> None:
        if table := self.table(number):
            self._spotlight.look_at(number, table)

    @property
    def last_accepted(self) -> int | None:
        """The last bout whose result was accepted while these tables stood."""
        return self._ended[-1] if self._ended else None

    def _of(self, player: str | None, numbers: list[int]) -> list[int]:
        return [number for number in numbers if player is None or self.corners_of(player, number)]

    # Writes.

    def start(self, make: Callable[[Draft], ReadyBout], seats: SeatsTaken, by: str) -> tuple[int, list[str]]:
        """Begin a bout, and return its number and any warnings."""
        live, warnings = Live.start(self.league, Stamp(by=by), make, seats)
        assert live.entry.bout
        self.catch_up()
        table = self._open[live.entry.bout] = SharedTable(live)
        table.play_on()
        self.catch_up()
        return live.entry.bout, [*warnings, *self._fighting_elsewhere(live.entry.bout)]

    def _fighting_elsewhere(self, number: int) -> Iterator[str]:
        book = self.view.book
        names = book.corner_names(_fact(self.entry(number))).values()
        for other, entry in sorted(self.view.bouts(book.unfinished.keys() - {number}).items()):
            if isinstance(entry.fact, BoutRecorded):
                busy = [name for name in book.corner_names(entry.fact).values() if name in names]
                yield from (f"{name} is also in bout {other}, which is unfinished." for name in busy)

    def say(self, number: int, version: str, words: str, by: str, player: str | None = None) -> SharedTable:
        """Play some words at a bout's table. Without a `player`, it is the GM who speaks."""
        corners = None if player is None else self.corners_of(player, number)
        if corners == []:
            raise NotYours(f"You have no corner in bout {number}.", "You can watch it.")
        table = self.table(number) or self.table_at(number, version)
        self._spotlight.look_at(number, table)
        try:
            table.say(words, version, by, corners)
        except Overtaken:
            del self._open[number]
            raise Stale from None
        except Unavailable:
            del self._open[number]  # it may hold lines that the log does not
            raise
        finally:
            self.catch_up()
        self._look_at(number)
        return table

    def table_at(self, number: int, version: str) -> SharedTable:
        """Return the bout's table, if it is still as the caller saw it."""
        if version != self.version(number):
            raise Stale
        if table := self.table(number):
            return table
        raise Refusal(f"Bout {number} is finished.", "The GM can undo it, or replace it.")


def _fact(entry: Entry) -> BoutFact:
    assert isinstance(entry.fact, BoutFact)
    return entry.fact
