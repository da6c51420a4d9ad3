"""A result that comes without rolls: who won, how and when, which must agree with each other."""

from attrs import evolve

from campaign.bouts.fact import unfinished_bout
from campaign.bouts.on_a_card import spot_on_card
from campaign.bouts.terms import AS_USUAL, Booking
from campaign.draft import Draft
from campaign.reading.values import clean_name, read_method
from events.refusal import Refusal
from events.values import Method, Result, Side
from projections.book import Book, Boxer
from projections.names import word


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
) -> int:
    """Record a bout of which only the result is known, and return its entry.

    Give one of `winner` (a name), `draw` and `no_contest`. `method` is as the sport writes it, such as "tko" or "UD".
    """
    spot = spot_on_card(draft, booking)
    book = draft.book_at(spot)
    fact = unfinished_bout(draft, book, spot, red, blue, booking)
    outcome = outcome_asked(book, book.corners(fact), winner, draw, no_contest)
    result = bare_result(outcome, method, round, fact.terms.rounds)
    return draft.record(evolve(fact, result=result), (), spot).number


def outcome_asked(
    book: Book, corners: dict[Side, Boxer], winner: str | None, draw: bool, no_contest: bool
) -> Side | Method:
    if [winner is not None, bool(draw), bool(no_contest)].count(True) != 1:
        raise Refusal("A result needs exactly one of --winner NAME, --draw and --no-contest.")
    if winner is None:
        return Method.DRAW if draw else Method.NO_CONTEST
    named = book.find_boxer(winner)
    for side, boxer in corners.items():
        if boxer.id == named.id:
            return side
    raise Refusal(f"{named.name} is not in this bout, and cannot win it.")


def bare_result(
    outcome: Side | Method, written: str | None, ended_in: int | None, rounds: int | None, *, other: bool = False
) -> Result:
    """A result from the winner's corner (or a draw, or no contest) and a method that must agree with it.

    `other` vouches that the words are another sport's method. Without it, unknown words are refused as a slip.
    """
    method = read_method(written) if written and not other else None
    if isinstance(outcome, Side):
        if method in (Method.DRAW, Method.NO_CONTEST):
            raise Refusal(f'A bout with a winner cannot end by "{written}".')
        ended: Method = Method.OTHER if other else method or Method.DECISION
    elif outcome is Method.NO_CONTEST or method in (None, Method.DRAW, Method.DECISION):
        ended = outcome
    else:
        raise Refusal(f'A draw cannot end by "{written}".')
    if ended_in is not None:
        _check_round(ended_in, rounds)
    elif ended in (Method.DECISION, Method.DRAW):
        ended_in = rounds
    winner = outcome if isinstance(outcome, Side) else None
    if written and word(written) != word(ended):
        return Result(ended, winner, ended_in, written=clean_name(written, "method"))
    return Result(ended, winner, ended_in)


def _check_round(ended_in: int, rounds: int | None) -> None:
    cause = f"There is no round {ended_in} in this bout" + (f" of {rounds}." if rounds else ".")
    if ended_in < 1:
        raise Refusal(cause)
    if rounds and ended_in > rounds:
        raise Refusal(cause, "A longer bout needs its number of rounds given.")
