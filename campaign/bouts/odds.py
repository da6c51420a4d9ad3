"""The chances in a d20 bout, from fighting it many times by the real rules. Nothing is logged."""

import re
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.booking import Booking, check_opponents, open_bout, terms_for
from campaign.games.dice import Chance, seed_or_fresh
from campaign.games.rulebooks import begin
from campaign.progress import Progress, silent
from campaign.reading.values import read_ability
from campaign.view import View
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import BLUE, RED, Side, spelled
from projections.abilities import CAP, LOWEST
from projections.book import Book, Boxer
from projections.limits import within
from projections.results import KNOCKOUTS
from projections.snapshot import copy

TRIALS = 400
MOST_TRIALS = 1_000_000
Z = 1.96  # 95% of a normal distribution


class Chances(NamedTuple):
    """The share of the trials that ended each way."""

    win: dict[Side, float]
    draw: float
    stoppage: dict[Side, float]  # among the wins
    margin: float  # of error


class Estimate(NamedTuple):
    """A bout's chances, and all that it takes to estimate the same again."""

    names: dict[Side, str]
    rounds: int
    trials: int
    seed: int
    as_they_are: Chances
    suppositions: list[str]  # each what-if, in words
    supposed: Chances | None  # with all of them


def estimate(
    view: View,
    red: str,
    blue: str,
    booking: Booking,
    trials: int = TRIALS,
    what_if: Sequence[str] = (),
    progress: Progress = silent,
) -> Estimate:
    """A what-if changes a copy of the Book, and is fought on the same seeds, so that only the change differs."""
    within("The number of trials", trials, 1, MOST_TRIALS)
    book, seed = copy(view.book), seed_or_fresh(booking.seed)
    boxers = book.find_boxer(red), book.find_boxer(blue)
    check_opponents(*boxers)
    terms = terms_for(book, *boxers, booking, [])
    booking = booking._replace(seed=seed)
    opening = open_bout(book, *boxers, terms, booking)
    as_they_are = _chances(opening, trials, progress)
    suppositions = [_suppose(book, boxers, text) for text in what_if]
    supposed = _chances(open_bout(book, *boxers, terms, booking), trials, progress) if what_if else None
    names = {RED: boxers[0].name, BLUE: boxers[1].name}
    return Estimate(names, opening.rounds, trials, seed, as_they_are, suppositions, supposed)


def _chances(opening: BoutOpened, trials: int, progress: Progress) -> Chances:
    seeds = Chance(opening.seed, "odds")
    wins: Counter[Side | None] = Counter()  # a draw has no winner
    stoppages: Counter[Side | None] = Counter()
    for _ in progress(range(trials), trials, "Fighting"):
        verdict = begin(evolve(opening, seed=seeds.seed())).play_out().verdict
        assert verdict
        wins[verdict.winner] += 1
        if verdict.method in KNOCKOUTS:
            stoppages[verdict.winner] += 1
    return Chances(
        win={side: wins[side] / trials for side in Side},
        draw=wins[None] / trials,
        stoppage={side: stoppages[side] / trials for side in Side},
        margin=max(_margin_of_error(wins[winner], trials) for winner in (RED, BLUE, None)),
    )


def _margin_of_error(times: int, trials: int) -> float:
    """By Agresti and Coull's interval, which stays honest for a one-sided bout."""
    padded_trials = trials + Z * Z
    share = (times + Z * Z / 2) / padded_trials
    return Z * sqrt(share * (1 - share) / padded_trials)


def _suppose(book: Book, boxers: Sequence[Boxer], text: str) -> str:
    if not (match := re.fullmatch(r"(.+):(.+?)\s*([-+][0-9]{1,2})\s*", text)):
        raise Refusal(f'"{text}" is not a what-if.', 'Write NAME:ABILITY+N, as in "Maya Torres:power+2".')
    boxer, ability = book.find_boxer(match[1]), read_ability(match[2])
    if boxer not in boxers:
        raise Refusal(f"{boxer.name} is not in this bout.")
    had = boxer.scores[ability]
    boxer.scores[ability] = within(f"{boxer.name}'s {spelled(ability)}", had + int(match[3]), LOWEST, CAP)
    return f"{boxer.name}: {spelled(ability)} {had} → {boxer.scores[ability]}"
