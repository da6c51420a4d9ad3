"""The names of ids, for telling of an entry even after what it names has left the league."""

from collections.abc import Callable, Iterable

from events.about import about
from events.entry import Entry
from events.facts import BoxerRenamed, Creation
from events.stock import ORIGINAL_FIGHTERS, STOCK_TECHNIQUES


def latest_names(
    entries: Iterable[Entry], effective: Iterable[Entry], in_force: Callable[[Entry], bool]
) -> dict[int, str]:
    """Return the name that each id has now, or last had."""
    names = {number: each.name for stock in (ORIGINAL_FIGHTERS, STOCK_TECHNIQUES) for number, each in stock.items()}
    gone = [entry for entry in entries if not entry.fact.DATED and not in_force(entry)]
    for entry in (*gone, *(entry for entry in effective if not entry.fact.DATED)):
        if isinstance(entry.fact, BoxerRenamed) and in_force(entry):
            names[entry.fact.boxer] = entry.fact.name
        elif isinstance(entry.fact, Creation):
            names[entry.slot] = about(entry.fact).name or ""
    return names
