"""Offers: three bouts that a boxer could take, with the chance of each, and what a win and a loss would bring."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.fact import unfinished_bout
from campaign.bouts.opening import open_bout
from campaign.bouts.planning import standing_plans, style_plans
from campaign.bouts.terms import Booking, supposed_terms
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.known import trial
from campaign.lab.odds import chances_in
from campaign.lab.trials import Matchup
from campaign.plumbing.progress import silent
from campaign.schedule.commitments import Commitments
from campaign.story.hiding import hidden_in
from campaign.view import View
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Result
from projections import conditions, eligibility, shots
from projections.abilities import modifier
from projections.book import Book, Boxer, Title
from projections.change import Change
from projections.impact import impact
from projections.names import key
from projections.objections.careers import NoScores
from projections.objections.competition import IsRetired
from projections.rankings import table_of

TRIALS = 150  # for each offer, which gives its chance to about 8 points
USUAL_NOTICE = timedelta(weeks=4)
KINDS = {1: ("even",), 2: ("safe", "step-up"), 3: ("safe", "even", "step-up")}


class Offer(NamedTuple):
    """A bout that could be booked, with the boxer who asks in the red corner."""

    boxer: str
    opponent: str
    titles: list[str]
    on: date
    card: str
    is_a_new_card: bool
    chance: float
    win: list[Change]
    loss: list[Change]
    kind: str = ""


def offers(view: View, name: str, day: date | None = None, seed: int | None = None) -> list[Offer]:
    """Return a boxer's offers, the likeliest win first. Without a seed, asking again gives the same.

    They go by the league on their night. A player's view lacks whatever that player does not know.
    """
    own = view.book.find_boxer(name)
    if day and day < view.today:
        raise Refusal(f"{day} is already past: the league's today is {view.today}.")
    night, card = _night(view.book, own, view.today, day)
    draft = trial(view, night)
    book = draft.book_at(draft.spot())
    boxer, seed = book.boxers[own.id], seed_or_fresh(own.id if seed is None else seed)
    _check_free(view.book, boxer, night)
    found = []
    for opponent, titles in _choose(view, book, boxer, night):
        booking = Booking(titles=[title.name for title in titles], seed=seed, apart=True)
        opening = open_bout(
            book, boxer, opponent, supposed_terms(book, boxer, opponent, booking, night), booking, night
        )
        win, loss = (_impact(trial(view, night), boxer, opponent, booking, each) for each in (boxer, opponent))
        where = night, card or _new_card(view.book, night), not card
        chance = chances_in(_as_foreseen(book, boxer, opponent, opening), TRIALS, silent).win[RED]
        found.append(Offer(boxer.name, opponent.name, list(booking.titles), *where, chance, win, loss))
    found.sort(key=lambda offer: -offer.chance)
    return [offer._replace(kind=kind) for offer, kind in zip(found, KINDS.get(len(found), ()), strict=True)]


def _as_foreseen(book: Book, boxer: Boxer, opponent: Boxer, opening: BoutOpened) -> Matchup:
    """Return a bout by the boxer's own plan, and by no more of the opponent's than a style that anyone may know."""
    is_public = "style" not in opponent.secret and "stories" not in hidden_in(book)
    theirs = style_plans(book, {BLUE: opponent}, opening) if is_public else {}
    return Matchup(opening, {**standing_plans(book, {RED: boxer}, opening), **theirs})


def _night(book: Book, boxer: Boxer, today: date, day: date | None) -> tuple[date, str | None]:
    """Return the day that was asked for, or else the boxer's next free card, or else a day in four weeks."""
    planned = (each for each in book.cards.values() if not (each.world or each.cancelled) and each.night >= today)
    for card in sorted(planned, key=lambda card: card.night):
        is_free = boxer.id not in _booked_on(book, card.night) and not conditions.is_out(boxer, card.night)
        is_over = card.bouts and all(booked.bout for booked in card.bookings)
        if card.night == day or (not day and is_free and not is_over):
            return card.night, card.name
    if day:
        return day, None
    usual = (today + USUAL_NOTICE * number for number in count(1))
    return next(night for night in usual if boxer.id not in _booked_on(book, night)), None


