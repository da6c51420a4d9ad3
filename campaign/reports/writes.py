"""The report on a write: which entry it made, and what that changed."""

from datetime import date
from typing import NotRequired, TypedDict

from campaign.draft import Draft
from events.entry import Entry
from events.facts import Requested, Switched
from projections.change import Change
from projections.names import key
from projections.summary import summary, summary_in


class ChangeReport(TypedDict):
    """One difference between the Book before a write and the Book after it."""

    kind: str
    subject: str  # a boxer, a belt or an entry
    text: str


class WriteNumbers(TypedDict):
    """The numbers by which later commands can name a write."""

    entry: int | None  # none if there was nothing new to write
    bout: NotRequired[int]


class WriteReport(WriteNumbers):
    """What every write reports, from a training session to a season."""

    summary: str
    date: date | None
    replaces: int | None
    dry_run: bool
    impact: list[ChangeReport]
    leads: list[str]  # the players' boxers and their rivals, as far as the impact is about them
    warnings: list[str]


class FoundingReport(WriteReport):
    """The write that began a league."""

    league: str  # the path of its file


def written(draft: Draft, entry: Entry | None = None) -> WriteReport:
    """Return what a write did, told by its first entry.

    A live bout passes its own entry, which stands for all its lines.
    """
    if entry is None and draft.entries:
        entry = draft.entries[0]
    numbers: WriteNumbers = {"entry": entry.number if entry else None}
    if entry and entry.bout:
        numbers["bout"] = entry.bout
    return {
        **numbers,
        "summary": _summary(draft, entry) if entry else "Nothing new",
        "date": entry.date if entry else None,
        "replaces": entry.slot if entry and entry.slot != entry.number else None,
        "dry_run": draft.stamp.dry_run,
        "impact": change_reports(draft.changes),
        "leads": _leads(draft),
        "warnings": draft.warnings,
    }


def written_by_a_player(draft: Draft, tried: Draft) -> WriteReport:
    """Return what a player's write did, in the terms of its trial on the league as they know it."""
    entry = draft.entries[0]
    return written(draft) | {
        "summary": summary(entry, tried.base.book.names_ever()),
        "impact": [] if isinstance(entry.fact, Requested) else change_reports(tried.changes),
        "leads": [],
        "warnings": tried.warnings,
    }


def change_reports(changes: list[Change]) -> list[ChangeReport]:
    return [{"kind": each.kind, "subject": each.subject, "text": each.text} for each in changes]


def _leads(draft: Draft) -> list[str]:
    book = draft.readable_book
    boxers = book.boxers.values()
    played = list(filter(book.player_of, boxers))
    theirs, named = {key(boxer.name) for boxer in played}, {key(boxer.story.get("rival", "")) for boxer in played}
    rivals = [each for each in boxers if key(each.name) in named]
    rivals += [each for each in boxers if key(each.story.get("rival", "")) in theirs]
    changed = {change.subject for change in draft.changes}
    return list(dict.fromkeys(boxer.name for boxer in (*played, *rivals) if boxer.name in changed))


def _summary(draft: Draft, entry: Entry) -> str:
    if isinstance(entry.fact, Switched):
        return summary_in(draft.history, entry)
    # The Books before and after know every name that it can need, which saves reading the history.
    return summary(entry, draft.base.book.names() | draft.book.names())
