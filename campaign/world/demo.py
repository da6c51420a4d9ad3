"""A league worth exploring, made by the same calls as any other."""

from datetime import date, timedelta
from itertools import combinations
from typing import NamedTuple

from campaign import founding
from campaign.bouts import pencil
from campaign.bouts.booking import Booking
from campaign.bouts.record import record_result, simulate_bout
from campaign.careers import boxers, titles, training
from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.league import League
from campaign.placement import Stamp
from campaign.world import calendar, tournaments
from campaign.world.generate import generate_boxers
from campaign.world.season import simulate_season
from events.stock import ORIGINAL_FIGHTERS
from projections.abilities import CORE
from projections.rankings import rankings
from projections.training import specialties_available

FIRST_DAY = date(2023, 1, 7)
BELTS = {"Lightweight": "Lantern Belt", "Welterweight": "Harbour Belt", "Heavyweight": "Foundry Crown"}
HERO = "Maya Torres"  # the one boxer who has a player
HOME_DIVISION = "Welterweight"
BELT = BELTS[HOME_DIVISION]
CUP = "Dockside Cup"
STORY = {
    "age": "22",
    "identity": "she/her",
    "hometown": "San Juan",
    "style": "Out-boxer",
    "gym": "Dockside",
    "reason": "To finish what her father started",
    "goal": "Win the Dockside Cup",
    "stake": "The family bakery",
    "player": "Sam",
}


class Demo(NamedTuple):
    """What a tour needs to know, and cannot read from the league."""

    correction: Draft  # the write that put a wrong result right
    last_opponent: str  # the hero's


def make_demo(league: League, seed: int, stamp: Stamp) -> Demo:
    """Fill an empty league with two years of history."""
    seeds, author = Chance(seed, "demo"), stamp.by or "GM"
    with league.write(Stamp(by=author, note=stamp.note, date=FIRST_DAY)) as draft:
        founding.found(draft, "Harbour City League")
        calendar.set_calendar(draft, FIRST_DAY)
    stamp = Stamp(by=author)

    rivals = _fill_the_roster(league, stamp, seeds)
    for night, opponent in enumerate(rivals):
        _game_night(league, stamp, seeds, night, opponent)

    _let_time_pass(league, stamp, timedelta(weeks=3))
    with league.write(stamp) as draft:
        tournaments.create_tournament(draft, CUP, "knockout", [HERO, *rivals[:5]], major=True)
        tournaments.simulate_tournament(draft, CUP, seeds.seed())
    with league.write(stamp) as draft:
        for red, blue in combinations(ORIGINAL_FIGHTERS.values(), 2):
            pencil.simulate_bout(draft, red.name, blue.name, seeds.seed())

    _let_time_pass(league, stamp, timedelta(weeks=5))
    view = league.view()
    ranked = rankings(view.book, view.today)
    champion, challenger = ranked["Heavyweight"][:2]
    correction = _mistake_and_correction(league, stamp, champion.name, challenger.name)
    best = next(boxer.name for boxer in ranked[HOME_DIVISION] if boxer.name != HERO)
    with league.write(stamp) as draft:
        simulate_bout(draft, best, HERO, Booking(titles=[BELT], seed=seeds.seed()))
    return Demo(correction, best)


def _fill_the_roster(league: League, stamp: Stamp, seeds: Chance) -> list[str]:
    """Three divisions with a belt each, and the hero. Returns the names of the others in her division."""
    for division, belt in BELTS.items():
        with league.write(stamp) as draft:
            titles.create_title(draft, belt, division)
            generate_boxers(draft, 8, division, seeds.seed())
    rivals = [boxer.name for boxer in league.book().boxers.values() if boxer.division == HOME_DIVISION]
    with league.write(stamp) as draft:
        scores = dict(zip(map(str, CORE), (14, 10, 15, 8, 12, 13), strict=True))
        boxers.add_boxer(draft, HERO, 145, scores, ["Left hook:power"], story=STORY | {"rival": rivals[0]})
    return rivals


def _game_night(league: League, stamp: Stamp, seeds: Chance, night: int, opponent: str) -> None:
    """The world has moved on since the last one. Then Sam plays Maya, who trains and fights."""
    with league.write(stamp) as draft:
        simulate_season(draft, 15, seeds.seed())
    with league.write(stamp) as draft:
        training.train(draft, HERO, "footwork" if night % 2 else "conditioning", bonus=night % 3 == 0)
        simulate_bout(draft, HERO, opponent, Booking("amateur" if night < 4 else "pro", seed=seeds.seed()))
        if specialties_available(draft.book, draft.book.find_boxer(HERO)):
            training.choose_specialty(draft, HERO, "Roadwork:conditioning" if night < 5 else "Pivot:footwork")


def _let_time_pass(league: League, stamp: Stamp, time: timedelta) -> None:
    with league.write(stamp) as draft:
        calendar.set_calendar(draft, draft.today + time)


def _mistake_and_correction(league: League, stamp: Stamp, champion: str, challenger: str) -> Draft:
    """Enter a title fight with the wrong winner, and replace it. Both versions stay in the log."""
    crown = Booking(titles=[BELTS["Heavyweight"]])
    with league.write(stamp) as mistake:
        record_result(mistake, champion, challenger, crown, winner=champion, method="SD")
    reason = "The judges' cards were read the wrong way round"
    with league.write(stamp._replace(replaces=mistake.entry, note=reason)) as correction:
        record_result(correction, champion, challenger, crown, winner=challenger, method="SD")
    return correction
