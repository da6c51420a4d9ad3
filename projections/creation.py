"""A boxer's first sheet. Handbook, "Creating your boxer"; a custom sheet and an opening balance are rulings."""

from collections.abc import Mapping
from datetime import date

from events.entry import Entry
from events.refusal import Refusal
from events.values import Ability, Balance, FirstSheet, Record, Scores, spelled
from events.words import either, option, words
from projections import specialties, training
from projections.abilities import CAP, CORE, LOWEST
from projections.book import Book, Boxer
from projections.limits import within
from projections.workings import show_working

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
FIRST_RECOVERY = 10
MOST_POINTS = 100_000
HIGHEST_RATING = 10_000
AS_IT_STANDS = words("For a sheet that was made in another way, give ", option("custom"), ".")


def all_seven(given: Mapping[Ability, int]) -> Scores:
    """Return a score for each of the seven abilities. The six core scores must be given. Recovery starts at 10."""
    scores = {Ability.RECOVERY: FIRST_RECOVERY} | dict(given)
    if missing := [spelled(ability) for ability in Ability if ability not in scores]:
        raise Refusal(f"The sheet has no score for {', '.join(missing)}.", "Give all six.")
    return {ability: scores[ability] for ability in Ability}


def is_standard(scores: Mapping[Ability, int]) -> bool:
    core = sorted((scores[ability] for ability in CORE), reverse=True)
    return tuple(core) == STANDARD_ARRAY and scores[Ability.RECOVERY] == FIRST_RECOVERY


def check_sheet(book: Book, sheet: FirstSheet) -> None:
    """Refuse a first sheet that breaks the rules of creation.

    A new boxer spreads the standard array over the core abilities. A custom sheet has any scores from 3 to 20.
    """
    if not sheet.custom and not is_standard(sheet.scores):
        raise Refusal(
            f"A new boxer's six scores must be {', '.join(map(str, STANDARD_ARRAY))} in some order, and Recovery "
            f"{FIRST_RECOVERY}; these are {', '.join(map(str, sheet.scores.values()))}.",
            AS_IT_STANDS,
        )
    for ability, score in sheet.scores.items():
        within(spelled(ability), score, LOWEST, CAP)
    if len(sheet.specialties) > specialties.MOST_SPECIALTIES:
        raise Refusal(f"A boxer has at most {specialties.MOST_SPECIALTIES} specialties, not {len(sheet.specialties)}.")
    for ability, earned in (sheet.xp or {}).items():
        within(f"{spelled(ability)} XP", earned, 0, training.xp_for_a_rise(book, sheet.scores[ability]) - 1)


def check_first_specialty(sheet: FirstSheet) -> None:
    """Refuse a new boxer who has not chosen exactly one specialty."""
    if not sheet.custom and len(sheet.specialties) != 1:
        raise Refusal(
            f"A new boxer starts with one specialty, not {len(sheet.specialties)}.",
            words("Give it as ", option("specialty"), either(' "Left hook:power"'), ". ", AS_IT_STANDS),
        )


def opening_balance(
    points: int | None, record: Record | None, covers_day: bool = False, rating: float | None = None
) -> Balance | None:
    """Return what a boxer in mid-career carries in; none if that is nothing."""
    within("Career Points", points or 0, 0, MOST_POINTS)
    if rating is not None and not 0 <= rating <= HIGHEST_RATING:
        raise Refusal(f"A rating must be from 0 to {HIGHEST_RATING:,}, not {rating:g}.")
    if record and record.knockouts > record.wins:
        raise Refusal(f"A record of {record} cannot hold {record.knockouts} knockouts.")
    if points or (record and record.bouts):
        return Balance(points, record, covers_day, rating)
    return None if rating is None else Balance(rating=rating)


def open_sheet(book: Book, entry: Entry, boxer: Boxer, sheet: FirstSheet) -> None:
    """Give a boxer their first sheet.

    A new boxer's specialty is added to the score. A custom sheet's scores already include theirs.
    """
    boxer.custom = sheet.custom
    boxer.scores = {ability: sheet.scores[ability] for ability in Ability}
    boxer.xp = dict.fromkeys(Ability, 0) | (sheet.xp or {})
    for ability, score in boxer.scores.items():
        carried = f", with {boxer.xp[ability]} XP" if boxer.xp[ability] else ""
        show_working(book, entry, boxer, ability, score, f"starts at {score}{carried}")
    if sheet.custom:
        boxer.specialties = list(sheet.specialties)
    else:
        boxer.specialties = []
        for specialty in sheet.specialties:
            specialties.add_specialty(book, entry, boxer, specialty)


def carry_in(book: Book, entry: Entry, boxer: Boxer, balance: Balance) -> None:
    boxer.balance = balance
    boxer.points = balance.points or 0
    boxer.record = balance.record or Record()
    boxer.rating = boxer.first_rating
    if balance.points:
        show_working(book, entry, boxer, "points", boxer.points, f"carries in {boxer.points}")


def balance_covering(boxer: Boxer, day: date, *, imported: bool) -> Balance | None:
    """Return the opening balance, if a bout on that day is already in it. It stands as of the registration's date."""
    balance = boxer.balance
    if balance and (day < boxer.since or (day == boxer.since and balance.covers_day and imported)):
        return balance
    return None
