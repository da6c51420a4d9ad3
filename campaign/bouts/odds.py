"""The chances in a d20 bout, from fighting it many times by the real rules. Nothing is logged."""

import re
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Any

from attrs import evolve

from campaign.bouts.booking import Booking, check_opponents, open_bout, terms_for
from campaign.games.dice import Chance, seed_or_fresh
from campaign.games.rulebooks import begin
from campaign.progress import Progress, silent
from campaign.reading.values import read_ability
from campaign.view import View
from events.refusal import Refusal
from events.values import BLUE, RED, spelled
from projections.abilities import CAP, LOWEST
from projections.book import Book, Boxer
from projections.limits import within
from projections.results import KNOCKOUTS
from projections.snapshot import copy

TRIALS = 400
MOST_TRIALS = 1_000_000
Z = 1.96  # 95% of a normal distribution


def odds(
    view: View,
    red: str,
    blue: str,
    booking: Booking,
    trials: int = TRIALS,
    what_if: Sequence[str] = (),
    progress: Progress = silent,
) -> dict[str, Any]:
    within("The number of trials", trials, 1, MOST_TRIALS)
    book, seed = copy(view.book), seed_or_fresh(booking.seed)
    boxers = book.find_boxer(red), book.find_boxer(blue)
    check_opponents(*boxers)
    terms = terms_for(book, *boxers, booking, [])

    def fought() -> dict[str, Any]:
        opening, seeds = open_bout(book, *boxers, terms, booking._replace(seed=seed)), Chance(seed, "odds")
        tally: Counter[str] = Counter()
        for _ in progress(range(trials), trials, "Fighting"):
            verdict = begin(evolve(opening, seed=seeds.seed())).play_out().state.verdict
            tally[verdict.winner or "draw"] += 1
            tally[f"{verdict.winner} stoppage"] += verdict.method in KNOCKOUTS
        chances: dict[str, Any] = {outcome: tally[outcome] / trials for outcome in (RED, BLUE, "draw")}
        # Agresti and Coull's interval, which stays honest for a one-sided bout; the widest of the three.
        spread = max((p := (tally[o] + Z * Z / 2) / (trials + Z * Z)) * (1 - p) for o in chances)
        stoppages = {side: tally[f"{side} stoppage"] / trials for side in (RED, BLUE)}
        return chances | {"stoppage": stoppages, "margin": Z * sqrt(spread / (trials + Z * Z))}

    names = {RED: boxers[0].name, BLUE: boxers[1].name}
    about = {"names": names, "rounds": terms.rounds, "trials": trials, "seed": seed}
    if not what_if:
        return fought() | about
    as_they_are = fought()
    changes = [_suppose(book, boxers, text) for text in what_if]
    return fought() | about | {"what_if": changes, "as_they_are": as_they_are}


def _suppose(book: Book, boxers: Sequence[Boxer], text: str) -> str:
    if not (match := re.fullmatch(r"(.+):(.+?)\s*([-+][0-9]{1,2})\s*", text)):
        raise Refusal(f'"{text}" is not a what-if.', 'Write NAME:ABILITY+N, as in "Maya Torres:power+2".')
    boxer, ability = book.find_boxer(match[1]), read_ability(match[2])
    if boxer not in boxers:
        raise Refusal(f"{boxer.name} is not in this bout.")
    had = boxer.scores[ability]
    boxer.scores[ability] = within(f"{boxer.name}'s {spelled(ability)}", had + int(match[3]), LOWEST, CAP)
    return f"{boxer.name}: {spelled(ability)} {had} → {boxer.scores[ability]}"
