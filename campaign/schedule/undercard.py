"""Running a card: ringbook fights the bouts that are not for the table."""

from attrs import evolve

from campaign.bouts.opening import ReadyBout
from campaign.bouts.record import simulate_bout
from campaign.bouts.terms import Booking
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.plumbing.progress import Progress, silent
from campaign.schedule.cards import not_cancelled, under_way
from campaign.writing.ahead import dated_ahead
from events.entry import Entry
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.words import run, words
from projections import cards
from projections.book import Book, Booked, Card
from projections.protection import kept_for_the_table


def without_result(book: Book, card: Card) -> list[Booked]:
    return [booked for booked in card.bookings if not booked.bout or booked.bout in book.unfinished]


def why_left(book: Book, card: Card, booked: Booked) -> str | None:
    """Return why ringbook does not fight a booking that has no result."""
    if booked.bout:
        return under_way(booked)
    if trouble := next(cards.troubles(book, card, booked), None):
        return trouble.cause
    for boxer in book.corners(booked).values():
        if why := kept_for_the_table(book, boxer, card.night):
            return why
        if not boxer.scores:
            return f"{boxer.name} has no scores."
    return None


def fight_on(draft: Draft, card: int, ready: ReadyBout) -> Entry:
    assert isinstance(ready.fact, BoutRecorded)
    ready.play_out()
    return ready._replace(fact=evolve(ready.fact, card=card)).record(draft)


def run_card(draft: Draft, name: str, seed: int | None = None, progress: Progress = silent) -> Card:
    card = not_cancelled(draft, name)
    if not without_result(draft.book, card):
        raise Refusal(
            f"{card.name} has nothing left to fight.", words(run("card book"), " and ", run("card fill"), " add bouts.")
        )
    draft.open_batch(f"{card.name}: the bouts left to ringbook")
    fight_undercard(draft, card, Chance(seed_or_fresh(seed), "card"), progress)
    if card.night > draft.today and len(draft.entries) > 1:
        draft.warnings.append(dated_ahead(draft.base.book, card.night, on_a_card=True))
    return draft.book.cards[card.id]


def fight_undercard(draft: Draft, card: Card, seeds: Chance, progress: Progress = silent) -> None:
    """Fight all that is not for the table, on the card's night. Title fights come last."""
    now = draft.book
    waiting = sorted(without_result(now, card), key=lambda booked: bool(booked.terms.titles))
    for booked in progress(waiting, len(waiting), "Fighting"):
        red, blue = now.corners(booked).values()
        is_kept = any(kept_for_the_table(now, each, card.night) for each in (red, blue))  # even for a card in the past
        if not is_kept and not why_left(draft.book_at(draft.spot(card.night)), card, booked):
            booking = Booking(seed=seeds.seed(), card=card.name)
            simulate_bout(draft, red.name, blue.name, booking, draft.spot(card.night))
