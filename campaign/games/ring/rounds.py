"""How a round begins and ends. Handbook, "Rounds and judging"."""

from campaign.games.game import Turn
from campaign.games.ring.effects import Roll
from campaign.games.ring.moves import SettleInitiative
from campaign.games.ring.rolls import roll
from campaign.games.ring.rulebook import AREAS
from campaign.games.ring.state import Ring, less
from events import detail
from events.values import BLUE, RED, Ability, Method, Side, Track


def _leader(reds_lead: int) -> Side | None:
    if not reds_lead:
        return None
    return RED if reds_lead > 0 else BLUE


def settle_initiative(turn: Turn[Ring], move: SettleInitiative) -> None:
    """Settle who acts first: d20 + Speed each, at the start of every round.

    Ruling: a tie is rolled again, and the GM may name instead.
    """
    turn.emit(detail.InitiativeCalled(move.named))
    if turn.state.resting:
        turn.emit(detail.RoundBegan(turn.state.round + 1))
    first = move.named
    if first is None:
        ties = turn.state.ties
        red = roll(turn, f"red{ties}", RED, Roll.INITIATIVE, Ability.SPEED, move.red)
        blue = roll(turn, f"blue{ties}", BLUE, Roll.INITIATIVE, Ability.SPEED, move.blue)
        first = _leader(red.total - blue.total)
    turn.emit(detail.InitiativeSettled(first))


def end_round(turn: Turn[Ring]) -> None:
    """Score the round. Then comes the decision, or the minute's rest."""
    ring = turn.state
    red, blue = ring.rules.score_round(ring.blue.downs - ring.red.downs, ring.red.points - ring.blue.points)
    turn.emit(detail.RoundScored(less(red, ring.red.deducted), less(blue, ring.blue.deducted)))
    if ring.round >= ring.rounds:
        go_to_the_cards(turn)
    else:
        _rest(turn, RED)
        _rest(turn, BLUE)


def go_to_the_cards(turn: Turn[Ring]) -> None:
    """Decide a bout that has gone the distance. The higher total wins, and equal totals are a draw."""
    winner = _leader(sum(red - blue for red, blue in turn.state.cards))
    turn.emit(detail.BoutDecided(Method.DECISION if winner else Method.DRAW, winner))


def _rest(turn: Turn[Ring], who: Side) -> None:
    ring, modifiers = turn.state, turn.state.of(who).modifiers
    stamina = min(ring.rules.stamina_regained(modifiers[Ability.CONDITIONING]), ring.room(who, Track.STAMINA))
    health = ring.rules.health_regained(modifiers[Ability.RECOVERY])
    guard, body, head = (min(health, ring.room(who, area)) for area in AREAS)
    turn.emit(detail.Rested(who, stamina, guard, body, head))
