"""Undo and redo: one more entry, which switches others off or on.

3 Ada is registered ◀── 5 Ada trains ── 6 Ada beats Bo      `undo 3` would leave 5 and 6 dangling,
7 switched, off: 3, 5, 6                                    so `--cascade` lists them too,
8 switched, on: 3, 5, 6                                     and one `redo` brings back that list.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from campaign import known
from campaign.draft import Draft
from campaign.requests.answering import approve
from campaign.view import EntryName, View
from campaign.writing import judging
from campaign.writing.placement import Spot
from events.climb import StandingOrder
from events.entry import Entry, position
from events.facts import Creation, HidingSet, Illegible, LeagueFounded, RequestAnswered, Requested, Switched
from events.history import History, asked_to_undo, dated_before
from events.refusal import Refusal, option
from projections.book import Book
from projections.fold import fold
from projections.names import key
from projections.objections.base import Objection
from projections.objections.conflicts import Obstacle
from projections.summary import summary_in


def latest_command(view: View, added: Sequence[Entry] = ()) -> Entry:
    """Return what a bare `undo` takes back.

    It passes over what is hidden, so that no slip gives that away, and over what players write for themselves.
    """
    players = {key(name) for boxer in view.legible_book.boxers.values() for _, name in boxer.players if name}

    def is_command(entry: Entry) -> bool:
        is_a_players = isinstance(entry.fact, StandingOrder) and key(entry.author or "") in players
        return entry.parent is None and not (
            is_a_players or isinstance(entry.fact, LeagueFounded | HidingSet | Requested)
        )

    if latest := view.books.latest(is_command, added):
        return latest
    raise Refusal("There is nothing to undo.")


def latest_undo(history: History) -> Entry:
    """Return what a bare `redo` reverses."""
    undos = [switch for switch in history.switched_off.values() if asked_to_undo(switch)]
    if not undos:
        raise Refusal("There is nothing to redo.")
    return max(undos, key=lambda switch: switch.number)


def undo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> int:
    """Switch off an entry, given by its number or as "b12" for bout 12's; by default, the latest command in force.

    Entries that would be left dangling are a refusal, unless `cascade` takes them along. Returns the undo's own entry.
    """
    if entry is None:
        target = latest_command(draft.base, draft.entries)
    else:
        target = _target(draft, entry)
        if switch := draft.history_of([target.number]).undone_by(target):
            raise Refusal(
                f"Entry {target.number} is already undone, by entry {switch.number}.", "`ringbook redo` brings it back."
            )
    return _switch(draft, [target.number], [], cascade)


def redo(draft: Draft, entry: EntryName | None = None, *, cascade: bool = False) -> int:
    """Switch an entry on again, with all that its undo took along; by default, the latest that was undone.

    What comes back is judged like a new entry. Returns the redo's own entry.
    """
    if entry is None:
        history = draft.history_of()
        return _switch(draft, [], _still_off(history, latest_undo(history)), cascade)
    target = _target(draft, entry)
    history = draft.history_of([target.number])
    if re.match(r"\s*[bB]", str(entry)):
        target = _undone_version(history, target)
    switch = history.switched_off.get(target.number)
    was_asked_for = switch and _named(draft, switch) == target.slot  # and not just swept along by another's undo
    along = _still_off(history, switch) if switch and was_asked_for else [target.number]
    for keeper in (target.parent, target.slot):
        if keeper and keeper not in along and history.undone_by(history.entries[keeper]):
            raise Refusal(f"Entry {target.number} went with entry {keeper}, which is undone.", f"Redo {keeper} first.")
    if switch is None:
        raise Refusal(f"Entry {target.number} has not been undone.")
    return _switch(draft, [], along, cascade)


def _undone_version(history: History, bout: Entry) -> Entry:
    """Return which version of a bout `redo b12` means: the original if that is off, else the one
    that was undone last.
    """
    off = history.switched_off
    if bout.slot in off:
        return history.entries[bout.slot]
    if bout.slot not in history.slots:
        return bout  # it went with its import or season
    undone = [entry for number in off if (entry := history.entries.get(number)) and entry.slot == bout.slot]
    return max(undone, key=lambda entry: off[entry.number].number, default=bout)


def _named(draft: Draft, switch: Entry) -> int | None:
    """Return the slot that an undo was asked for."""
    number = asked_to_undo(switch)
    return number and draft.history_of([number]).entries[number].slot


def _still_off(history: History, switch: Entry) -> list[int]:
    listed = switch.fact.off if isinstance(switch.fact, Switched) else ()
    return [number for number in listed if history.switched_off.get(number) == switch]


def _target(draft: Draft, name: EntryName) -> Entry:
    entry = draft.base.entry(name)
    if isinstance(fact := entry.fact, Switched):
        way_back = f"undo {fact.on[0]}" if fact.on else f"redo {fact.off[0]}"
        raise Refusal(f"Entry {entry.number} is itself an undo or a redo.", f"To reverse it: ringbook {way_back}")
    if isinstance(fact, LeagueFounded):
        raise Refusal("The founding of the league cannot be undone.")
    return entry


def _switch(draft: Draft, off: list[int], on: list[int], cascade: bool) -> int:
    """Find all that stands in the way. One entry's going can put another in the way, so look until none is left."""
    standing_book = draft.projection.book() if draft.entries else draft.base.legible_book
    in_the_way: dict[int, str] = {}
    while True:
        fact = Switched((*off, *in_the_way), tuple(on))
        trial = Entry(draft.next_number, draft.today, "", None, None, None, 0, "0", None, fact)
        before, after = draft.base.books.around(trial, draft.entries)
        obstacles = [*judging.dangling(after), *_later_versions(before, after, fact)]
        hint = obstacles[0].hint if obstacles else ""
        if not obstacles:
            book = draft.projection.book_after(trial)
            obstacles = list(judging.conflicts(standing_book, book))
        if not obstacles:
            break
        before = draft.history_of(number for obstacle in obstacles for number in obstacle.entries)
        for obstacle in obstacles:
            standing = [number for number in obstacle.entries if before.in_force(before.entries[number])]
            if not standing and on:
                raise Refusal(f"Entry {obstacle.entries[0]} cannot come back. {obstacle.cause}", hint)
            in_the_way[(standing or obstacle.entries)[0]] = obstacle.cause
    if in_the_way and not cascade:
        before = draft.history_of(in_the_way)
        raise Refusal(
            f"Entry {(on or off)[0]} cannot be {'redone' if on else 'undone'} while these entries stand:",
            f"Undo them first, or add {option('cascade')} to take them along.",
            details=[
                f"{n}  {summary_in(before, before.entries[n])}. {cause}" for n, cause in sorted(in_the_way.items())
            ],
        )
    if on:
        _judge_answers(draft, before, after)
        _judge_returning(draft, trial, before, after, book)
    return draft.switch(fact).number


