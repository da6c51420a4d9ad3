"""Audit: check the chain, fight every bout again, and compare the cache with a fold of the log."""

import re
from collections.abc import Iterable, Sequence
from typing import TypedDict

from campaign.audit.chain import check_link, head_before, is_whole, read_events
from campaign.audit.dice import check_bout, check_carried, note_changed_dice
from campaign.audit.findings import Finding, Findings
from campaign.audit.gym import trained_while_out
from campaign.audit.sheets import check_sheets
from campaign.bouts.replay import assemble
from campaign.league import League
from campaign.plumbing.progress import Progress, silent
from campaign.view import EntryName, View, check_legible
from events.codec import Decoded
from events.detail import Opening
from events.entry import LINE, Head, Stored
from events.facts import BoutFact
from events.refusal import Refusal, Unreadable
from projections.titles import out_of_division


class FindingReport(TypedDict):
    """Something that an audit found, and as much as it can say of where."""

    message: str
    entry: int | None
    bout: int | None
    event: int | None


class AuditCounts(TypedDict):
    """How much an audit went through. `bouts` are those that it fought again."""

    entries: int
    events: int
    bouts: int


class AuditReport(TypedDict):
    """What an audit found. The league is sound if there are no `errors`."""

    errors: list[FindingReport]  # what cannot be true
    notes: list[FindingReport]  # what corrections have left without effect, and dice that were changed live
    head: str  # the hash of the last entry
    checked: AuditCounts
    head_entry: int | None  # the entry whose hash was asked about, if it is in the chain


class RebuildReport(TypedDict):
    """A cache made again from the log."""

    entries: int
    head: str
    changed: bool  # the old cache was missing, stale or wrong
    dry_run: bool


class Audit:
    def __init__(self, view: View) -> None:
        self.view, self.found = view, Findings()
        self.counts: AuditCounts = {"entries": 0, "events": 0, "bouts": 0}
        self._openings: dict[int, Opening] = {}  # by entry
        self._changed_dice: list[Finding] = []
        self._undecodable: list[Finding] = []  # in entries that are just as they were written

    def check_entries(self, entries: Iterable[Stored], *, whole: bool) -> None:
        previous = Head()
        live: dict[int, list[Decoded]] = {}  # unfinished bouts, whose lines may still come
        for stored in entries:
            header = stored.header
            decoded = self._check_entry(stored, previous if whole else head_before(self.view.log, header.number))
            previous = Head(header.number, stored.hash, header.last_event)
            if decoded is None:
                live.pop(header.parent or 0, None)
            elif header.bout:
                own = header.parent if header.parent in live else header.number
                if own == header.number and header.kind == LINE:
                    continue  # its bout could not be read, which has been said
                live.setdefault(own, []).append(decoded)
                if isinstance(fact := decoded.events[-1], BoutFact) and fact.result:
                    self._check_bout(live.pop(own))
        for unfinished in live.values():
            self._check_bout(unfinished)

    def _check_entry(self, stored: Stored, previous: Head) -> Decoded | None:
        self.counts["entries"] += 1
        self.counts["events"] += len(stored.rows)
        broken = check_link(stored, previous)
        self.found.errors += broken
        if not is_whole(stored):
            return None
        read = read_events(stored)
        if isinstance(read, Decoded):
            return read
        self.found.errors.append(read)
        if not broken:
            self._undecodable.append(read)
        return None

    def _check_bout(self, entries: Sequence[Decoded]) -> None:
        bout = assemble(entries)
        if bout.opening:
            self.counts["bouts"] += 1
            self._openings[entries[0].header.number] = bout.opening
        if wrong := check_bout(entries, bout):
            self.found.errors.append(wrong)
        else:
            self._changed_dice += note_changed_dice(entries[0].header.bout, bout)

    def check_file(self) -> None:
        log, errors = self.view.log, self.found.errors
        errors += [Finding(f"SQLite finds the file damaged: {damage}") for damage in log.damage()]
        errors += [Finding("The event belongs to no entry.", event=event) for event in log.strays()]

    def check_book(self) -> None:
        """Fold the log, and note what has lost its effect."""
        view, found = self.view, self.found
        self._excuse_what_is_undone()
        book = check_sheets(view.history, self._openings, found)
        found.errors += check_carried(view.history, self._openings)
        in_force = {entry.bout for entry in view.history.slots.values()}
        found.notes += [note for note in self._changed_dice if note.bout in in_force]
        reported = {error.entry for error in found.errors}
        for number, cause in book.illegible.items():
            if number not in reported:
                found.errors.append(Finding(f"The entry is damaged: {cause}.", number))
        for number, objections in book.notes.items():
            bout = view.history.entries[number].bout
            found.notes += [Finding(f"{each.cause} It {each.CONSEQUENCE}.", number, bout) for each in objections]
        found.notes += trained_while_out(view.history, book)
        for title in book.titles.values():
            if title.holder and out_of_division(title, holder := book.boxer(title.holder)):
                message = f"{holder.name} holds {title.name} ({title.division}), but is now a {holder.division}."
                found.notes.append(Finding(message))
        found.errors += map(Finding, view.books.faults(book))

    def _excuse_what_is_undone(self) -> None:
        """Turn the error of an undecodable entry into a note, once that entry is undone.

        Release 1.0 could write an event that nothing reads. Once that entry is undone, the league is sound.
        """
        for finding in self._undecodable:
            entry = self.view.history.entries.get(finding.entry or 0)
            if entry and self.view.history.undone_by(entry):
                self.found.errors.remove(finding)
                self.found.notes.append(finding._replace(message=f"{finding.message} The entry has been undone."))


