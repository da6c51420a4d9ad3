"""A season: the world moves on by a number of bouts, or to a date."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import count, islice
from typing import NamedTuple

from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.plumbing.progress import Progress, silent
from campaign.schedule.calendar import warn_of_cards_passed
from campaign.schedule.commitments import NOBODY_FREE
from campaign.world.nights import BETWEEN_CARDS, CARDS_A_YEAR, MOST_BOUTS, World, nights_until
from campaign.world.size import LAST_YEAR, check_length, check_size
from campaign.world.turnover import has_turnover
from events.entry import Entry
from events.facts import CalendarSet
from events.refusal import Refusal
from events.words import option, words
from projections.divisions import division_named
from projections.limits import within


class Plan(NamedTuple):
    """How far a season goes, by bouts or by date or whichever comes first, and who is in it."""

    bouts: int | None = None
    until: date | None = None
    division: str | None = None
    turnover: bool | None = None  # none leaves it to the house rule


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
    world = World(draft, Chance(seed, "season"), plan.division, turnover=has_turnover(draft.book, plan.turnover))
    extent = f"until {plan.until}" if plan.until else f"{plan.bouts} {'bout' if plan.bouts == 1 else 'bouts'}"
    draft.open_batch(f"Season: {', '.join(filter(None, (extent, plan.division)))}, seed {seed}")
    if plan.until:
        nights = nights_until(draft.book, start, plan.until, plan.division)
        fought = list(
            islice(_bouts(world, progress(nights, len(nights), "Fighting"), must_find_some=False), plan.bouts)
        )
    else:
        wanted = plan.bouts or 0
        every_card = (start + number * BETWEEN_CARDS for number in count(1))
        fought = list(progress(islice(_bouts(world, every_card, must_find_some=True), wanted), wanted, "Fighting"))
    end = plan.until if plan.until and len(fought) != plan.bouts else fought[-1].date
    world.move_to(end)
    warn_of_cards_passed(draft, end)
    if world.empty_nights and not fought:
        draft.warnings.append(f"The world had no two boxers of one division free to fight. {NOBODY_FREE}")
    draft.record(CalendarSet(end, advanced_from=draft.today), (), draft.spot(end))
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
        check_length(start, plan.until)
        if plan.bouts is None:
            check_size(draft.book, start, plan.until, plan.division, turnover=has_turnover(draft.book, plan.turnover))
    elif plan.bouts is None:
        raise Refusal("A season needs an end.", words("Give ", option("bouts"), " N or ", option("until"), " DATE."))
    elif start.year + plan.bouts // CARDS_A_YEAR > LAST_YEAR:
        raise Refusal(f"A season from {start} could run off the end of the calendar.")
    if start > draft.today:
        draft.warnings.append(f"{late}, so the season starts from there.")
    return start


def _bouts(world: World, nights: Iterable[date], *, must_find_some: bool) -> Iterator[Entry]:
    for night in nights:
        if must_find_some and (world.empty_nights > 2 * CARDS_A_YEAR or night.year > LAST_YEAR):
            raise Refusal("No division has two active boxers with scores who are free to fight.", NOBODY_FREE)
        yield from world.bouts_on(night)
