"""How a d20 bout stands, for showing."""

from collections.abc import Iterator

from campaign.games.game import Scoreboard
from campaign.games.ring.effects import label_of
from campaign.games.ring.rulebook import AREAS, HAMPERED_BY
from campaign.games.ring.state import Corner, Ring
from events.values import BLUE, RED, Side, Track, spelled

_TRACKS = {track.value: track for track in Track}
_HAMPERED = {area: "/".join(spelled(ability) for ability, by in HAMPERED_BY.items() if by is area) for area in AREAS}


def scoreboard(ring: Ring) -> Scoreboard:
    red, blue = ring.red, ring.blue
    return {
        "round": ring.round,
        "sequence": ring.sequence,
        "cards": list(map(list, ring.cards)),
        "range": ring.range,
        "corners": {RED: _levels(red), BLUE: _levels(blue)},
        "maxima": {RED: _maxima(ring, RED), BLUE: _maxima(ring, BLUE)},
        "points": {RED: 0, BLUE: 0} if ring.resting else {RED: red.points, BLUE: blue.points},
        "effects": {RED: list(_in_force(ring, red)), BLUE: list(_in_force(ring, blue))},
    }


def _levels(corner: Corner) -> dict[str, int]:
    return {
        "stamina": corner.stamina,
        "guard": corner.guard,
        "body": corner.body,
        "head": corner.head,
        "knockdowns": corner.knockdowns,
    }


def _maxima(ring: Ring, side: Side) -> dict[str, int]:
    return {name: ring.maximum(side, track) for name, track in _TRACKS.items()}


def _in_force(ring: Ring, corner: Corner) -> Iterator[str]:
    rules = ring.rules
    if corner.winded:
        yield f"winded {rules.winded:+}"
    for area in AREAS:
        if not corner.guard and area is Track.GUARD:
            yield "cannot block"
        elif penalty := rules.penalty(corner.level(area)):
            yield f"{_HAMPERED[area]} {penalty:+}"
    for effect in corner.effects:
        abilities = "/".join(map(spelled, effect.abilities))
        name = label_of(effect.reason)
        yield f"{name}: {abilities} {effect.amount:+}" if abilities else f"{name} {effect.amount:+}"
    if corner.deducted and not ring.resting:
        yield f"card {-corner.deducted:+}"
    if corner.action_lost:
        yield "loses next action"
