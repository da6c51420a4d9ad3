"""The agenda: the entries that are dated ahead, which the players do not know of until their day."""

from collections.abc import Iterable
from datetime import date

from events import facts, story
from events.about import about, references
from events.entry import Entry
from projections.book import Book, Boxer, Title

# These keep the books, and tell nothing of the plot.
_NEVER_WAITS = (
    facts.LeagueFounded
    | facts.LeagueRenamed
    | facts.CalendarSet
    | facts.HidingSet
    | facts.BatchOpened
    | facts.Switched
    | facts.RequestFact
    | facts.UnreadableFact
)
# These wait for the real date even in a league that players see further ahead.
StoryFact = story.JournalWritten | story.Tallied | story.ConditionAdded | story.ConditionEnded
_IN_PUBLIC = ("bout", "card", "title", "tournament", "pencil", "overturn")  # kinds that bring in whatever they name


def due_on(book: Book, entry: Entry) -> date:
    """Return the day from which the players may know of an entry."""
    fact, (calendar_set_in, real_day) = entry.fact, book.left_real_date
    if fact.DATED:
        return entry.date
    if isinstance(fact, _NEVER_WAITS) or (entry.slot < calendar_set_in and entry.date <= real_day):
        return date.min
    return min(entry.date, fact.night) if isinstance(fact, story.CardCreated) else entry.date


def leave_real_date(book: Book, setting: Entry) -> None:
    """Take note that a league gets a calendar of its own.

    Its boxers, belts and edits so far bear the real date for want of one. They were never dated ahead, and do not wait.
    """
    book.left_real_date = setting.slot, setting.date
    subjects: list[Boxer | Title] = [*book.boxers.values(), *book.titles.values()]
    for subject in subjects:
        if subject.id < setting.slot and subject.joins <= setting.date:
            subject.joins = date.min
    for boxer in book.boxers.values():
        boxer.players = [(day if day > setting.date else date.min, player) for day, player in boxer.players]


def last_day(book: Book) -> date:
    """Return the day by which every entry of a Book is due."""
    return max(book.last[0] if book.last else date.min, book.last_arrival)


def horizon(book: Book, today: date) -> date:
    """Return the day up to which players see a league.

    Without a calendar of its own, that is as far as its bouts go, so that a league of the future has a site.
    """
    return today if book.calendar else max(today, book.last_bout or today)


def waiting(book: Book, in_force: Iterable[Entry], today: date, seen_up_to: date) -> set[int]:
    """Return the slots that wait for their day.

    A bout does not wait while it is being fought. Nor does a boxer, a belt or a card that has been in public, as in a
    booking. Whatever else names something that waits does so too.
    """
    slots, known = set[int](), list[Entry]()
    for entry in in_force:
        is_live = isinstance(entry.fact, facts.BoutFact) and entry.fact.result is None
        if due_on(book, entry) > (today if isinstance(entry.fact, StoryFact) else seen_up_to) and not is_live:
            slots.add(entry.slot)
        else:
            known.append(entry)
    naming = [entry for entry in known if not slots.isdisjoint(references(entry.fact))]
    for entry in naming:
        if about(entry.fact).kind in _IN_PUBLIC:
            slots.difference_update(references(entry.fact))
    return slots | {entry.slot for entry in naming if not slots.isdisjoint(references(entry.fact))}
