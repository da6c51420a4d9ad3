"""Offers: three bouts that a boxer could take, with the chance of each, and what a win and a loss would bring."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.fact import unfinished_bout
from campaign.bouts.opening import open_bout
from campaign.bouts.planning import has_a_public_style, standing_plans, strength_of, style_plans
from campaign.bouts.terms import Booking, supposed_terms
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.known import trial
from campaign.lab.trials import Matchup, ending
from campaign.schedule.next_night import Night, booked_on, next_night
from campaign.schedule.opponents import Opponents
from campaign.view import View
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Result
from events.words import either, option, words
from projections import conditions
from projections.book import Book, Boxer, Title
from projections.change import Change
from projections.impact import impact
from projections.objections.careers import NoScores
from projections.objections.competition import IsRetired
from projections.purses import purse

OFFERS = 3
MOST_SIMULATED = 6  # opponents
FEWEST_TRIALS = 40
GOOD_TO = 0.05  # the standard error at which the trials stop, which takes 100 for an even bout
SAFE, EVEN, STEP_UP = "safe", "even", "step-up"
LEADS = {EVEN: 0.0, SAFE: 2.5, STEP_UP: -2.5}  # in strength, at which an opponent of each kind is looked for
TOO_FAR = 2.2  # from that lead, to be worth simulating


class Tried(NamedTuple):
    """A bout whose chance has been simulated."""

    opponent: Boxer
    titles: list[Title]
    chance: float

    @property
    def kind(self) -> str:
        """Safe from 70%, and a step up to 30%. It goes by the chance that a player is shown, to the nearest tenth."""
        shown = round(self.chance, 1)
        return SAFE if shown >= 0.7 else STEP_UP if shown <= 0.3 else EVEN


class Offer(NamedTuple):
    """A bout that could be booked, with the boxer who asks in the red corner."""

    boxer: str
    opponent: str
    titles: list[str]
    night: Night
    kind: str
    chance: float
    purse: int | None
    win: list[Change]
    loss: list[Change]


def offers(view: View, name: str, day: date | None = None, seed: int | None = None) -> list[Offer]:
    """Return a boxer's offers, the likeliest win first. Without a seed, asking again gives the same.

    They go by the league on their night. A player's view lacks whatever that player does not know.
    """
    own = view.book.find_boxer(name)
    if day and day < view.today:
        raise Refusal(f"{day} is already past: the league's today is {view.today}.")
    night = next_night(view.book, own, view.today, day)
    book = _book_on(view, night.day)
    boxer = book.boxers[own.id]
    _check_free(view.book, boxer, night.day)
    opponents = Opponents(view, book, boxer, night.day)
    leads = {other.id: strength_of(book, boxer) - strength_of(book, other) for other in opponents.free}
    chosen = _choose(opponents, leads, lambda other, titles: _try(book, boxer, other, titles, night.day, seed))
    return [_offer(view, book, boxer, each, night) for each in sorted(chosen, key=lambda each: -each.chance)]


def with_purse(view: View, player: str, red: str, blue: str, asked: Booking, day: date) -> Booking:
    """Return the terms that a player asks for, with the purse that the bout has, or would have, as an offer."""
    if not int(view.book.rule("purses")):
        return asked
    book = _book_on(view, max(day, view.today))
    own = {boxer.id for boxer in book.played_by(player)}
    boxer, other = sorted(map(book.find_boxer, (red, blue)), key=lambda each: each.id not in own)
    belts = [book.find_title(name) for name in asked.titles]
    is_by_chance = boxer.scores and other.scores and boxer is not other and not belts
    kind = _try(book, boxer, other, belts, day, None).kind if is_by_chance else EVEN
    return asked._replace(purses=[f"{boxer.name}:{purse(book, boxer, other, belts, kind)}"])


def _book_on(view: View, day: date) -> Book:
    draft = trial(view, day)
    return draft.book_at(draft.spot())


def _check_free(plans: Book, boxer: Boxer, night: date) -> None:
    if not boxer.scores:
        raise NoScores(boxer.id, boxer.name).refusal()
    if objection := IsRetired(boxer.id, boxer.name) if boxer.retired else conditions.is_out(boxer, night):
        raise objection.refusal()
    if boxer.id in booked_on(plans, night):
        raise Refusal(
            f"{boxer.name} is already booked on {night}.", words("Choose another ", either("day", option("on")), ".")
        )


def _choose(
    opponents: Opponents, leads: Mapping[int, float], simulate: Callable[[Boxer, list[Title]], Tried]
) -> list[Tried]:
    """Return three bouts: any for a belt, any with the rival, and then one of each kind as far as there is one.

    `leads` has how much stronger the boxer is than each opponent.
    """
    left, tried = list(opponents.free), list[Tried]()

    def try_out(other: Boxer, *, for_a_belt: bool = False) -> Tried:
        left.remove(other)
        tried.append(simulate(other, [title for title in opponents.stakes(other) if for_a_belt or title.holder]))
        return tried[-1]

    def off_by(other: Boxer, lead: float) -> float:
        return abs(leads[other.id] - lead)

    def nearest(lead: float) -> Boxer:
        return min(left, key=lambda other: off_by(other, lead) + opponents.reluctance(other) / 2)

    chosen = [try_out(other, for_a_belt=True)] if (other := opponents.for_a_belt()) else []
    chosen += [try_out(rival)] if (rival := opponents.rival()) and rival in left else []
    for attempt in range(MOST_SIMULATED):
        for kind, lead in LEADS.items():
            is_wanted = left and len(tried) < MOST_SIMULATED and all(each.kind != kind for each in tried)
            if is_wanted and any(off_by(each, lead) < TOO_FAR or lead * leads[each.id] > lead**2 for each in left):
                try_out(nearest(lead * (1 + attempt / 2)))
    while left and len(tried) < OFFERS:
        try_out(nearest(LEADS[EVEN]))
    for kind in LEADS:
        if all(each.kind != kind for each in chosen):
            chosen += [each for each in tried if each.kind == kind][:1]
    return [*chosen, *(each for each in tried if each not in chosen)][:OFFERS]


def _try(book: Book, boxer: Boxer, opponent: Boxer, titles: list[Title], day: date, seed: int | None) -> Tried:
    """Fight a bout until its chance is known well enough.

    That is by the boxer's own plan, and by no more of the opponent's than a style that anyone may know.
    """
    dice = Chance(
        seed_or_fresh(seed or 0), f"offer.{boxer.id}.{opponent.id}.{day}"
    )  # or one run of luck would tilt all
    booking = Booking(titles=[title.name for title in titles], seed=dice.seed())
    opening = open_bout(book, boxer, opponent, supposed_terms(book, boxer, opponent, booking, day), booking, day)
    theirs = style_plans(book, {BLUE: opponent}, opening) if has_a_public_style(book, opponent) else {}
    matchup = Matchup(opening, {**standing_plans(book, {RED: boxer}, opening), **theirs})
    wins = trials = 0
    while trials < FEWEST_TRIALS or wins * (trials - wins) / trials**3 > GOOD_TO**2:
        wins += ending(matchup, dice.seed()).winner is RED
        trials += 1
    return Tried(opponent, titles, wins / trials)


def _offer(view: View, book: Book, boxer: Boxer, tried: Tried, night: Night) -> Offer:
    opponent, titles = tried.opponent, [title.name for title in tried.titles]
    booking = Booking(titles=titles, apart=True)
    win, loss = (_impact(trial(view, night.day), boxer, opponent, booking, each) for each in (boxer, opponent))
    pay = purse(book, boxer, opponent, tried.titles, tried.kind)
    return Offer(boxer.name, opponent.name, titles, night, tried.kind, tried.chance, pay, win, loss)


def _impact(draft: Draft, red: Boxer, blue: Boxer, booking: Booking, winner: Boxer) -> list[Change]:
    """Return what a win by decision would change. It is not judged, since a booking would bind the shot."""
    book = draft.book_at(draft.spot())
    bout = unfinished_bout(draft, book, draft.spot(), red.name, blue.name, booking, rolled=False)
    won = Result(Method.DECISION, RED if winner is red else BLUE, bout.terms.rounds)
    draft.record(evolve(bout, result=won), judged=False)
    changes = impact(draft.base.book, draft.book, draft.today)
    return [change for change in changes if change.subject != f"Entry {draft.entry}"]
