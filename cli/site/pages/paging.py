"""A long list, cut into pages that a phone can load."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

ON_A_PAGE = 200


class Leaf(NamedTuple, Generic[T]):
    address: str
    items: list[T]
    number: int
    of: int
    before: str | None  # the neighbours' addresses
    after: str | None


def leaves(address: str, items: Sequence[T]) -> list[Leaf[T]]:
    """Cut a list into pages, of which there is at least one.

    The first has the plain address, and the others add their numbers to it.
    """
    starts = range(0, max(1, len(items)), ON_A_PAGE)
    addresses = [address, *(f"{address}-{number}" for number in range(2, len(starts) + 1))]
    around = [None, *addresses, None]
    return [
        Leaf(addresses[at], list(items[start : start + ON_A_PAGE]), at + 1, len(starts), around[at], around[at + 2])
        for at, start in enumerate(starts)
    ]