def _later_versions(before: History, after: History, switch: Switched) -> Iterator[Obstacle]:
    """Yield the later versions that stand in an undo's way.

    A boxer or title goes with the import that brought it in, but not silently with what another command gave it.

    A plain replacement does go silently when its original is named, since that is how a thing is dropped altogether.
    """
    for entry in before.entries.values():
        if not entry.is_replacement or entry.slot in after.slots or not isinstance(entry.fact, Creation):
            continue
        going_anyway = before.undone_by(entry) or entry.number in switch.off or entry.parent in switch.off
        if not going_anyway and (entry.parent is not None or entry.slot not in switch.off):
            yield Obstacle((entry.number,), f"It builds on entry {entry.slot}.")


def _judge_returning(draft: Draft, trial: Entry, before: History, after: History, book: Book) -> None:
    """Refuse a redo that no longer fits.

    Each entry that comes back is judged like a new one, but for what it already stood under when it was undone.
    """

    def book_at(spot: Spot) -> Book:
        return draft.projection.book_at(position(spot.date, spot.place), switch=trial)

    doubtful: dict[int, list[tuple[Entry, list[Objection]]]] = defaultdict(list)  # by the switch that undid it
    for entry in after.slots.values():
        if switch := before.undone_by(entry):
            if isinstance(entry.fact, Illegible):
                raise Refusal(f"Entry {entry.number} cannot come back. It is damaged: {entry.fact.cause}.")
            if objections := judging.objections_to(entry, book, book_at):
                doubtful[switch.number].append((entry, objections))
    for number, entries in doubtful.items():
        then = draft.history.as_known(number - 1)
        book_then = fold(then.effective)
        for entry, objections in entries:
            excused = (
                judging.objections_to(entry, book_then, partial(_book_before, then)) if then.in_force(entry) else []
            )
            if objection := judging.first_new(objections, excused):
                raise Refusal(f"Entry {entry.number} cannot come back. {objection.cause}", objection.hint)


def _judge_answers(draft: Draft, before: History, after: History) -> None:
    """Refuse to bring back the answer to a request, unless it could be given again now.

    A redo that comes straight after its undo finds the league as the answer left it, and is not judged.
    """
    for entry in after.slots.values():
        undo = before.undone_by(entry)
        if not isinstance(fact := entry.fact, RequestAnswered) or not undo or undo.number == draft.next_number - 1:
            continue
        tried, brings_its_write = known.trial(known.after(draft)), entry.parent and entry.parent not in before.slots
        try:
            if brings_its_write:
                approve(tried, [fact.request])
                tried.conclude()
            else:
                tried.record(fact)
        except Refusal as refusal:
            raise Refusal(
                f"Entry {entry.parent or entry.number} cannot come back. {refusal.cause}", refusal.hint
            ) from None


def _book_before(history: History, spot: Spot) -> Book:
    return fold(dated_before(history.effective, position(spot.date, spot.place), spot.slot))
