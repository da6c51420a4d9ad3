"""A season: the boxers that nobody plays train and fight, a card every four weeks."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from typing import NamedTuple

from campaign.bouts.opening import ready_bout
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.plumbing.progress import Progress, silent
from campaign.schedule.calendar import warn_of_cards_passed
from campaign.schedule.cards import fight_on
from campaign.schedule.commitments import NOBODY_FREE, Commitments, the_worlds_boxers
from campaign.schedule.matchmaking import Pairing, booking_for, propose
from campaign.world.colour import FOCUSES
from campaign.world.turnover import turn_over
from campaign.world.veterans import ability_to_work_on
from events.entry import Entry
from events.facts import CalendarSet, SpecialtyChosen, Trained
from events.refusal import Refusal, option
from events.story import CardCreated
from events.values import Specialty
from projections.book import Book, Boxer
from projections.divisions import division_named
from projections.limits import within
from projections.names import key
from projections.training import specialties_available

MOST_BOUTS = 50_000
MOST_YEARS = 100
BETWEEN_CARDS = timedelta(weeks=4)
CARDS_A_YEAR = 13
LAST_YEAR = 9990  # safely short of the last that a date can have


class Plan(NamedTuple):
    """How far a season goes, by bouts or by date or whichever comes first, and who is in it."""

    bouts: int | None = None
    until: date | None = None
    division: str | None = None
    turnover: bool = False


class Season(NamedTuple):
    """What a season fought, and the seed that would fight it again."""

    bouts: list[Entry]
    seed: int
    began: date
    ended: date


def simulate_season(draft: Draft, plan: Plan, seed: int | None = None, progress: Progress = silent) -> Season:
    """Fight card after card, and move the calendar to the end."""
    plan = plan._replace(division=plan.division and division_named(plan.division))
    seed, start = seed_or_fresh(seed), _start(draft, plan)
    world = _World(draft, plan, Chance(seed, "season"))
    extent = f"until {plan.until}" if plan.until else f"{plan.bouts} {'bout' if plan.bouts == 1 else 'bouts'}"
    draft.open_batch(f"Season: {', '.join(filter(None, (extent, plan.division)))}, seed {seed}")
    if plan.until:
        nights = _nights_until(draft.book, start, plan.until, plan.division)
        fought = list(islice(world.bouts(iter(progress(nights, len(nights), "Fighting"))), plan.bouts))
    else:
        wanted = plan.bouts or 0
        every_card = (start + number * BETWEEN_CARDS for number in count(1))
        fought = list(progress(islice(world.bouts(every_card), wanted), wanted, "Fighting"))
    end = plan.until if plan.until and len(fought) != plan.bouts else fought[-1].date
    warn_of_cards_passed(draft, end)
    if world.empty_nights and not fought:
        draft.warnings.append(f"The world had no two boxers of one division free to fight. {NOBODY_FREE}")
    draft.record(CalendarSet(end), (), draft.spot(end))
    return Season(fought, seed, start, end)


def _start(draft: Draft, plan: Plan) -> date:
    """Return today, or the day of a bout that is dated ahead: the world does not fight on its past."""
    start = max(draft.today, draft.book.last_bout or date.min)
    late = f"The book has a bout dated {start}, after today"
    if plan.bouts is not None:
        within("The number of bouts", plan.bouts, 1, MOST_BOUTS)
    if plan.until:
        if plan.until <= start:
            why = f"{late}." if start > draft.today else f"Today is {start}."
            raise Refusal(f"A season cannot run until {plan.until}. {why}", "Give a later date.")
        if plan.until.year > min(start.year + MOST_YEARS, LAST_YEAR):
            raise Refusal(f"A season runs for {MOST_YEARS} years at most, and not beyond the year {LAST_YEAR}.")
    elif plan.bouts is None:
        raise Refusal("A season needs an end.", f"Give {option('bouts')} N or {option('until')} DATE.")
    elif start.year + plan.bouts // CARDS_A_YEAR > LAST_YEAR:
        raise Refusal(f"A season from {start} could run off the end of the calendar.")
    if start > draft.today:
        draft.warnings.append(f"{late}, so the season starts from there.")
    return start


def _nights_until(book: Book, start: date, until: date, division: str | None) -> list[date]:
    """Return the nights of a season.

    They keep the rhythm of the nights before, so that many short steps move the world as far as one long one.
    """
    own = (card for card in book.cards.values() if card.world)
    earlier = [card.night for card in own if division is None or card.division in (None, division)]
    first = max(max(earlier) + BETWEEN_CARDS, start + timedelta(1)) if earlier else min(start + BETWEEN_CARDS, until)
    return [first + number * BETWEEN_CARDS for number in range((until - first) // BETWEEN_CARDS + 1)]


class _World:
    def __init__(self, draft: Draft, plan: Plan, chance: Chance) -> None:
        self._draft, self._plan, self._chance = draft, plan, chance
        self._commitments = Commitments(draft.book)
        self._card_names = {key(card.name) for card in draft.book.cards.values()}
        self.empty_nights = 0  # in a row

    def bouts(self, nights: Iterator[date]) -> Iterator[Entry]:
        """Yield the season's bouts, each fought as it is asked for."""
        fought = count(1)
        for night in nights:
            if self._plan.turnover:
                turn_over(self._draft, night, self._boxers(night), self._commitments, self._chance, CARDS_A_YEAR)
            pairings = self._pairings(night)
            self.empty_nights = 0 if pairings else self.empty_nights + 1
            if not self._plan.until and (self.empty_nights > 2 * CARDS_A_YEAR or night.year > LAST_YEAR):
                raise Refusal("No division has two active boxers with scores who are free to fight.", NOBODY_FREE)
            card = self._announce(night) if pairings else 0
            for pairing in reversed(pairings):
                if next(fought) > MOST_BOUTS:
                    raise Refusal(f"That would be more than {MOST_BOUTS:,} bouts.", "Give an earlier date.")
                yield self._train_and_fight(pairing, card, night)

    def _boxers(self, night: date) -> list[Boxer]:
        return the_worlds_boxers(self._draft.book_at(self._draft.spot(night)), self._plan.division)

    def _pairings(self, night: date) -> list[Pairing]:
        """Return one night's pairings.

        About half the boxers are ready on a night. They fight from the list's end, where the title fights are.
        """
        book, boxers, commitments = self._draft.book_at(self._draft.spot(night)), self._boxers(night), self._commitments
        ready = [boxer for boxer in boxers if self._chance.below(2)]
        pairings = (
            propose(book, night, ready, commitments)
            or propose(book, night, boxers, commitments)
            or propose(book, night, boxers, commitments, rematches=True)
        )
        return sorted(self._chance.shuffled(pairings), key=lambda pairing: bool(pairing.titles))

    def _announce(self, night: date) -> int:
        plain = f"{self._plan.division or 'Fight'} Night {night}"
        names = (plain if number == 1 else f"{plain} ({number})" for number in count(1))
        name, spot = next(name for name in names if key(name) not in self._card_names), self._draft.spot(night)
        card = CardCreated(spot.slot, name, night, world=True, division=self._plan.division)
        return self._draft.record(card, (), spot).number

    def _train_and_fight(self, pairing: Pairing, card: int, night: date) -> Entry:
        """Train both boxers once, fight their bout, and choose any specialty that it has earned them."""
        draft, chance, corners = self._draft, self._chance, (pairing.red, pairing.blue)
        for boxer in corners:
            if ability := ability_to_work_on(boxer.scores, chance):
                draft.record(Trained(boxer.id, ability, bonus=chance.below(4) == 0), (), draft.spot(night))
        booking = booking_for(draft.book_at(draft.spot(night)), pairing)._replace(seed=chance.seed(), apart=True)
        ready = ready_bout(draft, pairing.red.name, pairing.blue.name, booking, draft.spot(night))
        entry = fight_on(draft, card, ready)
        for boxer in corners:
            while (owed := self._if_owed_a_specialty(boxer, night)) and (
                ability := ability_to_work_on(owed.scores, chance)
            ):
                specialty = Specialty(chance.pick(FOCUSES[ability]), ability)
                draft.record(SpecialtyChosen(boxer.id, specialty), (), draft.spot(night))
        return entry

    def _if_owed_a_specialty(self, boxer: Boxer, night: date) -> Boxer | None:
        """Return the boxer as they now are, if they have a specialty to choose."""
        book = self._draft.book_at(self._draft.spot(night))
        return book.boxers[boxer.id] if specialties_available(book, book.boxers[boxer.id]) else None
