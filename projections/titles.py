"""Who takes a belt, who keeps it, and how a reign ends. The handbook leaves titles to the story: these are rulings."""

from collections.abc import Iterator
from datetime import date

from events.entry import Entry
from events.facts import BoutRecorded, TitleVacated
from events.values import RED, Method
from projections.book import Book, Boxer, Reign, Title
from projections.eligibility import holder_absent, outside_division
from projections.objections import AlreadyHolder, AnyObjection, AwardedToRetired, NotHolder


def end_reign(title: Title, day: date, how: str) -> None:
    if title.holder is not None:
        title.reigns[-1].ended, title.reigns[-1].how_ended = day, how


def give_up_on_retiring(book: Book, entry: Entry, boxer: Boxer) -> None:
    for title in book.belts(boxer):
        end_reign(title, entry.date, "retired")


def out_of_division(title: Title, boxer: Boxer) -> bool:
    """A holder who has weighed into another division keeps the belt until the GM acts, and is flagged."""
    return outside_division(title, boxer) is not None


def award(entry: Entry, title: Title, boxer: Boxer) -> Iterator[AnyObjection]:
    if outside := outside_division(title, boxer):
        yield outside
    if boxer.retired:
        yield AwardedToRetired(boxer.id, boxer.name)
    elif title.holder == boxer.id:
        yield AlreadyHolder(boxer.id, boxer.name, title.name)
    else:
        end_reign(title, entry.date, "awarded to another")
        title.reigns.append(Reign(boxer.id, entry.date, None))


def vacate(book: Book, entry: Entry, fact: TitleVacated) -> Iterator[AnyObjection]:
    if fact.implied:
        return  # `contest` works it out, and so it cannot outlive its cause
    title, boxer = book.titles[fact.title], book.boxer(fact.boxer)
    if title.holder == boxer.id:
        end_reign(title, entry.date, fact.how)
    else:
        yield NotHolder(boxer.id, boxer.name, title.name, entry.date)


def contest(book: Book, entry: Entry, bout: BoutRecorded, title: Title) -> Iterator[AnyObjection]:
    """The winner takes the belt. A holder who wins or draws has defended it, and a no contest changes nothing.

    An imported bout is history. If it was fought without the holder, they must have given the belt up, unless the GM
    rules otherwise.
    """
    red, blue = book.boxer(bout.red), book.boxer(bout.blue)
    if absent := holder_absent(book, title, red, blue, entry.bout):
        if not bout.imported or entry.bout in title.kept_through:
            yield absent
            return
        if bout.result:
            end_reign(title, entry.date, "vacated")
            title.reigns[-1].implied_by = entry.bout
    if bout.result is None or bout.result.method is Method.NO_CONTEST:
        return
    winner = red if bout.result.winner is RED else blue
    if bout.result.winner and winner.id != title.holder:
        end_reign(title, entry.date, "lost")
        title.reigns.append(Reign(winner.id, entry.date, entry.bout))
    elif title.holder is not None and (bout.result.winner or book.rule("draw-is-defense") == "on"):
        title.reigns[-1].defenses += 1
