"""What a GM does with titles outside the ring."""

from campaign.draft import Draft
from campaign.typed import clean_name
from events.facts import TitleAwarded, TitleCreated, TitleVacated
from events.refusal import Refusal
from projections.divisions import division_named


def create_title(draft: Draft, title: str, division: str) -> None:
    draft.record(TitleCreated(draft.spot().slot, clean_name(title, "title"), division_named(division)))


def award_title(draft: Draft, title: str, name: str) -> None:
    draft.record(TitleAwarded(draft.book.find_title(title).id, draft.book.find_boxer(name).id))


def vacate_title(draft: Draft, title: str, *, stripped: bool = False) -> None:
    spot = draft.spot()
    belt = draft.book_at(spot).find_title(title)
    if belt.holder is None:
        raise Refusal(f"{belt.name} is already vacant on {spot.date}.")
    draft.record(TitleVacated(belt.id, belt.holder, "stripped" if stripped else "vacated"))
