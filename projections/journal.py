"""What the GM writes down: lines of story, and tallies. Neither has any rule, or any effect on one."""

from events.entry import Entry
from events.story import JournalWritten, Tallied
from projections.book import Book, Boxer, JournalLine, Tally
from projections.names import key
from projections.workings import show_working

MONEY = "money"


def write(book: Book, entry: Entry, fact: JournalWritten) -> None:
    about = list(dict.fromkeys(book.boxer(number).id for number in fact.boxers))
    book.journal.append(JournalLine(entry.number, entry.date, fact.text, about, fact.secret))


def tally_named(boxer: Boxer, what: str) -> str:
    """Return the name of a boxer's tally. A tally keeps the spelling that it was first given."""
    return next((known for known in boxer.tallies if key(known) == key(what)), what)


def is_secret(boxer: Boxer, what: str) -> bool:
    """Return whether all of a tally's entries are secret, which makes the next one so."""
    return what in boxer.tallies and boxer.tallies[what].known is None


def pay(book: Book, entry: Entry, boxer: Boxer, purse: int) -> None:
    """Add a bout's purse to the boxer's money."""
    money = tally_named(boxer, MONEY)
    tally(book, entry._replace(note="the purse"), Tallied(boxer.id, money, purse, is_secret(boxer, money)))
    boxer.tallies[money].has_purse = True


def has_purse(boxer: Boxer, what: str) -> bool:
    """Return whether a tally holds a purse, which its total would give away."""
    return boxer.tallies.get(tally_named(boxer, what), Tally()).has_purse


def tally(book: Book, entry: Entry, fact: Tallied) -> None:
    boxer = book.boxer(fact.boxer)
    what = tally_named(boxer, fact.what)
    counter = boxer.tallies.setdefault(what, Tally())
    counter.total += fact.amount
    if not fact.secret:
        counter.known = (counter.known or 0) + fact.amount
    how = f"{fact.amount:+,}" + (", in secret" if fact.secret else "") + (f": {entry.note}" if entry.note else "")
    show_working(book, entry, boxer, f"tally:{what}", counter.total, how)
