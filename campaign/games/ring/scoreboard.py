"""How a d20 bout stands, for showing."""

from campaign.games.game import Scoreboard
from campaign.games.ring.effects import Effect, label_of
from campaign.games.ring.rulebook import AREAS, HAMPERED_BY, Rulebook
from campaign.games.ring.state import Corner, Ring
from events.values import BLUE, RED, Track, spelled

_HAMPERED = {area: "/".join(spelled(ability) for ability, by in HAMPERED_BY.items() if by is area) for area in AREAS}


def scoreboard(ring: Ring) -> Scoreboard:
    red, blue = ring.red, ring.blue
    return {
        "round": ring.round,
        "sequence": ring.sequence,
        "cards": list(map(list, ring.cards)),
        "range": ring.range,
        "corners": {RED: _levels(red), BLUE: _levels(blue)},
        "maxima": {RED: _maxima(ring, red), BLUE: _maxima(ring, blue)},
        "points": {RED: 0, BLUE: 0} if ring.resting else {RED: red.points, BLUE: blue.points},
        "effects": {RED: _in_force(ring, red), BLUE: _in_force(ring, blue)},
    }


def _levels(corner: Corner) -> dict[str, int]:
    return {
        "stamina": corner.stamina,
        "guard": corner.guard,
        "body": corner.body,
        "head": corner.head,
        "knockdowns": corner.knockdowns,
    }


def _maxima(ring: Ring, corner: Corner) -> dict[str, int]:
    full = ring.rules.full_health
    return {"stamina": corner.max_stamina, "guard": full, "body": full, "head": full}


def _in_force(ring: Ring, corner: Corner) -> list[str]:
    rules = ring.rules
    told = list(_hurts(rules, corner.guard, corner.body, corner.head))
    if corner.winded:
        told.insert(0, f"winded {rules.winded:+}")
    if corner.effects:
        told += map(_in_words, corner.effects)
    if corner.last_punch and rules.repeat_penalty and not (ring.resting or ring.verdict):
        told.append(f"another {corner.last_punch} {-rules.repeat_penalty:+}")
    if corner.deducted and not ring.resting:
        told.append(f"card {-corner.deducted:+}")
    if corner.action_lost:
        told.append("loses next action")
    return told


def _hurts(rules: Rulebook, *healths: int) -> tuple[str, ...]:
    told = []
    for area, health in zip(AREAS, healths, strict=True):
        if not health and area is Track.GUARD:
            told.append("cannot block")
        elif penalty := rules.penalty(health):
            told.append(f"{_HAMPERED[area]} {penalty:+}")
    return tuple(told)


def _in_words(effect: Effect) -> str:
    abilities, name = "/".join(map(spelled, effect.abilities)), label_of(effect.reason)
    return f"{name}: {abilities} {effect.amount:+}" if abilities else f"{name} {effect.amount:+}"
