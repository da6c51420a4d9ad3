"""Putting a d20 bout in the book, and taking any bout out again as a transcript."""

from attrs import evolve

from campaign import transcript
from campaign.booking import AS_USUAL, Booking, book_bout, book_transcript, match
from campaign.draft import Draft, Spot
from campaign.reports.bouts import corner_names
from campaign.stored import no_rolls, read_bout
from campaign.typed import clean_name, read_method
from campaign.view import EntryName, View
from events.detail import BoutOpened, Opening
from events.entry import Entry
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import BLUE, RED, Method, Result, Side
from projections.book import Book
from projections.house_rules import RULES
from projections.names import word


def record_bout(draft: Draft, text: str, booking: Booking = AS_USUAL, *, unfinished: bool = False) -> None:
    script = transcript.read(transcript.split_lines(text))
    booked = book_transcript(draft, script, booking)
    transcript.play(booked.fight, script, unfinished=unfinished)
    booked.record(draft)


def simulate_bout(draft: Draft, red: str, blue: str, booking: Booking = AS_USUAL, spot: Spot | None = None) -> None:
    booked = book_bout(draft, red, blue, booking, spot)
    booked.fight.play_out()
    booked.record(draft)


def bare_result(outcome: Side | Method, written: str | None, ended_in: int | None, rounds: int | None) -> Result:
    """A result from the winner's corner (or a draw, or no contest) and a method that must agree with it."""
    winner = outcome if isinstance(outcome, Side) else None
    method = read_method(written) if written else None
    if isinstance(outcome, Side):
        if method in (Method.DRAW, Method.NO_CONTEST):
            raise Refusal(f'A bout with a winner cannot end by "{written}".')
        ended: Method = method or Method.DECISION
    elif outcome is Method.NO_CONTEST or method in (None, Method.DRAW, Method.DECISION):
        ended = outcome
    else:
        raise Refusal(f'A draw cannot end by "{written}".')
    if ended_in is not None and (ended_in < 1 or ended_in > (rounds or ended_in)):
        hint = "A longer bout needs its number of rounds given." if ended_in > 0 else ""
        raise Refusal(f"There is no round {ended_in} in this bout" + (f" of {rounds}." if rounds else "."), hint)
    if ended_in is None and ended in (Method.DECISION, Method.DRAW):
        ended_in = rounds
    plain = not written or word(written) == word(ended)
    return Result(ended, winner, ended_in, written="" if plain else clean_name(written or "", "method"))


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
