"""A property that is worked out once, on first use."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):
    """A cached property: `functools.cached_property` without its lock.

    In Python 3.11 that lock is shared by all instances. A reader would hold it while it waits for the database, and
    the writer who has the database would wait for it.
    """

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make, self.__doc__ = make, make.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = vars(instance)[self._make.__name__] = self._make(instance)
        return value
