"""Who fights in the lab: the league's own boxers, or else made-up novices."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from campaign.bouts.opening import open_bout
from campaign.bouts.planning import style_plans
from campaign.bouts.terms import Booking, supposed_terms
from campaign.games.dice import Chance
from campaign.lab.trials import Matchup
from campaign.world.generate import novice_scores
from campaign.world.invented_names import STYLES
from events.values import BLUE, RED
from projections.book import Book, Boxer

FEWEST = 4  # with fewer boxers, the figures would tell of one matchup and not of the rules

Pairing = tuple[Boxer, Boxer]


def contenders(book: Book, division: str | None) -> list[Boxer]:
    """Return the active boxers with scores who have such an opponent in their division. None, if they are too few."""
    able = [boxer for boxer in book.boxers.values() if boxer.scores and not boxer.retired]
    rosters = _by_division([boxer for boxer in able if division in (None, boxer.division)])
    matched = [boxer for roster in rosters.values() if len(roster) > 1 for boxer in roster]
    return matched if len(matched) >= FEWEST else []


def _by_division(boxers: list[Boxer]) -> dict[str | None, list[Boxer]]:
    rosters = defaultdict(list)
    for boxer in boxers:
        rosters[boxer.division].append(boxer)
    return rosters


def openings(book: Book, boxers: list[Boxer], booking: Booking, chance: Chance) -> Iterator[Matchup]:
    """Yield bouts without end, under the book's rules. Who meets whom, and the dice, follow from `chance` alone.

    The boxers fight in their styles where that is a rule. Their own plans say nothing of the rules, and are left out.
    """
    for red, blue in _drawn(boxers, chance) if boxers else _made_up(chance):
        terms = supposed_terms(book, red, blue, booking, date.max)
        opening = open_bout(book, red, blue, terms, booking._replace(seed=chance.seed()), day=None)
        yield Matchup(opening, style_plans(book, {RED: red, BLUE: blue}, opening))


def _drawn(boxers: list[Boxer], chance: Chance) -> Iterator[Pairing]:
    rosters = _by_division(boxers)
    while True:
        red = chance.pick(boxers)
        yield red, chance.pick([boxer for boxer in rosters[red.division] if boxer is not red])


def _made_up(chance: Chance) -> Iterator[Pairing]:
    while True:
        yield _novice(chance), _novice(chance)


def _novice(chance: Chance) -> Boxer:
    scores = novice_scores(chance)
    story = {"style": STYLES[max(STYLES, key=scores.__getitem__)]}
    return Boxer(id=0, name="A novice", named_by=0, since=date.min, scores=scores, story=story)
