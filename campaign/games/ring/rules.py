"""`decide`: the rules of a d20 bout."""

from campaign.games.dice import LEFT_OUT, Dice, Die, Due
from campaign.games.game import EndOfLines, Turn
from campaign.games.ring import tables
from campaign.games.ring.moves import (
    Action,
    Bell,
    Corner,
    Halt,
    Initiative,
    Move,
    Recover,
    Reposition,
    Round,
    Skip,
    Technique,
    Throw,
)
from campaign.games.ring.state import Boxer, Ring, evolve
from events import detail
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Ability, Answer, Method, Side, Target

REVISION = 1  # raise it whenever the same choices and dice would give other events

# The kinds of roll that each passing modifier touches.
_WINDED_ON = frozenset({"punch", "defense"})
_EDGE_ON = _WINDED_ON | {"reposition"}
_CORNER_ON = _EDGE_ON | {"check"}


def modifiers(boxer: Boxer, why: str, ability: Ability) -> dict[str, int]:
    """All that is added to a roll, by reason; the ability comes first."""
    plus = {str(ability): boxer.modifiers[ability]}
    if (area := tables.HAMPERED_BY.get(ability)) and (penalty := tables.penalty(getattr(boxer, area))):
        plus[area] = penalty
    if boxer.winded and why in _WINDED_ON:
        plus["winded"] = tables.WINDED
    if boxer.edge and why in _EDGE_ON:
        plus["position"] = boxer.edge
    if boxer.corner is ability and why in _CORNER_ON:
        plus["corner"] = tables.CORNER
    return plus


def answers(boxer: Boxer) -> list[Answer]:
    return [answer for answer in tables.ANSWERS if boxer.guard or answer is not Answer.BLOCK]


def expected(ring: Ring) -> str:
    if ring.verdict:
        return "nothing more"
    if ring.resting:
        return f"round {ring.round + 1} of {ring.rounds}, beginning with its initiative"
    if ring.turn is None:
        return "initiative again, after the tie"
    return f"{ring.turn}'s action, in sequence {ring.sequence + 1} of round {ring.round}"


def decide(ring: Ring, move: Move, dice: Dice) -> Turn[Ring]:
    turn = Turn(ring, evolve, dice)
    if isinstance(move, Action):
        _act(turn, move)
    elif isinstance(move, EndOfLines):
        _spend_lost_action(turn)
    elif isinstance(move, Bell):
        if not ring.ran_out:
            _bell(turn)
    elif isinstance(move, Halt):
        _go_on(turn)
        turn.emit(detail.BoutHalted(move.method, move.loser))
        turn.emit(detail.BoutDecided(move.method, move.loser and OTHER[move.loser]))
    elif not (isinstance(move, Round) and move.number == ring.round and not ring.resting and not ring.verdict):
        _spend_lost_action(turn)
        _go_on(turn)
        _between_rounds(turn, move)
    return turn


def _go_on(turn: Turn[Ring]) -> None:
    if verdict := turn.state.verdict:
        raise Refusal(
            f"The bout is already over ({verdict.method} in round {turn.state.round}).", "Expected no more moves."
        )


def _out_of_place(turn: Turn[Ring], cause: str) -> Refusal:
    return Refusal(cause, f"Expected {expected(turn.state)}.")


def _between_rounds(turn: Turn[Ring], move: Round | Corner | Initiative) -> None:
    ring = turn.state
    if isinstance(move, Initiative):
        if ring.turn:
            raise _out_of_place(turn, f"Initiative for round {ring.round} is already settled.")
        _initiative(turn, move)
    elif isinstance(move, Corner):
        if not ring.resting or not ring.round:
            raise _out_of_place(turn, "A corner can call an adjustment only between rounds.")
        turn.emit(detail.CornerCalled(move.who, move.ability))
    elif not ring.resting:
        raise _out_of_place(turn, f"Round {ring.round} is not over; `bell` would end it early.")
    elif move.number != ring.round + 1:
        raise _out_of_place(turn, f"This is not round {move.number}.")


