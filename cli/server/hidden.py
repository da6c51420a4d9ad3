"""Hiding: what a running server hides. A backup that is restored under it takes nothing off the list."""

from contextlib import suppress
from threading import Lock

from campaign.league import League
from campaign.story.hiding import Hidden, hidden_after, hidden_in, hide
from campaign.view import View
from campaign.writing.placement import Stamp
from events.entry import Head
from events.refusal import Refusal


class Hiding:
    """It follows the league for as long as its history only grows. Any thread may ask it."""

    def __init__(self, league: League, gm: str) -> None:
        self._league, self._gm, self._lock = league, gm, Lock()
        self._hidden: tuple[Hidden, ...] = ()
        self._known_at = Head()  # the last fact at which the league itself hid that
        self.of(league.view())

    def of(self, view: View) -> tuple[Hidden, ...]:
        """Return what is hidden from a view's readers. A file that has lost some of it is told it again."""
        own = hidden_in(view.legible_book)
        with self._lock:
            if set(own) >= set(self._hidden) or self._is_continued_by(view):
                self._hidden, self._known_at = own, view.last_fact
            else:
                self._hidden = hidden_after(own, self._hidden)
                with suppress(Refusal):  # a read-only file cannot store it, so only this server remembers
                    self._store()
            return self._hidden

    def _is_continued_by(self, view: View) -> bool:
        number = self._known_at.number
        return (
            number <= view.upto and (found := view.log.header(number)) is not None and found[1] == self._known_at.hash
        )

    def _store(self) -> None:
        """Write it into the league, where it outlasts a restart, and where `--hide nothing` can end it."""
        if not self._is_continued_by(self._league.view()):
            with self._league.write(Stamp("The file was replaced under the server", self._gm)) as draft:
                hide(draft, self._hidden)
            self._known_at = self._league.view().last_fact
