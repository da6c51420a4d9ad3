"""A chapter of the demo: with the ladder on, a novice climbs from the gym to a professional title."""

from datetime import timedelta

from campaign.bouts.opening import ready_bout
from campaign.bouts.terms import Booking
from campaign.careers.boxers import add_boxer
from campaign.careers.climb import set_plan, set_regimen, turn_pro
from campaign.careers.titles import create_title
from campaign.careers.training import weigh_in
from campaign.games.dice import Chance
from campaign.games.ring.plans import PlanAsked
from campaign.lab.offers import offers
from campaign.league import League
from campaign.parsing.values import read_scores
from campaign.requests.asking import ask
from campaign.rules.house_rules import set_rule
from campaign.schedule.cards import book_bout
from campaign.world.clock import advance_the_world
from campaign.world.generate import generate_boxers
from campaign.writing.placement import Stamp
from events.values import RED

NOVICE, DIVISION = "Nia Okoye", "Flyweight"
AMATEUR_BELT, PRO_BELT = "Pier Gloves", "Tideway Belt"
STORY = {"age": "19", "hometown": "Lagos", "goal": "Turn professional within the year", "player": "Kim"}


def climb(league: League, stamp: Stamp, seeds: Chance) -> None:
    """Have the novice win an amateur belt, turn professional, and take offers until one is for a title."""
    with league.write(stamp) as draft:
        set_rule(draft, "ladder", "on")
        create_title(draft, AMATEUR_BELT, DIVISION, amateur=True)
        create_title(draft, PRO_BELT, DIVISION, top=2)
    for experience in ("pro", "novice"):
        with league.write(stamp) as draft:
            generate_boxers(draft, 4, DIVISION, seeds.seed(), experience)
    opponent = draft.book.boxers[draft.entries[-1].number].name
    with league.write(stamp) as draft:
        add_boxer(draft, NOVICE, 111, read_scores("15 14 12 13 10 8"), ["Lead right:speed"], story=STORY)
        set_regimen(draft, NOVICE, ["conditioning:14", "power:18", "defense"], per_week=2)
    with league.write(stamp) as draft:
        book_bout(
            draft, "Pier Night", NOVICE, opponent, Booking(titles=[AMATEUR_BELT]), draft.today + timedelta(weeks=8)
        )
    _train_and_win(league, stamp, seeds, opponent)
    with league.write(stamp) as draft:
        turn_pro(draft, NOVICE)
    while not league.book().belts(league.book().find_boxer(NOVICE)):
        offer = max(offers(league.view(), NOVICE), key=lambda each: (len(each.titles), -each.chance))
        terms = Booking(titles=offer.titles, purses=[f"{NOVICE}:{5000 if offer.titles else 600}"])
        with league.write(stamp) as draft:
            book_bout(draft, offer.night.card, NOVICE, offer.opponent, terms, offer.night.day)
        _train_and_win(league, stamp, seeds, offer.opponent)
    with league.write(stamp._replace(by=STORY["player"])) as draft:
        set_plan(draft, NOVICE, PlanAsked("swarmer"))
    with league.write(stamp._replace(by=STORY["player"])) as draft:
        ask(draft, STORY["player"], lambda tried: weigh_in(tried, NOVICE, 112))


def _train_and_win(league: League, stamp: Stamp, seeds: Chance, opponent: str) -> None:
    """Move the league to her next fight. The story needs a win, so it is fought on the first seed that gives one."""
    with league.write(stamp) as draft:
        advance_the_world(draft, "next", seeds.seed())
    with league.write(stamp) as draft:
        while True:
            ready = ready_bout(draft, NOVICE, opponent, Booking(seed=seeds.seed()))
            if (verdict := ready.play_out().verdict) and verdict.winner is RED:
                ready.record(draft)
                return
