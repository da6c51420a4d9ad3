"""The d20 game at a live table."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from campaign.games.dice import Due
from campaign.games.game import Names, Plans, Step
from campaign.games.host import Button, Orders, Seating, Waiting, Wanted, plan_occasion
from campaign.games.ring import buttons, moves, notation, tactics
from campaign.games.ring.commentary import added
from campaign.games.ring.evaluation import attack_bonus
from campaign.games.ring.legal import legal_lines, settled
from campaign.games.ring.moves import RingMove
from campaign.games.ring.narration import sought
from campaign.games.ring.punches import answers
from campaign.games.ring.ranging import best_footing
from campaign.games.ring.ruling_lines import RULINGS
from campaign.games.ring.state import Ring
from campaign.games.ring.vocabulary import ABILITIES
from campaign.games.words import Words
from events import detail
from events.detail import Detail
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Ability, Answer, Side

Opposed = moves.Throw | moves.Reposition | moves.UseTechnique
_ITS_OWN_CHOICES = (
    detail.PunchThrown | detail.RepositionTried | detail.TechniqueUsed | detail.Recovered | detail.CornerCalled
)


class RingHost:
    def __init__(self, names: Names, seating: Seating, seed: int, orders: Orders) -> None:
        self._names, self._seating, self._seed, self._orders = names, seating, seed, orders

    def auto(self, ring: Ring) -> frozenset[Side]:
        if self._seating.held:
            return frozenset()
        handed = self._seating.auto.union(self._orders.sealed(_round_ahead(ring)))
        return frozenset() if self._seating.by_rounds and len(handed) < len(Side) else handed

    def planned_round(self, ring: Ring) -> int | None:
        return ring.round if self.actor(ring) else None

    def _plans(self, ring: Ring) -> Plans:
        return {**self._orders.standing(), **self._orders.sealed(_round_ahead(ring))}

    def _ask_for_plans(self, ring: Ring) -> Waiting | None:
        asked, number = None, _round_ahead(ring)
        for side in (BLUE, RED):  # each goes in front of the one before
            if side not in self._seating.auto:
                own = Waiting(side, Wanted.PLAN, f"{self._names[side]}'s plan for round {number}", then=asked)
                asked = own._replace(occasion=plan_occasion(number)).offering([Button("plan", "Seal it")])
        return asked

    def actor(self, ring: Ring) -> Side | None:
        return settled(ring).turn

    def situation(self, ring: Ring) -> str:
        ahead = settled(ring)
        if ahead.turn:
            told = f"Round {ring.round} of {ring.rounds} · sequence {ahead.sequence + 1} of {ring.sequences}"
            if not self._seating.apart:
                told += f" · {self._names[ahead.turn]} to act"
            return f"{told} · {ring.range} range" if ring.range else told
        if ring.turn:
            return f"Round {ring.round} of {ring.rounds} · {self._names[ring.turn]} loses the last action"
        number = ring.round + 1 if ring.resting else ring.round
        if self._seating.apart:
            return f"Before round {number} of {ring.rounds}"
        return f"Round {number} of {ring.rounds} · Enter for initiative, or both dice"

    def modifiers(self, ring: Ring) -> dict[str, int]:
        ahead = settled(ring)
        if not (who := ahead.turn):
            return {}
        return {punch: attack_bonus(ahead, who, blow) for punch, blow in ahead.rules.blows.items()}

    def legal(self, ring: Ring) -> list[str]:
        return [*legal_lines(ring), *(["plan"] if self.actor(ring) else [])]

    def turn(self, ring: Ring, events: Sequence[Detail]) -> Waiting:
        ahead, seating = settled(ring), self._seating
        if seating.by_rounds and not seating.held and (plans := self._ask_for_plans(ring)):
            return plans
        if who := ahead.turn:
            asked = Waiting(who, Wanted.ACTION, f"{self._names[who]} to act")
            asked = buttons.with_options(asked, ahead, buttons.actions(ahead, who))
            return asked.offering([*asked.offers, Button("plan", "Plan", "other", about="to the bell")])
        if ring.turn:
            lost = Waiting(seating.somebody(ring.turn), Wanted.GO_AHEAD, f"{self._names[ring.turn]} loses the action")
            return lost.offering([Button("skip", "On to the bell")])
        asked = Waiting(seating.somebody(), Wanted.INITIATIVE, "Who goes first?")
        asked = asked.offering([Button("initiative", "Roll for initiative")])
        if ring.resting and ring.round:
            for side in (BLUE, RED):  # each goes in front of the one before
                if side not in seating.auto and not _has_called(side, events):
                    call = Waiting(side, Wanted.CALL, f"{self._names[side]}'s corner calls an ability")
                    then = asked if asked.what is Wanted.CALL else None
                    asked = call._replace(occasion=f"call {ring.round}", then=then)
                    asked = asked.offering(buttons.calls(ring, side))
        return asked

    def is_ruling(self, words: Words) -> bool:
        return words.peek() in (*RULINGS, *notation.HALTS, "bell")

    def read(self, ring: Ring, words: Words) -> RingMove | None:
        if words.at_face:
            return _bare_initiative(words)
        if words.peek():
            return notation.parse(words)
        if self.actor(ring):
            return None
        return moves.Skip() if ring.turn else moves.SettleInitiative()  # a lost action can be all that a round has left

    def own_move(self, ring: Ring) -> RingMove | None:
        if len(self.auto(ring)) == len(Side):
            return tactics.choose(ring, self._seed, self._plans(ring))
        ring = settled(ring)
        if ring.verdict or not self.auto(ring):
            return None
        (side,) = self.auto(ring)
        if ring.turn is not side:
            return tactics.corner_call(ring, side, self._plans(ring))
        move = tactics.choose(ring, self._seed, self._plans(ring))
        if isinstance(move, moves.Throw):  # how to meet a move is the player's to choose
            return move._replace(answer=None)
        return move._replace(against=None) if isinstance(move, moves.Reposition) else move

    def made_by_ringbook(self, line: Step) -> bool:
        chosen = [event for event in line if isinstance(event, _ITS_OWN_CHOICES)]
        return bool(chosen) and chosen[-1].who in self._seating.auto

    def comes_first(self, ring: Ring, move: RingMove) -> RingMove | None:
        """Return a line that must be played before this one.

        Against ringbook, initiative is settled before an action, since the action may turn out to be second.
        """
        is_action = isinstance(move, moves.Action) and not isinstance(move, moves.Skip)
        return moves.SettleInitiative() if self._seating.auto and is_action and not self.actor(ring) else None

    def complete(self, ring: Ring, move: RingMove) -> RingMove | Waiting:
        """Fill in the defender's part."""
        if not isinstance(move, Opposed) or not _lacks_its_answer(move):
            return move
        actor = self.actor(ring) or move.who
        if actor is None:
            raise Refusal("Nobody has the initiative yet.", "Type `initiative`, or `first red`.")
        if move.who not in (None, actor) or not (self._seating.asks or self.auto(ring)):
            return move  # the rules will say what is wrong
        if isinstance(move, moves.UseTechnique) and ring.rules.technique(actor, move.name):
            return move  # a learned one says what it is resisted with
        defender = OTHER[actor]
        if defender in self.auto(ring) or not self._seating.asks:
            return _best_answered(ring, defender, move, self._plans(ring))
        return self._ask_for_answer(ring, defender, move)

    def _ask_for_answer(self, ring: Ring, defender: Side, move: Opposed) -> Waiting:
        name = self._names[defender]
        if isinstance(move, moves.Throw):
            thrown = f"{move.punch.capitalize() if move.punch else move.technique} to the {move.target}!"
            declared = f"{self._names[OTHER[defender]]}: {thrown}"
            question, options = f"{thrown} {name} answers", list(buttons.answers_to(move))
            choices = [str(answer) for answer in answers(ring.of(defender))]
        else:
            tried = f"moves for {sought(move.range)}" if isinstance(move, moves.Reposition) else f"tries {move.name}"
            declared = f"{self._names[OTHER[defender]]} {tried}."
            question, options = f"{name} resists with", list(buttons.resistances_to(move))
            choices = [option.offer.words for option in options]
        asked = Waiting(defender, Wanted.ANSWER, f"{question} ({', '.join(choices)})", choices, declared=declared)
        if isinstance(move, moves.Throw):
            blow = move.punch or f'technique "{move.technique}"'
            asked = asked._replace(thrown=f"{blow} {move.target}")
        if not self.actor(ring):
            return asked  # it cannot be tried until initiative has been rolled
        asked = buttons.with_options(asked, ring, options)
        if not asked.choices:  # the move itself is refused, whatever its answer
            raise Refusal(asked.barred[choices[-1]], "Expected another action.")
        return asked

    def answered(self, ring: Ring, move: RingMove, words: Words) -> RingMove:
        assert isinstance(move, Opposed)
        if isinstance(move, moves.Throw):
            actor = self.actor(ring) or move.who
            assert actor
            move = move._replace(answer=words.one_of(_answers(ring, OTHER[actor]), "an answer"))
        else:
            move = move._replace(against=words.one_of(_resistances(move), "an answer"))
        move = move._replace(defense=words.die())
        words.end()
        return move

    def describe(self, due: Due) -> str:
        told = f"d{due.sides} {added(due.plus)}"
        return f"{told}, needs {due.needs}" if due.needs else told


