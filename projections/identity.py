"""Who a boxer is: their name and story, and the joining of two entries for one person."""

from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from events.entry import Entry
from events.facts import BoxerEdited, BoxerRegistered, BoxerRenamed, BoxersMerged
from projections import creation, divisions, requests
from projections.book import Book, Boxer
from projections.names import key
from projections.objections import AnyObjection
from projections.objections.conflicts import AlreadyMerged, BothEntered, HasScores, HasWeight


def register(book: Book, entry: Entry, fact: BoxerRegistered) -> None:
    boxer = book.boxers[fact.boxer] = Boxer(fact.boxer, fact.name, entry.number, entry.date, division=fact.division)
    boxer.pro = boxer.came_as_pro = fact.pro
    boxer.joins, boxer.debuted, boxer.talent = entry.date, fact.debut, fact.talent
    _describe(book, entry, boxer, fact)
    if fact.balance:
        creation.carry_in(book, entry, boxer, fact.balance)


def edit(book: Book, entry: Entry, fact: BoxerEdited) -> Iterator[AnyObjection]:
    """Apply an edit of a boxer.

    The story can always change. A first sheet or weight is only for a boxer who came without one.
    """
    boxer = book.boxer(fact.boxer)
    if fact.sheet and boxer.scores:
        yield has_scores(book, boxer)
    if fact.weight and boxer.weight:
        yield HasWeight(boxer.id, boxer.name)
    _describe(book, entry, boxer, fact)


def has_scores(book: Book, boxer: Boxer) -> HasScores:
    registered = boxer.sheet_by == boxer.id or boxer.sheet_by in book.merged
    return HasScores(boxer.id, boxer.name, boxer.sheet_by, "add" if registered else "edit")


def _describe(book: Book, entry: Entry, boxer: Boxer, fact: BoxerRegistered | BoxerEdited) -> None:
    told = fact.story or {}
    boxer.story = {field: text for field, text in (boxer.story | told).items() if text}
    revealed = fact.reveal if isinstance(fact, BoxerEdited) else ()
    boxer.secret = sorted({*boxer.secret, *fact.secret} - set(revealed))
    if "age" in told:
        boxer.age_given = entry.date
    if "player" in told:
        since = entry.date if isinstance(fact, BoxerEdited) else date.min
        boxer.players.append((since, told["player"] or None))
    if "rival" in told:
        boxer.rival_by = entry.slot
    if fact.weight:
        divisions.weigh(boxer, fact.weight)
    if fact.sheet:
        boxer.sheet_by = entry.slot
        creation.open_sheet(book, entry, boxer, fact.sheet)


def story_on(book: Book, boxer: Boxer, day: date) -> dict[str, str]:
    """Return a boxer's story, with whoever plays them today or on a later day."""
    story = boxer.story | {"player": book.player_of(boxer, day) or ""}
    return {field: text for field, text in story.items() if text}


def age_on(boxer: Boxer, day: date) -> int | None:
    """Return the story's age, and a year more for each that the calendar has gone on since it was given."""
    if not (boxer.age_given and boxer.story.get("age", "").isdecimal()):
        return None
    return int(boxer.story["age"]) + years_between(boxer.age_given, day)


def years_between(first: date, last: date) -> int:
    return max(0, last.year - first.year - ((last.month, last.day) < (first.month, first.day)))


def rename(book: Book, entry: Entry, fact: BoxerRenamed) -> None:
    boxer = book.boxer(fact.boxer)
    _rivalries_follow(book, entry, boxer.name, fact.name)
    boxer.former_names.append(boxer.name)
    boxer.name, boxer.named_by = fact.name, entry.number


def _rivalries_follow(book: Book, entry: Entry, old: str, new: str) -> None:
    """Make those who had a boxer as a rival follow them to a new name.

    A rival is a name. One that was written after this entry means whoever had the name by then.
    """
    for boxer in book.boxers.values():
        if boxer.rival_by < entry.slot and "rival" in boxer.story and key(boxer.story["rival"]) == key(old):
            boxer.story["rival"] = new
    for number, request in book.requests.items():
        if number < entry.slot:
            request.fact = requests.with_rival_renamed(request.fact, old, new)


def merge(book: Book, entry: Entry, fact: BoxersMerged) -> Iterator[AnyObjection]:
    """Merge one boxer into another.

    The boxer who is kept takes only what they lack. Dated entries come later, and all go to them.
    """
    gone, kept = book.boxer(fact.boxer), book.boxer(fact.into)
    if gone is kept or gone.id != fact.boxer:
        earlier = book.merged_by.get(fact.boxer) or book.merged_by.get(fact.into) or entry.number
        yield AlreadyMerged(fact.boxer, gone.name, earlier)
        return
    for tournament in book.tournaments.values():
        if gone.id in tournament.entrants and kept.id in tournament.entrants:
            yield BothEntered(gone.id, gone.name, kept.name, tournament.name, tournament.named_by)
            return
    for tournament in book.tournaments.values():
        tournament.entrants = [kept.id if entrant == gone.id else entrant for entrant in tournament.entrants]
    _rivalries_follow(book, entry, gone.name, kept.name)
    _inherit(book, gone, kept)
    del book.boxers[gone.id]
    book.merged = {old: kept.id if new == gone.id else new for old, new in book.merged.items()} | {gone.id: kept.id}
    book.merged_by[gone.id] = entry.number


def _inherit(book: Book, gone: Boxer, kept: Boxer) -> None:
    taken: list[str] = []  # the numbers whose workings change hands too
    if not kept.scores:
        kept.scores, kept.xp, kept.specialties = gone.scores, gone.xp, gone.specialties
        kept.custom, kept.sheet_by = gone.custom, gone.sheet_by
        taken += gone.scores
    if not kept.balance and gone.balance:
        kept.balance, kept.since = gone.balance, gone.since
        kept.points, kept.record, kept.rating = gone.points, gone.record, gone.rating
        taken.append("points")
    if kept.pro is None:
        kept.pro, kept.came_as_pro = gone.pro, gone.came_as_pro
    if not kept.division:
        kept.weight, kept.division = gone.weight, gone.division
    if "rival" not in kept.story:
        kept.rival_by = gone.rival_by
    if "player" not in kept.story:
        kept.players += gone.players
    if "age" not in kept.story:
        kept.age_given = gone.age_given
    kept.secret = sorted({*kept.secret, *(field for field in gone.secret if field not in kept.story)})
    kept.story = gone.story | kept.story
    kept.former_names += [gone.name, *gone.former_names]
    for at, working in enumerate(book.workings or ()):
        if book.workings and working.boxer == gone.id and working.of in taken:
            book.workings[at] = replace(working, boxer=kept.id)
