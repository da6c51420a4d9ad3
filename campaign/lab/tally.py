"""How and when a run of bouts ends, and what is thrown in them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from campaign.lab.margins import Figure, mean, ratio, share
from campaign.lab.trials import Matchup
from events.detail import PunchThrown
from events.values import Method, Punch
from projections.results import KNOCKOUTS

ENDINGS = (Method.KO, Method.TKO, Method.DECISION, Method.DRAW)  # the rest take a referee


class Tally(NamedTuple):
    bouts: int
    methods: dict[Method, Figure]  # each a share of the bouts, as are the next two
    stopped: list[Figure]  # in each scheduled round
    distance: Figure
    punches: dict[Punch, Figure]  # shares of those thrown; a special punch counts as its kind
    techniques: dict[str, Figure]  # uses in a bout, of each that somebody knew


class Watched(NamedTuple):
    """What the tally needs of one bout."""

    method: Method
    round: int  # the last one
    rounds: int  # scheduled
    thrown: dict[Punch, int]
    used: dict[str, int]  # of each technique that either boxer knew


def watch(matchup: Matchup) -> Watched:
    opening, fight = matchup.opening, matchup.fought()
    ring, punches = fight.state, [event.punch for event in fight.events if type(event) is PunchThrown]
    assert ring.verdict
    used, known = ring.red.used + ring.blue.used, opening.red.techniques + opening.blue.techniques
    return Watched(
        ring.verdict.method,
        ring.round,
        ring.rounds,
        thrown={punch: punches.count(punch) for punch in Punch},
        used={technique.name: used.count(technique.name) for technique in known},
    )


def tally(watched: Iterable[Watched]) -> Tally:
    """Sum up some bouts that were scheduled for the same rounds."""
    bouts = list(watched)
    methods = Counter(bout.method for bout in bouts)
    stopped = Counter(bout.round for bout in bouts if bout.method in KNOCKOUTS)
    known = {name for bout in bouts for name in bout.used}
    count, totals = len(bouts), [sum(bout.thrown.values()) for bout in bouts]
    return Tally(
        count,
        methods={method: share(methods[method], count) for method in ENDINGS},
        stopped=[share(stopped[number], count) for number in range(1, bouts[0].rounds + 1)],
        distance=share(count - stopped.total(), count),
        punches={punch: ratio([bout.thrown[punch] for bout in bouts], totals) for punch in Punch},
        techniques={name: mean([bout.used.get(name, 0) for bout in bouts]) for name in sorted(known)},
    )
