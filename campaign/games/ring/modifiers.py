"""Form: what a boxer's hurts, wind and effects add to each of their rolls, beside the ability itself."""

from functools import cache

from campaign.games.ring.effects import Effect, Roll
from campaign.games.ring.rulebook import HAMPERED_BY, Rulebook
from campaign.games.ring.state import Corner
from events.values import Ability, Track

WINDED = "winded"  # a stored reason
_TIRING = (Roll.PUNCH, Roll.DEFENSE)  # the rolls that being winded touches

Reasons = tuple[tuple[str, int], ...]  # each with its amount, in the order in which a sum shows them


class Form:
    """What a boxer's state adds to each roll.

    Every bout goes through the same few forms, so each is worked out once, for the dice and the tactics alike.
    """

    __slots__ = ("reasons", "sums")

    def __init__(self, guard: int, body: int, head: int, winded: int | None, effects: tuple[Effect, ...]) -> None:
        """Work out a form from its penalties and effects."""
        hurt = {Track.GUARD: guard, Track.BODY: body, Track.HEAD: head}
        self.reasons = {
            kind: {ability: _reasons(kind, ability, hurt, winded, effects) for ability in Ability} for kind in Roll
        }
        self.sums = {
            kind: {ability: sum(amount for _, amount in reasons) for ability, reasons in by_ability.items()}
            for kind, by_ability in self.reasons.items()
        }


_form = cache(Form)


def form_of(rules: Rulebook, corner: Corner) -> Form:
    penalty, winded = rules.penalty_at, rules.winded if corner.winded else None
    return _form(penalty[corner.guard], penalty[corner.body], penalty[corner.head], winded, corner.effects)


def _reasons(
    kind: Roll, ability: Ability, hurt: dict[Track, int], winded: int | None, effects: tuple[Effect, ...]
) -> Reasons:
    """Return what modifies a roll: a hurt area ("Area health"), being winded ("Sequences and
    stamina"), then effects.
    """
    plus: dict[str, int] = {}
    area = HAMPERED_BY.get(ability)
    if area and hurt[area]:
        plus[area] = hurt[area]
    if winded is not None and kind in _TIRING:
        plus[WINDED] = winded
    for effect in effects:
        if effect.touches(kind, ability):
            plus[effect.reason] = effect.amount
    return tuple(plus.items())
