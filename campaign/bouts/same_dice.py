"""Carrying a rolled bout's dice and seats over to its next version."""

from attrs import evolve

from campaign.bouts.replay import read_bout
from campaign.draft import Draft
from campaign.games.game import steps
from campaign.games.rulebooks import begin
from events.detail import BoutOpened, Detail, SeatsTaken
from events.entry import Entry
from events.facts import BoutFact, BoutRecorded
from events.refusal import Refusal
from events.words import option, run, words
from projections.book import Book


def same_dice(draft: Draft, book: Book, old: BoutRecorded, new: BoutRecorded, *, needed: bool) -> list[Detail]:
    """Return the detail of the bout that is replaced, if it has any. Between other boxers it has none to give."""
    assert draft.replaced
    stored = read_bout(draft.base, draft.replaced)
    mend = words(run("bout edit", draft.replaced.bout), " mends its dice")
    if not isinstance(stored.opening, BoutOpened):
        return []
    if book.corners(old) != book.corners(new):
        if needed:
            raise Refusal(
                "The bout's dice were rolled for other corners.", words(mend, "; giving its result drops them.")
            )
        return []
    red, blue = evolve(stored.opening.red, boxer=new.red), evolve(stored.opening.blue, boxer=new.blue)
    opening = evolve(stored.opening, red=red, blue=blue, rounds=new.terms.rounds or stored.opening.rounds)
    if opening.rounds != stored.opening.rounds and not _plays_alike(opening, stored.events):
        raise Refusal(
            f"The dice are those of a bout of {stored.opening.rounds} rounds, and do not fit one of {opening.rounds}.",
            words("Give ", option("rounds"), f" {stored.opening.rounds}; or ", mend, "."),
        )
    return [opening, *stored.events]


def _plays_alike(opening: BoutOpened, events: list[Detail]) -> bool:
    again = begin(opening)
    try:
        for step in steps(events):
            again.play_again(step)
    except Refusal:
        return False
    return again.events == events


def keep_seats(draft: Draft, entry: Entry) -> None:
    """Seat an unfinished bout as the version that it has just replaced was seated."""
    if entry.is_replacement and isinstance(entry.fact, BoutFact) and not entry.fact.result:
        seats = read_bout(draft.base, draft.base.bout(entry.bout or 0)).seats
        if seats != SeatsTaken():
            draft.continue_bout(entry, [seats])


def restate(draft: Draft) -> None:
    """Replace an entry with the same fact, and a bout with the same dice too."""
    assert draft.replaced
    stored = read_bout(draft.base, draft.replaced) if draft.replaced.bout else None
    detail = [stored.opening, *stored.events] if stored and stored.opening else []
    keep_seats(draft, draft.record(draft.replaced.fact, detail))
