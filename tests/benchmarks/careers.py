"""Twenty years of the preset `campaign`, against real boxing. `python -m tests.benchmarks.careers` prints a table."""

import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from campaign.bouts.record import simulate_bout
from campaign.bouts.terms import Booking
from campaign.careers.boxers import add_boxer
from campaign.careers.climb import set_regimen, turn_pro
from campaign.careers.training import choose_specialty
from campaign.games.dice import Chance
from campaign.lab.offers import offers
from campaign.league import League
from campaign.parsing.values import read_scores
from campaign.plumbing.cores import spread
from campaign.rules.house_rules import adopt_preset
from campaign.schedule.calendar import set_calendar
from campaign.schedule.cards import book_bout
from campaign.world.clock import advance_as_ruled
from campaign.world.create import create_world
from events.facts import BoutRecorded
from events.values import Ability
from projections import ageing, career_points, ladder, regimens
from projections.results import KNOCKOUTS
from projections.specialties import specialties_to_take
from tests.benchmarks.measure import Row

SEEDS = (1, 2, 3, 4, 5)
DIVISIONS = ("Lightweight", "Welterweight", "Heavyweight")
FIRST_DAY, YEARS = date(2030, 1, 5), 20
PLAYER = "Sam Novice"
GOALS = ("power:18", "footwork:18", "speed:16", "conditioning:16", *Ability)
BETWEEN_BOUTS = "8w"  # and then the four weeks that an offer is ahead

# Each figure, with the least and the most that it should be on every seed.
AIMS = {
    "World title fights that are stopped, %": (35, 65),
    "Stopped in round 1, %": (0, 6),
    "The champion keeps the belt, %": (65, 82),
    "The median reign, months": (8, 24),
    "The longest reign, months": (36.1, None),
    "The median age on winning it": (25, 31),
    "The median world champion's share of wins, %": (70, None),
    "Active boxers at the end, % of the start": (80, 120),
    "Active boxers with the top career rank, %": (0, 20),
    "Winless after ten bouts": (0, 0),
    "The player: abilities left to train in the eighth year": (1, None),
    "The player: most scores at 20 at one time": (0, 6),
    "The player: age at which they begin to fade": (0, 39),
}
FIRST_SHOT = "The player: years to a world title shot"  # the aim is 3 to 7, on most seeds


def rows(_leagues=None):
    found = list(spread(campaign, SEEDS))
    for name, (least, most) in AIMS.items():
        own = [figures[name] for figures in found]
        met = sum(least <= each <= (each if most is None else most) for each in own)
        yield Row(f"{name}: {_listed(own)}", met, len(SEEDS), "{} seeds", "in all", at_least=1)
    shots = [figures[FIRST_SHOT] for figures in found]
    met = sum(3 <= years <= 7 for years in shots)
    yield Row(f"{FIRST_SHOT}: {_listed(shots)}", met, len(SEEDS), "{} seeds", "in all", at_least=0.6)


def _listed(figures):
    return ", ".join(f"{figure:.3g}" for figure in figures)


def campaign(seed):
    """The figures of one campaign, in which a player's novice of 19 trains once a week and takes even offers."""
    with tempfile.TemporaryDirectory() as folder, League.create(Path(folder, "league.ringbook")) as league:
        seeds = Chance(seed, "campaign")
        start(league, seeds)
        at_first = len(league.book().boxers)
        of_the_player = play(league, seeds)
        return of_the_world(league.view(), at_first) | of_the_player


def start(league, seeds):
    with league.write() as draft:
        set_calendar(draft, FIRST_DAY)
    with league.write() as draft:
        adopt_preset(draft, "campaign")
    with league.write() as draft:
        create_world(draft, DIVISIONS, seed=seeds.seed())
    with league.write() as draft:
        story = {"age": "19", "player": "Sam"}
        add_boxer(draft, PLAYER, 147, read_scores("15 13 14 10 12 8"), ["Left hook:power"], story=story)
        set_regimen(draft, PLAYER, GOALS, per_week=1)


