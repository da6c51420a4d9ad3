"""A rough measure of a sheet in the ring, for choosing opponents and training without simulating a bout."""

from campaign.games.ring.rulebook import ANSWERS
from campaign.games.ring.styles import STYLES
from events.values import Ability, Plan, Punch, Scores
from projections.abilities import modifier

STAYING_POWER = 0.3  # what Conditioning is worth, beside 1 for the attack and 1 for the answer


def weights(scores: Scores, style: str | None) -> dict[Ability, float]:
    """Return how much each modifier counts for a boxer who fights in a style, or is left to ringbook's pick."""
    plan, on_speed = Plan(), 0.3
    if style:
        plan = STYLES[style].ranged
        on_speed = 0.55 if Punch.JAB in plan.punches else 0
    answer = ANSWERS[plan.answer] if plan.answer else max(ANSWERS.values(), key=scores.__getitem__)
    return {Ability.POWER: 1 - on_speed, Ability.SPEED: on_speed, answer: 1, Ability.CONDITIONING: STAYING_POWER}


def strength(scores: Scores, style: str | None) -> float:
    """Return the weighted sum of the modifiers. A lead of 2 wins about seven short bouts in ten."""
    return (
        sum(weight * modifier(scores[ability]) for ability, weight in weights(scores, style).items()) if scores else 0
    )
