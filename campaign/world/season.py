"""A simulated season: the boxers that nobody plays train, fight and win belts, as ordinary entries."""

from datetime import date, timedelta
from typing import NamedTuple

from campaign.bouts.booking import Booking
from campaign.bouts.record import simulate_bout
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.progress import Progress, silent
from campaign.world.generate import FOCUSES
from campaign.world.matchmaking import Pairing, propose
from events.entry import Entry
from events.facts import CalendarSet, SpecialtyChosen, Trained
from events.refusal import Refusal
from events.values import Ability, Specialty
from projections.abilities import CAP
from projections.book import Book, Boxer
from projections.career_points import rank_starts
from projections.limits import within
from projections.training import specialties_available

MOST_BOUTS = 50_000
BETWEEN_CARDS = timedelta(weeks=4)
CARDS_A_YEAR = 13
LAST_YEAR = 9990  # safely short of the last that a date can have
PROFESSIONAL = "Professional Prospect"  # below this rank, a bout is an amateur one


class Season(NamedTuple):
    """What a season fought, and the seed that would fight it again."""

    bouts: list[Entry]
    seed: int


def simulate_season(draft: Draft, bouts: int, seed: int | None = None, progress: Progress = silent) -> Season:
    """Fight card after card until there have been this many bouts, and move the calendar to the last."""
    within("The number of bouts", bouts, 1, MOST_BOUTS)
    seed = seed_or_fresh(seed)
    chance, book = Chance(seed, "season"), draft.book
    unplayed = [boxer for boxer in book.boxers.values() if boxer.scores and "player" not in boxer.story]
    unplayed.sort(key=lambda boxer: boxer.id)
    day = max(draft.today, book.last[0]) if book.last else draft.today  # after all that is in the book
    if not propose(book, day, unplayed, rematches=True):
        raise Refusal(
            "No division has two active boxers with scores and without a player.",
            "Fill the league with `ringbook boxer generate --count 12`.",
        )
    if day.year + bouts // CARDS_A_YEAR > LAST_YEAR:
        raise Refusal(f"A season from {day} could run off the end of the calendar.")
    if day > draft.today:
        draft.warnings.append(f"The book has an entry dated {day}, after today, so the season starts from there.")

    draft.open_batch(f"Season: {bouts} {'bout' if bouts == 1 else 'bouts'}, seed {seed}")
    card: list[Pairing] = []
    for _ in progress(range(bouts), bouts, "Fighting"):
        if not card:
            day += BETWEEN_CARDS
            card = _next_card(book, day, unplayed, chance)
        _train_and_fight(draft, card.pop(), day, chance)
    draft.record(CalendarSet(day), (), draft.spot(day))
    return Season([entry for entry in draft.entries if entry.bout], seed)


def _next_card(book: Book, day: date, boxers: list[Boxer], chance: Chance) -> list[Pairing]:
    """About half the boxers are ready on a night. The card is fought from its end, where the title fights are."""
    ready = [boxer for boxer in boxers if chance.below(2)]
    card = propose(book, day, ready) or propose(book, day, boxers) or propose(book, day, boxers, rematches=True)
    return sorted(chance.shuffled(card), key=lambda pairing: bool(pairing.titles))


def _train_and_fight(draft: Draft, pairing: Pairing, day: date, chance: Chance) -> None:
    """Both boxers train once, fight, and choose any specialty that the bout has earned them."""
    corners = pairing.red, pairing.blue
    for boxer in corners:
        if ability := _ability_to_work_on(boxer, chance):
            draft.record(Trained(boxer.id, ability, bonus=chance.below(4) == 0), (), draft.spot(day))
    booking = Booking(_format(draft.book, pairing), titles=[title.name for title in pairing.titles], seed=chance.seed())
    simulate_bout(draft, pairing.red.name, pairing.blue.name, booking, draft.spot(day))
    for boxer in corners:
        while specialties_available(draft.book, boxer) and (ability := _ability_to_work_on(boxer, chance)):
            specialty = Specialty(chance.pick(FOCUSES[ability]), ability)
            draft.record(SpecialtyChosen(boxer.id, specialty), (), draft.spot(day))


def _format(book: Book, pairing: Pairing) -> str | None:
    if pairing.titles:
        return None  # the booking knows what a title is fought under
    if min(pairing.red.points, pairing.blue.points) >= rank_starts(book)[PROFESSIONAL]:
        return "pro"
    return "amateur"


def _ability_to_work_on(boxer: Boxer, chance: Chance) -> Ability | None:
    """Boxers mostly build on their three best abilities, which keeps them unlike each other."""
    below_the_cap = [ability for ability in Ability if boxer.scores[ability] < CAP]
    if not below_the_cap:
        return None
    best_first = sorted(below_the_cap, key=lambda ability: -boxer.scores[ability])
    favourites = best_first[:3]
    return chance.pick([*favourites, *favourites, *best_first])
