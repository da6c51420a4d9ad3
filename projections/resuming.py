"""When a new entry can be applied to a finished Book, in place of folding the whole history again."""

from events import facts, story
from events.entry import Entry, position
from projections.book import Book

# Undated facts that change nothing which a dated entry depends on, and so can be applied to a finished Book.
# Leaving one out of this list only costs a fold.
_ADDITIONS = (
    facts.LeagueFounded | facts.LeagueRenamed | facts.HidingSet | facts.BatchOpened | facts.Creation | facts.RequestFact
)


def is_addition(fact: facts.Fact) -> bool:
    return not fact.along if isinstance(fact, facts.CalendarSet) else isinstance(fact, _ADDITIONS)


def follows(book: Book, entry: Entry) -> bool:
    """Return whether applying a new entry to `book` gives the same as folding the whole history again."""
    if entry.is_replacement or isinstance(entry.fact, story.BoutOverturned):
        return False
    if not entry.fact.DATED:
        return is_addition(entry.fact)
    return book.last is None or position(entry.date, entry.place) > position(*book.last)
