"""Advice for whoever makes a game plan: what each choice does, by the league's rules and the boxer's own sheet."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from campaign.games.narration import signed
from campaign.games.ring.narration import modifiers_in_words
from campaign.games.ring.rulebook import ANSWERS, HAMPERED_BY, SUITED_TO, Rulebook
from events.values import Ability, Aim, Answer, Plan, Punch, Range, Track, spelled
from projections.abilities import CORE

Modifiers = Mapping[Ability, int]


class PartAdvice(TypedDict):
    """One part of a plan."""

    label: str
    about: str
    choices: dict[str, str]  # in words, by the value of its option; the empty one leaves the part open


class PlanAdvice(TypedDict):
    """The parts of a plan. Each is named as its option of `plan set` is."""

    punches: dict[str, str]  # what each does
    rules: list[str]  # those of range and repeating, where the league has them
    parts: dict[str, PartAdvice]


def plan_advice(rules: Rulebook, modifiers: Modifiers, plan: Plan, *, heavy_hands: bool) -> PlanAdvice:
    """Return the choices for one boxer's plan. They include whatever `plan` has, so that a form can start from it."""
    parts = {
        "target": _target(),
        "answer": _answer(modifiers),
        "recover_at": _recovery(rules, plan),
        "call": _call(rules),
    }
    if rules.range_edge or plan.range:
        parts["range"] = _range(rules)
    return {
        "punches": {str(each): "; ".join(_punch(rules, modifiers, each, heavy_hands)) for each in Punch},
        "rules": list(modifiers_in_words(rules)),
        "parts": parts,
    }


def _punch(rules: Rulebook, modifiers: Modifiers, punch: Punch, heavy_hands: bool) -> Iterator[str]:
    blow = rules.blow(punch, heavy_hands)
    yield f"{signed(modifiers[blow.ability] + blow.accuracy)} to hit, by {spelled(blow.ability)}"
    yield f"takes {blow.stamina} Stamina and {blow.health} health"
    if not blow.can_floor:
        yield "no knockdowns"
    if rules.range_edge:
        yield f"best {SUITED_TO[punch]}"


def _part(label: str, about: str, choices: Mapping[str, str]) -> PartAdvice:
    return {"label": label, "about": about, "choices": {"": "ringbook's pick", **choices}}


def _target() -> PartAdvice:
    def hampers(track: Track) -> str:
        return " and ".join(spelled(ability) for ability, by in HAMPERED_BY.items() if by is track)

    about = f"A hurt head lowers their {hampers(Track.HEAD)}; a hurt body, their {hampers(Track.BODY)}."
    choices = {Aim.HEAD: "The head", Aim.BODY: "The body", Aim.WEAKER: "Whichever is more hurt"}
    return _part("Aim at", f"{about} Either at 0 ends the bout.", {str(aim): text for aim, text in choices.items()})


def _answer(modifiers: Modifiers) -> PartAdvice:
    choices = {
        str(answer): f"{answer.capitalize()}: {spelled(ability)} {signed(modifiers[ability])}"
        for answer, ability in ANSWERS.items()
    }
    about = f"Each rolls another ability. A {Answer.BLOCK} wears your Guard, and a worn Guard blocks worse."
    return _part("Meet a punch with", about, choices)


def _recovery(rules: Rulebook, plan: Plan) -> PartAdvice:
    levels = sorted({*range(rules.check_at + 5), plan.recover_at or 0})
    about = (
        f"A breather takes your action, and gives {rules.recover} Stamina. "
        f"At {rules.check_at} or less you can be knocked down."
    )
    return _part("Take a breather", about, {str(level): f"At {level} Stamina or less" for level in levels})


def _call(rules: Rulebook) -> PartAdvice:
    about = f"Between rounds, your corner gives {signed(rules.corner)} to your next roll of one ability."
    return _part("The corner calls", about, {str(ability): spelled(ability) for ability in CORE})


def _range(rules: Rulebook) -> PartAdvice:
    about = "You give up an action to move there, when that is worth it."
    about = about if rules.range_edge else "Range changes no roll under this league's rules."
    return _part("Fight at", about, {str(each): f"{each.capitalize()} range" for each in Range})