def play(league, seeds):
    shot, to_train, twenties, faded_at = YEARS, 0, 0, 99
    while (years := (league.book().today - FIRST_DAY) / timedelta(365.25)) < YEARS:
        offered = take_an_offer(league, seeds)
        if offered and any("World" in title for title in offered.titles):
            shot = min(shot, (offered.night.day - FIRST_DAY) / timedelta(365.25))
        with league.write() as draft:
            advance_as_ruled(draft, BETWEEN_BOUTS, seeds.seed())
        boxer = league.book().find_boxer(PLAYER)
        twenties = max(twenties, sum(score == 20 for score in boxer.scores.values()))
        if years < 8:
            to_train = sum(score < 20 for score in boxer.scores.values()) if regimens.next_ability(boxer) else 0
        if boxer.fading_since:
            faded_at = ageing.age_of(boxer, boxer.fading_since)
    return {FIRST_SHOT: shot, **dict(zip(list(AIMS)[-3:], (to_train, twenties, faded_at), strict=True))}


def take_an_offer(league, seeds):
    """Take the steps that are earned, and then a world title shot if it is offered, or else the most even bout."""
    with league.write() as draft:
        boxer = draft.book.find_boxer(PLAYER)
        if not ladder.is_pro(draft.book, boxer) and ladder.has_a_professionals_rank(draft.book, boxer.points):
            turn_pro(draft, PLAYER)
        elif specialties_to_take(draft.book, boxer):
            choose_specialty(draft, PLAYER, f"Sharper:{regimens.next_ability(boxer)}")
    if not (found := offers(league.view(), PLAYER)):
        return None
    offer = min(found, key=lambda each: (not any("World" in title for title in each.titles), abs(each.chance - 0.5)))
    with league.write() as draft:
        book_bout(draft, offer.night.card, PLAYER, offer.opponent, Booking(titles=offer.titles), offer.night.day)
    with league.write() as draft:
        advance_as_ruled(draft, "next", seeds.seed())
    with league.write() as draft:
        simulate_bout(draft, PLAYER, offer.opponent, Booking(seed=seeds.seed()))
    return offer


def of_the_world(view, at_first):
    book = view.book
    belts = [title for title in book.titles.values() if "World" in title.name]
    bouts = [entry for entry in view.entries if isinstance(entry.fact, BoutRecorded)]
    fights = [entry for entry in bouts if any(belt.id in entry.fact.terms.titles for belt in belts)]
    stopped = [entry.fact.result for entry in fights if entry.fact.result.method in KNOCKOUTS]
    reigns = [reign for belt in belts for reign in belt.reigns]
    kept, lost = sum(reign.defenses for reign in reigns), sum(reign.how_ended == "lost" for reign in reigns)
    months = [((reign.ended or view.today) - reign.won).days / 30.44 for reign in reigns]
    records = [book.boxers[number].record for number in {reign.holder for reign in reigns}]
    active = [boxer for boxer in book.boxers.values() if not boxer.retired]
    at_the_top = sum(career_points.career_rank(book, boxer.points) == career_points.RANKS[-1] for boxer in active)
    figures = (
        100 * len(stopped) / len(fights),
        100 * sum(result.round == 1 for result in stopped) / len(fights),
        100 * kept / (kept + lost),
        median(months),
        max(months),
        median(ageing.age_of(book.boxers[reign.holder], reign.won) for reign in reigns if reign.bout),
        100 * median(record.wins / record.bouts for record in records),
        100 * len(active) / at_first,
        100 * at_the_top / len(active),
        sum(boxer.record.bouts >= 10 and not boxer.record.wins for boxer in active),
    )
    return dict(zip(AIMS, figures, strict=False))


if __name__ == "__main__":
    for row in rows():
        print(row)
