"""The belts that the world's champions lose outside the ring. A player's or a protected champion is left alone."""

from datetime import date

from campaign.draft import Draft
from campaign.schedule.commitments import Commitments
from events.facts import TitleVacated
from projections import conditions, contention
from projections.book import Book, Boxer, Title
from projections.protection import kept_for_the_table
from projections.rankings import table_of


def free_the_belts(draft: Draft, day: date, division: str | None, commitments: Commitments) -> None:
    """Have champions give up a belt that is beneath them, and strip those who are overdue and cannot defend."""
    book, leaving = draft.book_at(draft.spot(day)), []
    for title in filter(commitments.leave_on_offer, book.titles.values()):
        if title.holder and division in (None, title.division):
            holder = book.boxer(title.holder)
            if not kept_for_the_table(book, holder, day) and (how := _how_lost(book, title, holder, day)):
                leaving.append(TitleVacated(title.id, holder.id, how))
    for fact in leaving:
        draft.record(fact, (), draft.spot(day))


def _how_lost(book: Book, title: Title, holder: Boxer, day: date) -> str | None:
    if contention.is_beneath(book, title, holder):
        return "vacated"
    deadline = contention.deadline(book, title)
    cannot = conditions.is_out(holder, day) or table_of(book, holder) != table_of(book, title) or not holder.scores
    return "stripped" if deadline and day > deadline.by and cannot else None
