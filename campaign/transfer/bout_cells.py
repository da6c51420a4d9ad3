"""The cells of an exported bout that come from its own entry, and not from the league around it."""

from collections.abc import Callable

from events.facts import BoutRecorded
from events.values import RED, Result, Side
from projections.results import outcome


def bout_cells(bout: BoutRecorded, result: Result, name: Callable[[int], str]) -> dict[str, object]:
    """Return the cells by their headers. Result is the red corner's, and `name` gives a boxer's name."""
    terms, red, blue = bout.terms, name(bout.red), name(bout.blue)
    return {
        "Red": red,
        "Blue": blue,
        "Result": {"W": "Win", "L": "Loss", "D": "Draw", "NC": "NC"}[outcome(result, RED)],
        "Winner": result.winner and (red if result.winner == RED else blue),
        "Method": result.written or result.method,
        "Round": result.round or None,
        "Rounds": terms.rounds,
        "Format": terms.format,
        "Major": "yes" if terms.major else "no",
        "Title point": "yes" if terms.title_point else "no",
        "Time of day": bout.time,
        **{f"{side.capitalize()} purse": (terms.purses or {}).get(side) for side in Side},
        **{f"{side.capitalize()} weighed": (terms.weighed or {}).get(side) for side in Side},
        "Missed weight": "both" if len(terms.missed_weight) > 1 else "".join(terms.missed_weight),
    }
