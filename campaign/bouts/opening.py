"""Making a rolled bout, with the sheets and rules that are frozen into it."""

from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from attrs import evolve

from campaign.bouts.fact import unfinished_bout
from campaign.bouts.joining import spot_on_card
from campaign.bouts.planning import standing_plans
from campaign.bouts.replay import read_bout
from campaign.bouts.terms import Booking, checked_sequences
from campaign.draft import Draft
from campaign.games.dice import seed_or_fresh
from campaign.games.fight import AnyFight
from campaign.games.game import Plans
from campaign.games.ring.rulebook import REVISION
from campaign.games.rulebooks import begin
from campaign.writing.placement import Placement
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutFact
from events.refusal import Refusal
from events.values import Contender, Terms
from events.words import run, words
from projections import conditions, eligibility
from projections.book import Book, Boxer, Named


class ReadyBout(NamedTuple):
    """A rolled bout that is ready to be fought, and then recorded."""

    fact: BoutFact
    fight: AnyFight
    spot: Placement
    plans: Plans = MappingProxyType({})  # for whatever is left to ringbook

    def play_out(self) -> AnyFight:
        return self.fight.play_out(self.plans)

    def record(self, draft: Draft) -> Entry:
        detail = [self.fight.opening, *self.fight.events]
        return draft.record(evolve(self.fact, result=self.fight.result), detail, self.spot)


def check_opponents(red: Named, blue: Named) -> None:
    if objection := eligibility.in_both_corners(red, blue):
        raise objection.refusal()


def open_bout(book: Book, red: Boxer, blue: Boxer, terms: Terms, booking: Booking, day: date | None) -> BoutOpened:
    """Freeze both sheets and the rules as this book has them, and the conditions in force on the day, if it has one."""
    return BoutOpened(
        _contender(book, red, day),
        _contender(book, blue, day),
        rounds=terms.rounds or 1,
        sequences=checked_sequences(int(book.rule("sequences")) if booking.sequences is None else booking.sequences),
        revision=REVISION,
        seed=seed_or_fresh(booking.seed),
        rules=book.ring_rules() or None,
    )


def _contender(book: Book, boxer: Boxer, day: date | None) -> Contender:
    if not boxer.scores:
        raise Refusal(
            f"{boxer.name} has no scores, and a rolled bout needs them.",
            words("Give them with ", run("boxer edit"), ", or enter a bare ", run("bout result"), "."),
        )
    return Contender(
        boxer.id, dict(boxer.scores), book.techniques_of(boxer), conditions.carried_in(boxer, day) if day else ()
    )


def replaced_opening(draft: Draft) -> Opening | None:
    """Return the opening of the rolled bout that the draft replaces, if it replaces one."""
    return read_bout(draft.base, draft.replaced).opening if draft.replaced and draft.replaced.bout else None


def ready_bout(draft: Draft, red: str, blue: str, booking: Booking, spot: Placement | None = None) -> ReadyBout:
    spot = spot or spot_on_card(draft, booking)
    book = draft.book_at(spot)
    fact = unfinished_bout(draft, book, spot, red, blue, booking)
    opening = open_bout(book, book.boxer(fact.red), book.boxer(fact.blue), fact.terms, booking, spot.date)
    if isinstance(old := replaced_opening(draft), BoutOpened):
        opening = _as_it_was_fought(draft, book, opening, old, booking)
    return ReadyBout(fact, begin(opening), spot, standing_plans(book, book.corners(fact), opening))


def _as_it_was_fought(draft: Draft, book: Book, new: BoutOpened, old: BoutOpened, booking: Booking) -> BoutOpened:
    """Return a new opening with the old one's rules and sheets.

    Mending a die does not change the rules that the bout was fought under, nor the sheets that it was fought on.
    """
    sequences = draft.replacement.keep("sequences", booking.sequences, old.sequences, new.sequences)
    new = evolve(new, sequences=sequences, rules=old.rules)
    frozen = {book.boxer(each.boxer).id: each for each in (old.red, old.blue)}
    if booking.resheet or frozen.keys() != {new.red.boxer, new.blue.boxer}:
        return new
    red, blue = (evolve(frozen[each.boxer], boxer=each.boxer) for each in (new.red, new.blue))
    return evolve(new, red=red, blue=blue)
