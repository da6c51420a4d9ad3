"""How and when a run of bouts ends, and what is thrown in them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from campaign.bouts.margins import Figure, mean, ratio, share
from campaign.games.rulebooks import ring_fight
from events.detail import BoutOpened, PunchThrown, TechniquePaid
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


def tally(openings: Iterable[BoutOpened]) -> Tally:
    """Fight them all. They are scheduled for the same rounds."""
    methods: Counter[Method] = Counter()
    stopped: Counter[int] = Counter()
    thrown: list[Counter[Punch]] = []
    used: list[Counter[str]] = []
    known: set[str] = set()
    for opening in openings:
        fight = ring_fight(opening).play_out()
        assert fight.verdict
        methods[fight.verdict.method] += 1
        if fight.verdict.method in KNOCKOUTS:
            stopped[fight.state.round] += 1
        thrown.append(Counter(event.punch for event in fight.events if type(event) is PunchThrown))
        used.append(Counter(event.name for event in fight.events if type(event) is TechniquePaid))
        known.update(technique.name for technique in opening.red.techniques + opening.blue.techniques)
    bouts, totals = methods.total(), [bout.total() for bout in thrown]
    return Tally(
        bouts,
        methods={method: share(methods[method], bouts) for method in ENDINGS},
        stopped=[share(stopped[number], bouts) for number in range(1, opening.rounds + 1)],
        distance=share(bouts - stopped.total(), bouts),
        punches={punch: ratio([bout[punch] for bout in thrown], totals) for punch in Punch},
        techniques={name: mean([bout[name] for bout in used]) for name in sorted(known)},
    )