def _round_ahead(ring: Ring) -> int:
    """Return the round that is under way, or else the next."""
    return ring.round + ring.resting


def _bare_initiative(words: Words) -> moves.SettleInitiative:
    """Read two numbers alone as red's die for initiative, and blue's."""
    red, blue = words.die(), words.die()
    if not blue.is_whole:
        raise words.unexpected("blue's die for initiative")
    words.end()
    return moves.SettleInitiative(None, red, blue)


def _has_called(side: Side, events: Sequence[Detail]) -> bool:
    """Return whether a corner has made its call in this rest.

    A call from an earlier one may still stand, and can be changed.
    """
    rest = takewhile(lambda event: not isinstance(event, detail.RoundScored), reversed(events))
    return any(isinstance(event, detail.CornerCalled) and event.who is side for event in rest)


def _lacks_its_answer(move: Opposed) -> bool:
    if isinstance(move, moves.Throw):
        return move.answer is None
    return move.ability is not None and move.against is None


def _best_answered(ring: Ring, defender: Side, move: Opposed, plans: Plans) -> Opposed:
    if isinstance(move, moves.Throw):
        return move._replace(answer=tactics.answer_of(ring, defender, plans))
    if isinstance(move, moves.Reposition):
        return move._replace(against=best_footing(ring, defender))
    return move._replace(against=move.ability)


def _answers(ring: Ring, defender: Side) -> Mapping[str, Answer]:
    return {word: answer for word, answer in notation.ANSWERS.items() if answer in answers(ring.of(defender))}


def _resistances(move: moves.Reposition | moves.UseTechnique) -> Mapping[str, Ability]:
    return notation.MOVING if isinstance(move, moves.Reposition) else ABILITIES
