"""What has happened to one player's boxers since that player last looked.

Bouts and turns of the story are read from the history. A place or a score follows from many entries, so those are
compared with a `Mark`, which notes how things stood.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Literal, TypedDict

from msgspec import Struct

from campaign.reports.bout_lines import career_bout
from campaign.view import View
from events import story
from events.about import about
from events.entry import Entry
from events.facts import BatchOpened, BoutRecorded, Switched
from events.gym import Trained
from events.values import Ability, Outcome, spelled
from projections import ageing, agenda, cards, career_points, rankings
from projections.book import Book, Boxer
from projections.summary import summary

FIRST_LOOK = timedelta(weeks=4)  # how far back it goes, unless a boxer's last bout is further
_WORTH_TELLING = {"overturn", "condition", "retirement", "level", "title", "tournament", "journal", "tally"}
_WORTH_TELLING |= {"technique", "weigh-in"}
_WENT = {Outcome.WIN: "Beat {opponent} by {how}", Outcome.LOSS: "Lost to {opponent} by {how}"}

Kind = Literal["result", "standing", "booking", "story"]

WhyNot = Callable[[Entry], str | None]  # says why a player may not be told of an entry, if they may not


class Standing(Struct, frozen=True):
    """The figures of one boxer that a player watches."""

    table: str
    place: int | None
    titles: list[str]
    career_rank: str
    stage: str | None
    scores: dict[Ability, int]


class Mark(Struct, frozen=True):
    """The league as a player saw it."""

    entry: int  # the last fact
    version: str  # the league's, with that entry
    day: date
    standings: dict[int, Standing]  # by boxer


class Happening(TypedDict):
    """One thing that a player should know of."""

    kind: Kind
    boxer: str
    text: str
    date: date | None
    because: str | None
    bout: int | None


def mark_now(view: View, player: str) -> Mark:
    book = view.book
    standings = _standings(book, [boxer.id for boxer in book.played_by(player)], view.today)
    return Mark(view.last_fact.number, view.version, agenda.horizon(book, view.today), standings)


def first_mark(view: View, player: str) -> Mark:
    """Return where to start for a player who has never looked."""
    if not (own := view.book.played_by(player)):
        return mark_now(view, player)
    last_bouts = [each.last_fought.toordinal() - 1 for each in own if each.last_fought and not each.retired]
    day = date.fromordinal(max(1, min(view.today.toordinal() - FIRST_LOOK.days, max(last_bouts, default=10**7))))
    standings = _standings(view.books.book(day), [boxer.id for boxer in own], day)
    return Mark(view.last_fact.number, view.version, day, standings)


def is_of(view: View, mark: Mark) -> bool:
    """Return whether a mark was made in this very history, which a restored backup does not continue."""
    found = view.log.header(mark.entry)
    return bool(found and found[1].startswith(mark.version))


def _standings(book: Book, boxers: list[int], day: date) -> dict[int, Standing]:
    places = rankings.places(book, day)
    return {
        boxer.id: Standing(
            rankings.heading(rankings.table_of(book, boxer)),
            places.get(boxer.id),
            [title.name for title in book.belts(boxer)],
            career_points.career_rank(book, boxer.points),
            ageing.stage(book, boxer, day),
            dict(boxer.scores),
        )
        for boxer in map(book.boxer, boxers)
    }


def happenings(view: View, why_not: WhyNot, player: str, mark: Mark) -> list[Happening]:
    """Return a player's news, the latest first. The view is of the league as the players know it."""
    lately = _Lately(view, why_not, player, mark)
    told = [*lately.of_the_history(), *lately.of_corrections()]
    return [*lately.of_standings(), *reversed(told)]


