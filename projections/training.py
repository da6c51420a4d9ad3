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


def xp_for_a_rise(book: Book, score: int) -> int:
    """Return the XP that raises a score by 1. Under `slow-growth` N, one that is 3 over N takes 9 more, its square."""
    slow_from = book.rule("slow-growth")
    over = 0 if slow_from == "never" else max(0, score - int(slow_from))
    return int(book.rule("xp-per-rise")) + over * over


def train(book: Book, entry: Entry, session: Trained) -> Iterator[AnyObjection]:
    """Apply a training session.

    A session gives 1 XP, or 2 with the GM's bonus. At 3 the score rises by 1, and XP starts again from 0.
    """
    boxer, ability = book.boxer(session.boxer), session.ability
    if objection := cannot_improve(boxer, ability):
        yield objection
        return
    had, was = boxer.xp[ability], boxer.scores[ability]
    gained = (XP_WITH_BONUS if session.bonus else XP_A_SESSION) * session.times
    score, xp = was, had + gained
    keeps_the_rest = session.times > 1 or book.rule("xp-carry-over") == "on"
    while score < CAP and xp >= (needed := xp_for_a_rise(book, score)):
        score += 1
        xp = xp - needed if keeps_the_rest and score < CAP else 0
    boxer.scores[ability], boxer.xp[ability] = score, xp
    how = f"training: {had} + {gained} = {had + gained} XP"
    if score > was:
        how += f", so the score rises by {score - was} and XP is {xp}"
    show_working(book, entry, boxer, ability, score, how)


def cannot_improve(boxer: Boxer, ability: Ability) -> AnyObjection | None:
    if not boxer.scores:
        return NoScores(boxer.id, boxer.name)
    if boxer.scores[ability] >= CAP:
        return AtTheCap(boxer.id, boxer.name, ability, CAP)
    return None
