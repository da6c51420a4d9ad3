"""Putting a rolled d20 bout in the book, and taking any bout out again as a transcript."""

from campaign.bouts.headers import corners_named, headers, setting, transcript_booking, transcript_spot
from campaign.bouts.joining import spot_on_card
from campaign.bouts.opening import ReadyBout, ready_bout
from campaign.bouts.own_rules import with_own_rules
from campaign.bouts.replay import no_rolls, read_bout
from campaign.bouts.same_dice import keep_seats
from campaign.bouts.seeds import seeded
from campaign.bouts.terms import AS_USUAL, Booking
from campaign.draft import Draft
from campaign.games import transcript
from campaign.games.rulebooks import begin
from campaign.games.transcript import Transcript
from campaign.view import EntryName, View
from campaign.writing.placement import Placement
from events.detail import BoutOpened


def ready_transcript(
    draft: Draft, script: Transcript, asked: Booking, names: tuple[str, str] | None = None, *, unfinished: bool = True
) -> ReadyBout:
    """Return the bout that a transcript's headers begin. `names` are the corners, where a command has named them."""
    spot = transcript_spot(draft, script)
    if asked.card is not None:
        spot = spot_on_card(draft, asked)._replace(note=spot.note)
    booking = transcript_booking(draft, script, asked, spot)
    red, blue = corners_named(script, draft.directory.find_boxer, names)
    ready = ready_bout(draft, red, blue, booking, spot)
    assert isinstance(ready.fight.opening, BoutOpened)
    opening = seeded(draft, with_own_rules(ready.fight.opening, script), asked.seed, unfinished=unfinished)
    return ready._replace(fight=begin(opening))


def record_bout(draft: Draft, text: str, booking: Booking = AS_USUAL, *, unfinished: bool = False) -> int:
    """Record a bout from its transcript, and return its entry. One that stops short needs `unfinished`."""
    script = transcript.read(transcript.split_lines(text))
    ready = ready_transcript(draft, script, booking, unfinished=unfinished)
    transcript.play(ready.fight, script, unfinished=unfinished)
    keep_seats(draft, entry := ready.record(draft))
    return entry.number


def simulate_bout(draft: Draft, red: str, blue: str, booking: Booking = AS_USUAL, spot: Placement | None = None) -> int:
    """Let ringbook pick the moves and roll the dice, and return the bout's entry."""
    ready = ready_bout(draft, red, blue, booking, spot)
    ready.play_out()
    return ready.record(draft).number


def export_bout(view: View, bout: EntryName) -> str:
    entry = view.bout(bout)
    fight = read_bout(view, entry).fight()
    if fight is None:
        raise no_rolls(entry)
    return transcript.write(headers(setting(view.book, entry), entry, fight.opening), fight)
