"""How specialties are earned, and what they add. Handbook, "Training and specialties"."""

from collections.abc import Iterator
from math import ceil

from events.entry import Entry
from events.values import Specialty
from projections.abilities import CAP
from projections.book import Book, Boxer
from projections.objections import AnyObjection
from projections.objections.careers import EnoughSpecialties, SpecialtyUnearned
from projections.training import cannot_improve
from projections.workings import show_working

SPECIALTY_BONUS = 2
MOST_SPECIALTIES = 5


def specialties_earned(book: Book, points: int) -> int:
    """Return how many specialties are earned: one at the start, and another for every 6 Career Points, up to five."""
    return min(MOST_SPECIALTIES, 1 + points // int(book.rule("specialty-points")))


def specialties_available(book: Book, boxer: Boxer) -> int:
    return max(0, specialties_earned(book, boxer.points) - len(boxer.specialties))


def specialties_to_take(book: Book, boxer: Boxer) -> int:
    """Return how many of the available specialties could be taken now, since none can go to a score at the cap."""
    room = sum(ceil((CAP - score) / SPECIALTY_BONUS) for score in boxer.scores.values())
    return min(specialties_available(book, boxer), room if boxer.scores else MOST_SPECIALTIES)


def choose_specialty(book: Book, entry: Entry, boxer: Boxer, specialty: Specialty) -> Iterator[AnyObjection]:
    """Apply the choice of a specialty.

    Ruling: one that a correction has left unearned waits until it is earned again.
    """
    held = len(boxer.specialties)
    if objection := cannot_improve(boxer, specialty.ability):
        yield objection
    elif specialties_available(book, boxer):
        add_specialty(book, entry, boxer, specialty)
    elif held >= MOST_SPECIALTIES:
        yield EnoughSpecialties(boxer.id, boxer.name, MOST_SPECIALTIES)
    else:
        boxer.waiting.append((entry.number, specialty))
        yield SpecialtyUnearned(boxer.id, boxer.name, held * int(book.rule("specialty-points")), boxer.points)


def add_specialty(book: Book, entry: Entry, boxer: Boxer, specialty: Specialty) -> None:
    """Add a specialty, and 2 to its ability's score, up to the cap."""
    had = boxer.scores[specialty.ability]
    score = boxer.scores[specialty.ability] = min(CAP, had + SPECIALTY_BONUS)
    boxer.specialties.append(specialty)
    how = f'specialty "{specialty.focus}": {had} + {SPECIALTY_BONUS}'
    if score < had + SPECIALTY_BONUS:
        how += f", capped at {CAP}"
    show_working(book, entry, boxer, specialty.ability, score, how)


def admit_waiting(book: Book, entry: Entry, boxer: Boxer) -> None:
    """Give effect to the specialties that were waiting, as far as they are now earned."""
    while boxer.waiting and specialties_available(book, boxer):
        chosen_in, specialty = boxer.waiting.pop(0)
        del book.notes[chosen_in]
        if objections := list(choose_specialty(book, entry._replace(number=chosen_in), boxer, specialty)):
            book.notes[chosen_in] = objections
