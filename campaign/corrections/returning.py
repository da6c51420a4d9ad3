"""The judging of what a redo brings back. It must fit the league as it now is, like a new entry."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from campaign import known
from campaign.draft import Draft
from campaign.requests.answering import Amendments, approve
from campaign.writing import judging
from campaign.writing.placement import Placement
from events.entry import Entry, position
from events.facts import RequestAnswered, RequestUpdate, UnreadableFact
from events.history import History
from events.ordering import dated_before
from events.refusal import Refusal
from projections.book import Book
from projections.fold import fold
from projections.objections.base import Objection


def judge(draft: Draft, before: History) -> None:
    """Refuse the redo that a draft ends with, if an entry that it brings back no longer fits.

    An objection that the entry already stood under when it was undone does not count.
    """
    doubtful: dict[int, list[tuple[Entry, list[Objection]]]] = defaultdict(list)  # by the switch that undid it
    for entry in draft.history.slots.values():
        if switch := before.undone_by(entry):
            if isinstance(entry.fact, UnreadableFact):
                raise Refusal(f"Entry {entry.number} cannot come back. It is damaged: {entry.fact.cause}.")
            if objections := judging.objections_to(entry, draft.readable_book, draft.book_at):
                doubtful[switch.number].append((entry, objections))
    for number, entries in doubtful.items():
        then = before.as_known(number - 1)
        book_then, book_at = fold(then.effective), partial(_book_before, then)
        for entry, objections in entries:
            excused = judging.objections_to(entry, book_then, book_at) if then.in_force(entry) else []
            if objection := judging.first_new(objections, excused):
                raise Refusal(f"Entry {entry.number} cannot come back. {objection.cause}", objection.hint)


def judge_answers(draft: Draft, on: Collection[int]) -> None:
    """Refuse to bring back the answer to a request, or its withdrawal, unless it could be given again now.

    A redo that comes straight after its undo finds the league as the answer left it, and is not judged.
    """
    history = draft.history
    for entry in history.entries.values():
        if not isinstance(fact := entry.fact, RequestUpdate) or not (entry.number in on or entry.parent in on):
            continue
        if (undo := history.undone_by(entry)) and undo.number == draft.next_number - 1:
            continue
        tried = known.trial(known.after(draft))
        try:
            if entry.parent in on and isinstance(fact, RequestAnswered):  # with the write that granted it
                approve(tried, [fact.request], Amendments((), fact.rounds, fact.night))
                tried.conclude()
            else:
                tried.record(fact)
        except Refusal as refusal:
            cause = f"Entry {entry.parent or entry.number} cannot come back. {refusal.cause}"
            raise Refusal(cause, refusal.way_out) from None


def _book_before(history: History, spot: Placement) -> Book:
    return fold(dated_before(history.effective, position(spot.date, spot.place), spot.slot))
