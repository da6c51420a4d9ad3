"""A result that comes without rolls: who won, how and when, which must agree with each other."""

from campaign.reading.values import clean_name, read_method
from events.refusal import Refusal
from events.values import Method, Result, Side
from projections.book import Book, Boxer
from projections.names import word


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
