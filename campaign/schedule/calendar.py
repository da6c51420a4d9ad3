"""The league's own today."""

from datetime import date

from campaign.draft import Draft
from campaign.parsing.story import after
from events.entry import real_day
from events.facts import CalendarSet, Switched
from events.refusal import Refusal
from projections import cards
from projections.names import word


def set_calendar(draft: Draft, today: date | None) -> None:
    """Give the league its own today, or with None go back to the real one."""
    old = draft.replacement.stored(CalendarSet)
    if today is None:
        draft.record(CalendarSet(None))
    else:
        draft.record(CalendarSet(today, old.along if old and old.along else _left_in_the_future(draft, today)))


def _left_in_the_future(draft: Draft, today: date) -> tuple[int, ...]:
    """Return the entries that got the real date for want of a calendar, if this is the first to go back before it.

    A league with a bout on its real day has been played in real time, and its dates are meant.
    """
    if today >= date.today():
        return ()
    history = draft.history
    for entry in history.slots.values():
        if entry.bout and entry.is_of_its_real_day:
            return ()
        was_set_to = entry.fact.today if isinstance(entry.fact, CalendarSet) and entry != draft.replaced else None
        if was_set_to and was_set_to < real_day(entry.recorded):
            return ()
    made = (entry for entry in history.entries.values() if not isinstance(entry.fact, Switched) and not entry.bout)
    return tuple(entry.number for entry in made if entry.is_of_its_real_day and entry.date > today)


def day_after(draft: Draft, step: str) -> date:
    """Return the day that is some days or weeks ahead, or with "next" the night of the next card."""
    if word(step) != "next":
        return after(draft.today, step)
    ahead = [card.night for card in draft.book.cards.values() if card.night > draft.today and not card.cancelled]
    if not ahead:
        raise Refusal(f"No card is planned after {draft.today}.", "`ringbook card create` plans one.")
    return min(ahead)


def warn_of_cards_passed(draft: Draft, day: date) -> None:
    passed = {card.name: card.night for card, _ in cards.to_come(draft.book) if draft.today <= card.night < day}
    draft.warnings += [f"{name}, on {night}, still has bouts to be fought." for name, night in passed.items()]
