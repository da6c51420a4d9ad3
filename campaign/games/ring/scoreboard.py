"""How a d20 bout stands, for showing."""

from collections.abc import Iterator

from campaign.games.game import Scoreboard
from campaign.games.ring.effects import label_of
from campaign.games.ring.rulebook import AREAS, HAMPERED_BY
from campaign.games.ring.state import Corner, Ring
from events.values import Side, Track, spelled


def scoreboard(ring: Ring) -> Scoreboard:
    return {
        "round": ring.round,
        "sequence": ring.sequence,
        "cards": [list(card) for card in ring.cards],
        "range": ring.range,
        "corners": {side: _levels(ring.of(side)) for side in Side},
        "maxima": {side: {track.value: ring.maximum(side, track) for track in Track} for side in Side},
        "points": {side: 0 if ring.resting else ring.of(side).points for side in Side},
        "effects": {side: list(_in_force(ring, ring.of(side))) for side in Side},
    }


def _levels(corner: Corner) -> dict[str, int]:
    return {track.value: corner.level(track) for track in Track} | {"knockdowns": corner.knockdowns}


def _in_force(ring: Ring, corner: Corner) -> Iterator[str]:
    rules = ring.rules
    if corner.winded:
        yield f"winded {rules.winded:+}"
    for area in AREAS:
        if area is Track.GUARD and not corner.guard:
            yield "cannot block"
        elif penalty := rules.penalty(corner.level(area)):
            hampered = "/".join(spelled(ability) for ability, by in HAMPERED_BY.items() if by is area)
            yield f"{hampered} {penalty:+}"
    for effect in corner.effects:
        abilities = "/".join(map(spelled, effect.abilities))
        name = label_of(effect.reason)
        yield f"{name}: {abilities} {effect.amount:+}" if abilities else f"{name} {effect.amount:+}"
    if corner.deducted and not ring.resting:
        yield f"card {-corner.deducted:+}"
    if corner.action_lost:
        yield "loses next action"
