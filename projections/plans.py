"""A boxer's game plan, as the Book keeps it. The ring's tactics say what it does."""

from collections.abc import Iterator
from datetime import date

from events.climb import PlanCleared, PlanSet
from events.values import Aim, Plan, spelled
from projections.book import Boxer
from projections.objections import AnyObjection
from projections.objections.ladder import NoPlan


def change(boxer: Boxer, fact: PlanSet | PlanCleared, day: date) -> Iterator[AnyObjection]:
    if isinstance(fact, PlanCleared) and not boxer.plan:
        yield NoPlan(boxer.id, boxer.name)
    boxer.plans.append((day, fact.plan if isinstance(fact, PlanSet) else None))


def in_words(plan: Plan) -> str:
    """Return a plan in words, such as "jab or cross; to the body; slip"."""
    parts = (
        " or ".join(plan.punches),
        plan.target and f"to the {plan.target}{' area' * (plan.target is Aim.WEAKER)}",
        plan.range and f"at {plan.range} range",
        plan.answer,
        None if plan.recover_at is None else f"recover at {plan.recover_at} Stamina",
        plan.call and f"the corner calls {spelled(plan.call)}",
    )
    return "; ".join(filter(None, parts)) or "ringbook's own picks"
