"""One clock: the calendar advances, the regimens are trained, and the world can move along with it."""

from datetime import date
from typing import NamedTuple

from campaign.draft import Draft
from campaign.games.dice import Chance, seed_or_fresh
from campaign.plumbing.progress import Progress, silent
from campaign.schedule.calendar import day_after, set_calendar, warn_of_cards_passed
from campaign.schedule.undercard import why_left, without_result
from campaign.world import gym
from campaign.world.nights import World, nights_until
from campaign.world.size import check_length, check_size
from campaign.world.turnover import has_turnover
from events.facts import CalendarSet
from events.refusal import Misuse, Refusal
from events.words import either, option, run, words
from projections import ageing
from projections.book import Book, Card


class Advance(NamedTuple):
    """How far the calendar went."""

    began: date
    ended: date
    seed: int | None = None  # that would move the world the same way again
    stopped_by: Card | None = None  # which has a bout left for the table


def advance_as_ruled(
    draft: Draft,
    step: str,
    seed: int | None = None,
    progress: Progress = silent,
    *,
    world: bool | None = None,
    turnover: bool | None = None,
) -> Advance:
    """Move the calendar on, with or without the world and its turnover. What is not said goes by the house rules."""
    if moves_the_world(draft.book, world):
        return advance_the_world(draft, step, seed, progress, turnover=turnover)
    if turnover or (seed is not None and not ageing.first_age(draft.book)):
        raise Misuse(words(option("turnover"), " and ", option("seed"), " go with ", option("world")))
    return advance(draft, step, seed)


def moves_the_world(book: Book, asked: bool | None) -> bool:
    return book.rule("world") == "on" if asked is None else asked


def advance(draft: Draft, step: str, seed: int | None = None) -> Advance:
    """Move the calendar on, and record the regimens' sessions and the age rolls on the way."""
    day = day_after(draft, step)
    warn_of_cards_passed(draft, day)
    if gym.may_be_used(draft):
        check_length(draft.today, day)
        gym.Gym(draft, Chance(seed_or_fresh(seed), "days"), moves=False).train_until(day)
    set_calendar(draft, day, advanced_from=draft.today)
    return Advance(draft.today, day)


def advance_the_world(
    draft: Draft, step: str, seed: int | None = None, progress: Progress = silent, *, turnover: bool | None = None
) -> Advance:
    """Move the calendar and the world on, as far as the first card that has a bout left for the table."""
    today, end, seed = draft.today, day_after(draft, step), seed_or_fresh(seed)
    turnover = has_turnover(draft.book, turnover)
    check_length(today, end)
    book, world, stopped_by = draft.base.book, World(draft, Chance(seed, "season"), None, turnover=turnover), None
    due = [card for card in book.cards.values() if today <= card.night <= end and without_result(book, card)]
    start = max(today, book.last_bout or today)  # the world does not fight on its past
    nights = set(nights_until(book, start, end, None)) if start < end else set()
    stops = (card.night for card in due if any(why_left(book, card, each) for each in without_result(book, card)))
    check_size(book, start, min(stops, default=end), turnover=turnover)
    draft.open_batch(f"The calendar advances from {today}, and the world with it, seed {seed}")
    world.move_to(today)
    days = sorted(nights | {card.night for card in due})
    for day in progress(days, len(days), "Moving the world"):
        if day in nights:
            list(world.bouts_on(day))
        for card in (card for card in due if card.night == day):
            world.run(draft.book.cards[card.id])
            if without_result(draft.book, draft.book.cards[card.id]):
                stopped_by = stopped_by or card
        if stopped_by:
            end = day
            break
    if stopped_by and end == today:
        ways = words(
            "Fight them, or use ", run("card scratch", stopped_by.name), " or ", run("card move", stopped_by.name), "."
        )
        ways = either("Fight them, scratch them or move the card.", ways)
        hint = words(ways, " An advance without the ", either("world", option("world")), " passes it.")
        raise Refusal(f"{stopped_by.name} is tonight, and has bouts left for the table.", hint)
    world.move_to(end)
    draft.record(CalendarSet(end, advanced_from=today), (), draft.spot(end))
    return Advance(today, end, seed, stopped_by and draft.book.cards[stopped_by.id])
