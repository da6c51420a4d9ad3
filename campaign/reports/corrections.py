"""Every correction, with what it changed: the public ledger."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from difflib import SequenceMatcher

import attrs

from campaign.bouts.replay import read_bout
from campaign.games import transcript
from campaign.known import left_out
from campaign.reports.ledger import Correction, Impact, Status, log_lines
from campaign.reports.redaction import KEPT_BACK, Audience
from campaign.view import View
from events.about import references
from events.climb import SessionMissed
from events.detail import Commented
from events.entry import Entry
from events.facts import BatchOpened, BoutFact, BoutRecorded, Switched
from events.gym import Trained
from events.history import History
from events.story import ConditionAdded, JournalWritten, Tallied
from projections import agenda
from projections.agenda import StoryFact
from projections.book import Book
from projections.calendar import Calendar
from projections.fold import fold
from projections.impact import impact
from projections.summary import summary_in

# An impact takes two folds of the history as it then was. The newest corrections get theirs, up to this much work.
MOST_ENTRIES_FOLDED = 100_000
MOST_LINES = 6  # of a transcript that has changed
_SEED = re.compile(r", seed [0-9]+")  # in the words of an advance or a season. It would foretell another try's dice


def corrections(view: View, audience: Audience) -> list[Correction]:
    """Return every undo, redo and replacement, newest first. A regimen's sessions follow theirs, and are not listed."""
    history = view.whole.history
    versions: dict[int, Entry] = {}
    found: list[tuple[Entry, Entry | None]] = []  # each with the version before it
    for entry in history.entries.values():
        follows = entry.parent and isinstance(entry.fact, Trained | SessionMissed)
        if isinstance(entry.fact, Switched) or (entry.is_replacement and not follows):
            found.append((entry, versions.get(entry.slot)))
        versions[entry.slot] = entry
    if not found:
        return []
    found.reverse()
    reader = _Reader(view, audience)
    lines = log_lines(history, (entry for entry, _ in found))
    return [reader.correction(entry, old, line["status"]) for (entry, old), line in zip(found, lines, strict=True)]


