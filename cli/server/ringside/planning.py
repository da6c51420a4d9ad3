"""The form of a game plan, which serves both for a boxer's standing plan and for one round's."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign.bouts.live.shared_table import SharedTable
from campaign.bouts.planning import style_fought_in
from campaign.games.ring.rulebook import Rulebook, rulebook
from campaign.games.ring.state import Ring
from campaign.games.ring.styles import STYLES
from campaign.reports.plan_advice import Modifiers, PlanAdvice, plan_advice
from events.detail import BoutOpened
from events.values import Ability, Plan, Side
from projections import plans
from projections.abilities import modifier
from projections.book import Book, Boxer, in_force_on

Values = dict[str, list[str]]  # of a form, by the names of its fields


class PlanForm(NamedTuple):
    """The choices of a plan, and those that the form starts from."""

    advice: PlanAdvice
    values: Values
    in_words: str
    styles: list[tuple[str, str, Values]]  # each one's name, its plan in words, and what it fills in


class RoundPlan(NamedTuple):
    """One corner's plan for the round ahead."""

    side: Side
    occasion: str
    form: PlanForm  # it starts from what is sealed, or else from the standing plan
    is_sealed: bool


def standing_form(book: Book, boxer: Boxer) -> PlanForm:
    house_rules = book.ring_rules()
    rules, modifiers = rulebook(tuple(house_rules.items())), {each: modifier(n) for each, n in boxer.scores.items()}
    style = style_fought_in(book, boxer.story)
    plan = in_force_on(boxer.plans, book.today) or (STYLES[style].plan(house_rules) if style else Plan())
    return _form(rules, house_rules, modifiers, plan, rules.has_heavy_hands(boxer.scores[Ability.POWER]))


def round_plan(table: SharedTable, side: Side) -> RoundPlan:
    """Return a corner's form for the plan that the table asks for. It is for that corner's player, or the GM."""
    ring, opening = table.table.lines.fight().state, table.live.opening
    assert table.sealing and isinstance(ring, Ring) and isinstance(opening, BoutOpened)
    sealed, own = table.sealing.chosen.get(side), ring.of(side)
    plan = sealed.plan if sealed and sealed.plan else table.live.standing().get(side, Plan())
    form = _form(ring.rules, opening.rules, own.modifiers, plan, own.heavy_hands)
    return RoundPlan(side, table.sealing.asked.occasion, form, sealed is not None)


def _form(
    rules: Rulebook, house_rules: Mapping[str, int] | None, modifiers: Modifiers, plan: Plan, heavy_hands: bool
) -> PlanForm:
    styles = {name.capitalize(): style.plan(house_rules) for name, style in STYLES.items()}
    return PlanForm(
        plan_advice(rules, modifiers, plan, heavy_hands=heavy_hands),
        _values(plan),
        plans.in_words(plan),
        [(name, plans.in_words(own), _values(own)) for name, own in styles.items()],
    )


def _values(plan: Plan) -> Values:
    parts = {name: getattr(plan, name) for name in ("target", "answer", "recover_at", "call", "range")}
    single = {name: ["" if part is None else str(part)] for name, part in parts.items()}
    return {"punch[]": list(map(str, plan.punches)), **single}
