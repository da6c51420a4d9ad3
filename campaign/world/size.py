"""How far one command may move the world. Work that would be too much is refused before it begins."""

from datetime import date

from campaign.schedule.commitments import the_worlds_boxers
from campaign.world.nights import BETWEEN_CARDS, MOST_BOUTS
from campaign.world.turnover import FEWEST_AMATEURS
from events.refusal import Refusal
from projections import ladder
from projections.book import Book
from projections.career_points import FIRST_PROFESSIONAL_RANK, rank_starts

MOST_YEARS = 100
LAST_YEAR = 9990  # safely short of the last that a date can have
BOUTS_A_BOXER = 1 / 4  # on one night: half are ready, and it takes two
POINTS_A_NIGHT = 0.45  # that one of the world's amateurs earns, on average
NIGHTS_TO_FILL_UP = 40  # with turnover, after which even the smallest division has stopped growing


def check_length(start: date, end: date) -> None:
    if end.year > min(start.year + MOST_YEARS, LAST_YEAR):
        raise Refusal(f"A season runs for {MOST_YEARS} years at most, and not beyond the year {LAST_YEAR}.")


def check_size(book: Book, start: date, end: date, division: str | None = None, *, turnover: bool) -> None:
    """Refuse to move the world to a day if that would take too many bouts. The estimate errs on the high side."""
    boxers = sum(not boxer.retired for boxer in the_worlds_boxers(book, end, division))
    bouts, debuts = 0.0, _debuts_a_night(book, division)
    filling_up = NIGHTS_TO_FILL_UP if turnover else (end - start) // BETWEEN_CARDS
    for night in range((end - start) // BETWEEN_CARDS):
        bouts += BOUTS_A_BOXER * (boxers + debuts * min(night, filling_up))
        if bouts > MOST_BOUTS:
            fits = night * BETWEEN_CARDS
            hint = f"About {fits.days // 7:,} weeks would fit, up to {start + fits}. Go there first, and then on."
            raise Refusal(f"That would be more than {MOST_BOUTS:,} bouts, which is the limit for one command.", hint)


def _debuts_a_night(book: Book, division: str | None) -> float:
    """Return how fast the ladder takes in novices: one for each amateur who turns professional."""
    if not ladder.is_on(book):
        return 0
    divisions = {division} if division else {boxer.division for boxer in book.boxers.values() if not boxer.retired}
    return len(divisions) * FEWEST_AMATEURS * POINTS_A_NIGHT / rank_starts(book)[FIRST_PROFESSIONAL_RANK]
