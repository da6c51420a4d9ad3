"""The facts of a boxer's climb: their level, their age, and their standing orders in the gym and in the ring."""

from attrs import frozen

from events.values import Ability, Dated, Goal, Plan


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
class Aged(Dated):
    """A boxer makes an age roll. Whether it ends their prime is for the fold to say."""

    TYPE = "aged"
    boxer: int
    roll: int  # a d20
    lost: tuple[Ability, ...] = ()  # a point of each, if they were already fading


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


@frozen
class SessionMissed(Dated):
    """A regimen's session did not take place after all. It replaces the session, when a correction calls for that."""

    TYPE = "session-missed"
    boxer: int


@frozen
class PlanSet(Dated):
    """A boxer has a game plan, in place of any before."""

    TYPE = "plan-set"
    boxer: int
    plan: Plan


@frozen
class PlanCleared(Dated):
    """A boxer no longer has a plan."""

    TYPE = "plan-cleared"
    boxer: int


StandingOrder = RegimenSet | RegimenCleared | PlanSet | PlanCleared
ClimbFact = TurnedPro | MadeAmateur | Aged | StandingOrder | SessionMissed