def audit_league(
    league: League, bout: EntryName | None = None, head: str | None = None, progress: Progress = silent
) -> AuditReport:
    """Check the hash chain, fight each bout again from its dice, and compare the cache with a fold of the log.

    It writes nothing, and returns what `ringbook audit --json` prints. Damage is reported in `errors`, not raised.
    `bout` narrows it to one bout. `head` is a hash published earlier, or at least its first 8 digits, to be found in
    the chain. Raises `Refusal` if `bout` names no bout in force, or `head` is no hash.
    """
    if head is not None and not re.fullmatch(r"[0-9a-f]{8,64}", head := head.strip().lower()):
        raise Refusal(f'"{head}" is not a head hash.', "Give at least its first 8 hexadecimal digits.")
    view = View(league.log)  # which remembers nothing that the league's other views have read
    check = Audit(view)
    number = None if bout is None else view.bout(bout).bout
    whole = number is None or head is not None  # a published head vouches only for a chain that is checked
    head_entry = None
    try:
        entries = view.log.stored(view.upto, bout=None if whole else number)
        check.check_entries(progress(entries, view.upto, "Auditing") if whole else entries, whole=whole)
        if whole:
            check.check_file()
        if head is not None and (head_entry := view.log.find_hash(head)) is None:
            check.found.errors.append(
                Finding(f"The head {head} is not in the chain: the log has been cut or rewritten.")
            )
        check.check_book()
    except Unreadable as refusal:
        check.found.errors.append(Finding(refusal.cause))
    errors = sorted(check.found.errors, key=lambda error: error.entry or view.upto + 1)  # the whole file's come last
    notes = sorted(check.found.notes, key=lambda note: note.entry or 0)
    if number is not None:
        notes = [note for note in notes if note.bout == number]
    return {
        "errors": [_finding_report(error) for error in errors],
        "notes": [_finding_report(note) for note in notes],
        "head": view.head.hash,
        "checked": check.counts,
        "head_entry": head_entry,
    }


def _finding_report(finding: Finding) -> FindingReport:
    return {"message": finding.message, "entry": finding.entry, "bout": finding.bout, "event": finding.event}


def rebuild(league: League, *, dry_run: bool = False) -> RebuildReport:
    """Make all that is stored beside the log again, from the log alone."""
    view = View(league.log)
    book, save = view.books.rebuild()
    changed = not view.books.is_stored(book)
    if not dry_run:
        with league.log.writing():
            if league.log.head() != view.head:  # a writer got in first
                view = View(league.log)
                book, save = view.books.rebuild()
            save()
    check_legible(book)
    return {"entries": view.upto, "head": view.head.hash, "changed": changed, "dry_run": dry_run}
