"""The demo's league: two years of Maya Torres, her title fight and its overturn, a novice's climb, and a new era."""

from datetime import date, timedelta
from itertools import combinations
from typing import NamedTuple

from campaign.bouts import pencil
from campaign.bouts.bare_result import record_result
from campaign.bouts.opening import ready_bout
from campaign.bouts.overturn import overturn
from campaign.bouts.record import simulate_bout
from campaign.bouts.terms import Booking
from campaign.careers import boxers, titles, training
from campaign.careers.training import Session, run_camp
from campaign.demo.climb import climb
from campaign.demo.era import new_era
from campaign.draft import Draft
from campaign.games import transcript
from campaign.games.dice import Chance
from campaign.league import League, found
from campaign.rules.techniques import learn_technique
from campaign.schedule import calendar, cards, tournaments, undercard
from campaign.story.boxers import add_condition
from campaign.story.journal import tally, write_line
from campaign.world.generate import generate_boxers
from campaign.world.season import Plan, simulate_season
from campaign.writing.placement import Stamp
from events.stock import ORIGINAL_FIGHTERS
from projections.abilities import CORE
from projections.rankings import rankings
from projections.specialties import specialties_available

FIRST_DAY = date(2023, 1, 7)
BELTS = {"Lightweight": "Lantern Belt", "Welterweight": "Harbour Belt", "Heavyweight": "Foundry Crown"}
HERO = "Maya Torres"
HOME_DIVISION = "Welterweight"
BELT = BELTS[HOME_DIVISION]
CUP = "Dockside Cup"
CARD = "Harbour Lights"
OPENING_EXCHANGES = (
    "first red",
    'red technique "Feint" 18 4',
    "blue jab body 6 slip 15",
    'deduct blue 1 "a low blow"',
    'effect red "stung" -1 footwork round',
)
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
    sparring_partner: str  # someone whom the hero is free to fight
    main_event: int  # her title fight
    overturn: Draft  # of that bout


def make_demo(league: League, seed: int, stamp: Stamp) -> Demo:
    """Fill an empty league with four years of history."""
    seeds, author = Chance(seed, "demo"), stamp.by or "GM"
    with league.write(Stamp(by=author, note=stamp.note, date=FIRST_DAY)) as draft:
        found(draft, "Harbour City League")
        calendar.set_calendar(draft, FIRST_DAY)
    stamp = Stamp(by=author)

    rivals = _fill_the_roster(league, stamp, seeds)
    for night, opponent in enumerate(rivals):
        _game_night(league, stamp, seeds, night, opponent)

    _let_time_pass(league, stamp, timedelta(weeks=3))
    with league.write(stamp) as draft:
        tournaments.create_tournament(draft, CUP, "knockout", [HERO, *rivals[:5]], major=True)
        tournaments.simulate_tournament(draft, CUP, seeds.seed(), spare_players=False)
    with league.write(stamp) as draft:
        for red, blue in combinations(ORIGINAL_FIGHTERS.values(), 2):
            pencil.simulate_bout(draft, red.name, blue.name, seeds.seed())

    _let_time_pass(league, stamp, timedelta(weeks=5))
    view = league.view()
    champion, challenger = rankings(view.book, view.today)["Heavyweight", None][:2]
    correction = _mistake_and_correction(league, stamp, champion.name, challenger.name)
    with league.write(stamp) as draft:
        opponent = _book_the_title_fight(draft)
    _go_to_camp(league, stamp, seeds, opponent)
    main_event = _fight_night(league, stamp, seeds, opponent)
    partner = next(rival for rival in rivals if rival != opponent)
    ruling = _overturn(league, stamp, opponent, main_event)
    climb(league, stamp, seeds)
    new_era(league, stamp, seeds)
    return Demo(correction, partner, main_event, ruling)


