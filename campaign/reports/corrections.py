"""Every correction, with what it changed: the public ledger."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from datetime import date
from difflib import SequenceMatcher
from functools import cache, lru_cache, partial

import attrs

from campaign.bouts.replay import read_bout
from campaign.games import transcript
from campaign.recall import Recall
from campaign.reports.audience import Audience
from campaign.reports.ledger import Signature, Status, log_lines
from campaign.view import View
from events.entry import Entry
from events.facts import BoutRecorded, Switched
from projections.book import Book
from projections.fold import fold
from projections.impact import impact
from projections.summary import summary_in

# An impact takes two folds of the history as it then was. The newest corrections get theirs, up to this much work.
MOST_ENTRIES_FOLDED = 1_000_000
MOST_LINES = 6  # of a transcript that has changed

Impact = dict[str, list[str]]  # by boxer, belt or card


class Correction(Signature):
    """An undo, a redo or a replacement."""

    status: Status
    kept_back: bool  # it is about something that this audience may not see
    summary: str
    date: date  # in the game, of what was corrected
    bout: int | None
    was: str | None  # the version that it replaced, if that reads differently
    differences: list[str]  # from that version, which the two summaries do not show
    took_along: list[str]
    impact: Impact | None  # none if it was not worked out


def corrections(view: View, audience: Audience, recall: Recall | None = None) -> list[Correction]:
    """Newest first."""
    history = view.history
    versions: dict[int, Entry] = {}
    found: list[tuple[Entry, Entry | None]] = []  # each with the version before it
    for entry in history.entries.values():
        if isinstance(entry.fact, Switched) or entry.is_replacement:
            found.append((entry, versions.get(entry.slot)))
        versions[entry.slot] = entry
    if not found:
        return []
    found.reverse()
    reader = _Reader(view, audience, recall or Recall())
    lines = log_lines(history, (entry for entry, _ in found))
    return [reader.correction(entry, old, line["status"]) for (entry, old), line in zip(found, lines, strict=True)]


class _Reader:
    def __init__(self, view: View, audience: Audience, recall: Recall) -> None:
        self._view, self._history, self._audience, self._recall = view, view.history, audience, recall
        self._numbers = list(self._history.entries)
        self._folded = 0
        self._book_after = lru_cache(maxsize=2)(self._allow_fold)  # one correction often follows another
        boxers = view.book.boxers.values() if audience.veils(None) else ()
        self._readers = audience.is_gm, audience.veils(None), [each.name for each in boxers if not audience.veils(each)]

    def correction(self, entry: Entry, old: Entry | None, status: Status) -> Correction:
        switched = (*entry.fact.on, *entry.fact.off) if isinstance(entry.fact, Switched) else (entry.number,)
        subject, *along = (self._history.entries[number] for number in switched)
        why_not = self._audience.why_not(subject) or (old and self._audience.why_not(old))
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
            return told
        summary, was = summary_in(self._history, entry), old and summary_in(self._history, old)
        return {
            **told,
            "summary": summary,
            "bout": subject.bout,
            "was": was if was != summary else None,
            "differences": list(self._differences(old, entry, alike=was == summary)) if old else [],
            "took_along": list(map(self._in_words, along)),
            "impact": self._impact(entry),
        }

    def _in_words(self, entry: Entry) -> str:
        why_not = self._audience.why_not(entry)
        return f"Entry {entry.slot}, {why_not}" if why_not else summary_in(self._history, entry)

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
        if not (fight := read_bout(self._view, bout).fight()):
            return []
        fight.events = self._audience.sees_detail(fight.events)
        return [line for line in transcript.write([], fight).splitlines() if line]

    def _impact(self, entry: Entry) -> Impact | None:
        if entry.parent or self._folded > MOST_ENTRIES_FOLDED:
            return None
        after, before = self._book_after(entry.number), self._book_after(entry.number - 1)
        # Of all that is written later, only the end of a live bout reaches back into the history as it then was.
        ended_later = [end for bout, end in self._history.finished_by.items() if bout < entry.number < end]
        grounds = "impact", entry.number, ended_later, self._view.as_of, self._readers
        return self._recall(grounds, lambda: self._changes(before(), after(), entry), Impact)

    def _changes(self, before: Book, after: Book, entry: Entry) -> Impact:
        subjects: Impact = {}
        for change in filter(
            self._audience.sees_change, impact(before, after, date.fromisoformat(entry.recorded[:10]))
        ):
            subjects.setdefault(change.subject, []).append(change.text)
        return subjects

    def _allow_fold(self, number: int) -> Callable[[], Book]:
        """It counts even if it is never needed, so that what is recalled has no say in how far the impacts go."""
        self._folded += bisect_right(self._numbers, number)
        return cache(partial(self._fold, number))

    def _fold(self, number: int) -> Book:
        return fold(self._history.as_known(number).until(self._view.as_of))


def _some(lines: list[str]) -> str:
    if len(lines) > 1:
        return f'"{lines[0]}" and {len(lines) - 1} more'
    return f'"{lines[0]}"' if lines else "nothing"
