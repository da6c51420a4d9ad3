"""What each boxer has in a bout, such as a purse or a weight. It is typed by name, and stored by corner."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from campaign.parsing.arguments import one_or_more
from events.refusal import Refusal
from events.values import Side, Terms
from projections.book import Book, Boxer

T = TypeVar("T")


def by_boxer(book: Book, texts: Sequence[str], what: str, read: Callable[[str], T]) -> dict[int, T] | None:
    """Read texts such as "Maya Torres:4000", by boxer; None if there are none."""
    found: dict[int, T] = {}
    for text in one_or_more(texts):
        name, _, value = text.rpartition(":")
        if not (name and value.strip()):
            raise Refusal(f'"{text}" is not NAME:{what}.')
        if (boxer := book.find_boxer(name)).id in found:
            raise Refusal(f"{boxer.name} is given twice.")
        found[boxer.id] = read(value)
    return found or None


def of_corners(corners: Mapping[Side, Boxer], stored: Mapping[Side, T] | None) -> dict[int, T]:
    """Return what is stored by corner, by boxer, so that it follows them to either corner."""
    return {corners[side].id: value for side, value in (stored or {}).items()}


def by_corner(book: Book, pair: tuple[Boxer, Boxer], values: Mapping[int, T], otherwise: str) -> dict[Side, T] | None:
    if strangers := values.keys() - {boxer.id for boxer in pair}:
        raise Refusal(f"{book.boxer(min(strangers)).name} is not in this bout, and {otherwise}.")
    return {side: values[boxer.id] for side, boxer in zip(Side, pair, strict=True) if boxer.id in values} or None


def as_typed(names: Mapping[Side, str], stored: Mapping[Side, object] | None) -> list[str]:
    return [f"{names[side]}:{value}" for side, value in (stored or {}).items()]


def missed_by_name(terms: Terms) -> list[Side]:
    """Return the corners that were said to have missed weight, as opposed to those that the scales show did."""
    return [side for side in terms.missed_weight if terms.catchweight or side not in (terms.weighed or ())]
