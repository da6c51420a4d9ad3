"""Notices for the group's chat: what has happened in public since the group was last told.

A notice is not made from a write, but from the difference between the league and a `Told`. So it does not matter who
wrote, or whether the server was running, and whatever was sent and no longer stands is noticed too.
"""

from collections.abc import Collection, Iterator
from datetime import date
from hashlib import sha256

from msgspec import Struct, json

from campaign.bouts.live.shared_table import owed_in
from campaign.bouts.replay import StoredBout, read_bout
from campaign.reports.bout_lines import bout_line
from campaign.reports.chat import chat_text
from campaign.reports.digest import digest
from campaign.reports.recap import LONGEST, recap
from campaign.reports.redaction import PUBLIC, Audience, view_for
from campaign.story.hiding import Hidden
from campaign.view import View
from events.detail import BoutDecided, RoundBegan, RoundScored
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded, CalendarSet
from projections import agenda
from projections.results import official


class Progress(Struct, frozen=True):
    """How far the group has followed an unfinished bout."""

    rounds: int = 0  # that were over
    recaps: dict[int, str] = {}  # a fingerprint of each round whose recap was sent
    turn: str = ""  # what was last said of whose move it is


class ToldResult(Struct, frozen=True):
    """A result as the group last heard it."""

    fingerprint: str  # empty once it has been taken back
    text: str


class Told(Struct, frozen=True):
    """What the group has been told."""

    entry: int  # the log's last, at the time
    day: date  # up to which the public saw the league
    live: dict[int, Progress] = {}  # by bout
    results: dict[int, ToldResult] = {}  # by bout
    advances: dict[int, date | None] = {}  # the day that each reached, by slot; none once it has been taken back


def from_now_on(view: View) -> Told:
    """Return the state of a group that is to hear nothing of the past."""
    return notices_since(Told(view.upto, date.max), view, ())[1]


def notices_since(told: Told, view: View, hidden: Collection[Hidden]) -> tuple[list[str], Told]:
    """Return the notices that are due, in order, and what the group knows once they are sent."""
    news = _News(told, view, hidden)
    notices = [notice for entry in news.live_bouts() for notice in news.of_a_live_bout(entry)]
    day = agenda.horizon(view.book, view.today)
    lines = list(news.of_bouts_undone())
    if view.last_fact.number > told.entry or view.upto < told.entry or day != told.day:
        taken_back, story = news.of_the_calendar()
        lines += [*taken_back, *news.of_results(has_a_digest=bool(story))]
    else:
        story = ""
    notices += filter(None, (_as_one_notice(lines), story))
    return notices, Told(view.upto, day, news.live, news.results, news.advances)


