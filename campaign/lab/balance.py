"""The whole experiment: the league's rules, and beside them any that the GM wants to try."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from math import ceil
from typing import NamedTuple

from campaign.bouts.terms import AS_USUAL, Booking
from campaign.games.dice import Chance, seed_or_fresh
from campaign.lab.edges import (
    DESIGN,
    TechniqueWorth,
    ability_gains,
    ability_worths,
    technique_lessons,
    technique_worths,
)
from campaign.lab.margins import Figure
from campaign.lab.pairings import contenders, openings
from campaign.lab.planned import PAIRS, PlanChances, one_punch_wins, plan_chances, style_wins
from campaign.lab.tally import Tally, tally, watch
from campaign.lab.trials import Finding, Matchup, try_all
from campaign.lab.tried_rules import NO_CHANGE, Proposal, TriedRules, try_rules
from campaign.plumbing.progress import Progress, silent
from campaign.view import View
from events.values import Ability, Punch
from projections.book import Book, copy_of
from projections.divisions import division_named
from projections.limits import within

BOUTS = 600
MOST_BOUTS = 100_000


class Findings(NamedTuple):
    """How one set of rules plays."""

    tally: Tally
    abilities: dict[Ability, Figure]
    techniques: dict[str, TechniqueWorth] | None  # where they were asked for
    plans: PlanChances | None  # likewise


class Experiment(NamedTuple):
    seed: int
    boxers: int  # of the league's own; 0 where novices were made up
    division: str | None
    now: Findings
    rules: TriedRules
    tried: Findings | None


def weigh_rules(
    view: View,
    booking: Booking = AS_USUAL,
    proposal: Proposal = NO_CHANGE,
    *,
    division: str | None = None,
    bouts: int = BOUTS,
    techniques: bool = False,
    plans: bool = False,
    progress: Progress = silent,
) -> Experiment:
    """Measure the league's rules, and any that are tried beside them.

    Both sets of rules get the same pairings and the same dice, so that only the change differs.
    """
    within("The number of bouts", bouts, 1, MOST_BOUTS)
    seed = seed_or_fresh(booking.seed)
    division = None if division is None else division_named(division)
    boxers, changed = contenders(view.book, division), copy_of(view.book)
    rules = try_rules(changed, proposal, booking)

    def findings(book: Book, which: str) -> Findings:
        def card(purpose: str, trial: Callable[[Matchup], Finding], count: int, each: int = 1) -> Iterable[Finding]:
            endless = openings(book, boxers, booking, Chance(seed, f"balance.{purpose}"))
            return progress(try_all(trial, islice(endless, count), each), count, f"{which}: {purpose}")

        on_offer = [technique.sheet for technique in book.techniques.values()]
        lessons = partial(technique_lessons, on_offer)
        return Findings(
            tally(card("bouts", watch, bouts)),
            ability_worths(card("abilities", ability_gains, ceil(bouts / len(DESIGN)), len(DESIGN))),
            technique_worths(card("techniques", lessons, bouts, 1 + len(on_offer))) if techniques else None,
            plan_chances(
                card("punches", one_punch_wins, bouts, len(Punch)), card("styles", style_wins, bouts, len(PAIRS))
            )
            if plans
            else None,
        )

    now = findings(view.book, "Now")
    tried = findings(changed, "Tried") if rules.preset or rules.changes else None
    return Experiment(seed, len(boxers), division, now, rules, tried)
