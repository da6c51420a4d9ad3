"""`decide`: what may be done when in a d20 bout. Handbook, "Sequences and stamina"."""

from typing import assert_never

from campaign.games.dice import Dice
from campaign.games.game import EndOfLines, Turn
from campaign.games.ring import moves, punches, rounds, rulings, techniques
from campaign.games.ring.effects import Roll
from campaign.games.ring.rolls import contest
from campaign.games.ring.state import Ring, evolve
from events import detail
from events.refusal import Refusal
from events.values import OTHER, Side, Track


def decide(ring: Ring, move: moves.RingMove | EndOfLines, dice: Dice) -> Turn[Ring]:
    turn = Turn(ring, evolve, dice)
    if isinstance(move, moves.Action):
        _act(turn, move)
        return turn
    match move:
        case moves.SettleInitiative():
            _settle_initiative(turn, move)
        case moves.CallCorner():
            _call_corner(turn, move)
        case moves.CheckRound():
            _check_round(turn, move.number)
        case moves.RingBell():
            _ring_bell(turn)
        case moves.Halt():
            _check_not_over(turn)
            turn.emit(detail.BoutHalted(move.method, move.loser))
            turn.emit(detail.BoutDecided(move.method, OTHER[move.loser] if move.loser else None))
        case EndOfLines():
            _spend_lost_actions(turn)
        case _:
            _check_not_over(turn)
            rulings.rule(turn, move)  # mypy sees to it that nothing else is left
    return turn


def expected(ring: Ring) -> str:
    if ring.verdict:
        return "nothing more"
    if ring.resting:
        return f"round {ring.round + 1} of {ring.rounds}, beginning with its initiative"
    if ring.turn is None:
        return "initiative again, after the tie"
    return f"{ring.turn}'s action, in sequence {ring.sequence + 1} of round {ring.round}"


def _check_not_over(turn: Turn[Ring]) -> None:
    if verdict := turn.state.verdict:
        cause = f"The bout is already over ({verdict.method} in round {turn.state.round})."
        raise Refusal(cause, "Expected no more moves.")


def _out_of_place(turn: Turn[Ring], cause: str) -> Refusal:
    return Refusal(cause, f"Expected {expected(turn.state)}.")


# Between rounds. A lost action that nobody wrote may be all that is left of the round before, so it is spent first.


def _settle_initiative(turn: Turn[Ring], move: moves.SettleInitiative) -> None:
    _spend_lost_actions(turn)
    _check_not_over(turn)
    if turn.state.turn:
        raise _out_of_place(turn, f"Initiative for round {turn.state.round} is already settled.")
    rounds.settle_initiative(turn, move)


def _call_corner(turn: Turn[Ring], move: moves.CallCorner) -> None:
    """Make a corner's call. Ruling: between rounds only, so not before the first."""
    _spend_lost_actions(turn)
    _check_not_over(turn)
    if not turn.state.resting or not turn.state.round:
        raise _out_of_place(turn, "A corner can call an adjustment only between rounds.")
    turn.emit(detail.CornerCalled(move.who, move.ability))


def _check_round(turn: Turn[Ring], number: int) -> None:
    under_way = not turn.state.resting and not turn.state.verdict
    if under_way and number == turn.state.round:
        return
    _spend_lost_actions(turn)
    _check_not_over(turn)
    if not turn.state.resting:
        raise _out_of_place(turn, f"Round {turn.state.round} is not over; `bell` would end it early.")
    if number != turn.state.round + 1:
        raise _out_of_place(turn, f"This is not round {number}.")


def _ring_bell(turn: Turn[Ring]) -> None:
    if turn.state.ran_out:
        return  # the round has just ended by itself
    _check_not_over(turn)
    if turn.state.resting:
        raise _out_of_place(turn, "No round is under way, so the bell cannot end one.")
    turn.emit(detail.BellRung())
    rounds.end_round(turn)


# Actions


def _act(turn: Turn[Ring], move: moves.Action) -> None:
    """Play one boxer's action. The boxers alternate, and each action is one of the round's sequences."""
    who = _next_to_act(turn, move)
    if move.who not in (None, who):
        raise _out_of_place(turn, f"It is not {move.who}'s turn.")
    match move:
        case moves.Throw():
            punches.throw(turn, who, move)
        case moves.Recover():
            _recover(turn, who)
        case moves.Reposition():
            _reposition(turn, who, move)
        case moves.UseTechnique():
            techniques.use(turn, who, move)
        case moves.Skip():
            if not turn.state.of(who).action_lost:
                raise _out_of_place(turn, f"{who.capitalize()} has no lost action to skip.")
            turn.emit(detail.ActionLost(who))
        case _:
            assert_never(move)
    _end_sequence(turn)


def _next_to_act(turn: Turn[Ring], move: moves.Action) -> Side:
    """Play whatever the line leaves unwritten: initiative, a lost action, the next round's initiative."""
    while True:
        _check_not_over(turn)
        who = turn.state.turn
        if who is None:
            rounds.settle_initiative(turn, moves.SettleInitiative())
            continue
        if not turn.state.of(who).action_lost:
            return who
        if isinstance(move, moves.Skip) and move.who in (None, who):
            return who
        _spend_lost_action(turn, who)


def _spend_lost_actions(turn: Turn[Ring]) -> None:
    """Spend the lost actions that are due now. After a knockdown by ruling, both boxers may have one."""
    while (who := turn.state.turn) and not turn.state.verdict and turn.state.of(who).action_lost:
        _spend_lost_action(turn, who)


def _spend_lost_action(turn: Turn[Ring], who: Side) -> None:
    """Spend one lost action. Ruling: it uses up a sequence, and carries over the bell."""
    turn.emit(detail.ActionLost(who))
    _end_sequence(turn)


def _end_sequence(turn: Turn[Ring]) -> None:
    if turn.state.sequence >= turn.state.sequences and not turn.state.verdict:
        rounds.end_round(turn)


def _recover(turn: Turn[Ring], who: Side) -> None:
    """Recover Stamina. Ruling: not on two of a boxer's own actions running, though allowed at full Stamina."""
    if turn.state.of(who).just_recovered:
        raise Refusal(f"{who.capitalize()} cannot recover on two actions running.", "Expected another action.")
    turn.emit(detail.Recovered(who, min(turn.state.rules.recover, turn.state.room(who, Track.STAMINA))))


def _reposition(turn: Turn[Ring], who: Side, move: moves.Reposition) -> None:
    """Contest for position.

    Ruling: each side picks Footwork or Ring IQ, a tie fails, and only the boxer who tried it can gain.
    """
    if move.against is None:
        raise Refusal(f"Expected {OTHER[who]}'s answer (footwork, ring-iq), but the line ends.")
    turn.emit(detail.RepositionTried(who, move.ability, move.against, move.range))
    margin = contest(turn, who, Roll.REPOSITION, (move.ability, move.attack), (move.against, move.defense))
    if margin > 0:
        turn.emit(detail.ContestSettled(who, margin, turn.state.rules.position, move.range))
    else:
        turn.emit(detail.ContestSettled(who, margin))