class _Reader:
    """A reader that puts corrections into words for one audience."""

    def __init__(self, view: View, audience: Audience) -> None:
        self._view, self._history, self._audience = view, view.whole.history, audience
        self._in_view = {entry.number for entry in view.entries}
        self._names, self._calendar = view.history.names, Calendar(self._history)
        self._parts: dict[int | None, list[Entry]] = defaultdict(list)
        for entry in self._history.entries.values():
            self._parts[entry.parent].append(entry)
        self._seen_up_to = view.as_of or agenda.horizon(view.whole.book, view.today)
        self._folded = 0

    def correction(self, entry: Entry, old: Entry | None, status: Status) -> Correction:
        switched = (*entry.fact.on, *entry.fact.off) if isinstance(entry.fact, Switched) else (entry.number,)
        subject, *along = (self._history.entries[number] for number in switched)
        why_not = self._why_not(subject, entry)
        told: Correction = {
            "entry": entry.number,
            "recorded": entry.recorded,
            "by": entry.author,
            "note": None,
            "because": entry.because,
            "status": status,
            "kept_back": bool(why_not),
            "summary": f"A correction to entry {subject.slot}, {why_not}",
            "date": subject.date,
            "bout": None,
            "was": None,
            "differences": [],
            "took_along": [],
            "impact": None,
        }
        if why_not:
            return told | {"date": None, "because": None if self._is_ahead(subject, entry) else entry.because}
        summary = self._summary(entry, subject)
        told |= {"summary": summary, "bout": subject.bout, "took_along": [self._in_words(e, entry) for e in along]}
        if old and not self._why_not(old, entry):
            was = self._summary(old, old)
            told["was"] = was if was != summary else None
            told["differences"] = list(self._differences(old, entry, alike=was == summary))
        elif old and _is_secret(old) and not _is_secret(entry):
            told["summary"] = f"Revealed. {summary}"
        return told | {"impact": None if isinstance(subject.fact, StoryFact) else self._impact(entry)}

    def _why_not(self, entry: Entry, correction: Entry) -> str | None:
        """Return why this audience is not told of an entry that was corrected, if it is not.

        Of the story, players are told only what is in force.
        """
        if self._audience.is_gm or entry.number in self._in_view:
            return self._audience.why_not(entry)
        if self._is_ahead(entry, correction):
            return KEPT_BACK
        if not isinstance(entry.fact, StoryFact):
            return self._audience.why_not(entry)
        return "which was taken back" if self._history.undone_by(entry) else "in a version that no longer stands"

    def _is_ahead(self, entry: Entry, correction: Entry) -> bool:
        """Return whether an entry waits for its day, or was taken back or changed before that came."""
        if self._audience.is_gm or entry.number in self._in_view:
            return False
        is_batch = isinstance(entry.fact, BatchOpened)
        due = entry.date if is_batch else agenda.due_on(self._view.book, entry)
        named = {number for each in (entry, *self._parts[entry.number]) for number in references(each.fact)}
        known = self._view.history.entries
        return due > self._seen_at(correction) or not all(each in known for each in (entry.number, *named))

    def _seen_at(self, correction: Entry) -> date:
        """Return the day up to which the players saw the league when a correction was made, and still do."""
        return min(self._seen_up_to, self._calendar.set_at(correction.number) or date.max)

    def _in_words(self, entry: Entry, correction: Entry) -> str:
        why_not = self._why_not(entry, correction)
        return f"Entry {entry.slot}, {why_not}" if why_not else self._summary(entry, entry)

    def _summary(self, entry: Entry, subject: Entry) -> str:
        told = summary_in(self._view.history, entry)
        return _SEED.sub("", told) if isinstance(subject.fact, BatchOpened) and not self._audience.is_gm else told

    def _differences(self, old: Entry, new: Entry, *, alike: bool) -> Iterator[str]:
        if old.date != new.date:
            yield f"The date: {old.date} → {new.date}"
        elif old.place != new.place:
            yield "Its place within the day"
        if isinstance(old.fact, BoutRecorded) and isinstance(new.fact, BoutRecorded):
            for term in ("format", "rounds"):
                if (was := getattr(old.fact.terms, term)) != (now := getattr(new.fact.terms, term)) and was:
                    yield f"The {term}: {was} → {now}"
        if new.bout:
            yield from self._changed_lines(old, new)
        elif alike and type(old.fact) is type(new.fact):
            was_told, told = (attrs.asdict(entry.fact, recurse=False) for entry in (old, new))
            yield from (f"The {name}" for name in told if was_told[name] != told[name] and name != "secret")

    def _changed_lines(self, old: Entry, new: Entry) -> Iterator[str]:
        was, now = self._lines(old), self._lines(new)
        if not (was and now):
            return
        edits = [edit for edit in SequenceMatcher(None, was, now, autojunk=False).get_opcodes() if edit[0] != "equal"]
        for _, start, end, new_start, new_end in edits[:MOST_LINES]:
            yield f"{_some(was[start:end])} → {_some(now[new_start:new_end])}"
        if len(edits) > MOST_LINES:
            yield f"and {len(edits) - MOST_LINES} more changes"

    def _lines(self, bout: Entry) -> list[str]:
        """Return the moves alone, since a comment may have been replaced for what it gave away."""
        assert isinstance(bout.fact, BoutFact)
        if not (fight := read_bout(self._view, bout).fight()):
            return []
        fight = self._audience.sees_fight(fight, (bout.fact.red, bout.fact.blue))
        fight.events = [event for event in fight.events if not isinstance(event, Commented)]
        return [line for line in transcript.write([], fight).splitlines() if line]

    def _impact(self, entry: Entry) -> Impact | None:
        if entry.parent or self._folded > MOST_ENTRIES_FOLDED:
            return None
        earlier = self._history.as_known(entry.number - 1)
        later = earlier.followed_by([entry, *self._parts[entry.number]])
        before, after = (self._book_of(each, self._seen_at(entry)) for each in (earlier, later))
        subjects: Impact = {}
        for change in impact(before, after, date.fromisoformat(entry.recorded[:10])):
            if self._audience.sees_change(change):
                subjects.setdefault(change.subject, []).append(change.text)
        return subjects

    def _book_of(self, history: History, last: date) -> Book:
        """Fold an earlier history as this audience knew it, and call its boxers what they are called today."""
        self._folded += len(history.entries)
        waiting = agenda.waiting(self._view.book, history.slots.values(), min(self._view.today, last), last)
        if waiting and not self._audience.is_gm:
            history = left_out(history, waiting)
        book = fold(history.until(self._view.as_of))
        for boxer in book.boxers.values():
            boxer.name = self._names.get(boxer.id, boxer.name)
        return book


def _is_secret(entry: Entry) -> bool:
    return isinstance(entry.fact, JournalWritten | Tallied | ConditionAdded) and entry.fact.secret


def _some(lines: list[str]) -> str:
    if len(lines) > 1:
        return f'"{lines[0]}" and {len(lines) - 1} more'
    return f'"{lines[0]}"' if lines else "nothing"