def _roll(
    turn: Turn[Ring], address: str, who: Side, why: str, ability: Ability, die: Die, needs: int | None = None
) -> detail.DieRolled:
    ring = turn.state
    due = Due(who, why, 20, modifiers(ring.of(who), why, ability), needs)
    rolled = turn.dice.roll(f"{ring.round}.{ring.sequence}.{address}", due, die)
    turn.emit(rolled)
    return rolled


def _initiative(turn: Turn[Ring], move: Initiative) -> None:
    turn.emit(detail.InitiativeCalled(move.named))
    if turn.state.resting:
        turn.emit(detail.RoundBegan(turn.state.round + 1))
    first = move.named
    if not first:
        red, blue = (
            _roll(turn, f"{side}{turn.state.ties}", side, "initiative", Ability.SPEED, die).total
            for side, die in ((RED, move.red), (BLUE, move.blue))
        )
        first = None if red == blue else RED if red > blue else BLUE
    turn.emit(detail.InitiativeSettled(first))


def _spend_lost_action(turn: Turn[Ring]) -> None:
    ring = turn.state
    if ring.turn and not ring.verdict and ring.of(ring.turn).action_lost:
        turn.emit(detail.ActionLost(ring.turn))
        _end_sequence(turn)


def _act(turn: Turn[Ring], move: Action) -> None:
    while True:  # whatever the line leaves unwritten: initiative, a lost action, the next round's initiative
        _go_on(turn)
        who = turn.state.turn
        if who is None:
            _initiative(turn, Initiative())
        elif turn.state.of(who).action_lost and not (isinstance(move, Skip) and move.who in (None, who)):
            _spend_lost_action(turn)
        else:
            break
    if move.who not in (None, who):
        raise _out_of_place(turn, f"It is not {move.who}'s turn.")
    boxer = turn.state.of(who)
    match move:
        case Throw():
            _punch(turn, who, move)
        case Recover():
            if boxer.just_recovered:
                raise Refusal(f"{who.capitalize()} cannot recover on two actions running.", "Expected another action.")
            turn.emit(detail.Recovered(who, min(tables.RECOVER, boxer.max_stamina - boxer.stamina)))
        case Reposition():
            if move.against is None:
                raise Refusal(f"Expected {OTHER[who]}'s answer (footwork, ring-iq), but the line ends.")
            turn.emit(detail.RepositionTried(who, move.ability, move.against, move.range))
            margin = _contest(turn, who, "reposition", move.ability, move.against, move)
            won = (tables.EDGE, move.range) if margin > 0 else ()
            turn.emit(detail.ContestSettled(who, margin, *won))
        case Technique():
            if move.ability and not move.against:
                raise Refusal(f"Expected the ability that {OTHER[who]} answers with, but the line ends.")
            turn.emit(detail.TechniqueUsed(who, move.name, move.ability, move.against))
            if move.ability and move.against:
                turn.emit(
                    detail.ContestSettled(who, _contest(turn, who, "technique", move.ability, move.against, move))
                )
        case Skip():
            if not boxer.action_lost:
                raise _out_of_place(turn, f"{who.capitalize()} has no lost action to skip.")
            turn.emit(detail.ActionLost(who))
    _end_sequence(turn)


def _contest(
    turn: Turn[Ring], who: Side, why: str, ability: Ability, against: Ability, move: Reposition | Technique
) -> int:
    own = _roll(turn, "act", who, why, ability, move.attack)
    return own.total - _roll(turn, "answer", OTHER[who], why, against, move.defense).total


