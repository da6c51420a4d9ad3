"""The rules of pencil boxing: its table, its state, `decide` and `evolve`."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from campaign.games.dice import LEFT_OUT, Dice, Die, Due, face
from campaign.games.game import EndOfLines, Turn
from events import detail
from events.detail import Detail
from events.refusal import Refusal
from events.values import BLUE, OTHER, RED, Fighter, Hand, Method, Result, Side

REVISION = 1
HITS_A_ROUND = 3
HEALING = 2
FAVOURITE_DAMAGE = 3
SPECIAL_FACE = 4
STRIKES = {1: ("simple hit", 1), 2: ("simple hit", 1), 3: ("straight", 2), 5: ("hook", 2), 6: ("uppercut", 2)}
FAVOURITES = ("straight", "hook", "uppercut")
BEATS = {Hand.ROCK: Hand.SCISSORS, Hand.SCISSORS: Hand.PAPER, Hand.PAPER: Hand.ROCK}
_STRIKE = {side: Due(side, "strike", 6, {}) for side in Side}


class Janken(NamedTuple):
    red: Hand | None  # none until that player has chosen
    blue: Hand | None
    die: Die = LEFT_OUT


class Paper(NamedTuple):
    fighters: dict[Side, Fighter]
    hp: dict[Side, int]
    round: int = 0
    hits: int = 0  # in this round
    throws: int = 0  # in the bout
    resting: bool = True
    verdict: detail.BoutDecided | None = None


def strike(fighter: Fighter, shown: int) -> tuple[str, int]:
    """Return a strike's damage by the hit table: a 4 is the fighter's special, and a favourite strike does more."""
    if shown == SPECIAL_FACE:
        return fighter.special, fighter.special_damage
    name, damage = STRIKES[shown]
    return name, fighter.favourites.get(name, damage)


def healing(fighter: Fighter, hp: int) -> int:
    return min(HEALING, fighter.hp - hp)


def start(opening: detail.PencilBoutOpened) -> Paper:
    return Paper({RED: opening.red, BLUE: opening.blue}, {RED: opening.red_hp, BLUE: opening.blue.hp})


def decide(paper: Paper, move: Janken | EndOfLines, dice: Dice) -> Turn[Paper]:
    """Return the events of one exchange.

    The winner of the janken strikes, and three hits make a round. Ruling: 0 HP loses before any healing.
    """
    turn = Turn(paper, evolve, dice)
    if isinstance(move, EndOfLines):
        return turn
    if paper.verdict:
        raise Refusal(f"The bout is already over (ko in round {paper.round}).", "Expected no more throws.")
    if move.red is None or move.blue is None:
        raise Refusal("A throw needs both hands.")
    turn.emit(detail.HandsThrown(move.red, move.blue))
    if paper.resting:
        turn.emit(detail.RoundBegan(paper.round + 1))
    if move.red is move.blue:
        if move.die != LEFT_OUT:
            raise Refusal("A tie is thrown again, and no die is due.", "Expected the end of the line there.")
        return turn
    who = RED if BEATS[move.red] is move.blue else BLUE
    rolled = turn.roll(f"{turn.state.round}.{turn.state.hits + 1}.strike", _STRIKE[who], move.die)
    if rolled.plus or rolled.both:
        raise Refusal("Pencil boxing has no bonuses, advantage or disadvantage.")
    turn.emit(detail.StrikeLanded(OTHER[who], *strike(paper.fighters[who], rolled.face)))
    if not turn.state.hp[OTHER[who]]:
        turn.emit(detail.BoutDecided(Method.KO, who))
    elif turn.state.hits == HITS_A_ROUND:
        turn.emit(detail.Healed(*(healing(paper.fighters[side], turn.state.hp[side]) for side in Side)))
    return turn


def evolve(paper: Paper, event: Detail) -> Paper:
    if not isinstance(event, detail.PencilEvent):
        return paper
    match event:
        case detail.HandsThrown():
            return paper._replace(throws=paper.throws + 1)
        case detail.RoundBegan():
            return paper._replace(round=event.round, hits=0, resting=False)
        case detail.StrikeLanded(on, _, damage):
            return paper._replace(hp=paper.hp | {on: max(0, paper.hp[on] - damage)}, hits=paper.hits + 1)
        case detail.Healed(red, blue):
            return paper._replace(hp={RED: paper.hp[RED] + red, BLUE: paper.hp[BLUE] + blue}, resting=True)
        case detail.BoutDecided():
            return paper._replace(verdict=event)
        case detail.DieRolled():
            return paper
        case _:
            assert_never(event)


def choose(paper: Paper, seed: int, _plans: object = None) -> Janken:
    """Pick a hand at random, since nothing beats an even chance of each."""
    red, blue = (list(Hand)[face(seed, f"{paper.throws}.{side}.hand", len(Hand)) - 1] for side in Side)
    return Janken(red, blue)


def result(paper: Paper, _: Sequence[Detail]) -> Result | None:
    return Result(paper.verdict.method, paper.verdict.winner, paper.round) if paper.verdict else None