def _booked_on(book: Book, night: date) -> set[int]:
    bookings = (booked for card in book.cards.values() if card.night == night for booked in card.bookings)
    return {boxer for booked in bookings for boxer in (booked.red, booked.blue)}


def _new_card(book: Book, night: date) -> str:
    taken = {key(card.name) for card in book.cards.values()}
    names = (f"Fight Card {night}" + f" ({number})" * (number > 1) for number in count(1))
    return next(name for name in names if key(name) not in taken)


def _check_free(plans: Book, boxer: Boxer, night: date) -> None:
    if not boxer.scores:
        raise NoScores(boxer.id, boxer.name).refusal()
    if objection := IsRetired(boxer.id, boxer.name) if boxer.retired else conditions.is_out(boxer, night):
        raise objection.refusal()
    if boxer.id in _booked_on(plans, night):
        raise Refusal(f"{boxer.name} is already booked on {night}.", "Choose another day.")


def _choose(view: View, book: Book, boxer: Boxer, night: date) -> Iterator[tuple[Boxer, list[Title]]]:
    """Yield a strong opponent, a weak one and a near one. The strong one brings a belt, if any can be fought for.

    Those who have nothing else on come first, and a rematch last, but anyone who could be booked will do.
    """
    plans, now = view.book, view.book_of_today
    commitments, busy = Commitments(plans), _booked_on(plans, night) | {boxer.id}
    peers = [each for each in book.boxers.values() if table_of(book, each) == table_of(book, boxer) and each.scores]
    free = [each for each in peers if each.id not in busy and not (each.protected or plans.boxers[each.id].protected)]
    free = [
        each for each in free if book.has_joined(each, night) and not (each.retired or conditions.is_out(each, night))
    ]
    belts = [title for title in book.titles.values() if table_of(book, title) == table_of(book, boxer)]
    belts = [each for each in belts if commitments.leave_on_offer(plans.titles[each.id]) and not each.protected]
    belts = [title for title in belts if book.has_joined(title, night)]

    def stakes(opponent: Boxer) -> list[Title]:
        """Return the belts that could be booked: the shot is judged today, and all else on the night."""
        fit = (title for title in belts if not eligibility.unfit_for_title(book, title, boxer, opponent))
        return [title for title in fit if shots.are_earned(now, title.id, (boxer.id, opponent.id), view.today)]

    def reluctance(opponent: Boxer) -> tuple[bool, bool]:
        is_clear = commitments.leave_free(book, opponent, night) and not book.player_of(opponent, night)
        return not is_clear, commitments.is_rematch(boxer, opponent)

    if free:
        strongest_first = sorted(free, key=lambda each: (reluctance(each), -_strength(each)))
        strong = next((each for each in strongest_first if belts and stakes(each)), strongest_first[0])
        free.remove(strong)
        yield strong, stakes(strong)
    for aim in (0, _strength(boxer)):
        if free:
            *_, opponent = min((reluctance(each), abs(_strength(each) - aim), each.id, each) for each in free)
            free.remove(opponent)
            yield opponent, [title for title in stakes(opponent) if title.holder]


def _strength(boxer: Boxer) -> float:
    """Return a rough measure of a boxer: their modifiers, and a point for each 50 of rating."""
    return sum(map(modifier, boxer.scores.values())) + boxer.rating / 50


def _impact(draft: Draft, red: Boxer, blue: Boxer, booking: Booking, winner: Boxer) -> list[Change]:
    """Return what a win by decision would change. It is not judged, since a booking would bind the shot."""
    book = draft.book_at(draft.spot())
    bout = unfinished_bout(draft, book, draft.spot(), red.name, blue.name, booking, rolled=False)
    won = Result(Method.DECISION, RED if winner is red else BLUE, bout.terms.rounds)
    draft.record(evolve(bout, result=won), judged=False)
    changes = impact(draft.base.book, draft.book, draft.today)
    return [change for change in changes if change.subject != f"Entry {draft.entry}"]
