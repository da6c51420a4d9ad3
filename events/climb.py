"""The facts of a boxer's climb: their level, and their standing orders in the gym."""

from attrs import frozen

from events.values import Dated, Goal


@frozen
class TurnedPro(Dated):
    """An amateur becomes a professional, and gives up any amateur belt."""

    TYPE = "turned-pro"
    boxer: int


@frozen
class MadeAmateur(Dated):
    """The GM rules that a boxer who counted as a professional is an amateur."""

    TYPE = "made-amateur"
    boxer: int


@frozen
class RegimenSet(Dated):
    """A boxer has a standing order to train, in place of any before. Its sessions are entries of their own."""

    TYPE = "regimen-set"
    boxer: int
    goals: tuple[Goal, ...]
    per_week: int


@frozen
class RegimenCleared(Dated):
    """A boxer no longer has a regimen."""

    TYPE = "regimen-cleared"
    boxer: int


ClimbFact = TurnedPro | MadeAmateur | RegimenSet | RegimenCleared
