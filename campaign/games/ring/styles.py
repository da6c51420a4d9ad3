"""The six fighting styles: the plan of each, and the boxer that it is built for."""

from collections.abc import Mapping
from typing import NamedTuple

from events.values import Ability, Aim, Answer, Plan, Punch, Range
from projections.names import word

JAB, CROSS, HOOK, UPPERCUT = Punch
POWER, SPEED, FOOTWORK, DEFENSE, CONDITIONING, RING_IQ, _ = Ability


class Style(NamedTuple):
    build: tuple[Ability, ...]  # the core abilities, from the one that it wants most to the one that it can spare
    plain: Plan  # where range changes no roll
    ranged: Plan  # under `range-edge`

    def plan(self, ring_rules: Mapping[str, int] | None) -> Plan:
        """Return the style's plan, under the house rules that differ from the handbook."""
        return self.ranged if ring_rules and ring_rules.get("range-edge") else self.plain


STYLES = {
    "slugger": Style(
        build=(POWER, FOOTWORK, CONDITIONING, DEFENSE, RING_IQ, SPEED),
        plain=Plan((HOOK, UPPERCUT), Aim.HEAD, call=POWER),
        ranged=Plan((HOOK, UPPERCUT), Aim.HEAD, call=POWER, range=Range.INSIDE),
    ),
    "swarmer": Style(
        build=(SPEED, POWER, CONDITIONING, FOOTWORK, DEFENSE, RING_IQ),
        plain=Plan((JAB, HOOK), Aim.BODY, call=SPEED),
        ranged=Plan((JAB, CROSS, HOOK), Aim.BODY, call=SPEED, range=Range.MID),
    ),
    "out-boxer": Style(
        build=(FOOTWORK, SPEED, RING_IQ, CONDITIONING, DEFENSE, POWER),
        plain=Plan((JAB, CROSS), Aim.HEAD, Answer.SLIP, 2, FOOTWORK),
        ranged=Plan((JAB, CROSS), Aim.HEAD, Answer.SLIP, 2, FOOTWORK, Range.OUTSIDE),
    ),
    "peek-a-boo": Style(
        build=(DEFENSE, POWER, CONDITIONING, FOOTWORK, SPEED, RING_IQ),
        plain=Plan((HOOK, UPPERCUT), Aim.WEAKER, Answer.BLOCK, call=DEFENSE),
        ranged=Plan((HOOK, UPPERCUT), Aim.WEAKER, Answer.BLOCK, call=DEFENSE, range=Range.INSIDE),
    ),
    "pressure-fighter": Style(
        build=(CONDITIONING, POWER, FOOTWORK, DEFENSE, SPEED, RING_IQ),
        plain=Plan((CROSS, HOOK), Aim.BODY, call=CONDITIONING),
        ranged=Plan((CROSS, HOOK, UPPERCUT), Aim.BODY, call=CONDITIONING, range=Range.MID),
    ),
    "counterpuncher": Style(
        build=(RING_IQ, SPEED, POWER, CONDITIONING, FOOTWORK, DEFENSE),
        plain=Plan((CROSS,), Aim.WEAKER, Answer.READ, 2, RING_IQ),
        ranged=Plan((JAB, CROSS), Aim.WEAKER, Answer.READ, 2, RING_IQ, Range.OUTSIDE),
    ),
}
_BY_WORD = {word(name): name for name in STYLES}


def style_named(text: str) -> str | None:
    """Return the style that a boxer's story names, if it is one of the six. Case, spaces and hyphens do not matter."""
    return _BY_WORD.get(word(text))
