"""The career rules for one boxer: scores, training, specialties, Career Points and ranks."""

from collections.abc import Iterator

from events.entry import Entry
from events.facts import Trained
from events.values import Ability, Balance, FirstSheet, Record, Specialty, Weight
from projections.book import Book, Boxer, Working
from projections.divisions import division_of
from projections.objections import AnyObjection, AtTheCap, EnoughSpecialties, NoScores, SpecialtyUnearned

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
FIRST_RECOVERY = 10
CORE = tuple(ability for ability in Ability if ability != Ability.RECOVERY)
LOWEST, CAP = 3, 20
XP_TO_RISE = 3
SPECIALTY_BONUS = 2
POINTS_PER_SPECIALTY = 6
MOST_SPECIALTIES = 5

# Each rank, and the Career Points at which it begins.
RANKS = {
    "Amateur": 0,
    "Rising Amateur": 3,
    "Elite Amateur": 6,
    "Professional Prospect": 9,
    "Contender": 13,
    "Title Challenger": 18,
    "World Champion": 24,
}


def modifier(score: int) -> int:
    return (score - 10) // 2


def max_stamina(conditioning: int) -> int:
    return max(1, 6 + modifier(conditioning))


def career_rank(points: int) -> str:
    return [rank for rank, start in RANKS.items() if max(points, 0) >= start][-1]


def next_rank(points: int) -> tuple[str, int] | None:
    return next(((rank, start) for rank, start in RANKS.items() if points < start), None)


def specialties_earned(points: int) -> int:
    return min(MOST_SPECIALTIES, 1 + points // POINTS_PER_SPECIALTY)


def specialties_available(boxer: Boxer) -> int:
    return max(0, specialties_earned(boxer.points) - len(boxer.specialties))


def show_working(book: Book, entry: Entry, boxer: Boxer, of: str, value: float, how: str) -> None:
    if book.workings is not None:
        book.workings.append(Working(entry.number, entry.date, boxer.id, of, value, how))


def weigh(boxer: Boxer, weight: Weight) -> None:
    boxer.weight, boxer.division = weight, division_of(weight)


def open_sheet(book: Book, entry: Entry, boxer: Boxer, sheet: FirstSheet) -> None:
    boxer.custom = sheet.custom
    boxer.scores = {ability: sheet.scores[ability] for ability in Ability}
    boxer.xp = dict.fromkeys(Ability, 0) | (sheet.xp or {})
    boxer.specialties = list(sheet.specialties) if sheet.custom else []
    for ability, score in boxer.scores.items():
        carried = f", with {boxer.xp[ability]} XP" if boxer.xp[ability] else ""
        show_working(book, entry, boxer, ability, score, f"starts at {score}{carried}")
    for specialty in () if sheet.custom else sheet.specialties:
        _specialise(book, entry, boxer, specialty)


def carry_in(book: Book, entry: Entry, boxer: Boxer, balance: Balance) -> None:
    boxer.balance = balance
    boxer.points, boxer.record = balance.points or 0, balance.record or Record()
    boxer.rating = boxer.first_rating
    if balance.points:
        show_working(book, entry, boxer, "points", boxer.points, f"carries in {boxer.points}")


def _cannot_improve(boxer: Boxer, ability: Ability) -> AnyObjection | None:
    if not boxer.scores:
        return NoScores(boxer.id, boxer.name)
    if boxer.scores[ability] >= CAP:
        return AtTheCap(boxer.id, boxer.name, ability, CAP)
    return None


def train(book: Book, entry: Entry, session: Trained) -> Iterator[AnyObjection]:
    boxer, ability = book.boxer(session.boxer), session.ability
    if objection := _cannot_improve(boxer, ability):
        yield objection
        return
    had, gained = boxer.xp[ability], 2 if session.bonus else 1
    xp = had + gained
    how = f"training: {had} + {gained} = {xp} XP"
    if xp >= XP_TO_RISE:
        boxer.scores[ability] += 1
        carries = book.rule("xp-carry-over") == "on" and boxer.scores[ability] < CAP
        xp = xp - XP_TO_RISE if carries else 0
        how += f", so the score rises by 1 and XP is {xp}"
    boxer.xp[ability] = xp
    show_working(book, entry, boxer, ability, boxer.scores[ability], how)


def choose_specialty(book: Book, entry: Entry, boxer: Boxer, specialty: Specialty) -> Iterator[AnyObjection]:
    if objection := _cannot_improve(boxer, specialty.ability):
        yield objection
    elif specialties_available(boxer):
        _specialise(book, entry, boxer, specialty)
    elif (held := len(boxer.specialties)) >= MOST_SPECIALTIES:
        yield EnoughSpecialties(boxer.id, boxer.name, MOST_SPECIALTIES)
    else:
        boxer.waiting.append((entry.number, specialty))
        yield SpecialtyUnearned(boxer.id, boxer.name, held * POINTS_PER_SPECIALTY, boxer.points)


def _specialise(book: Book, entry: Entry, boxer: Boxer, specialty: Specialty) -> None:
    had = boxer.scores[specialty.ability]
    score = boxer.scores[specialty.ability] = min(CAP, had + SPECIALTY_BONUS)
    boxer.specialties.append(specialty)
    how = f'specialty "{specialty.focus}": {had} + {SPECIALTY_BONUS}'
    show_working(book, entry, boxer, specialty.ability, score, how + (f", capped at {CAP}" if had == CAP - 1 else ""))


def earn(book: Book, entry: Entry, boxer: Boxer, reasons: list[str]) -> None:
    """One Career Point for each reason. A specialty that was waiting for them takes effect."""
    boxer.points += len(reasons)
    if book.workings is not None:
        show_working(book, entry, boxer, "points", boxer.points, ", ".join(f"+1 {reason}" for reason in reasons))
    while boxer.waiting and specialties_available(boxer):
        number, specialty = boxer.waiting.pop(0)
        del book.notes[number]
        if objections := list(choose_specialty(book, entry._replace(number=number), boxer, specialty)):
            book.notes[number] = objections
