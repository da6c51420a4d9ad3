"""What a GM does on a boxer's climb: change their level, and give them a regimen or a plan."""

from collections.abc import Sequence

from campaign.draft import Draft
from campaign.games.ring.plans import PlanAsked
from campaign.parsing.values import read_ability, read_number
from events.climb import PlanCleared, PlanSet, RegimenCleared, RegimenSet, TurnedPro
from events.refusal import Refusal
from events.values import Goal, Plan, spelled
from events.words import option, words
from projections import ladder
from projections.abilities import CAP, LOWEST
from projections.career_points import FIRST_PROFESSIONAL_RANK
from projections.limits import within
from projections.regimens import MOST_A_WEEK, next_ability

MOST_GOALS = 50


def turn_pro(draft: Draft, name: str) -> None:
    book = draft.book_at(draft.spot())
    boxer = book.find_boxer(name)
    if not draft.replaced:
        ladder.check_on(book)
    if not ladder.has_a_professionals_rank(book, boxer.points):
        draft.warnings.append(f"{boxer.name} has not yet reached the rank {FIRST_PROFESSIONAL_RANK}.")
    draft.record(TurnedPro(boxer.id))


def set_regimen(draft: Draft, name: str, goals: Sequence[str], per_week: int | None = None) -> None:
    """Give a boxer a regimen, of goals such as "power:16" or "speed". It keeps the sessions a week of the last."""
    boxer, day = draft.book_at(draft.spot()).find_boxer(name), draft.spot().date
    old = draft.replacement.stored(RegimenSet) or boxer.regimen
    if per_week is None:
        per_week = old.per_week if old else 1
    within("The number of goals", len(goals), 1, MOST_GOALS)
    draft.record(RegimenSet(boxer.id, tuple(map(_goal, goals)), within(option("per-week"), per_week, 1, MOST_A_WEEK)))
    if not next_ability(draft.book.boxer(boxer.id), day):
        draft.warnings.append(f"{boxer.name} has reached all of those already, so there is nothing to train.")


def _goal(text: str) -> Goal:
    name, _, score = text.partition(":")
    ability, what = read_ability(name), f"The goal for {spelled(read_ability(name))}"
    return Goal(ability, within(what, read_number(score, what), LOWEST + 1, CAP) if score.strip() else None)


def clear_regimen(draft: Draft, name: str) -> None:
    draft.record(RegimenCleared(draft.directory.find_boxer(name).id))


def set_plan(draft: Draft, name: str, asked: PlanAsked) -> None:
    """Give a boxer a plan, in place of any before. Only a replacement keeps what is not given."""
    old = draft.replacement.stored(PlanSet)
    if not old and asked == PlanAsked():
        raise Refusal(
            "The plan says nothing.",
            words("Give a style with ", option("like"), ", or a part such as ", option("punch"), "."),
        )
    was, keep = old.plan if old else Plan(), draft.replacement.keep
    kept = Plan(
        keep("punch", None, was.punches, ()),
        keep("target", None, was.target, None),
        keep("answer", None, was.answer, None),
        keep("recover-at", None, was.recover_at, None),
        keep("call", None, was.call, None),
        keep("range", None, was.range, None),
    )
    ring_rules = draft.book_at(draft.spot()).ring_rules()
    draft.record(PlanSet(draft.directory.find_boxer(name).id, asked.over(kept, ring_rules)))
    if asked.range is not None and "range-edge" not in ring_rules:
        draft.warnings.append("Range changes no roll while range-edge is 0, so ringbook will not move for it.")


def clear_plan(draft: Draft, name: str) -> None:
    draft.record(PlanCleared(draft.directory.find_boxer(name).id))
