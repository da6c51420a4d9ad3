"""Reading on past a damaged entry, so that the GM can find it and undo it."""

from datetime import date

from events.facts import Switched, UnreadableFact
from events.refusal import FromNewerVersion, Unreadable
from events.words import run, words

SIGNS = Unreadable, ValueError, TypeError, AttributeError  # what the reading of a damaged row can raise


def check_place(place: str) -> None:
    if not place.isdecimal() and not all(map(str.isdecimal, place.split("."))):
        raise ValueError(f"{place!r} is no place")


def stand_in(number: int, stored_as: object, error: Exception) -> UnreadableFact:
    """Return what takes the place of a fact that cannot be read. Refuses where no history could be trusted."""
    if isinstance(error, FromNewerVersion):
        raise Unreadable(f"Entry {number}: {error.cause}", error.hint) from error
    cause = str(error.__cause__ or error)
    if stored_as == Switched.TYPE:  # without it, nobody can tell which entries count
        raise Unreadable(f"Entry {number} is damaged: {cause}.", words(run("audit"), " shows more.")) from error
    return UnreadableFact(str(stored_as), cause)


def day_of(stored: object) -> date:
    """Return the likeliest date of a damaged entry."""
    try:
        return date.fromisoformat(str(stored)[:10])
    except ValueError:
        return date.min
