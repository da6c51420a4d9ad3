"""What goes on the ledger's page: every correction, and the head hash by which anyone can check the log."""

from typing import TypedDict

from campaign.reports.ledger import LogLine, log_lines
from cli.site.edition import Edition
from events.entry import Entry
from events.facts import (
    BoxerEdited,
    SpecialtyChosen,
    Switched,
    TechniqueCreated,
    TechniqueForgotten,
    TechniqueLearned,
    Trained,
)
from events.history import History
from events.story import BoxerAdjusted, BoxerProtected, JournalWritten, Tallied, TitleProtected
from projections.summary import summary_in


class Correction(LogLine):
    """An undo, a redo or a replacement."""

    was: str | None  # the summary of the version that it replaced


class LedgerPage(TypedDict):
    """The corrections, newest first, and the end of the chain."""

    corrections: list[Correction]
    entries: int
    head: str | None
    no_notes: bool


def ledger_page(edition: Edition) -> LedgerPage:
    view = edition.view
    corrections = [entry for entry in reversed(view.history.entries.values()) if _is_correction(entry)]
    lines = log_lines(view.history, corrections)
    last = view.log.header(view.upto)
    return {
        "corrections": [_correction(edition, entry, line) for entry, line in zip(corrections, lines, strict=True)],
        "entries": view.upto,
        "head": last[1] if last else None,
        "no_notes": "notes" in edition.hidden,
    }


def _is_correction(entry: Entry) -> bool:
    return isinstance(entry.fact, Switched) or entry.slot != entry.number


def _correction(edition: Edition, entry: Entry, line: LogLine) -> Correction:
    history = edition.view.history
    old = _version_before(history, entry)
    correction: Correction = {
        **line,
        "note": edition.as_published(entry).note,
        "was": summary_in(history, old) if old else None,
    }
    if old and old.note == entry.note:
        correction["note"] = None  # it was carried over, and is no reason for the correction
    subject = _subject(history, entry)
    if _is_the_gms_own(edition, subject) or (old and _is_the_gms_own(edition, old)):
        correction["summary"] = f"A correction to entry {subject.slot}, which the GM keeps back"
        correction["was"] = correction["note"] = None
    elif _gives_a_sheet_away(edition, subject) or (old and _gives_a_sheet_away(edition, old)):
        correction["summary"] = f"A correction to entry {subject.slot}, on a hidden sheet"
        correction["was"] = None
    return correction


def _version_before(history: History, entry: Entry) -> Entry | None:
    if entry.slot == entry.number:
        return None
    earlier = (history.entries.get(number) for number in reversed(range(entry.number)))
    return next(version for version in earlier if version and version.slot == entry.slot)


def _subject(history: History, correction: Entry) -> Entry:
    """The entry that an undo or a redo named. A replacement speaks for itself."""
    if isinstance(correction.fact, Switched):
        return history.entries[(correction.fact.on + correction.fact.off)[0]]
    return correction


def _is_the_gms_own(edition: Edition, entry: Entry) -> bool:
    match entry.fact:
        case JournalWritten(secret=secret) | Tallied(secret=secret):
            return secret or "stories" in edition.hidden
        case BoxerEdited(boxer=number, story=told, secret=made_secret):
            boxer = edition.book.boxers.get(edition.book.merged.get(number, number))
            return bool(made_secret) or (boxer is not None and any(field in boxer.secret for field in told or ()))
        case fact:
            return isinstance(fact, BoxerProtected | TitleProtected)


def _gives_a_sheet_away(edition: Edition, entry: Entry) -> bool:
    """These name an ability or a technique. A boxer who is no longer in the book is taken to be veiled."""
    if "sheets" not in edition.hidden:
        return False
    if not isinstance(entry.fact, Trained | SpecialtyChosen | TechniqueLearned | TechniqueForgotten | BoxerAdjusted):
        return isinstance(entry.fact, TechniqueCreated)
    book = edition.book
    boxer = book.boxers.get(book.merged.get(entry.fact.boxer, entry.fact.boxer))
    return boxer is None or edition.veils(boxer)
