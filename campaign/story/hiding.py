"""What the league keeps from players and the public. It holds for every site and server."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, get_args

from campaign.draft import Draft
from campaign.view import View
from campaign.writing.placement import Stamp
from events.facts import HidingSet, Switched
from projections.book import Book
from projections.names import pick, word

Hidden = Literal["sheets", "stories", "notes"]
NOTHING = "nothing"


def hidden_after(asked: Sequence[str], before: Iterable[str] | None) -> tuple[Hidden, ...]:
    """Return what is hidden once `--hide` has been given these words. They add to it, and "nothing" starts afresh."""
    words = [each for words in asked for each in words.split(",")]
    if NOTHING not in map(word, words):
        words += before or ()
    choices: dict[str, Hidden | None] = {**{thing: thing for thing in get_args(Hidden)}, NOTHING: None}
    return tuple(sorted({thing for each in words if (thing := pick("thing to hide", each, choices))}))


def hidden_in(book: Book) -> tuple[Hidden, ...]:
    return hidden_after((), book.hidden)


def is_news(book: Book, asked: Sequence[str]) -> bool:
    return hidden_after(asked, book.hidden) != hidden_in(book)


def hide(draft: Draft, asked: Sequence[str]) -> None:
    """Record what is hidden from now on, if that is a change."""
    if is_news(draft.book, asked):
        draft.record(HidingSet(hidden_after(asked, draft.book.hidden)))


def trial(view: View, day: date | None = None, player: str | None = None) -> Draft:
    """Return a draft that is never written, on the league as a player knows it, or without one as it is.

    The conditions that they do not know of are undone in it, so that no answer or refusal can tell of one.
    """
    draft, own = Draft(view, Stamp(dry_run=True, date=day)), view.book.played_by(player)
    unknown = [
        spell.entry
        for boxer in (view.book.boxers.values() if player else ())
        for spell in boxer.spells
        if spell.since > view.today or (spell.secret and boxer not in own and spell.covers(view.today))
    ]
    if unknown:
        draft.switch(Switched(tuple(unknown)))
    return draft
