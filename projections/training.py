"""How training raises a score. Handbook, "Training and specialties"."""

from collections.abc import Iterator

from events.entry import Entry
from events.gym import Trained
from events.values import Ability
from projections.abilities import CAP
from projections.book import Book, Boxer
from projections.objections import AnyObjection
from projections.objections.careers import AtTheCap, NoScores
from projections.workings import show_working

XP_A_SESSION = 1
XP_WITH_BONUS = 2


def xp_per_rise(book: Book) -> int:
    return int(book.rule("xp-per-rise"))


def train(book: Book, entry: Entry, session: Trained) -> Iterator[AnyObjection]:
    """Apply a training session.

    A session gives 1 XP, or 2 with the GM's bonus. At 3 the score rises by 1, and XP starts again from 0.
    """
    boxer, ability = book.boxer(session.boxer), session.ability
    if objection := cannot_improve(boxer, ability):
        yield objection
        return
    had = boxer.xp[ability]
    gained = XP_WITH_BONUS if session.bonus else XP_A_SESSION
    xp = had + gained
    how = f"training: {had} + {gained} = {xp} XP"
    if xp >= (needed := xp_per_rise(book)):
        carries_over = book.rule("xp-carry-over") == "on"
        rise = min(xp // needed if carries_over else 1, CAP - boxer.scores[ability])
        boxer.scores[ability] += rise
        xp = xp % needed if carries_over and boxer.scores[ability] < CAP else 0
        how += f", so the score rises by {rise} and XP is {xp}"
    boxer.xp[ability] = xp
    show_working(book, entry, boxer, ability, boxer.scores[ability], how)


def cannot_improve(boxer: Boxer, ability: Ability) -> AnyObjection | None:
    if not boxer.scores:
        return NoScores(boxer.id, boxer.name)
    if boxer.scores[ability] >= CAP:
        return AtTheCap(boxer.id, boxer.name, ability, CAP)
    return None
