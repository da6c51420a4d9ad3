"""Audit: check the chain, fight every bout again, and compare the cache with a fold of the log."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from campaign.game import Fight, steps
from campaign.league import League
from campaign.progress import Progress, silent
from campaign.stored import assemble
from campaign.view import EntryName, View
from events.codec import decode, encode
from events.detail import BoutOpened
from events.entry import GENESIS, LINE, Header, Stored, seal
from events.facts import BoutFact, BoutRecorded, Fact
from events.refusal import Refusal, Unreadable
from events.values import Event, spelled
from projections.book import FOLD_VERSION, Book, dump
from projections.fold import apply
from projections.impact import consequence
from projections.titles import out_of_division


class Finding(NamedTuple):
    message: str
    entry: int | None = None
    bout: int | None = None
    event: int | None = None


class Decoded(NamedTuple):
    header: Header
    events: list[Event]


class Audit:
    def __init__(self, view: View) -> None:
        self.view = view
        self.errors: list[Finding] = []
        self.notes: list[Finding] = []
        self.openings: dict[int, BoutOpened] = {}  # by entry
        self.counts = {"entries": 0, "events": 0, "bouts": 0}

    def check_entries(self, entries: Iterable[Stored], *, whole: bool) -> None:
        previous: tuple[Header, str] | None = None
        live: dict[int, list[Decoded]] = {}  # unfinished bouts, whose lines may still come
        for stored in entries:
            header = stored.header
            if not whole:
                previous = self.view.log.header(header.number - 1)
            decoded = self._check_entry(stored, previous)
            previous = header, stored.hash
            if decoded is None:
                live.pop(header.parent or 0, None)
            elif header.bout:
                own = header.parent if header.parent in live else header.number
                if own == header.number and header.kind == LINE:
                    continue  # its bout could not be read, which has been said
                live.setdefault(own, []).append(decoded)
                if getattr(decoded.events[-1], "result", None):
                    self._check_bout(live.pop(own))
        for unfinished in live.values():
            self._check_bout(unfinished)

    def _check_entry(self, stored: Stored, previous: tuple[Header, str] | None) -> Decoded | None:
        header, digest, rows = stored
        number, last_event, link = (
            (previous[0].number, previous[0].last_event, previous[1]) if previous else (0, 0, GENESIS)
        )
        self.counts["entries"] += 1
        self.counts["events"] += len(rows)

        def error(message: str, event: int | None = None) -> None:
            self.errors.append(Finding(message, header.number, header.bout, event))

        try:
            if header.number != number + 1:
                self.errors.append(Finding(f"The entry is missing: the log goes on at {header.number}.", number + 1))
            elif seal(link, header, rows) != digest:
                error("The chain breaks here: the entry is not what was written.")
            if len(rows) != header.last_event - header.first_event + 1 or not rows:
                error(f"Of its events {header.first_event} to {header.last_event}, only {len(rows)} are there.")
                return None
            if header.number == number + 1 and header.first_event != last_event + 1:
                error(f"Its events should begin at {last_event + 1}, not {header.first_event}.")
            events: list[Event] = []
            for row in rows:
                events.append(decode(*row))
        except Unreadable as refusal:
            error(refusal.cause, header.first_event + len(events))
        except (TypeError, ValueError):
            error("One of the entry's fields holds the wrong type of value.")
        else:
            last = events[-1]
            if header.kind == (last.TYPE if isinstance(last, Fact) else LINE):
                return Decoded(header, events)
            error(f"The entry says {header.kind}, but ends with a {last.TYPE} event.", header.last_event)
        return None

    def _check_bout(self, entries: Sequence[Decoded]) -> None:
        bout, header = assemble(events for _, events in entries), entries[0].header
        last, events = next(entry for entry in reversed(entries) if entry.header.kind != LINE)
        fact, found = events[-1], self.errors
        if not isinstance(fact, BoutFact):
            found.append(Finding("The entry has a bout number, but is no bout.", header.number, header.bout))
            return
        if bout.opening is None:
            if bout.lines or not fact.result or fact.result.punches:
                found.append(Finding("The bout's opening is missing.", header.number, header.bout, header.first_event))
            return
        self.counts["bouts"] += 1
        try:
            fight = Fight(bout.opening)
            if bout.opening.revision != fight.game.revision:
                found = self.notes
            wrong = _refight(fight, bout.events)
        except (LookupError, AttributeError, TypeError):
            found.append(
                Finding("The bout's sheets or rules are damaged.", header.number, header.bout, header.first_event)
            )
            return
        if isinstance(opening := bout.opening, BoutOpened):
            self.openings[header.number] = opening
        revised = f"Fought under revision {opening.revision} of the rules. " * (found is self.notes)
        if wrong:
            number, event = _locate(entries, wrong[0])
            found.append(Finding(revised + wrong[1], number, header.bout, event))
        elif fact.result and fact.result != fight.result:
            message = f"{revised}The dice do not give the recorded result. {_difference(fact.result, fight.result)}"
            found.append(Finding(message, last.number, header.bout, last.last_event))
        elif isinstance(opening, BoutOpened) and (
            not isinstance(fact, BoutRecorded)
            or (fact.red, fact.blue, fact.terms.rounds) != (opening.red.boxer, opening.blue.boxer, opening.rounds)
        ):
            message = "The result is for other boxers or rounds than the bout opened with."
            self.errors.append(Finding(message, last.number, header.bout, last.last_event))

    def check_book(self) -> None:
        """Fold the log, noting what has lost its effect and which sheets have changed under a bout."""
        view, book = self.view, Book()
        for entry in view.history.effective:
            opening = self.openings.get(entry.number)
            for frozen in (opening.red, opening.blue) if opening else ():
                boxer = book.boxers.get(book.merged.get(frozen.boxer, frozen.boxer))
                if boxer and boxer.scores != frozen.scores:
                    changed = ", ".join(
                        f"{spelled(ability)} {score} (now {boxer.scores.get(ability, 'none')})"
                        for ability, score in frozen.scores.items()
                        if boxer.scores.get(ability) != score
                    )
                    message = f"{boxer.name} fought on a sheet that has since been corrected: {changed}."
                    self.notes.append(Finding(message, entry.number, entry.bout))
            apply(book, entry)
        for number, objections in book.notes.items():
            bout = view.history.entries[number].bout
            self.notes += [Finding(f"{o.cause} It {consequence(o.code)}.", number, bout) for o in objections]
        for title in book.titles.values():
            if title.holder and out_of_division(title, holder := book.boxer(title.holder)):
                message = f"{holder.name} holds {title.name} ({title.division}), but is now a {holder.division}."
                self.notes.append(Finding(message))
        if view.cache and view.cache[:2] == (view.head.hash, FOLD_VERSION) and view.cached_book != book:
            self.errors.append(Finding("The cached book differs from a fold of the log. `ringbook rebuild` mends it."))

    def check_file(self) -> None:
        log, cache = self.view.log, self.view.cache
        self.errors += [Finding(f"SQLite finds the file damaged: {damage}") for damage in log.damage()]
        self.errors += [Finding("The event belongs to no entry.", event=event) for event in log.strays()]
        if cache and log.find_hash(str(cache[0])) is None:
            self.errors.append(
                Finding(f"The cache's head {cache[0]} is not in the chain: the log has been cut or rewritten.")
            )


def _refight(fight: Fight, events: Sequence[Event]) -> tuple[int, str] | None:
    """The index of the first event that the recorded choices and dice do not give, and what is wrong with it."""
    at = 0
    for step in steps(events):
        try:
            given = fight.play(fight.move_of(step))
        except Refusal as refusal:
            return at, f"The rules do not allow this {step[0].TYPE} event. {refusal.cause}"
        if given != step:
            same = next(
                (n for n, (a, b) in enumerate(zip(step, given, strict=False)) if a != b), min(len(step), len(given))
            )
            recorded, due = (" ".join(encode(s[same])[::2]) if same < len(s) else "nothing" for s in (step, given))
            return at + min(same, len(step) - 1), f"Recorded: {recorded}. The seed, dice and rules give: {due}."
        at += len(step)
    return None


def _locate(entries: Sequence[Decoded], index: int) -> tuple[int, int]:
    """The entry and id of a bout's standing event. The ids go through the same take-backs as the events did."""
    header, events = entries[0]
    ids = iter(range(header.first_event + 1, header.last_event))
    places = [[(header.number, next(ids)) for _ in step] for step in steps(events[1:-1])]
    for header, events in entries[1:]:
        if (keep := getattr(events[0], "keep", None)) is not None:
            del places[keep:]
        else:
            places.append([(header.number, header.first_event + n) for n in range(len(events))])
    return [place for line in places for place in line][index]


