"""Age: a boxer rises, has a prime, and then fades. It is a house rule, and by the handbook nobody ages.

From the league's `ageing` age on, a boxer makes an age roll twice a year: a d20 against their wear. The first roll that
does not beat the wear ends their prime. Each roll after that takes points from their scores.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from math import ceil

from events.climb import Aged
from events.entry import Entry
from events.values import Ability, Scores, spelled
from projections.abilities import LOWEST
from projections.book import Book, Boxer
from projections.objections import AnyObjection
from projections.objections.careers import NoScores
from projections.workings import show_working

DIE = 20
AGE_IF_UNTOLD = 24  # on joining the league
PRIME_BEGINS = 25
DAYS_BETWEEN_ROLLS = 182
STOPPAGES_A_POINT = 3  # of wear, where the first of them already counts
MISS_A_POINT = 6  # a fading boxer loses a point for each so many by which the roll falls short of 20 plus their wear
# Among equal scores, the first of these goes first. Ring IQ is experience, and never fades.
FADING_ORDER = (Ability.SPEED, Ability.FOOTWORK, Ability.CONDITIONING, Ability.RECOVERY, Ability.DEFENSE, Ability.POWER)


class Stage(StrEnum):
    """Where a boxer is in their career."""

    RISING = "rising"
    PRIME = "prime"
    FADING = "fading"


def first_age(book: Book) -> int | None:
    """Return the age at which the rolls begin, or None if nobody ages."""
    return None if (rule := book.rule("ageing")) == "never" else int(rule)


def age_of(boxer: Boxer, day: date) -> int:
    """Return a boxer's age on any day, even one before their story gave it."""
    if boxer.age_given and boxer.story.get("age", "").isdecimal():
        age, then = int(boxer.story["age"]), boxer.age_given
    else:
        age, then = AGE_IF_UNTOLD, boxer.since
    return age + day.year - then.year - ((day.month, day.day) < (then.month, then.day))


def stage(book: Book, boxer: Boxer, day: date) -> Stage | None:
    if (first := first_age(book)) is None:
        return None
    if boxer.fading_since:
        return Stage.FADING
    return Stage.RISING if age_of(boxer, day) < min(first, PRIME_BEGINS) else Stage.PRIME


def wear(book: Book, boxer: Boxer, day: date) -> int:
    """Return what an age roll must beat: 1 for each year from the first age on, and more for losses by stoppage."""
    first, age = first_age(book), age_of(boxer, day)
    return 0 if first is None or age < first else age - first + 1 + ceil(boxer.stopped / STOPPAGES_A_POINT)


def is_due(book: Book, boxer: Boxer, day: date) -> bool:
    """Return whether a boxer makes an age roll on a day. It goes by the date, so short steps add up to a long one."""
    if (day.toordinal() + 37 * boxer.id) % DAYS_BETWEEN_ROLLS or boxer.retired or not boxer.scores:
        return False
    return boxer.aged_on != day and book.has_joined(boxer, day) and wear(book, boxer, day) > 0


def losses(scores: Scores, wear: int, roll: int) -> tuple[Ability, ...]:
    """Return the points that a roll takes from a fading boxer, each from whichever score is then the highest."""
    left, lost = dict(scores), list[Ability]()
    for _ in range((DIE + wear - roll) // MISS_A_POINT):
        ability = max(FADING_ORDER, key=left.__getitem__)
        if left[ability] > LOWEST:
            left[ability] -= 1
            lost.append(ability)
    return tuple(lost)


def age(book: Book, entry: Entry, fact: Aged) -> Iterator[AnyObjection]:
    """Apply an age roll. Only a boxer who was fading before it loses anything, whatever a correction has changed."""
    boxer = book.boxer(fact.boxer)
    if not boxer.scores:
        yield NoScores(boxer.id, boxer.name)
        return
    boxer.aged_on, against = entry.date, wear(book, boxer, entry.date)
    if not against:
        outcome = "too young for it to matter" if first_age(book) else "nobody ages"
    elif not boxer.fading_since:
        boxer.fading_since = entry.date if fact.roll <= against else None
        outcome = "the prime ends" if boxer.fading_since else "still in their prime"
    else:
        for ability in fact.lost:
            _lose_a_point(book, entry, boxer, ability)
        outcome = f"fading, and loses {', '.join(map(spelled, fact.lost)) or 'nothing'}"
    show_working(book, entry, boxer, "age", fact.roll, f"rolls {fact.roll} against a wear of {against}: {outcome}")


def _lose_a_point(book: Book, entry: Entry, boxer: Boxer, ability: Ability) -> None:
    had = boxer.scores[ability]
    boxer.scores[ability], boxer.xp[ability] = max(LOWEST, had - 1), 0
    show_working(book, entry, boxer, ability, boxer.scores[ability], f"age: {had} - 1, and XP is 0")
