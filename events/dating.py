"""The two kinds of fact: those that go by the game's date, and those that hold on every date."""

from typing import ClassVar

from events.values import Event


class Undated(Event):
    """What exists and what it is called. It is folded before anything that goes by date, so no date hides it."""

    __slots__ = ()
    DATED: ClassVar[bool] = False


class Dated(Event):
    """What happened on a day of the game. It is folded in the order of those days."""

    __slots__ = ()
    DATED: ClassVar[bool] = True
