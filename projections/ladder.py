"""The ladder: who is an amateur, and who a professional. The Book knows it even while the ladder is off."""

from collections.abc import Iterator
from enum import StrEnum

from events.entry import Entry
from events.refusal import Refusal
from events.values import Format
from events.words import run, words
from projections.book import Book, Boxer, Title
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts
from projections.names import pick
from projections.objections import AnyObjection
from projections.objections.ladder import HoldsProfessionalBelt, LevelUnchanged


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
    if boxer.pro is None:
        return bool(boxer.balance and has_a_professionals_rank(book, boxer.balance.points or 0))
    return boxer.pro


def has_a_professionals_rank(book: Book, points: int) -> bool:
    return points >= rank_starts(book)[FIRST_PROFESSIONAL_RANK]


def level_of(book: Book, subject: Boxer | Title) -> Level | None:
    """Return the level of a boxer or a title, or None while the ladder is off."""
    if not is_on(book):
        return None
    is_amateur = subject.amateur if isinstance(subject, Title) else not is_pro(book, subject)
    return Level.AMATEUR if is_amateur else Level.PRO


def set_level(book: Book, entry: Entry, boxer: Boxer, *, pro: bool) -> Iterator[AnyObjection]:
    if is_pro(book, boxer) == pro:
        yield LevelUnchanged(boxer.id, boxer.name, pro)
    else:
        boxer.pro, boxer.level_by = pro, entry.number
        for title in book.belts(boxer) if is_on(book) and not pro else ():
            if not title.amateur:
                yield HoldsProfessionalBelt(title.id, title.name, boxer.name, title.named_by)


def count_bout(entry: Entry, boxer: Boxer, form: Format) -> None:
    """Make a professional of whoever has a counted bout in a professional format."""
    if not boxer.pro and form in FORMATS[Level.PRO]:
        boxer.pro, boxer.level_by = True, entry.number
