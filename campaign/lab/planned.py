"""How plans fare under some rules: each one-punch plan against ringbook's own pick, and each style against the others.

A chance counts a draw as half a win.
"""

from collections.abc import Iterable
from itertools import combinations, permutations
from typing import NamedTuple

from attrs import evolve

from campaign.games.ring.styles import STYLES
from campaign.lab.margins import Figure, mean
from campaign.lab.trials import Matchup, reds_win
from events.detail import BoutOpened
from events.values import BLUE, RED, Contender, Plan, Punch
from projections.creation import STANDARD_ARRAY, all_seven
from projections.specialties import SPECIALTY_BONUS

PAIRS = tuple(combinations(STYLES, 2))
_STRAY = 0.5  # how far a win or a loss lies from an even chance


class PlanChances(NamedTuple):
    punches: dict[Punch, Figure]
    styles: dict[str, dict[str, Figure]]  # each one's, against each of the others


def one_punch_wins(matchup: Matchup) -> dict[Punch, float]:
    """Fight a pairing once for each punch. Red throws nothing else, and blue is left to ringbook."""
    return {punch: reds_win(Matchup(matchup.opening, {RED: Plan((punch,))}).fought().state) for punch in Punch}


def style_wins(matchup: Matchup) -> dict[tuple[str, str], float]:
    """Fight each pair of styles once, on a bout's terms and dice, with novices who are built for them."""
    return {pair: reds_win(in_styles(matchup.opening, *pair).fought().state) for pair in PAIRS}


def in_styles(opening: BoutOpened, red: str, blue: str) -> Matchup:
    """Return a bout between two novices, each built for a style and fighting by it."""
    plans = {RED: STYLES[red].plan(opening.rules), BLUE: STYLES[blue].plan(opening.rules)}
    return Matchup(evolve(opening, red=_built_for(red), blue=_built_for(blue)), plans)


def _built_for(style: str) -> Contender:
    """Return a novice with the standard scores in the order that a style wants them, and a specialty in the first."""
    build = STYLES[style].build
    scores = all_seven(dict(zip(build, STANDARD_ARRAY, strict=True)))
    scores[build[0]] += SPECIALTY_BONUS
    return Contender(0, scores)


def plan_chances(punches: Iterable[dict[Punch, float]], styles: Iterable[dict[tuple[str, str], float]]) -> PlanChances:
    """Sum up what `one_punch_wins` and `style_wins` have found."""
    by_punch, by_pair = list(punches), list(styles)
    chances: dict[str, dict[str, Figure]] = {style: {} for style in STYLES}
    for own, other in permutations(STYLES, 2):
        wins = [each[own, other] if (own, other) in each else 1 - each[other, own] for each in by_pair]
        chances[own][other] = mean(wins, _STRAY)
    return PlanChances({punch: mean([each[punch] for each in by_punch], _STRAY) for punch in Punch}, chances)
