"""The chances in a d20 bout, from fighting it many times by the real rules. Nothing is logged."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from campaign.bouts.opening import check_opponents, open_bout
from campaign.bouts.planning import standing_plans
from campaign.bouts.terms import Booking, supposed_terms
from campaign.games.dice import Chance, seed_or_fresh
from campaign.lab.margins import share
from campaign.lab.trials import Matchup, ending, try_all
from campaign.lab.tried_rules import NO_CHANGE, Proposal, try_rules
from campaign.parsing.values import read_ability
from campaign.plumbing.progress import Progress, silent
from campaign.view import View
from events.refusal import Refusal
from events.values import BLUE, RED, Side, spelled
from projections.abilities import CAP, LOWEST
from projections.book import Book, Boxer, copy_of
from projections.limits import within
from projections.results import KNOCKOUTS

TRIALS = 400
MOST_TRIALS = 1_000_000


class Chances(NamedTuple):
    """The share of the trials that ended each way."""

    win: dict[Side, float]
    draw: float
    stoppage: dict[Side, float]  # among the wins
    by_round: list[dict[Side, float]]  # those stoppages, for each scheduled round
    margin: float  # of error
    planned: dict[Side, bool]  # whether each corner fought by a plan, be it only their style's


class Estimate(NamedTuple):
    """A bout's chances, and all that it takes to estimate the same again."""

    names: dict[Side, str]
    rounds: int
    trials: int
    seed: int
    as_they_are: Chances
    suppositions: list[str]  # each what-if and change of rules, in words
    supposed: Chances | None  # with all of them


def estimate(
    view: View,
    red: str,
    blue: str,
    booking: Booking,
    trials: int = TRIALS,
    what_if: Sequence[str] = (),
    progress: Progress = silent,
    proposal: Proposal = NO_CHANGE,
    *,
    plans: bool = True,
) -> Estimate:
    """Estimate a bout's chances, by the plans that the boxers have today unless `plans` is false.

    What-ifs and tried rules change a copy of the Book, and are fought on the same seeds, so only they differ.
    """
    within("The number of trials", trials, 1, MOST_TRIALS)
    book, seed = copy_of(view.book), seed_or_fresh(booking.seed)
    boxers = book.find_boxer(red), book.find_boxer(blue)
    check_opponents(*boxers)
    booking = booking._replace(seed=seed)
    matchup = _matchup(book, boxers, booking, view.today, plans)
    suppositions = [_suppose(book, boxers, text) for text in what_if]
    suppositions += try_rules(book, proposal, booking).in_words()
    as_they_are, supposed = chances_in(matchup, trials, progress), None
    if suppositions:
        matchup = _matchup(book, boxers, booking, view.today, plans)
        supposed = chances_in(matchup, trials, progress)
    names = {RED: boxers[0].name, BLUE: boxers[1].name}
    return Estimate(names, matchup.opening.rounds, trials, seed, as_they_are, suppositions, supposed)


def _matchup(book: Book, boxers: tuple[Boxer, Boxer], booking: Booking, day: date, plans: bool) -> Matchup:
    opening = open_bout(book, *boxers, supposed_terms(book, *boxers, booking, day), booking, day)
    return Matchup(opening, standing_plans(book, dict(zip(Side, boxers, strict=True)), opening, day) if plans else {})


def chances_in(matchup: Matchup, trials: int, progress: Progress) -> Chances:
    opening = matchup.opening
    chance = Chance(opening.seed, "odds")
    endings = try_all(partial(ending, matchup), (chance.seed() for _ in range(trials)))
    wins: Counter[Side | None] = Counter()  # a draw has no winner
    stoppages: list[Counter[Side | None]] = [Counter() for _ in range(opening.rounds)]
    for method, winner, last_round in progress(endings, trials, "Fighting"):
        wins[winner] += 1
        if method in KNOCKOUTS:
            stoppages[last_round - 1][winner] += 1
    return Chances(
        win={side: wins[side] / trials for side in Side},
        draw=wins[None] / trials,
        stoppage={side: sum(in_round[side] for in_round in stoppages) / trials for side in Side},
        by_round=[{side: in_round[side] / trials for side in Side} for in_round in stoppages],
        margin=max(share(wins[winner], trials).margin for winner in (RED, BLUE, None)),
        planned={side: side in matchup.plans for side in Side},
    )


def _suppose(book: Book, boxers: Sequence[Boxer], text: str) -> str:
    if not (match := re.fullmatch(r"(.+):(.+?)\s*([-+][0-9]{1,2})\s*", text)):
        raise Refusal(f'"{text}" is not a what-if.', 'Write NAME:ABILITY+N, as in "Maya Torres:power+2".')
    boxer, ability = book.find_boxer(match[1]), read_ability(match[2])
    if boxer not in boxers:
        raise Refusal(f"{boxer.name} is not in this bout.")
    had = boxer.scores[ability]
    boxer.scores[ability] = within(f"{boxer.name}'s {spelled(ability)}", had + int(match[3]), LOWEST, CAP)
    return f"{boxer.name}: {spelled(ability)} {had} → {boxer.scores[ability]}"
