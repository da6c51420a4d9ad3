"""Reading a game plan from its options, as they are typed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from campaign.games.ring.styles import STYLES
from campaign.parsing.values import read_ability, read_number
from events.refusal import Refusal
from events.values import Ability, Aim, Answer, Plan, Punch, Range
from projections.limits import within
from projections.names import pick

MOST_STAMINA = 200
_ANSWERS = {**{str(answer): answer for answer in Answer}, "best": None}


class PlanAsked(NamedTuple):
    """A plan's options, as typed."""

    like: str | None = None
    punch: Sequence[str] = ()
    target: str | None = None
    answer: str | None = None
    recover_at: int | None = None
    call: str | None = None
    range: str | None = None

    def over(self, plan: Plan, ring_rules: Mapping[str, int] | None) -> Plan:
        """Return a plan with these options.

        A style, as it is under these rules, takes the place of all of it, and the others of their own part.
        """
        given: dict[str, Any] = {}
        if self.punch:
            given["punches"] = tuple(dict.fromkeys(pick("punch", each, Punch) for each in self.punch))
        if self.target is not None:
            given["target"] = pick("target", self.target, Aim)
        if self.answer is not None:
            given["answer"] = pick("answer", self.answer, _ANSWERS)
        if self.recover_at is not None:
            given["recover_at"] = within("The Stamina to recover at", self.recover_at, 0, MOST_STAMINA)
        if self.call is not None:
            given["call"] = read_ability(self.call)
        if self.range is not None:
            given["range"] = pick("range", self.range, Range)
        if given.get("call") is Ability.RECOVERY:
            raise Refusal("Recovery is never rolled, so a corner cannot call it.")
        return evolve(plan if self.like is None else pick("style", self.like, STYLES).plan(ring_rules), **given)


def is_a_plan(words: str) -> bool:
    return words.lower().split()[:1] == ["plan"]


def read_plan(words: str) -> PlanAsked:
    """Read a line such as "plan --punch jab --target body"."""
    before, *options = re.split(r"\s--", words.strip())
    if before.strip().lower() != "plan":
        raise Refusal("A plan is `plan`, and any of its options.", "For example: plan --punch jab --target body")
    given: dict[str, Any] = {"punch": []}
    for each in options:
        name, _, value = re.sub("[=\"']", " ", each).partition(" ")
        field, value = pick("option of a plan", name, PlanAsked._fields), value.strip()
        if field == "punch":
            given[field].append(value)
        else:
            given[field] = read_number(value, "Stamina") if field == "recover_at" else value
    return PlanAsked(**given)