def _punch(turn: Turn[Ring], who: Side, move: Throw) -> None:
    other, blow = OTHER[who], tables.PUNCHES[move.punch]
    if move.answer is None:
        raise Refusal(f"Expected {other}'s answer ({', '.join(answers(turn.state.of(other)))}), but the line ends.")
    if move.answer not in answers(turn.state.of(other)):
        raise Refusal(f"{other.capitalize()}'s Guard is at 0, so they cannot block.", "Expected slip or read.")
    turn.emit(detail.PunchThrown(who, move.punch, move.target, move.answer))
    attack = _roll(turn, "act", who, "punch", blow.ability, move.attack)
    margin = attack.total - _roll(turn, "answer", other, "defense", tables.ANSWERS[move.answer], move.defense).total

    if not tables.lands(attack.face, margin):
        turn.emit(detail.PunchDefended(other, margin, tables.guard_wear(move.punch) * (move.answer is Answer.BLOCK)))
        return _not_due(move.check or move.rise, "knockdown check", "the punch was defended")
    stamina, health = tables.damage(move.punch, margin, attack.face)
    turn.emit(detail.PunchLanded(other, move.target, margin, stamina, health, tables.quality(margin).points))

    hurt = turn.state.of(other)
    if not getattr(hurt, move.target):
        turn.emit(detail.BoutDecided(Method.KO if move.target is Target.HEAD else Method.TKO, who))
        return _not_due(move.check or move.rise, "knockdown check", f"{other}'s {move.target} is at 0")
    if not blow.can_floor or hurt.stamina > tables.CHECK_AT_STAMINA:
        why = f"{other} has {hurt.stamina} Stamina left" if blow.can_floor else "a jab cannot cause one"
        return _not_due(move.check or move.rise, "knockdown check", why)
    return _knockdown_check(turn, who, other, move)


def _knockdown_check(turn: Turn[Ring], who: Side, other: Side, move: Throw) -> None:
    dc = tables.CHECK_DC + turn.state.of(who).modifiers[Ability.POWER]
    total = _roll(turn, "check", other, "check", Ability.CONDITIONING, move.check or LEFT_OUT, dc).total
    turn.emit(detail.KnockdownChecked(other, total, dc, down=total < dc))
    if total >= dc:
        return _not_due(move.rise, "count", f"{other} passed the check, {total} against {dc}")
    if turn.state.of(other).knockdowns >= tables.KNOCKDOWNS_FOR_TKO:
        turn.emit(detail.BoutDecided(Method.TKO, who))
        return _not_due(move.rise, "count", "a third knockdown ends the bout")
    dc = tables.COUNT_DC
    total = _roll(turn, "count", other, "count", Ability.CONDITIONING, move.rise or LEFT_OUT, dc).total
    turn.emit(detail.CountTaken(other, total, dc, rose=total >= dc))
    if total < dc:
        turn.emit(detail.BoutDecided(Method.KO, who))
    return None


def _not_due(written: Die | None, what: str, why: str) -> None:
    if written is not None:
        raise Refusal(f"No {what} is due: {why}.", "Expected the end of the line there.")


def _end_sequence(turn: Turn[Ring]) -> None:
    if turn.state.sequence >= turn.state.sequences and not turn.state.verdict:
        _end_round(turn)


def _bell(turn: Turn[Ring]) -> None:
    _go_on(turn)
    if turn.state.resting:
        raise _out_of_place(turn, "No round is under way, so the bell cannot end one.")
    turn.emit(detail.BellRung())
    _end_round(turn)


def _end_round(turn: Turn[Ring]) -> None:
    ring = turn.state
    turn.emit(detail.RoundScored(*tables.card(ring.blue.downs - ring.red.downs, ring.red.points - ring.blue.points)))
    if ring.round >= ring.rounds:
        lead = sum(red - blue for red, blue in turn.state.cards)
        winner = RED if lead > 0 else BLUE if lead < 0 else None
        turn.emit(detail.BoutDecided(Method.DECISION if winner else Method.DRAW, winner))
        return
    for side, boxer in ((RED, ring.red), (BLUE, ring.blue)):
        stamina = min(tables.stamina_rest(boxer.modifiers[Ability.CONDITIONING]), boxer.max_stamina - boxer.stamina)
        rest = tables.health_rest(boxer.modifiers[Ability.RECOVERY])
        areas = (min(rest, tables.FULL_HEALTH - health) for health in (boxer.guard, boxer.body, boxer.head))
        turn.emit(detail.Rested(side, stamina, *areas))
