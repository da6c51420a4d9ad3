"""`apply`, the one way in which a fact changes a Book, and `fold`, which applies a history."""

from collections.abc import Iterable, Iterator

from events import facts
from events.entry import Entry, position
from events.refusal import Unreadable
from events.values import RED
from projections import boxers, results, titles, tournaments
from projections.book import Book, Boxer, Objection, PencilFighter, Title, Tournament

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


def apply(book: Book, entry: Entry) -> list[Objection]:
    """Change `book` by one entry. What does not fit is returned, and noted in the book."""
    try:
        objections = list(_dated(book, entry) if entry.fact.DATED else _undated(book, entry))
    except (KeyError, ValueError) as error:
        cause = f"Entry {entry.number} is damaged: it names something that the league does not have ({error})."
        raise Unreadable(cause, "`ringbook audit` shows more.") from error
    if objections:
        book.notes[entry.number] = objections
    return objections


def _dated(book: Book, entry: Entry) -> Iterator[Objection]:
    book.last = entry.date, entry.place
    match fact := entry.fact:
        case facts.BoutRecorded():
            yield from results.record_bout(book, entry, fact)
        case facts.Trained():
            yield from boxers.train(book, entry, fact)
        case facts.SpecialtyChosen():
            yield from boxers.choose_specialty(book, entry, book.boxer(fact.boxer), fact.specialty)
        case facts.WeighedIn():
            boxers.weigh(book.boxer(fact.boxer), fact.weight)
        case facts.Retired() | facts.Unretired():
            boxer, retiring = book.boxer(fact.boxer), isinstance(fact, facts.Retired)
            if boxer.retired == retiring:
                yield Objection("retirement", f"{boxer.name} is {'already' if retiring else 'not'} retired.")
            boxer.retired = retiring
            for title in book.belts(boxer) if retiring else ():
                titles.end_reign(title, entry.date, "retired")
        case facts.TitleAwarded():
            yield from titles.award(entry, book.titles[fact.title], book.boxer(fact.boxer))
        case facts.TitleVacated():
            yield from titles.vacate(entry, book.titles[fact.title], book.boxer(fact.boxer), fact.how)
        case facts.Withdrew():
            if objection := tournaments.withdraw(book.tournaments[fact.tournament], book.boxer(fact.boxer)):
                yield objection
        case facts.RuleSet():
            book.rules[fact.key] = fact.value
        case facts.PencilBoutRecorded() if fact.result:
            winner, loser = (fact.red, fact.blue) if fact.result.winner == RED else (fact.blue, fact.red)
            book.fighters[winner].wins += 1
            book.fighters[loser].losses += 1


def _undated(book: Book, entry: Entry) -> Iterator[Objection]:
    match fact := entry.fact:
        case facts.LeagueFounded():
            book.name = fact.name
        case facts.CalendarSet():
            book.calendar = fact.today
        case facts.BoxerRegistered():
            boxer = book.boxers[fact.boxer] = Boxer(fact.boxer, fact.name, entry.number, entry.date)
            boxer.division = fact.division
            _describe(book, entry, boxer, fact)
            if fact.balance:
                boxers.carry_in(book, entry, boxer, fact.balance)
        case facts.BoxerEdited():
            _describe(book, entry, book.boxer(fact.boxer), fact)
        case facts.BoxerRenamed():
            boxer = book.boxer(fact.boxer)
            boxer.former_names.append(boxer.name)
            boxer.name, boxer.named_by = fact.name, entry.number
        case facts.BoxersMerged():
            yield from _merge(book, book.boxer(fact.boxer), book.boxer(fact.into))
        case facts.TitleCreated():
            book.titles[fact.title] = Title(fact.title, fact.name, entry.number, fact.division)
        case facts.TournamentCreated():
            entrants = list(dict.fromkeys(book.boxer(entrant).id for entrant in fact.entrants))
            book.tournaments[fact.tournament] = Tournament(fact.tournament, fact.name, entry.number, fact, entrants)
        case facts.FighterAdded():
            book.fighters[fact.fighter] = PencilFighter(fact.fighter, fact.sheet.name, entry.number, fact.sheet)


def _describe(book: Book, entry: Entry, boxer: Boxer, fact: facts.BoxerRegistered | facts.BoxerEdited) -> None:
    boxer.story = {field: text for field, text in (boxer.story | (fact.story or {})).items() if text}
    if fact.weight:
        boxers.weigh(boxer, fact.weight)
    if fact.sheet:
        boxers.open_sheet(book, entry, boxer, fact.sheet)


def _merge(book: Book, gone: Boxer, kept: Boxer) -> Iterator[Objection]:
    """`kept` takes from `gone` only what it lacks. Their dated entries come later, and all go to `kept`."""
    if gone is kept:
        yield Objection("one-boxer", f"Both names are already {kept.name}.")
        return
    for tournament in book.tournaments.values():
        if gone.id in tournament.entrants and kept.id in tournament.entrants:
            yield Objection("entrants", f"{gone.name} and {kept.name} are both entered in {tournament.name}.")
            return
    for tournament in book.tournaments.values():
        tournament.entrants = [kept.id if entrant == gone.id else entrant for entrant in tournament.entrants]
    taken: list[str] = []
    if not kept.scores:
        kept.scores, kept.xp, kept.specialties, kept.custom = gone.scores, gone.xp, gone.specialties, gone.custom
        taken += gone.scores
    if not kept.balance and gone.balance:
        kept.balance, kept.since, kept.points, kept.record = gone.balance, gone.since, gone.points, gone.record
        kept.rating = kept.first_rating
        taken.append("points")
    if not kept.division:
        kept.weight, kept.division = gone.weight, gone.division
    if book.workings:
        book.workings[:] = [
            w._replace(boxer=kept.id) if w.boxer == gone.id and w.of in taken else w for w in book.workings
        ]
    kept.story = gone.story | kept.story
    kept.former_names += [gone.name, *gone.former_names]
    del book.boxers[gone.id]
    book.merged = {old: kept.id if new == gone.id else new for old, new in book.merged.items()} | {gone.id: kept.id}
