"""A result that comes without rolls: who won, how and when, which must agree with each other."""

from campaign.reading.values import clean_name, read_method
from events.refusal import Refusal
from events.values import Method, Result, Side
from projections.names import word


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
