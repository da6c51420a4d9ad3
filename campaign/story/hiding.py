"""What the league keeps from players and the public. It holds for every site and server."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from campaign.draft import Draft
from events.facts import HidingSet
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
