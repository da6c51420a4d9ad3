"""Overturning a result: a ruling in the story, as opposed to mending a mistake in the book."""

from campaign.bouts.bare_result import outcome_asked, outcome_kept, result_over
from campaign.draft import Draft
from campaign.view import EntryName
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.story import BoutOverturned
from events.values import RED, Method, Result
from events.words import Worded, run
from projections.results import counts
from projections.tournaments import has_fought_on


def overturn(
    draft: Draft,
    bout: EntryName,
    *,
    winner: str | None = None,
    draw: bool = False,
    no_contest: bool = False,
    method: str | None = None,
) -> None:
    entry, day = draft.base.bout(bout), draft.spot().date
    fact, name = entry.fact, f"Bout {entry.bout}"
    if not isinstance(fact, BoutRecorded):
        raise Refusal(f"{name} is a pencil bout, and has no commission to overturn it.")
    if not counts(fact):
        raise Refusal(f"{name} is {'sparring' if fact.result else 'unfinished'}, so it has no result to overturn.")
    if day < entry.date:
        raise Refusal(f"{name} cannot be overturned on {day}, before it was fought on {entry.date}.")
    corners = draft.book.corners(fact)
    old = draft.replacement.stored(BoutOverturned)
    was = Result(old.method, RED if old.winner else None, written=old.written) if old else None  # in either corner
    if old and was and not (winner is not None or draw or no_contest):
        outcome = outcome_kept(draft.book, corners, draft.book.boxer(old.winner) if old.winner else None, was)
    else:
        outcome = outcome_asked(draft.book, corners, winner, draw, no_contest)
    result = result_over(draft, outcome, method, was)
    red, blue = (boxer.id for boxer in corners.values())
    won = corners[result.winner].id if result.winner else None
    cup = draft.book.tournaments.get(fact.terms.tournament or 0)
    reopens = old.reopens if old and old.bout == entry.bout else bool(cup and not has_fought_on(cup, red, blue))
    draft.record(BoutOverturned(entry.bout or 0, (red, blue), result.method, won, result.written, reopens))
    if result.method is Method.NO_CONTEST:
        _warn_of_belts_kept(draft, fact)


def _warn_of_belts_kept(draft: Draft, bout: BoutRecorded) -> None:
    """Say that a champion keeps the belt when a defense is wiped out, since a scandal is often meant to cost it."""
    book = draft.book
    for title in (book.titles[number] for number in bout.terms.titles if number in book.titles):
        for champion in (boxer for boxer in book.corners(bout).values() if boxer.id == title.holder):
            still = f"{champion.name} still holds {title.name}. To take it away, use "
            draft.warnings.append(Worded(still, run("title strip", title.name), "."))
