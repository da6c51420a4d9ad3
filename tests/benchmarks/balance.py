"""The presets against the aims of `styles`. `python -m tests.benchmarks.balance` prints docs/balance.md's figures."""

import sys
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.terms import Booking
from campaign.games.dice import Chance
from campaign.games.ring.styles import STYLES
from campaign.lab.edges import DESIGN, ability_gains, ability_worths
from campaign.lab.pairings import openings
from campaign.lab.planned import PAIRS, in_styles
from campaign.lab.trials import Matchup, reds_win, try_all
from campaign.lab.tried_rules import Proposal, try_rules
from events.values import RED, Ability, Contender, Plan, Punch
from projections.abilities import CAP, CORE
from projections.book import Book
from projections.house_rules import PRESETS
from tests.benchmarks.measure import Row

SEED = 2718  # not one of those on which the preset's numbers were chosen
LEVELS = (12, 15, 18)
ONE_PUNCH, STYLE_PAIR, TWELVE_ROUNDS, ABILITIES = 500, 2000, 1500, 10_000  # bouts for each figure
VETERAN = 4  # points more in every score


class Figures(NamedTuple):
    """One preset's figures. A chance counts a draw as half a win."""

    punches: dict  # by level and punch
    circles: dict  # by the points added, the style and its opponent
    stopped: dict  # by level: the shares of twelve-rounders that were stopped at all, and in round 1
    abilities: dict


def measure(preset, seed=SEED):
    book = Book()
    try_rules(book, Proposal(preset), Booking())

    def bouts(purpose, count, rounds=4):
        return list(islice(openings(book, [], Booking(rounds=rounds), Chance(seed, purpose)), count))

    def level_bouts(level, count, rounds=4):
        boxer = Contender(0, dict.fromkeys(Ability, level))
        return [evolve(each.opening, red=boxer, blue=boxer) for each in bouts(f"all {level}", count, rounds)]

    punches, stopped = {}, {}
    for level in LEVELS:
        even = level_bouts(level, ONE_PUNCH)
        punches[level] = {punch: _chance(Matchup(each, {RED: Plan((punch,))}) for each in even) for punch in Punch}
        ends = list(try_all(_stopped_in, [Matchup(each, {}) for each in level_bouts(level, TWELVE_ROUNDS, 12)]))
        stopped[level] = fmean(map(bool, ends)), ends.count(1) / len(ends)
    circles = {more: _circle(bouts(f"styles {more}", STYLE_PAIR), more) for more in (0, VETERAN)}
    worths = ability_worths(try_all(ability_gains, bouts("abilities", ABILITIES // len(DESIGN)), len(DESIGN)))
    return Figures(punches, circles, stopped, {ability: worths[ability].value for ability in CORE})


def _circle(bouts, more):
    chances = {style: {} for style in STYLES}
    for red, blue in PAIRS:
        chances[red][blue] = _chance(_raised(in_styles(each.opening, red, blue), more) for each in bouts)
        chances[blue][red] = 1 - chances[red][blue]
    return chances


def _raised(matchup, more):
    red, blue = (
        evolve(each, scores={ability: min(CAP, score + more) for ability, score in each.scores.items()})
        for each in (matchup.opening.red, matchup.opening.blue)
    )
    return Matchup(evolve(matchup.opening, red=red, blue=blue), matchup.plans)


def _chance(matchups):
    return fmean(try_all(_win, matchups))


def _win(matchup):
    return reds_win(matchup.fought().state)


def _stopped_in(matchup):
    ring = matchup.fought().state
    return None if len(ring.cards) == ring.rounds else ring.round


def aims(figures):
    """Each aim as a row, with the figure that comes nearest to missing it."""

    def at_most(work, shares, aim):
        return Row(work, max(shares), aim, "{:.1%}", "aim", at_most=1)

    def at_least(work, shares, aim):
        return Row(work, min(shares), aim, "{:.1%}", "aim", at_least=1)

    yield at_most("The best one-punch plan", [max(each.values()) for each in figures.punches.values()], 0.5)
    for more, circle in figures.circles.items():
        who, chances = "Veterans" if more else "Novices", [each.values() for each in circle.values()]
        yield at_least(f"{who}: the lowest average of a style", map(fmean, chances), 0.4)
        yield at_most(f"{who}: the highest average of a style", map(fmean, chances), 0.6)
        yield at_least(f"{who}: the lowest of the styles' best chances", map(max, chances), 0.55)
        yield at_most(f"{who}: the highest of the styles' worst chances", map(min, chances), 0.45)
    in_all, at_once = zip(*figures.stopped.values(), strict=True)
    yield at_least("Twelve-rounders stopped, at the least", in_all, 0.35)
    yield at_most("Twelve-rounders stopped, at the most", in_all, 0.7)
    yield at_most("Twelve-rounders stopped in round 1", at_once, 0.06)
    yield at_least("The least that 2 points of an ability are worth", figures.abilities.values(), 0.015)


def rows(_leagues):
    return aims(measure("styles"))


def show(figures):
    def line(label, shares):
        print(f"| {label} | {' | '.join('' if share is None else f'{100 * share:.1f}' for share in shares)} |")

    for level, chances in figures.punches.items():
        line(f"All {level}s: {', '.join(Punch)}, stopped, in round 1", [*chances.values(), *figures.stopped[level]])
    for more, circle in figures.circles.items():
        for style, chances in circle.items():
            line(f"{style} +{more}", [*map(chances.get, STYLES), fmean(chances.values())])
    line(", ".join(figures.abilities), figures.abilities.values())
    print(*aims(figures), sep="\n", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or PRESETS:
        print(f"\n{name}")
        show(measure(name))
