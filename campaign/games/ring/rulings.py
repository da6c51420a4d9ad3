"""The GM's rulings in the ring. None takes a sequence, changes whose turn it is, or spends a lost action."""

from typing import assert_never

from campaign.games.game import Turn
from campaign.games.ring import moves, punches, rounds
from campaign.games.ring.effects import labels
from campaign.games.ring.state import Ring
from events import detail
from events.refusal import Refusal
from events.values import OTHER, Method
from projections.limits import within
from projections.names import key

MOST_DEDUCTED = 99
MOST_MOVED = 999


def rule(turn: Turn[Ring], ruling: moves.Ruling) -> None:
    match ruling:
        case moves.Deduct(on, points, reason):
            within("A deduction", points, 1, MOST_DEDUCTED)
            if not turn.state.round:
                raise Refusal("No round has begun, so there is no card to deduct from.", "Settle initiative first.")
            turn.emit(detail.PointsDeducted(on, points, reason))
        case moves.MoveTrack(on, track, by, reason):
            within("The amount to hurt or heal", abs(by), 1, MOST_MOVED)
            turn.emit(detail.TrackMoved(on, track, by, reason))
            punches.end_if_spent(turn, on)
        case moves.RuleDown():
            _down(turn, ruling)
        case moves.GiveEffect(on, label, modifier):
            turn.emit(detail.EffectRuled(on, label, modifier))
        case moves.ClearEffect():
            _clear(turn, ruling)
        case moves.ThrowTowel(who):
            turn.emit(detail.TowelThrown(who))
            turn.emit(detail.BoutDecided(Method.TKO, OTHER[who]))
        case moves.CallCards():
            turn.emit(detail.CardsCalled())
            rounds.go_to_the_cards(turn)
        case _:
            assert_never(ruling)


def _down(turn: Turn[Ring], ruling: moves.RuleDown) -> None:
    """Rule a knockdown, which is like any other: it scores, counts toward the limit, needs a count
    and costs an action.
    """
    if turn.state.resting:
        raise Refusal("Nobody can be ruled down between rounds.", "Settle the next round's initiative first.")
    turn.emit(detail.KnockdownRuled(ruling.on, ruling.reason))
    role = f"{ruling.on}-down{turn.state.of(ruling.on).knockdowns}"  # several can fall within one sequence
    punches.count(turn, ruling.on, role, ruling.rise)


def _clear(turn: Turn[Ring], ruling: moves.ClearEffect) -> None:
    in_force = labels(turn.state.of(ruling.on).effects)
    if key(ruling.label) not in map(key, in_force):
        listed = ", ".join(f'"{label}"' for label in in_force)
        hint = f"In force: {listed}." if in_force else "None is in force."
        raise Refusal(f'{ruling.on.capitalize()} has no effect "{ruling.label}" to clear.', hint)
    turn.emit(detail.EffectCleared(ruling.on, ruling.label))