def _difference(recorded: Any, given: Any) -> str:
    if given is None:
        return "They leave the bout unfinished."
    field = next(
        name
        for name in ("winner", "method", "round", "cards", "punches", "written")
        if getattr(recorded, name) != getattr(given, name)
    )
    return f"Its {field}: recorded {getattr(recorded, field)}, but they give {getattr(given, field)}."


def audit_league(
    league: League, bout: EntryName | None = None, head: str | None = None, progress: Progress = silent
) -> dict[str, Any]:
    """Errors are what cannot be true; notes are what corrections have left without effect."""
    if head is not None and not re.fullmatch(r"[0-9a-f]{8,64}", head := head.strip().lower()):
        raise Refusal(f'"{head}" is not a head hash.', "Give at least its first 8 hexadecimal digits.")
    view = league.view()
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
            check.errors.append(Finding(f"The head {head} is not in the chain: the log has been cut or rewritten."))
        check.check_book()
    except Unreadable as refusal:
        check.errors.append(Finding(refusal.cause))
    notes = sorted((note for note in check.notes if number in (None, note.bout)), key=lambda note: note.entry or 0)
    return {
        "errors": [error._asdict() for error in sorted(check.errors, key=lambda error: error.entry or view.upto + 1)],
        "notes": [note._asdict() for note in notes],
        "head": view.head.hash,
        "checked": check.counts,
        "head_entry": head_entry,
    }


def rebuild(league: League, *, dry_run: bool = False) -> dict[str, Any]:
    """Make the cache again from the log alone."""
    view = league.view()
    book = view.fold()
    if not dry_run:
        with league.log.writing():
            if league.log.head() != view.head:
                view = league.view()
                book = view.fold()
            league.log.save_cache(view.head.hash, FOLD_VERSION, dump(book))
    return {"entries": view.upto, "head": view.head.hash, "changed": book != view.cached_book, "dry_run": dry_run}
