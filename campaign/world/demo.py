"""A league worth exploring, made by the same calls as any other."""

from datetime import date, timedelta
from itertools import combinations

from campaign import founding
from campaign.bouts import pencil
from campaign.bouts.booking import Booking
from campaign.bouts.record import record_result, simulate_bout
from campaign.careers import boxers, titles, training
from campaign.games.dice import Chance
from campaign.league import League
from campaign.placement import Stamp
from campaign.reports import Report, bouts, ledger, sheets, standings
from campaign.world import calendar, tournaments
from campaign.world.generate import generate_boxers
from campaign.world.season import simulate_season
from events.values import ORIGINAL_FIGHTERS
from projections.abilities import CORE
from projections.rankings import rankings
from projections.training import specialties_available

BELTS = {"Lightweight": "Lantern Belt", "Welterweight": "Harbour Belt", "Heavyweight": "Foundry Crown"}
HERO, BELT, CUP = "Maya Torres", BELTS["Welterweight"], "Dockside Cup"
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


def make_demo(league: League, seed: int, stamp: Stamp) -> Report:
    """Fill an empty league, and report on what is worth a look."""
    seeds, stamp = Chance(seed, "demo"), Stamp(by=stamp.by or "GM", note=stamp.note)
    with league.write(stamp._replace(date=date(2023, 1, 7))) as draft:
        founding.found(draft, "Harbour City League")
        calendar.set_calendar(draft, date(2023, 1, 7))
    stamp = stamp._replace(note=None)
    for division, belt in BELTS.items():
        with league.write(stamp) as draft:
            titles.create_title(draft, belt, division)
            generate_boxers(draft, 8, division, seeds.seed())
    rivals = [boxer.name for boxer in league.book().boxers.values() if boxer.division == "Welterweight"]
    with league.write(stamp) as draft:
        scores = dict(zip(map(str, CORE), (14, 10, 15, 8, 12, 13), strict=True))
        boxers.add_boxer(draft, HERO, 145, scores, ["Left hook:power"], story=STORY | {"rival": rivals[0]})

    # The world moves on between game nights, and Sam plays Maya on each.
    for night, opponent in enumerate(rivals):
        with league.write(stamp) as draft:
            simulate_season(draft, 15, seeds.seed())
        with league.write(stamp) as draft:
            training.train(draft, HERO, "footwork" if night % 2 else "conditioning", bonus=night % 3 == 0)
            simulate_bout(draft, HERO, opponent, Booking("amateur" if night < 4 else "pro", seed=seeds.seed()))
            if specialties_available(draft.book.find_boxer(HERO)):
                training.choose_specialty(draft, HERO, "Roadwork:conditioning" if night < 5 else "Pivot:footwork")

    with league.write(stamp) as draft:
        calendar.set_calendar(draft, draft.today + timedelta(weeks=3))
    with league.write(stamp) as draft:
        tournaments.create_tournament(draft, CUP, "knockout", [HERO, *rivals[:5]], major=True)
        tournaments.simulate_tournament(draft, CUP, seeds.seed())
    with league.write(stamp) as draft:
        for red, blue in combinations(ORIGINAL_FIGHTERS.values(), 2):
            pencil.simulate_bout(draft, red.name, blue.name, seeds.seed())

    with league.write(stamp) as draft:
        calendar.set_calendar(draft, draft.today + timedelta(weeks=5))

    view = league.view()
    table = rankings(view.book, view.today)
    champion, challenger = (boxer.name for boxer in table["Heavyweight"][:2])
    crown = Booking(titles=[BELTS["Heavyweight"]])
    with league.write(stamp) as mistake:
        record_result(mistake, champion, challenger, crown, winner=champion, method="SD")
    reason = "The judges' cards were read the wrong way round"
    with league.write(stamp._replace(replaces=mistake.entry, note=reason)) as correction:
        record_result(correction, champion, challenger, crown, winner=challenger, method="SD")

    with league.write(stamp) as finale:
        best = next(boxer.name for boxer in table["Welterweight"] if boxer.name != HERO)
        simulate_bout(finale, best, HERO, Booking(titles=[BELT], seed=seeds.seed()))

    view = league.view()
    for_the_belt = [bout for bout in bouts.bout_list(view) if BELT in bout["titles"]]
    return {
        "entry": view.upto,
        "name": view.book.name,
        "counts": {"boxers": len(view.book.boxers), "bouts": finale.bout, "events": view.head.last_event},
        "boxer": sheets.boxer_show(view, HERO),
        "rankings": standings.rankings(view, "Welterweight"),
        "title": BELT,
        "lineage": standings.title_history(view, BELT),
        "title_fight": bouts.bout_show(view, max(for_the_belt, key=lambda bout: bout["round"])["bout"]),
        "opponent": best,
        "tournament": CUP,
        "correction": ledger.written(correction),
    }
