"""The lines of a d20 transcript, to moves and back. Lenient in, strict out.

It forgives case, spacing, curly quotes, `straight` for cross, `parry` for block, and `ring iq` for ring-iq.
"""

from typing import assert_never

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import Step, dice_in
from campaign.games.ring import moves
from campaign.games.ring.moves import RingMove
from campaign.games.ring.rulebook import REPOSITIONING
from campaign.games.words import Words
from campaign.reading.values import clean_name
from events import detail
from events.refusal import Refusal
from events.values import Ability, Answer, Method, Punch, Range, Side, Target

SIDES = {str(side): side for side in Side}
PUNCHES = {str(punch): punch for punch in Punch} | {"straight": Punch.CROSS}
TARGETS = {str(target): target for target in Target}
ANSWERS = {str(answer): answer for answer in Answer} | {"parry": Answer.BLOCK}
RANGES = {str(distance): distance for distance in Range}
ABILITIES = {str(ability): ability for ability in Ability} | {"defence": Ability.DEFENSE}
MOVING = {str(ability): ability for ability in REPOSITIONING}
HALTS = {"stop": Method.STOPPAGE, "disqualify": Method.DISQUALIFICATION, "no-contest": Method.NO_CONTEST}
_ACTIONS = ("jab", "cross", "hook", "uppercut", "recover", "reposition", "technique", "skip")
_OTHERS = ("initiative", "first", "round", "bell", "corner", *HALTS)


def parse(words: Words) -> RingMove:
    who = words.maybe(SIDES)
    move: RingMove | None = _action(words, who)
    if move is None and who:
        raise words.unexpected(f"a move ({', '.join(_ACTIONS)})")
    if move is None:
        move = _other(words)
    words.end()
    return move


def _action(words: Words, who: Side | None) -> moves.Action | None:
    if punch := words.maybe(PUNCHES):
        return _throw(words, who, punch)
    if words.has("recover"):
        return moves.Recover(who)
    if words.has("skip"):
        return moves.Skip(who)
    if words.has("reposition"):
        return _reposition(words, who)
    if words.has("technique"):
        return _technique(words, who)
    return None


def _throw(words: Words, who: Side | None, punch: Punch) -> moves.Throw:
    target, attack = words.one_of(TARGETS, "a target"), words.die()
    answer = words.one_of(ANSWERS, "the defender's answer") if words.peek() else None
    defense = words.die()
    check = words.die() if words.has("check") else None
    count = words.die() if words.has("count") else None
    if check and None in (attack.face, defense.face):
        raise Refusal("A check cannot be written after a die that is left out: nobody could know that it was due.")
    if count and (check is None or check.face is None):
        raise Refusal("A count cannot be written without its check's die: nobody could know that it was due.")
    return moves.Throw(who, punch, target, answer, attack, defense, check, count)


def _reposition(words: Words, who: Side | None) -> moves.Reposition:
    distance, ability, attack = words.maybe(RANGES), words.one_of(MOVING, "an ability"), words.die()
    against = words.one_of(MOVING, "the opponent's ability") if words.peek() else None
    return moves.Reposition(who, distance, ability, against, attack, words.die())


def _technique(words: Words, who: Side | None) -> moves.UseTechnique:
    name = clean_name(words.quoted('the technique\'s name in quotes, such as "shoulder feint"'), "technique's name")
    if not words.peek():
        return moves.UseTechnique(who, name)
    ability, attack = words.one_of(ABILITIES, "an ability"), words.die()
    against = words.one_of(ABILITIES, "the opponent's ability") if words.peek() else None
    return moves.UseTechnique(who, name, ability, against, attack, words.die())


def _other(words: Words) -> RingMove:
    if method := words.maybe(HALTS):
        return moves.Halt(method, None if method is Method.NO_CONTEST else words.one_of(SIDES, "the loser's corner"))
    if words.has("initiative"):
        return moves.SettleInitiative(None, words.die(), words.die())
    if words.has("first"):
        return moves.SettleInitiative(words.one_of(SIDES, "a corner"))
    if words.has("round"):
        return moves.CheckRound(words.number("the round's number"))
    if words.has("bell"):
        return moves.RingBell()
    if words.has("corner"):
        return moves.CallCorner(words.one_of(SIDES, "a corner"), words.one_of(ABILITIES, "an ability"))
    raise words.unexpected(f"a move ({', '.join(_ACTIONS)}; or {', '.join(_OTHERS)})")


def write(move: RingMove) -> str:
    return " ".join(filter(None, (str(word) for word in _words_of(move) if word is not None)))


def _words_of(move: RingMove) -> list[object]:
    match move:
        case moves.Throw():
            check = f"check {move.check}" if move.check else None
            count = f"count {move.rise}" if move.rise else None
            return [move.who, move.punch, move.target, move.attack, move.answer, move.defense, check, count]
        case moves.Recover():
            return [move.who, "recover"]
        case moves.Skip():
            return [move.who, "skip"]
        case moves.Reposition():
            return [move.who, "reposition", move.range, move.ability, move.attack, move.against, move.defense]
        case moves.UseTechnique():
            return [move.who, f'technique "{move.name}"', move.ability, move.attack, move.against, move.defense]
        case moves.SettleInitiative():
            return ["first", move.named] if move.named else ["initiative", move.red, move.blue]
        case moves.CheckRound():
            return ["round", move.number]
        case moves.RingBell():
            return ["bell"]
        case moves.CallCorner():
            return ["corner", move.who, move.ability]
        case moves.Halt():
            return [next(word for word, method in HALTS.items() if method is move.method), move.loser]
        case _:
            assert_never(move)


def move_of(step: Step) -> RingMove:
    choice = step[0]
    if not isinstance(choice, detail.RingChoice):
        raise Refusal(f"A {choice.TYPE} event is no move of the d20 game.")
    dice = map(Die.of, dice_in(step))
    first, second = next(dice, LEFT_OUT), next(dice, LEFT_OUT)
    match choice:
        case detail.PunchThrown(who, punch, target, answer):
            return moves.Throw(who, punch, target, answer, first, second, next(dice, None), next(dice, None))
        case detail.InitiativeCalled():
            return moves.SettleInitiative(choice.named, first, second)
        case detail.Recovered():
            return moves.Recover(choice.who)
        case detail.ActionLost():
            return moves.Skip(choice.who)
        case detail.CornerCalled():
            return moves.CallCorner(choice.who, choice.ability)
        case detail.RepositionTried():
            return moves.Reposition(choice.who, choice.range, choice.ability, choice.against, first, second)
        case detail.TechniqueUsed():
            return moves.UseTechnique(choice.who, choice.name, choice.ability, choice.against, first, second)
        case detail.BellRung():
            return moves.RingBell()
        case detail.BoutHalted():
            if choice.method not in HALTS.values():
                raise Refusal(f"No line of the notation ends a bout by {choice.method}.")
            return moves.Halt(choice.method, choice.loser)
        case _:
            assert_never(choice)
