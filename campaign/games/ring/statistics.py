"""A d20 bout's result, with its count of punches."""

from collections import Counter
from collections.abc import Sequence

from campaign.games.ring.state import Ring
from events.detail import Detail, PunchLanded, PunchThrown, TowelThrown
from events.values import RED, Result, Side


def punch_totals(events: Sequence[Detail]) -> dict[Side, dict[str, tuple[int, int]]]:
    """Return the punches thrown and landed, by side and then by "hook head"."""
    thrown: Counter[tuple[Side, str]] = Counter()
    landed: Counter[tuple[Side, str]] = Counter()
    last = RED, ""
    for event in events:
        if type(event) is PunchThrown:
            last = event.who, f"{event.punch} {event.target}"
            thrown[last] += 1
        elif type(event) is PunchLanded:
            landed[last] += 1
    totals: dict[Side, dict[str, tuple[int, int]]] = {side: {} for side in Side}
    for (side, blow), count in thrown.items():
        totals[side][blow] = count, landed[side, blow]
    return totals


def result(ring: Ring, events: Sequence[Detail]) -> Result | None:
    if ring.verdict is None:
        return None
    written = "corner retirement" if any(type(event) is TowelThrown for event in events) else ""
    return Result(ring.verdict.method, ring.verdict.winner, ring.round, ring.cards, punch_totals(events), written)
