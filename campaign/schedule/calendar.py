"""The league's own today."""

from datetime import date
from itertools import islice

from campaign.draft import Draft
from campaign.parsing.story import after
from events.entry import Entry, real_day
from events.facts import CalendarSet, Switched
from events.refusal import Refusal
from events.words import Worded, run, words
from projections import cards
from projections.calendar import Passage, days_after
from projections.names import word
from projections.sessions import Sessions

LONGEST_SKIP_COUNTED = 3653  # days, by when any regimen has nothing left to train


def set_calendar(draft: Draft, today: date | None, advanced_from: date | None = None) -> None:
    """Give the league its own today, or with None go back to the real one. An advance that is mended stays one."""
    old = draft.replacement.stored(CalendarSet) or CalendarSet(None, advanced_from=advanced_from)
    if today is None:
        entry = draft.record(CalendarSet(None))
    else:
        entry = draft.record(CalendarSet(today, old.along or _left_in_the_future(draft, today), old.advanced_from))
    if not (old.advanced_from or entry.is_replacement) and (skipped := _sessions_skipped(draft, entry)):
        skips = f"That skips {skipped:,} {'session' if skipped == 1 else 'sessions'} of the regimens. "
        draft.warnings.append(Worded(skips, "To train them, undo this and use ", run("calendar advance"), "."))


def _sessions_skipped(draft: Draft, setting: Entry) -> int:
    """Return how many sessions an advance would have recorded, in the place of a setting of the calendar."""
    book = draft.book
    if not any(boxer.regimens for boxer in book.boxers.values()) or book.today <= draft.today:
        return 0
    sessions = Sessions(draft.base.history, book.merged)
    advance = Passage(setting.number, setting, draft.today, book.today)
    ahead = islice(days_after(advance.since, advance.until), LONGEST_SKIP_COUNTED)
    skipped = {day: advance for day in ahead if day not in sessions.calendar.passed}
    return len(sessions.called_for(sessions.with_regimens, skipped))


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
        raise Refusal(f"No card is planned after {draft.today}.", words(run("card create"), " plans one."))
    return min(ahead)


def warn_of_cards_passed(draft: Draft, day: date) -> None:
    passed = {card.name: card.night for card, _ in cards.to_come(draft.book) if draft.today <= card.night < day}
    draft.warnings += [f"{name}, on {night}, still has bouts to be fought." for name, night in passed.items()]
