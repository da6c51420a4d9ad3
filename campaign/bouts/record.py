"""Putting a d20 bout in the book, and taking any bout out again as a transcript."""

from attrs import evolve

from campaign.bouts.bare_result import bare_result
from campaign.bouts.booking import AS_USUAL, Booking, book_bout, book_transcript, match
from campaign.bouts.replay import no_rolls, read_bout
from campaign.draft import Draft
from campaign.games import transcript
from campaign.placement import Spot
from campaign.reports.bouts import corner_names
from campaign.view import EntryName, View
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Side
from projections.book import Book
from projections.house_rules import RULES


def record_bout(draft: Draft, text: str, booking: Booking = AS_USUAL, *, unfinished: bool = False) -> None:
    script = transcript.read(transcript.split_lines(text))
    ready = book_transcript(draft, script, booking)
    transcript.play(ready.fight, script, unfinished=unfinished)
    ready.record(draft)


def simulate_bout(draft: Draft, red: str, blue: str, booking: Booking = AS_USUAL, spot: Spot | None = None) -> None:
    ready = book_bout(draft, red, blue, booking, spot)
    ready.fight.play_out()
    ready.record(draft)


def record_result(
    draft: Draft,
    red: str,
    blue: str,
    booking: Booking = AS_USUAL,
    *,
    winner: str | None = None,
    draw: bool = False,
    no_contest: bool = False,
    method: str | None = None,
    round: int | None = None,
) -> None:
    """A bout of which only the result is known."""
    if (winner is not None) + draw + no_contest != 1:
        raise Refusal("A result needs exactly one of --winner NAME, --draw and --no-contest.")
    spot = draft.spot()
    book = draft.book_at(spot)
    fact = match(draft, book, spot, red, blue, booking)
    outcome: Side | Method = Method.DRAW if draw else Method.NO_CONTEST
    if winner is not None:
        boxer = book.find_boxer(winner)
        if boxer.id not in fact.boxers:
            raise Refusal(f"{boxer.name} is not in this bout, and cannot win it.")
        outcome = RED if boxer.id == fact.red else BLUE
    draft.record(evolve(fact, result=bare_result(outcome, method, round, fact.terms.rounds)), (), spot)


def export_bout(view: View, bout: EntryName) -> str:
    entry = view.bout(bout)
    if not (fight := read_bout(view, entry).fight()):
        raise no_rolls(entry)
    return transcript.write(headers(view.book, entry, fight.opening), fight)


def headers(book: Book, entry: Entry, opening: Opening) -> list[tuple[str, object]]:
    written: list[tuple[str, object]] = [*corner_names(book, entry).items(), ("date", entry.date)]
    if not isinstance(opening, BoutOpened):
        written += [("red-hp", opening.red_hp)] * (opening.red_hp != opening.red.hp)
    elif isinstance(entry.fact, BoutRecorded):
        terms = entry.fact.terms
        written += [("format", terms.format), ("rounds", opening.rounds)]
        if {str(opening.sequences), book.rule("sequences")} != {RULES["sequences"].default}:
            written.append(("sequences", opening.sequences))
        written += [("title", book.titles[title].name) for title in terms.titles]
        if terms.tournament is not None:
            written.append(("tournament", book.tournaments[terms.tournament].name))
        written += [(flag, "yes") for flag in ("major", "catchweight") if getattr(terms, flag)]
        written += [("title-point", "no")] * (not terms.title_point)
    return [*written, ("seed", opening.seed)] + [("note", entry.note)] * bool(entry.note)
