"""What an edge is worth: how much it adds to a boxer's chance of winning, where a draw is half a win.

A bout is fought again with the edge changed, by the same boxers on the same dice, so that most of the luck cancels.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

from campaign.lab.margins import STEADY, Figure, mean
from campaign.lab.trials import Matchup, reds_win
from events.detail import BoutOpened
from events.values import Ability, Contender, Technique

POINTS = 2  # of a score, which is always 1 of its modifier
SUITED = 14  # a boxer suits a technique with this score in its ability, or more

# Which corner has the extra points of each ability, in each of eight bouts. Any two columns agree in just four rows
# (a Plackett-Burman design), so the other abilities cancel out of each one's figure, and eight bouts weigh all seven.
DESIGN = (
    "RRRBRBB",
    "BRRRBRB",
    "BBRRRBR",
    "RBBRRRB",
    "BRBBRRR",
    "RBRBBRR",
    "RRBRBBR",
    "BBBBBBB",
)


class TechniqueWorth(NamedTuple):
    """What a technique is worth to a boxer who knows no other, against one who knows none."""

    worth: Figure
    suited: Figure | None  # the same, among those who suit it; none if there was nobody
    unsuited: Figure | None
    uses: Figure  # in a bout


def ability_gains(matchup: Matchup) -> dict[Ability, float]:
    """Measure what each ability adds in one pairing. The opening is fought once for each row of the design."""
    opening, plans = matchup
    wins = {row: reds_win(Matchup(_with_points(opening, row), plans).fought().state) for row in DESIGN}
    gains = {}
    for column, ability in enumerate(Ability):
        having = fmean([win for row, win in wins.items() if row[column] == "R"])
        facing = fmean([win for row, win in wins.items() if row[column] == "B"])
        gains[ability] = (having - facing) / 2  # an even match lies halfway between the two
    return gains


def ability_worths(gains: Iterable[dict[Ability, float]]) -> dict[Ability, Figure]:
    samples = list(gains)
    return {ability: mean([sample[ability] for sample in samples], STEADY) for ability in Ability}


def _with_points(opening: BoutOpened, row: str) -> BoutOpened:
    red, blue = dict(opening.red.scores), dict(opening.blue.scores)
    for ability, corner in zip(Ability, row, strict=True):
        (red if corner == "R" else blue)[ability] += POINTS
    return evolve(opening, red=evolve(opening.red, scores=red), blue=evolve(opening.blue, scores=blue))


class Lesson(NamedTuple):
    """What knowing a technique did in one bout."""

    gain: float
    suited: bool
    uses: int


def technique_lessons(techniques: Sequence[Technique], matchup: Matchup) -> dict[str, Lesson]:
    """Measure what each technique adds in one pairing.

    The opening is fought without techniques, and then with red knowing each one. Neither boxer has a plan, since a
    plan that names its punches uses no technique.
    """
    opening = matchup.opening
    plain = evolve(opening, red=_knowing(opening.red), blue=_knowing(opening.blue))
    without, lessons = reds_win(Matchup(plain, {}).fought().state), {}
    for technique in techniques:
        ring = Matchup(evolve(plain, red=_knowing(plain.red, technique)), {}).fought().state
        lessons[technique.name] = Lesson(reds_win(ring) - without, _suits(plain.red, technique), len(ring.red.used))
    return lessons


def technique_worths(lessons: Iterable[dict[str, Lesson]]) -> dict[str, TechniqueWorth]:
    samples = list(lessons)
    return {name: _worth([sample[name] for sample in samples]) for name in samples[0]}


def _knowing(contender: Contender, *techniques: Technique) -> Contender:
    return evolve(contender, techniques=techniques)


def _suits(contender: Contender, technique: Technique) -> bool:
    move = technique.punch or technique.contest
    assert move
    return contender.scores[move.ability] >= SUITED


def _worth(lessons: list[Lesson]) -> TechniqueWorth:
    suited = [lesson.gain for lesson in lessons if lesson.suited]
    unsuited = [lesson.gain for lesson in lessons if not lesson.suited]
    return TechniqueWorth(
        worth=mean(suited + unsuited),
        suited=mean(suited) if suited else None,
        unsuited=mean(unsuited) if unsuited else None,
        uses=mean([lesson.uses for lesson in lessons]),
    )
