"""What the prompt must know of each game: its status line, its legal lines, and what a line leaves to be asked."""

from collections.abc import Sequence
from typing import Any, Protocol

from campaign.bouts.live import Live
from campaign.games.dice import Die
from campaign.games.game import Fight
from campaign.games.pencil import rules as pencil
from campaign.games.pencil.notation import HANDS
from campaign.games.ring import tactics
from campaign.games.ring.legal import legal_lines, settled
from campaign.games.ring.moves import Action, Initiative, Reposition, Skip, Technique, Throw
from campaign.games.ring.notation import ABILITIES, ANSWERS, MOVING
from campaign.games.ring.rules import answers
from campaign.games.transcript import Words
from events.detail import BoutOpened
from events.refusal import Refusal
from events.values import OTHER, Event, Hand, Side


class Asker(Protocol):
    def choice(self, question: str, choices: dict[str, Any]) -> tuple[Any, Die]: ...
    def secret(self, question: str, keys: Sequence[str]) -> str: ...


class RingHost:
    def __init__(self, live: Live, auto: set[Side]) -> None:
        self.names, self.auto = live.names, auto

    def actor(self, fight: Fight) -> Side | None:
        return settled(fight.state).turn

    def situation(self, fight: Fight) -> str:
        ring, actor = fight.state, self.actor(fight)
        if not actor:
            return f"Round {ring.round + ring.resting} of {ring.rounds} · " + (
                "Enter for initiative" if ring.turn is None else f"{self.names[ring.turn]} loses the last action"
            )
        ahead = settled(ring)
        where = f"Round {ring.round} of {ring.rounds} · sequence {ahead.sequence + 1} of {ring.sequences}"
        return f"{where} · {self.names[actor]} to act" + (f" · {ring.range} range" if ring.range else "")

    def legal(self, fight: Fight) -> list[str]:
        return legal_lines(fight.state)

    def own_move(self, fight: Fight) -> Any:
        """What ringbook does unasked, if anything."""
        ring = settled(fight.state)
        if len(self.auto) == len(Side):
            return tactics.choose(fight.state, fight.dice.seed)
        for side in self.auto if not ring.verdict else ():
            if call := tactics.corner_call(ring, side):
                return call
            if ring.turn is side:
                move = tactics.choose(ring, fight.dice.seed)
                return move._replace(answer=None) if isinstance(move, Throw) else move
        return None

    def made_by_ringbook(self, line: Sequence[Event]) -> bool:
        chosen = [event for event in line if event.TYPE in ("punch-thrown", "recovered", "corner-called")]
        return bool(chosen) and getattr(chosen[-1], "who", None) in self.auto

    def read(self, fight: Fight, words: str, ask: Asker | None) -> Any:
        if words:
            return fight.game.parse(words)
        if self.actor(fight):
            return None
        return Skip() if fight.state.turn else Initiative()  # a lost action can be all that is left of a round

    def comes_first(self, fight: Fight, move: Any) -> Any:
        """Against ringbook, initiative is settled before an action, since the action may turn out to be second."""
        waits = self.auto and isinstance(move, Action) and not isinstance(move, Skip) and not self.actor(fight)
        return Initiative() if waits else None

    def complete(self, fight: Fight, move: Any, ask: Asker | None) -> Any:
        """Fill in the defender's answer."""
        if not isinstance(move, Throw | Reposition | Technique):
            return move
        if move.answer if isinstance(move, Throw) else move.against or not move.ability:
            return move
        actor = self.actor(fight) or move.who
        if actor is None:
            raise Refusal("Nobody has the initiative yet.", "Type `initiative`, or `first red`.")
        if move.who not in (None, actor) or not (ask or self.auto):
            return move  # the rules will say what is wrong
        side = OTHER[actor]
        boxer = fight.state.of(side)
        if side in self.auto or not ask:
            if isinstance(move, Throw):
                return move._replace(answer=tactics.best_answer(boxer))
            return move._replace(against=tactics.best_footing(boxer) if isinstance(move, Reposition) else move.ability)
        if isinstance(move, Throw):
            question = f"{move.punch.capitalize()} to the {move.target}! {self.names[side]} answers"
            answer, die = ask.choice(question, {w: a for w, a in ANSWERS.items() if a in answers(boxer)})
            return move._replace(answer=answer, defense=die)
        against, die = ask.choice(
            f"{self.names[side]} resists with", MOVING if isinstance(move, Reposition) else ABILITIES
        )
        return move._replace(against=against, defense=die)


class PencilHost:
    def __init__(self, live: Live, auto: set[Side]) -> None:
        self.names, self.auto = live.names, auto

    def actor(self, fight: Fight) -> None:
        return None

    def situation(self, fight: Fight) -> str:
        paper = fight.state
        hit = 1 if paper.resting else paper.hits + 1
        where = f"Round {paper.round + paper.resting} · hit {hit} of {pencil.HITS_A_ROUND}"
        return f"{where} · " + ("throw your hand" if self.auto else "type both hands, or Enter to choose unseen")

    def legal(self, fight: Fight) -> list[str]:
        return list(map(str, Hand)) if self.auto else [f"{red} {blue}" for red in Hand for blue in Hand]

    def own_move(self, fight: Fight) -> Any:
        return pencil.choose(fight.state, fight.dice.seed) if len(self.auto) == len(Side) else None

    def made_by_ringbook(self, line: Sequence[Event]) -> bool:
        return False

    def read(self, fight: Fight, words: str, ask: Asker | None) -> Any:
        if not self.auto and (words or not ask):
            return fight.game.parse(words)
        typed, move = Words(words), pencil.choose(fight.state, fight.dice.seed)
        for side in Side:
            if side not in self.auto:
                unseen = f"{self.names[side]}: press r, p or s (it will not show)"
                hand = HANDS[ask.secret(unseen, "rps")] if ask and not words else typed.one_of(HANDS, "your hand")
                move = move._replace(**{side: hand})  # type: ignore[arg-type]
        typed.end()
        return move

    def comes_first(self, fight: Fight, move: Any) -> None:
        return None

    def complete(self, fight: Fight, move: Any, ask: Asker | None) -> Any:
        return move


Host = RingHost | PencilHost


def host_for(live: Live, auto: set[Side]) -> Host:
    return RingHost(live, auto) if isinstance(live.opening, BoutOpened) else PencilHost(live, auto)