class _News:
    """One comparison of the public's league with what the group was told. It notes down whatever it tells."""

    def __init__(self, told: Told, view: View, hidden: Collection[Hidden]) -> None:
        self._told, self._view, self._hidden = told, view, hidden
        self._public = view_for(PUBLIC, view)
        self.live, self.results, self.advances = dict(told.live), dict(told.results), dict(told.advances)
        self._recapped = {bout for bout, progress in told.live.items() if progress.recaps}

    # Bouts by rounds.

    def live_bouts(self) -> list[Entry]:
        """Return the live bouts that have moved, also those that have been accepted since."""
        view, since = self._view, self._told.entry
        wanted = {*view.book.unfinished, *self.live}
        if view.last_fact.number > since:
            entries, finished_by = view.history.entries, view.history.finished_by
            wanted |= {entries[begun].bout or 0 for begun in finished_by if begun > since}
        if view.upto >= since:  # or else a backup has been restored
            wanted = {bout for bout in wanted if bout not in self.live or view.log.last_entry(bout=bout) > since}
        return [entry for _, entry in sorted(self._public.bouts(wanted).items())] if wanted else []

    def of_a_live_bout(self, entry: Entry) -> Iterator[str]:
        """Yield the recap of each new round, with whose move it now is."""
        assert entry.bout and isinstance(entry.fact, BoutFact)
        stored = read_bout(self._view, entry)
        rounds = _fingerprints(stored)
        was = self.live.pop(entry.bout, None) or Progress(0 if entry.slot > self._told.entry else len(rounds))
        recaps = {number: each for number, each in was.recaps.items() if rounds.get(number) == each}
        gone = min(was.recaps.keys() - recaps.keys(), default=None)
        notices = [chat_text(f"Taken back: round {gone} of {self._named(entry)}.")] if gone else []
        turn = self._turn(entry, len(rounds)) if stored.seats.by_rounds and not entry.fact.result else ""
        for number in range(gone or was.rounds + 1, len(rounds) + 1) if stored.seats.by_rounds else ():
            audience = Audience(self._public, PUBLIC, self._hidden)
            notices.append(recap(self._public.book, audience, entry, stored.fight(), number))
            recaps[number] = rounds[number]
            self._recapped.add(entry.bout)
        if turn and (notices or turn != was.turn):
            fits = notices and len(notices[-1]) + len(turn) + 2 <= LONGEST
            notices.append(f"{notices.pop()}\n\n{turn}" if fits else turn)
        if not entry.fact.result:
            self.live[entry.bout] = Progress(len(rounds), recaps, turn)
        yield from notices

    def _turn(self, entry: Entry, rounds_over: int) -> str:
        assert isinstance(entry.fact, BoutFact)
        names = self._public.book.corner_names(entry.fact)
        owed = " and ".join(names[side] for side in owed_in(self._view, entry))
        wanted = f"Your move, {owed}: round {rounds_over + 1} waits for your plan" if owed else "It waits for the GM"
        return chat_text(f"{wanted}, in {self._named(entry)}.")

    def _named(self, entry: Entry) -> str:
        line = bout_line(self._public.book, entry)
        return f"bout {line['bout']}, {line['red']} v {line['blue']}"

    def of_bouts_undone(self) -> Iterator[str]:
        """Yield a line for each bout that the group was following, and that is gone."""
        unfinished = self._view.book.unfinished
        for bout in [bout for bout in self.live if bout not in unfinished]:
            if self.live.pop(bout).turn and not self._view.bouts([bout]):
                yield f"Taken back: the whole of bout {bout}, which was under way."

    # Facts.

    def of_results(self, *, has_a_digest: bool) -> Iterator[str]:
        """Yield a line for each result that is new, changed or gone. A digest tells those whose day it has reached."""
        history, book, told = self._public.history, self._public.book, self._told
        bouts = {entry.bout: entry for entry in history.effective if entry.bout and official(book, entry)}
        for bout, was in told.results.items():
            if was.fingerprint and bout not in bouts:
                self.results[bout] = ToldResult("", was.text)
                yield f"Taken back: {was.text}"
        for bout, entry in bouts.items():
            was_written = max(entry.slot, history.finished_by.get(entry.number, 0)) > told.entry
            is_new = (was_written or entry.date > told.day) and (bout in self._recapped or self._is_a_players(entry))
            if is_new or bout in told.results:
                before, now = told.results.get(bout), self._result(entry)
                self.results[bout] = now
                if before and before.fingerprint not in ("", now.fingerprint):
                    yield f"Changed: {now.text}"
                elif not (before and before.fingerprint) and (was_written or not has_a_digest):
                    yield now.text

    def _is_a_players(self, entry: Entry) -> bool:
        book = self._public.book
        if isinstance(entry.fact, BoutRecorded):
            return any(book.player_of(boxer) for boxer in book.corners(entry.fact).values())
        return bool(read_bout(self._view, entry).seats.players)

    def _result(self, entry: Entry) -> ToldResult:
        assert isinstance(entry.fact, BoutFact)
        line = bout_line(self._public.book, entry)
        stakes = f", for {' and '.join(line['titles'])}" if line["titles"] else ""
        text = f"{line['verdict']}{stakes} (bout {line['bout']}, {line['date']})."
        return ToldResult(_hashed(entry.fact.red, entry.fact.blue, line["winner"], line["how"]), text)

    def of_the_calendar(self) -> tuple[list[str], str]:
        """Return a line for each advance that has been taken back, and one digest for all that are new."""
        told, since, lines = self._told, [], []
        slots = self._public.history.slots.items()
        standing = {slot: e.fact for slot, e in slots if type(e.fact) is CalendarSet and e.fact.advanced_from}
        for slot, day in told.advances.items():
            if day and (slot not in standing or standing[slot].today != day):
                self.advances[slot] = None
                lines.append(f"Taken back: the advance to {day}. Today is {self._view.today}.")
        for slot, fact in standing.items():
            if (slot > told.entry or slot in told.advances) and not self.advances.get(slot):
                self.advances[slot] = fact.today
                since.append(min(fact.advanced_from or date.max, self._view.today))
        return lines, digest(self._view, min(since))["text"] if since else ""


def _fingerprints(bout: StoredBout) -> dict[int, str]:
    """Return a fingerprint of each round that is over, by its number."""
    found, number, first, events = {}, 0, 0, bout.events
    for at, event in enumerate(events):
        if isinstance(event, RoundBegan):
            number, first = event.round, at
        elif isinstance(event, RoundScored | BoutDecided) and number and number not in found:
            found[number] = _hashed(*events[first : at + 1])
    return found


def _hashed(*values: object) -> str:
    return sha256(json.encode(values)).hexdigest()[:12]


def _as_one_notice(lines: list[str]) -> str:
    """Return some lines as one text. Where they do not all fit, it has the latest."""
    kept: list[str] = []
    room = LONGEST - len(f"And {len(lines):,} more before these.\n")
    for line in map(chat_text, reversed(lines)):
        if (room := room - len(line) - 1) < 0:
            kept.append(f"And {len(lines) - len(kept):,} more before these.")
            break
        kept.append(line)
    return "\n".join(reversed(kept))
