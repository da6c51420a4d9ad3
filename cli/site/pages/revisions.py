"""When the text of a feed's post or a calendar's event may have changed, which tells their readers to look again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from campaign.view import View
from events import facts, gym, story
from events.about import about, references
from events.entry import Entry, real_day
from projections.agenda import due_on
from projections.calendar import Calendar

Subject = tuple[str, int]  # "bout", "card", "entry", "name" or "fitness", with a number or an id
# The kinds of entry that can put a booking in doubt, or lift that.
_OF_FITNESS = ("retirement", "level", "weigh-in", "bout", "title", "tournament", "overturn", "condition")
_THE_RULES = "fitness", 0


class Write(NamedTuple):
    """The writing, the undoing or the redoing of an entry."""

    of: Entry
    by: Entry


class Revisions:
    """The writes about each subject. An undo counts as one, so a subject's times only ever grow in number."""

    def __init__(self, view: View) -> None:
        self._view, history = view, view.whole.history
        self._calendar, self._writes = Calendar(history), defaultdict[Subject, list[Write]](list)
        parts = defaultdict(list)
        for entry in history.entries.values():
            parts[entry.parent].append(entry)
            written = [entry]
            if isinstance(entry.fact, facts.Switched):
                switched = [history.entries[number] for number in (*entry.fact.off, *entry.fact.on)]
                written = [each for whole in switched for each in (whole, *parts[whole.number])]
            for each in written:
                for subject in _subjects(each):
                    self._writes[subject].append(Write(each, entry))

    def of_post(self, slot: int) -> str:
        """Return when the post about an entry last changed."""
        entry = self._view.history.slots[slot]
        own = self._writes[("bout", entry.bout) if entry.bout else ("entry", slot)]
        return max(self._times([*own, *self._names_in(own)]), default=entry.recorded)

    def of_card(self, card: int) -> list[str]:
        """Return each time at which a card's event changed, oldest first."""
        first, *later = self._writes["card", card]
        own = [first, *(write for write in later if any(self._moments(write)))]
        told = [write.of.fact for write in own]
        night = max(fact.night for fact in told if isinstance(fact, story.CardCreated | story.CardMoved))
        booked = [fact for fact in told if isinstance(fact, story.BoutBooked | story.Swapped)]
        subjects = {("fitness", number) for fact in booked for number in references(fact)}
        doubts = (write for subject in (*subjects, _THE_RULES) for write in self._writes[subject] if booked)
        since = [write for write in doubts if write.by.number > card and write.of.date <= night]
        overturns = [each for write in own for each in self._writes["bout", write.of.bout or 0]]
        return self._times([*own, *self._names_in(own), *since, *overturns]) or [first.by.recorded]

    def setbacks(self) -> list[str]:
        """Return each time at which the calendar went back, which can take posts out of a feed."""
        return [turn.recorded for turn, was, now in self._calendar.turns if was and now and now < was]

    def _names_in(self, writes: list[Write]) -> Iterator[Write]:
        """Yield the renamings of whatever some writes name, since the first of them."""
        for number in {number for write in writes for number in references(write.of.fact)}:
            yield from (write for write in self._writes["name", number] if write.by.number > writes[0].by.number)

    def _times(self, writes: Iterable[Write]) -> list[str]:
        return sorted(when for _, when in {moment for write in writes for moment in self._moments(write)})

    def _moments(self, write: Write) -> Iterator[tuple[int, str]]:
        """Yield when the players saw a write: at once or when its day came, and whenever the calendar crossed that."""
        due, by = due_on(self._view.book, write.of), write.by
        today = self._calendar.set_at(by.number)
        if not today or due <= today:
            yield by.number, by.recorded
        if not today and real_day(by.recorded) < due <= date.today():
            yield 0, datetime.combine(due, time()).astimezone(UTC).isoformat()
        for turn, was, now in self._calendar.turns:
            if turn.number > by.number and was and now and (due <= was) != (due <= now):
                yield turn.number, turn.recorded


def _subjects(entry: Entry) -> Iterator[Subject]:
    fact = entry.fact
    if type(fact) is gym.Trained:  # most entries are, and no feed tells of them
        return
    yield ("bout", entry.bout) if entry.bout else ("entry", entry.slot)
    if isinstance(fact, story.BoutOverturned):
        yield "bout", fact.bout
    if isinstance(fact, story.CardCreated | story.CardChange | facts.BoutRecorded) and fact.card:
        yield "card", fact.card
    if isinstance(fact, facts.BoxerRenamed | facts.BoxersMerged):
        yield from (("name", number) for number in references(fact))
    elif entry.is_replacement and isinstance(fact, facts.Creation):
        yield "name", entry.slot
    if isinstance(fact, facts.RuleSet):
        yield _THE_RULES
    elif about(fact).kind in _OF_FITNESS and not _leaves_no_trace(fact):
        yield from (("fitness", number) for number in references(fact))


def _leaves_no_trace(fact: facts.Fact) -> bool:
    return isinstance(fact, story.ConditionAdded) and fact.secret and not fact.out