class _Lately:
    def __init__(self, view: View, why_not: WhyNot, player: str, mark: Mark) -> None:
        self._view, self._book, self._history, self._why_not = view, view.book, view.history, why_not
        self._mark, self._now = mark, mark_now(view, player)
        self._own = set(self._now.standings)
        self._sessions = Counter[int]()  # by boxer
        self._pairs: dict[int, list[set[int]]] = {}  # the player's bookings on each card, as the history goes by
        since = [each for each in self._history.written if each.number > mark.entry]
        self._switches = [each.fact for each in since if isinstance(each.fact, Switched)]
        self._redone = {number for switch in self._switches for number in switch.on}

    def _is_new(self, entry: Entry) -> bool:
        written = self._history.finished_by.get(entry.number, entry.number)
        is_back = entry.number in self._redone or entry.parent in self._redone
        return written > self._mark.entry or entry.date > self._mark.day or is_back

    def _own_in(self, entry: Entry) -> Boxer | None:
        numbers = (self._book.merged.get(each, each) for each in about(entry.fact).boxers)
        return next((self._book.boxers[number] for number in numbers if number in self._own), None)

    def of_the_history(self) -> Iterator[Happening]:
        for entry in self._view.entries:
            fact = entry.fact
            if isinstance(fact, story.CardChange):
                yield from self._of_a_card(entry, fact)
            elif self._is_new(entry) and (boxer := self._own_in(entry)) and not self._why_not(entry):
                if isinstance(fact, Trained):
                    self._sessions[boxer.id] += fact.times
                elif isinstance(fact, BoutRecorded) and fact.result:
                    yield self._result(entry, boxer)
                elif about(fact).kind in _WORTH_TELLING and self._is_news(entry):
                    yield self._happening("story", boxer, summary(entry, self._history.names), entry)

    def _is_news(self, entry: Entry) -> bool:
        """Return whether an entry took effect, and is more than the granting of a request, which is told as such."""
        parent = self._history.entries.get(entry.parent or 0)
        is_granted = parent and isinstance(parent.fact, BatchOpened) and parent.fact.private
        return not (is_granted or any(objection.REFUSES for objection in self._book.notes.get(entry.number, ())))

    def _result(self, entry: Entry, boxer: Boxer) -> Happening:
        bout = career_bout(self._book, entry, boxer.id)
        text = _WENT.get(bout["outcome"] or Outcome.DRAW, "Against {opponent}: {how}").format_map(bout)
        text += f", for {' and '.join(bout['titles'])}" if bout["titles"] else ""
        text += ", in sparring" if bout["format"] == "sparring" else ""
        was_seen = entry.is_replacement and entry.slot <= self._mark.entry and entry.date <= self._mark.day
        return self._happening("result", boxer, f"Corrected: {text}" if was_seen else text, entry)

    def _of_a_card(self, entry: Entry, fact: story.CardChange) -> Iterator[Happening]:
        """Follow the player's bookings, and yield each new change to one. A new booking shows among what is next."""
        named = [self._book.boxer(number).id for number in about(fact).boxers]
        pairs = self._pairs.setdefault(fact.card, [])
        if isinstance(fact, story.BoutBooked):
            pairs.append(set(named))
            return
        for pair in [each for each in pairs if not named or self._book.boxer(_leaver(fact)).id in each]:
            touched = self._own & {*pair, *named}
            if isinstance(fact, story.Swapped):
                pair.symmetric_difference_update(named)
            elif not isinstance(fact, story.CardMoved):
                pairs.remove(pair)
            if touched and self._is_new(entry) and self._is_news(entry):
                boxer = self._book.boxers[min(touched)]
                booked = cards.booking_of(self._book.cards[fact.card], boxer)
                is_off = isinstance(fact, story.Scratched | story.CardCancelled)
                if not (isinstance(fact, story.CardCancelled) and booked):  # a bout that was fought stays
                    opponent = self._book.boxers[min(pair - {boxer.id} or pair)].name
                    told = summary(entry, self._history.names)
                    text = f"The bout with {opponent} is off. {told}" if is_off else told
                    yield self._happening("booking", boxer, text, entry)

    def of_corrections(self) -> Iterator[Happening]:
        """Yield each bout and booking that the player could see at their last look, and that has been undone."""
        history, mark = self._history, self._mark
        for entry in history.entries.values() if self._switches else ():
            is_watched = isinstance(entry.fact, BoutRecorded | story.BoutBooked) and entry.date <= mark.day
            undo = history.undone_by(entry) if is_watched and entry.number <= mark.entry else None
            if undo and undo.number > mark.entry and (boxer := self._own_in(entry)):
                told = f"Taken back: {summary(entry, history.names)}"
                yield self._happening("booking", boxer, told, undo)

    def of_standings(self) -> Iterator[Happening]:
        """Yield how each boxer's figures have moved. The history must have been read first, for the sessions."""
        for number, now in self._now.standings.items():
            was = self._mark.standings.get(number, now)
            if parts := [*_climbed(was, now), *_trained(was, now, self._sessions[number])]:
                yield self._happening("standing", self._book.boxers[number], ". ".join(parts))

    def _happening(self, kind: Kind, boxer: Boxer, text: str, entry: Entry | None = None) -> Happening:
        day, because, bout = (entry.date, entry.because, entry.bout) if entry else (None, None, None)
        return {"kind": kind, "boxer": boxer.name, "text": text, "date": day, "because": because, "bout": bout}


def _leaver(fact: story.CardChange) -> int:
    assert isinstance(fact, story.Scratched | story.Swapped)
    return fact.boxer


def _climbed(was: Standing, now: Standing) -> Iterator[str]:
    yield from (f"Now holds {title}" for title in now.titles if title not in was.titles)
    yield from (f"No longer holds {title}" for title in was.titles if title not in now.titles)
    if now.place and was.place and now.table == was.table:
        if now.place != was.place:
            yield f"{'Up' if now.place < was.place else 'Down'} from #{was.place} to #{now.place}"
    elif now.place:
        yield f"Now ranked #{now.place} at {now.table}"
    elif was.place:
        yield f"No longer ranked at {was.table}"
    if now.career_rank != was.career_rank:
        yield f"By experience, the career rank is now {now.career_rank}"
    if was.stage and now.stage and now.stage != was.stage:
        yield "Now in their prime" if now.stage == "prime" else f"Now {now.stage}"


def _trained(was: Standing, now: Standing, sessions: int) -> Iterator[str]:
    if sessions:
        yield f"Trained {'once' if sessions == 1 else f'{sessions} times'}"
    moved = [ability for ability, score in was.scores.items() if now.scores.get(ability, score) != score]
    if moved:
        yield ", ".join(f"{spelled(each)} {was.scores[each]} → {now.scores[each]}" for each in moved)
