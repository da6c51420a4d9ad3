"""`apply`, the one way in which a fact changes a Book, and `fold`, which applies a history."""

from collections.abc import Iterable, Iterator

from events import facts
from events.entry import Entry, position
from events.refusal import FromNewerVersion, Unreadable
from events.values import RED
from projections import divisions, identity, results, titles, tournaments, training
from projections.book import Book, PencilFighter, Title, Tournament
from projections.house_rules import RULES
from projections.objections import AnyObjection, RetirementUnchanged

# These refer to nothing that is already in a Book, or change nothing that its dated entries depend on.
_ADDITIONS = (
    facts.LeagueFounded,
    facts.CalendarSet,
    facts.BatchOpened,
    facts.BoxerRegistered,
    facts.TitleCreated,
    facts.TournamentCreated,
    facts.FighterAdded,
)


def fold(entries: Iterable[Entry], *, workings: bool = False) -> Book:
    """The Book of an effective history."""
    book = Book(workings=[] if workings else None)
    for entry in entries:
        apply(book, entry)
    return book


def follows(book: Book, entry: Entry) -> bool:
    """Whether applying a new entry to `book` gives the same as folding the whole history again."""
    if entry.slot != entry.number:
        return False
    if not entry.fact.DATED:
        return isinstance(entry.fact, _ADDITIONS)
    return book.last is None or position(entry.date, entry.place) > position(*book.last)


def apply(book: Book, entry: Entry) -> list[AnyObjection]:
    """Change `book` by one entry. What does not fit is returned, and noted in the book."""
    try:
        objections = list(_dated(book, entry) if entry.fact.DATED else _undated(book, entry))
    except (KeyError, ValueError) as error:
        cause = f"Entry {entry.number} is damaged: it names something that the league does not have ({error})."
        raise Unreadable(cause, "`ringbook audit` shows more.") from error
    if objections:
        book.notes[entry.number] = objections
    return objections


def _dated(book: Book, entry: Entry) -> Iterator[AnyObjection]:
    book.last = entry.date, entry.place
    match fact := entry.fact:
        case facts.BoutRecorded():
            yield from results.record_bout(book, entry, fact)
        case facts.Trained():
            yield from training.train(book, entry, fact)
        case facts.SpecialtyChosen():
            yield from training.choose_specialty(book, entry, book.boxer(fact.boxer), fact.specialty)
        case facts.WeighedIn():
            divisions.weigh(book.boxer(fact.boxer), fact.weight)
        case facts.Retired() | facts.Unretired():
            boxer, retiring = book.boxer(fact.boxer), isinstance(fact, facts.Retired)
            if boxer.retired == retiring:
                yield RetirementUnchanged(boxer.id, boxer.name, retiring)
            boxer.retired = retiring
            for title in book.belts(boxer) if retiring else ():
                titles.end_reign(title, entry.date, "retired")
        case facts.TitleAwarded():
            yield from titles.award(entry, book.titles[fact.title], book.boxer(fact.boxer))
        case facts.TitleVacated():
            yield from titles.vacate(book, entry, fact)
        case facts.Withdrew():
            if objection := tournaments.withdraw(book.tournaments[fact.tournament], book.boxer(fact.boxer)):
                yield objection
        case facts.RuleSet():
            if fact.key not in RULES:
                raise FromNewerVersion(f"the house rule {fact.key!r}")
            book.rules[fact.key] = fact.value
        case facts.PencilBoutRecorded() if fact.result:
            winner, loser = (fact.red, fact.blue) if fact.result.winner == RED else (fact.blue, fact.red)
            book.fighters[winner].wins += 1
            book.fighters[loser].losses += 1


def _undated(book: Book, entry: Entry) -> Iterator[AnyObjection]:
    match fact := entry.fact:
        case facts.LeagueFounded():
            book.name = fact.name
        case facts.CalendarSet():
            book.calendar = fact.today
        case facts.BoxerRegistered():
            identity.register(book, entry, fact)
        case facts.BoxerEdited():
            yield from identity.edit(book, entry, fact)
        case facts.BoxerRenamed():
            identity.rename(book, entry, fact)
        case facts.BoxersMerged():
            yield from identity.merge(book, entry, fact)
        case facts.Illegible():
            book.illegible[entry.number] = fact.cause
        case facts.TitleKept():
            book.titles[fact.title].kept_through.append(fact.bout)
        case facts.TitleCreated():
            book.titles[fact.title] = Title(fact.title, fact.name, entry.number, fact.division)
        case facts.TournamentCreated():
            entrants = list(dict.fromkeys(book.boxer(entrant).id for entrant in fact.entrants))
            book.tournaments[fact.tournament] = Tournament(fact.tournament, fact.name, entry.number, fact, entrants)
        case facts.FighterAdded():
            book.fighters[fact.fighter] = PencilFighter(fact.fighter, fact.sheet.name, entry.number, fact.sheet)
