"""A result that comes without rolls: who won, how and when, which must agree with each other."""

from collections.abc import Sequence

from attrs import evolve

from campaign.bouts.fact import unfinished_bout
from campaign.bouts.joining import spot_on_card
from campaign.bouts.same_dice import keep_seats, same_dice
from campaign.bouts.terms import AS_USUAL, Booking
from campaign.draft import Draft
from campaign.parsing.values import clean_name, read_method
from events.detail import Detail
from events.facts import BoutRecorded
from events.refusal import Refusal
from events.values import Method, Result, Side
from events.words import either, option, words
from projections.book import Book, Boxer
from projections.names import word

TECHNICAL = ("td", "technicaldecision", "technicaldraw")  # the cards, of a bout that was cut short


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
    A replacement needs none of them, and keeps the bout's dice if its result stays the same.
    """
    spot = spot_on_card(draft, booking)
    book = draft.book_at(spot)
    fact = unfinished_bout(draft, book, spot, red, blue, booking, rolled=False)
    old, is_named = draft.replacement.stored(BoutRecorded), winner is not None or draw or no_contest
    if old is None or is_named:
        outcome = outcome_asked(book, book.corners(fact), winner, draw, no_contest)
    elif old.result:
        won = book.corners(old)[old.result.winner] if old.result.winner else None
        outcome = outcome_kept(book, book.corners(fact), won, old.result)
    else:  # it stays unfinished
        keep_seats(draft, entry := draft.record(fact, same_dice(draft, book, old, fact, needed=True), spot))
        return entry.number
    result = result_over(draft, outcome, method, old.result if old else None)
    result = evolve(result, round=_round(draft, result, round, fact.terms.rounds, old))
    detail: Sequence[Detail] = ()
    is_left_alone = not is_named and method is None and round is None  # though new terms may move a last round
    if old and old.result and (is_left_alone or result == evolve(old.result, cards=(), punches=None)):
        detail = same_dice(draft, book, old, fact, needed=not is_named)
        result = old.result if detail else result
    return draft.record(evolve(fact, result=result), detail, spot).number


def outcome_kept(book: Book, corners: dict[Side, Boxer], winner: Boxer | None, old: Result) -> Side | Method:
    """Return the outcome of a result that is replaced. A win stays with its boxer, whichever corner they take."""
    return outcome_asked(book, corners, winner.name, False, False) if winner else old.method


def result_over(draft: Draft, outcome: Side | Method, method: str | None, old: Result | None) -> Result:
    """Return a result without its round. A method that is not given is the old one, if that still fits."""
    usual = bare_result(outcome, None, None, None)
    fits = old and (old.winner if usual.winner else old.method is outcome)
    stored = evolve(usual, method=old.method, written=old.written) if old and fits else usual
    if outcome is Method.NO_CONTEST and method and read_method(method) not in (outcome, Method.OTHER):
        raise Refusal(f'A no contest cannot end by "{method}".', words("Leave out the ", option("method"), "."))
    given = None if method is None else bare_result(outcome, method, None, None)
    return draft.replacement.keep("method", given, stored, usual)


def _round(draft: Draft, result: Result, given: int | None, rounds: int | None, old: BoutRecorded | None) -> int | None:
    """Return the round that a bout ended in. One that goes to the cards ends in its last, unless that is technical."""
    stored = usual = rounds if goes_the_distance(result) else None
    if old and (was := old.result):
        is_unchanged = (was.method, was.written, old.terms.rounds) == (result.method, result.written, rounds)
        if is_unchanged or not (goes_the_distance(was) or goes_the_distance(result)):
            stored = was.round
    ended_in = draft.replacement.keep("round", given, stored, usual)
    if ended_in is not None:
        _check_round(ended_in, rounds)
    if given and usual and given < usual:
        technical = "TD" if result.winner else '"technical draw"'
        raise Refusal(
            f"A {result.method} comes after the last round, and this bout has {rounds}.",
            words("Give the ", option("method"), f" that ended it in round {given}: such as ko, tko or {technical}."),
        )
    return ended_in


def goes_the_distance(result: Result) -> bool:
    return result.method in (Method.DECISION, Method.DRAW) and word(result.written) not in TECHNICAL


def outcome_asked(
    book: Book, corners: dict[Side, Boxer], winner: str | None, draw: bool, no_contest: bool
) -> Side | Method:
    if [winner is not None, bool(draw), bool(no_contest)].count(True) != 1:
        raise Refusal(
            words(
                "A result needs exactly one of ",
                option("winner"),
                " NAME, ",
                option("draw"),
                " and ",
                option("no-contest"),
                ".",
            )
        )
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
    """Return a result from the winner's corner (or a draw, or no contest) and a method that must agree with it.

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
        raise Refusal(cause, words("A longer bout needs its ", either("number of rounds", option("rounds")), " given."))
