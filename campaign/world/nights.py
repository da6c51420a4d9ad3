"""The world as it moves: the boxers that nobody plays train, climb, and fight a card every four weeks."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from campaign.bouts.opening import ready_bout
from campaign.draft import Draft
from campaign.games.dice import Chance
from campaign.schedule.commitments import Commitments, has_rested, the_worlds_boxers
from campaign.schedule.matchmaking import Pairing, booking_for, propose
from campaign.schedule.undercard import fight_on, fight_undercard
from campaign.world.belts import free_the_belts
from campaign.world.gym import Gym, sessions_a_week, trains_with_the_world
from campaign.world.invented_names import FOCUSES
from campaign.world.talent import Build, build_of, talent_of
from campaign.world.turnover import climb, turn_over
from events.entry import Entry
from events.gym import SpecialtyChosen, Trained
from events.refusal import Refusal
from events.story import CardCreated
from events.values import Specialty
from projections.book import Book, Boxer, Card
from projections.eligibility import bar_to_title
from projections.names import key
from projections.specialties import specialties_available

MOST_BOUTS = 50_000
BETWEEN_CARDS = timedelta(weeks=4)
CARDS_A_YEAR = 13


def nights_until(book: Book, start: date, until: date, division: str | None) -> list[date]:
    """Return the nights of a season.

    They keep the rhythm of the nights before, so that many short steps move the world as far as one long one.
    """
    own = (card for card in book.cards.values() if card.world)
    earlier = [card.night for card in own if division is None or card.division in (None, division)]
    first = max(max(earlier) + BETWEEN_CARDS, start + timedelta(1)) if earlier else min(start + BETWEEN_CARDS, until)
    return [first + number * BETWEEN_CARDS for number in range((until - first) // BETWEEN_CARDS + 1)]


class World:
    """The world, or one division of it, as a draft moves it on."""

    def __init__(self, draft: Draft, chance: Chance, division: str | None, *, turnover: bool) -> None:
        self._draft, self._chance, self._division, self._turnover = draft, chance, division, turnover
        self._commitments, self._gym = Commitments(draft.book), Gym(draft, chance, division)
        self._card_names = {key(card.name) for card in draft.book.cards.values()}
        self._fought = count(1)
        self.empty_nights = 0  # in a row

    def move_to(self, day: date) -> None:
        """Train up to a day, and then let whoever is due climb the ladder."""
        self._gym.train_until(day)
        climb(self._draft, day, self._division, self._commitments, self._chance)

    def bouts_on(self, night: date) -> Iterator[Entry]:
        """Move to a night, and yield its bouts, each fought as it is asked for."""
        self.move_to(night)
        if self._turnover:
            turn_over(self._draft, night, self._boxers(night), self._commitments, self._chance, CARDS_A_YEAR)
        free_the_belts(self._draft, night, self._division, self._commitments)
        self._train_the_protected(night)
        pairings = self._pairings(night)
        self.empty_nights = 0 if pairings else self.empty_nights + 1
        card = self._announce(night) if pairings else 0
        for pairing in reversed(pairings):
            if next(self._fought) > MOST_BOUTS:
                raise Refusal(f"That would be more than {MOST_BOUTS:,} bouts.", "Give an earlier date.")
            yield self._train_and_fight(pairing, card, night)

    def run(self, card: Card) -> None:
        """Move to the night of one of the GM's cards, and fight what is not for the table."""
        self.move_to(card.night)
        fight_undercard(self._draft, card, self._chance)
        self._commitments = Commitments(self._draft.book)
        free_the_belts(self._draft, card.night, self._division, self._commitments)

    def _boxers(self, night: date) -> list[Boxer]:
        return the_worlds_boxers(self._draft.book_at(self._draft.spot(night)), night, self._division)

    def _pairings(self, night: date) -> list[Pairing]:
        """Return one night's pairings.

        About half of those who have rested are ready on a night. They fight from the list's end, where the title
        fights are.
        """
        book, boxers, commitments = self._draft.book_at(self._draft.spot(night)), self._boxers(night), self._commitments
        rested = {boxer.id for boxer in boxers if has_rested(book, boxer, night)}
        ready = {boxer.id for boxer in boxers if self._chance.below(2)} & rested
        pairings = (
            propose(book, night, boxers, commitments, ready=ready)
            or propose(book, night, boxers, commitments, ready=rested)
            or propose(book, night, boxers, commitments, ready=rested, rematches=True)
        )
        return sorted(self._chance.shuffled(pairings), key=lambda pairing: bool(pairing.titles))

    def _announce(self, night: date) -> int:
        plain = f"{self._division or 'Fight'} Night {night}"
        names = (plain if number == 1 else f"{plain} ({number})" for number in count(1))
        name, spot = next(name for name in names if key(name) not in self._card_names), self._draft.spot(night)
        card = CardCreated(spot.slot, name, night, world=True, division=self._division)
        return self._draft.record(card, (), spot).number

    def _train_the_protected(self, night: date) -> None:
        """Where the world trains once a bout, train the protected boxers as often, though they have no bouts."""
        book = self._draft.book_at(self._draft.spot(night))
        for boxer in [each for each in book.boxers.values() if each.protected]:
            if trains_with_the_world(book, boxer, night, self._division) and self._chance.below(2):
                self._train_for_a_bout(boxer, night)

    def _train_for_a_bout(self, boxer: Boxer, night: date) -> None:
        """Train a boxer once, if the world has no gym weeks."""
        draft, chance = self._draft, self._chance
        if sessions_a_week(draft.book_at(draft.spot(night)), night) is not None or boxer.regimen:
            return
        if not self._gym.has_trained(boxer, night) and (ability := Build().to_train(boxer.scores, chance)):
            draft.record(Trained(boxer.id, ability, bonus=chance.below(4) == 0), (), draft.spot(night))

    def _train_and_fight(self, pairing: Pairing, card: int, night: date) -> Entry:
        """Train for a bout and fight it. Then choose any specialty that it has earned, and give up any lesser belt."""
        draft, chance, corners = self._draft, self._chance, (pairing.red, pairing.blue)
        for boxer in corners:
            self._train_for_a_bout(boxer, night)
        book = draft.book_at(draft.spot(night))
        still_earned = [title for title in pairing.titles if not bar_to_title(book, title, *corners, night)]
        booking = booking_for(book, pairing._replace(titles=still_earned))._replace(seed=chance.seed(), apart=True)
        ready = ready_bout(draft, pairing.red.name, pairing.blue.name, booking, draft.spot(night))
        entry = fight_on(draft, card, ready)
        for boxer in corners:
            while (owed := self._if_owed_a_specialty(boxer, night)) and (
                ability := build_of(book, talent_of(book, owed), owed.story).for_a_specialty(owed.scores, chance)
            ):
                specialty = Specialty(chance.pick(FOCUSES[ability]), ability)
                draft.record(SpecialtyChosen(boxer.id, specialty), (), draft.spot(night))
        if still_earned:
            free_the_belts(draft, night, self._division, self._commitments)
        return entry

    def _if_owed_a_specialty(self, boxer: Boxer, night: date) -> Boxer | None:
        """Return the boxer as they now are, if they have a specialty to choose."""
        book = self._draft.book_at(self._draft.spot(night))
        return book.boxers[boxer.id] if specialties_available(book, book.boxers[boxer.id]) else None
