"""The league's own today."""

from datetime import date

from campaign.draft import Draft
from campaign.reading.story import read_stretch
from events.facts import CalendarSet
from events.refusal import Refusal
from projections import cards
from projections.names import word


def set_calendar(draft: Draft, today: date | None) -> None:
    """Give the league its own today, or with None go back to the real one."""
    draft.record(CalendarSet(today))


def advance(draft: Draft, step: str) -> None:
    """By days or weeks, or with "next" to the night of the next card."""
    today = draft.today
    if word(step) == "next":
        ahead = [card.night for card in draft.book.cards.values() if card.night > today and not card.cancelled]
        if not ahead:
            raise Refusal(f"No card is planned after {today}.", "`ringbook card create` plans one.")
        day = min(ahead)
    elif (stretch := read_stretch(step)) <= date.max - today:
        day = today + stretch
    else:
        raise Refusal(f"{step} from {today} runs off the end of the calendar.")
    warn_of_cards_passed(draft, day)
    set_calendar(draft, day)


def warn_of_cards_passed(draft: Draft, day: date) -> None:
    passed = {card.name: card.night for card, _ in cards.to_come(draft.book) if draft.today <= card.night < day}
    draft.warnings += [f"{name}, on {night}, still has bouts to be fought." for name, night in passed.items()]
