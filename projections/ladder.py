"""The ladder: who is an amateur, and who a professional. The Book knows it even while the ladder is off."""

from collections.abc import Iterator
from enum import StrEnum

from events.entry import Entry
from events.refusal import Refusal
from events.values import Format, Record
from events.words import run, words
from projections.book import FIRST_RATING, Book, Boxer, Title
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts
from projections.names import pick
from projections.objections import AnyObjection
from projections.objections.ladder import HoldsProfessionalBelt, LevelUnchanged
from projections.workings import show_working


class Level(StrEnum):
    """The two levels, in the order in which they are listed."""

    PRO = "pro"
    AMATEUR = "amateur"


FORMATS = {Level.AMATEUR: (Format.AMATEUR,), Level.PRO: (Format.PRO, Format.CHAMPIONSHIP)}


def is_on(book: Book) -> bool:
    return book.rule("ladder") == "on"


def levels(book: Book) -> list[Level | None]:
    return [*Level] if is_on(book) else [None]


def level_named(book: Book, text: str) -> Level:
    check_on(book)
    return pick("level", text, {**{str(level): level for level in Level}, "professional": Level.PRO})


def check_on(book: Book) -> None:
    if not is_on(book):
        raise Refusal(
            "This league has no amateurs and professionals.", words(run("rules set", "ladder", "on"), " gives it them.")
        )


def is_pro(book: Book, boxer: Boxer) -> bool:
    """Return whether a boxer counts as a professional, as one who came with a professional's rank does."""
    return _came_as_pro(book, boxer) if boxer.pro is None else boxer.pro


def _came_as_pro(book: Book, boxer: Boxer) -> bool:
    if boxer.came_as_pro is None:
        return bool(boxer.balance and has_a_professionals_rank(book, boxer.balance.points or 0))
    return boxer.came_as_pro


def record_at_level(book: Book, boxer: Boxer, level: Level | None = None) -> Record:
    """Return a boxer's record at a level, by default their own; while the ladder is off, the whole of it.

    A record that was carried in counts at the level at which they joined.
    """
    if not is_on(book):
        return boxer.record
    as_pro = is_pro(book, boxer) if level is None else level is Level.PRO
    own, other = (boxer.professional, boxer.amateur) if as_pro else (boxer.amateur, boxer.professional)
    return boxer.record.without(other) if boxer.balance and as_pro == _came_as_pro(book, boxer) else own


def has_a_professionals_rank(book: Book, points: int) -> bool:
    return points >= rank_starts(book)[FIRST_PROFESSIONAL_RANK]


def level_of(book: Book, subject: Boxer | Title) -> Level | None:
    """Return the level of a boxer or a title, or None while the ladder is off."""
    if not is_on(book):
        return None
    is_amateur = subject.amateur if isinstance(subject, Title) else not is_pro(book, subject)
    return Level.AMATEUR if is_amateur else Level.PRO


def turn_pro(book: Book, entry: Entry, boxer: Boxer) -> Iterator[AnyObjection]:
    """Make an amateur a professional. Under `pro-debut` they start again, unranked and at a newcomer's rating."""
    if book.rule("pro-debut") == "on" and not is_pro(book, boxer):
        boxer.rating, boxer.awaits_debut = FIRST_RATING, True
        show_working(book, entry, boxer, "rating", boxer.rating, f"turns professional, and starts at {FIRST_RATING:g}")
    yield from set_level(book, entry, boxer, pro=True)


def set_level(book: Book, entry: Entry, boxer: Boxer, *, pro: bool) -> Iterator[AnyObjection]:
    if is_pro(book, boxer) == pro:
        yield LevelUnchanged(boxer.id, boxer.name, pro)
    else:
        boxer.pro, boxer.level_by = pro, entry.number
        boxer.awaits_debut &= pro
        for title in book.belts(boxer) if is_on(book) and not pro else ():
            if not title.amateur:
                yield HoldsProfessionalBelt(title.id, title.name, boxer.name, title.named_by)


def count_bout(entry: Entry, boxer: Boxer, form: Format) -> None:
    """Make a professional of whoever has a counted bout in a professional format."""
    if form in FORMATS[Level.PRO]:
        boxer.awaits_debut = False
        if not boxer.pro:
            boxer.pro, boxer.level_by = True, entry.number
