"""A simulated season: the boxers that nobody plays train, fight and win belts, as ordinary entries."""

from datetime import timedelta

from campaign.bouts.booking import Booking
from campaign.bouts.record import simulate_bout
from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.progress import Progress, silent
from campaign.reports import Report
from campaign.reports.bouts import bout_line
from campaign.world.generate import FOCUSES
from campaign.world.matchmaking import Pairing, propose
from events.facts import BoutRecorded, CalendarSet, SpecialtyChosen, Trained
from events.refusal import Refusal
from events.values import Ability, Specialty
from projections.abilities import CAP
from projections.book import Boxer
from projections.career_points import RANKS
from projections.limits import within
from projections.training import specialties_available

MOST_BOUTS = 50_000
BETWEEN_CARDS = timedelta(weeks=4)
PROFESSIONAL = RANKS["Professional Prospect"]  # below these Career Points, a bout is an amateur one


def simulate_season(draft: Draft, bouts: int, seed: int | None = None, progress: Progress = silent) -> Report:
    within("The number of bouts", bouts, 1, MOST_BOUTS)
    seed = seed_or_fresh(seed)
    chance, book = Chance(seed, "season"), draft.book
    free = [boxer for boxer in book.boxers.values() if boxer.scores and "player" not in boxer.story]
    free.sort(key=lambda boxer: boxer.id)
    day = max(draft.today, book.last[0]) if book.last else draft.today  # after all that is in the book
    if not propose(book, day, free, rematches=True):
        raise Refusal(
            "No division has two active boxers with scores and without a player.",
            "Fill the league with `ringbook boxer generate --count 12`.",
        )
    if day.year + bouts // 13 > 9990:
        raise Refusal(f"A season from {day} could run off the end of the calendar.")
    if day > draft.today:
        draft.warnings.append(f"The book has an entry dated {day}, after today, so the season starts from there.")
    draft.open_batch(f"Season: {bouts} bout{'s' * (bouts > 1)}, seed {seed}")
    tonight: list[Pairing] = []
    for _ in progress(range(bouts), bouts, "Fighting"):
        if not tonight:
            day += BETWEEN_CARDS
            ready = [boxer for boxer in free if chance.below(2)]
            tonight = propose(book, day, ready) or propose(book, day, free) or propose(book, day, free, rematches=True)
            tonight = sorted(chance.shuffled(tonight), key=lambda pairing: bool(pairing.titles))
        pairing = tonight.pop()
        corners = pairing.red, pairing.blue
        for boxer in corners:
            if focus := _focus(boxer, chance):
                draft.record(Trained(boxer.id, focus, bonus=not chance.below(4)), (), draft.spot(day))
        form = (
            None if pairing.titles else "pro" if min(boxer.points for boxer in corners) >= PROFESSIONAL else "amateur"
        )
        booking = Booking(form, titles=[title.name for title in pairing.titles], seed=chance.seed())
        simulate_bout(draft, pairing.red.name, pairing.blue.name, booking, draft.spot(day))
        for boxer in corners:
            while specialties_available(boxer) and (focus := _focus(boxer, chance)):
                specialty = Specialty(chance.pick(FOCUSES[focus]), focus)
                draft.record(SpecialtyChosen(boxer.id, specialty), (), draft.spot(day))
    draft.record(CalendarSet(day), (), draft.spot(day))
    fought = [entry for entry in draft.entries if entry.bout]
    title_fights = [bout_line(book, e) for e in fought if isinstance(e.fact, BoutRecorded) and e.fact.terms.titles]
    span = {"from": fought[0].date, "to": day, "first_bout": fought[0].bout, "last_bout": fought[-1].bout}
    return {"bouts": bouts, "seed": seed, "title_fights": title_fights} | span


def _focus(boxer: Boxer, chance: Chance) -> Ability | None:
    """Boxers mostly build on their three best abilities, which keeps them unlike each other."""
    open_to = sorted((a for a in Ability if boxer.scores[a] < CAP), key=lambda ability: -boxer.scores[ability])
    return chance.pick(open_to[:3] * 2 + open_to) if open_to else None