def _fill_the_roster(league: League, stamp: Stamp, seeds: Chance) -> list[str]:
    """Add three divisions with a belt each, and the hero. Returns the names of the others in her division."""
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
    """Play one evening of the demo's campaign.

    The world has moved on since the last one. Then Sam plays Maya, who trains and fights.
    """
    with league.write(stamp) as draft:
        simulate_season(draft, Plan(15), seeds.seed())
    with league.write(stamp) as draft:
        training.train(draft, HERO, "footwork" if night % 2 else "conditioning", bonus=night % 3 == 0)
        simulate_bout(draft, HERO, opponent, Booking("amateur" if night < 4 else "pro", seed=seeds.seed()))
        if specialties_available(draft.book, draft.book.find_boxer(HERO)):
            training.choose_specialty(draft, HERO, "Roadwork:conditioning" if night < 5 else "Pivot:footwork")


def _let_time_pass(league: League, stamp: Stamp, time: timedelta) -> None:
    with league.write(stamp) as draft:
        calendar.set_calendar(draft, draft.today + time)


def _book_the_title_fight(draft: Draft) -> str:
    """Book the title fight, eight weeks ahead. Returns the hero's opponent."""
    ranked = rankings(draft.book, draft.today)[HOME_DIVISION, None]
    opponent = next(boxer.name for boxer in ranked if boxer.name != HERO)
    cards.create_card(draft, CARD, draft.today + timedelta(weeks=8), "The Corn Exchange")
    cards.book_bout(draft, CARD, HERO, opponent, Booking(titles=[BELT]))
    return opponent


def _go_to_camp(league: League, stamp: Stamp, seeds: Chance, opponent: str) -> None:
    """Train the hero, make the undercard, and move the world on to the night."""
    with league.write(stamp) as draft:
        run_camp(draft, [Session(HERO, "speed"), Session(opponent, "recovery")], times=3)
    with league.write(stamp) as draft:
        learn_technique(draft, HERO, "Feint")
        write_line(draft, "Her father comes to the gym for the first time in six years.", [HERO])
        write_line(draft, f"{opponent}'s manager dines with the referee.", [opponent], secret=True)
    with league.write(stamp) as draft:
        cards.fill_card(draft, CARD, 3)
    with league.write(stamp) as draft:
        simulate_season(draft, Plan(until=draft.book.find_card(CARD).night), seeds.seed())


def _fight_night(league: League, stamp: Stamp, seeds: Chance, opponent: str) -> int:
    """Fight the title fight's card.

    The main event opens as it was played at the table, and ringbook fights the rest. Returns its number.
    """
    with league.write(stamp) as draft:
        undercard.run_card(draft, CARD, seeds.seed())
    with league.write(stamp) as draft:
        ready = ready_bout(draft, HERO, opponent, Booking(card=CARD, seed=seeds.seed()))
        transcript.play(ready.fight, transcript.read(OPENING_EXCHANGES), unfinished=True)
        ready.play_out()
        bout = ready.record(draft).bout
    with league.write(stamp._replace(note="The purse")) as draft:
        tally(draft, HERO, "money", "+4,000")
    assert bout
    return bout


def _overturn(league: League, stamp: Stamp, opponent: str, bout: int) -> Draft:
    """Overturn the result, a month later. The opponent's corner is to blame, whoever won."""
    _let_time_pass(league, stamp, timedelta(days=30))
    with league.write(stamp._replace(because="The referee had been paid")) as ruling:
        overturn(ruling, bout, no_contest=True)
    with league.write(stamp) as draft:
        add_condition(draft, opponent, "suspended", out=True, until=draft.today + timedelta(weeks=26))
    return ruling


def _mistake_and_correction(league: League, stamp: Stamp, champion: str, challenger: str) -> Draft:
    """Enter a title fight with the wrong winner, and replace it. Both versions stay in the log."""
    crown = Booking(titles=[BELTS["Heavyweight"]])
    with league.write(stamp) as mistake:
        record_result(mistake, champion, challenger, crown, winner=champion, method="SD")
    reason = "The judges' cards were read the wrong way round"
    with league.write(stamp._replace(replaces=mistake.entry, because=reason)) as correction:
        record_result(correction, champion, challenger, crown, winner=challenger, method="SD")
    return correction
