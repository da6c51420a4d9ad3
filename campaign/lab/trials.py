"""Trials: bouts that are fought in bulk and never logged, on every core.

A worker imports the module of the trial that it is given, so none of those should import the league, or SQLAlchemy
with it.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from attrs import evolve

from campaign.games.fight import Fight
from campaign.games.game import Plans
from campaign.games.ring.moves import RingMove
from campaign.games.ring.state import Ring
from campaign.games.rulebooks import ring_fight
from campaign.plumbing.cores import spread
from events.detail import BoutOpened
from events.values import RED, Method, Side

A_CHUNK = 250  # bouts
A_WORKER = 3  # chunks: with fewer, the work would be done before a worker was ready for it

Case = TypeVar("Case")
Finding = TypeVar("Finding")


def try_all(trial: Callable[[Case], Finding], cases: Iterable[Case], bouts_each: int = 1) -> Iterator[Finding]:
    """Yield `map(trial, cases)`, worked out on every core.

    A case brings its own seed, so it does not matter which process takes it.
    """
    rest, size = iter(cases), max(A_CHUNK // bouts_each, 1)
    chunks = iter(lambda: list(islice(rest, size)), [])
    for findings in spread(partial(_try_each, trial), chunks, least=A_WORKER):
        yield from findings


def _try_each(trial: Callable[[Case], Finding], cases: list[Case]) -> list[Finding]:
    return [trial(case) for case in cases]


class Matchup(NamedTuple):
    """A bout to try, and the plans that it is fought by."""

    opening: BoutOpened
    plans: Plans

    def fought(self) -> Fight[Ring, RingMove]:
        return ring_fight(self.opening).play_out(self.plans)


def reds_win(ring: Ring) -> float:
    """Return 1 if red has won, 0 if blue has, and a half for a draw."""
    assert ring.verdict
    if ring.verdict.winner is None:
        return 0.5
    return 1 if ring.verdict.winner is RED else 0


class Ending(NamedTuple):
    method: Method
    winner: Side | None
    round: int


def ending(matchup: Matchup, seed: int) -> Ending:
    """Return how the bout ends on these dice."""
    ring = Matchup(evolve(matchup.opening, seed=seed), matchup.plans).fought().state
    assert ring.verdict
    return Ending(ring.verdict.method, ring.verdict.winner, ring.round)
