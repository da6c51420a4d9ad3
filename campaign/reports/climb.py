"""Reports on a boxer's climb: their regimen and plan, and the belts within their reach."""

from datetime import date
from typing import TypedDict

from events.values import Ability, Aim, Answer, Punch, Range
from projections import contention, orders, plans, regimens, shots
from projections.book import Book, Boxer, Title, in_force_on
from projections.rankings import table_of


class GoalReport(TypedDict):
    """One step of a regimen."""

    ability: Ability
    score: int | None  # none for the cap


class RegimenReport(TypedDict):
    """A standing order to train."""

    goals: list[GoalReport]
    per_week: int
    next: Ability | None  # none once there is nothing left to train
    about: str


class PlanReport(TypedDict):
    """How ringbook fights for a boxer. What is empty is its own pick."""

    punches: list[Punch]
    target: Aim | None
    answer: Answer | None
    recover_at: int | None
    call: Ability | None
    range: Range | None
    about: str


class ComingChange(TypedDict):
    """A change of a boxer's regimen, plan or player that is dated ahead."""

    date: date
    of: str  # "regimen", "plan" or "player"
    to: str | None  # in words; none if there is then none


class BoxersPlan(TypedDict):
    """A boxer, and the plan that they have today."""

    name: str
    plan: PlanReport | None
    in_style: str | None  # in words, how their style has them fight instead
    coming: list[ComingChange]


class ShotReport(TypedDict):
    """A belt of a boxer's division and level that they do not hold."""

    id: int
    title: str
    lacks: str | None  # of the belt's own terms; none once it can be booked
    offered_to: str | None  # who is in line for it; none if this boxer is


def regimen_of(boxer: Boxer, today: date) -> RegimenReport | None:
    if not (regimen := in_force_on(boxer.regimens, today)):
        return None
    return {
        "goals": [{"ability": goal.ability, "score": goal.score} for goal in regimen.goals],
        "per_week": regimen.per_week,
        "next": regimens.next_ability(boxer, today),
        "about": regimens.in_words(regimen),
    }


def plan_of(boxer: Boxer, today: date) -> PlanReport | None:
    if not (plan := in_force_on(boxer.plans, today)):
        return None
    return {
        "punches": list(plan.punches),
        "target": plan.target,
        "answer": plan.answer,
        "recover_at": plan.recover_at,
        "call": plan.call,
        "range": plan.range,
        "about": plans.in_words(plan),
    }


def coming_for(book: Book, boxer: Boxer, today: date) -> list[ComingChange]:
    return [{"date": day, "of": of, "to": to} for day, of, to in orders.coming(boxer, max(today, book.today))]


def plan_show(book: Book, name: str, today: date) -> BoxersPlan:
    from campaign.bouts.planning import style_fought_in  # here, so that a sheet need not load the games
    from campaign.games.ring.styles import STYLES

    boxer = book.find_boxer(name)
    coming = [change for change in coming_for(book, boxer, today) if change["of"] == "plan"]
    plan, in_style = plan_of(boxer, today), None
    if not plan and (style := style_fought_in(book, boxer.story)):
        in_style = f"{style}: {plans.in_words(STYLES[style].plan(book.ring_rules()))}"
    return {"name": boxer.name, "plan": plan, "in_style": in_style, "coming": coming}


def within_reach(book: Book, boxer: Boxer, today: date) -> list[ShotReport]:
    own = (title for title in book.titles.values() if table_of(book, title) == table_of(book, boxer))
    return [
        _shot(book, title, boxer, today)
        for title in own
        if not (title.closed or boxer.retired or title.holder == boxer.id or contention.is_beneath(book, title, boxer))
    ]


def _shot(book: Book, title: Title, boxer: Boxer, today: date) -> ShotReport:
    lacks, age = shots.lacks(book, title, boxer, today), contention.least_age(book, title)
    is_in_line = not lacks and any(each is boxer for each in contention.in_line(book, title, today))
    line = f"the top {contention.CONTENDERS} contenders who have a win" + (f", from the age of {age}" if age else "")
    return {"id": title.id, "title": title.name, "lacks": lacks, "offered_to": None if is_in_line else line}
