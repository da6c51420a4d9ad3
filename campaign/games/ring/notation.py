"""The lines of a d20 transcript, to moves and back.

It forgives case, spacing, curly quotes, `straight` for cross, `parry` for block, and `ring iq` for ring-iq.
"""

import re
from collections.abc import Sequence

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import dice_in
from campaign.games.ring.moves import (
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
from campaign.games.ring.tables import REPOSITIONING
from campaign.games.transcript import Words
from campaign.reading.values import clean_name
from events import detail
from events.refusal import Refusal
from events.values import Ability, Answer, Event, Method, Punch, Range, Side, Target

SIDES = {str(side): side for side in Side}
PUNCHES = {str(punch): punch for punch in Punch} | {"straight": Punch.CROSS}
TARGETS = {str(target): target for target in Target}
ANSWERS = {str(answer): answer for answer in Answer} | {"parry": Answer.BLOCK}
RANGES = {str(distance): distance for distance in Range}
ABILITIES = {str(ability): ability for ability in Ability} | {"defence": Ability.DEFENSE}
MOVING = {str(ability): ability for ability in REPOSITIONING}
HALTS = {"stop": Method.STOPPAGE, "disqualify": Method.DISQUALIFICATION, "no-contest": Method.NO_CONTEST}
_ACTIONS = "jab, cross, hook, uppercut, recover, reposition, technique, skip"
_TWO_WORDS = re.compile(r'(["“”][^"“”]*["“”])|\b(ring)[ _]?(iq)\b|\b(no) (contest)\b', re.IGNORECASE)


def parse(text: str) -> Move:
    words = Words(_TWO_WORDS.sub(lambda m: m[1] or f"{m[2] or m[4]}-{m[3] or m[5]}", text))
    who = words.maybe(SIDES)
    move = _action(words, who) or (None if who else _other(words))
    if move is None:
        others = "" if who else "; or initiative, first, round, bell, corner, stop, disqualify, no-contest"
        raise words.unexpected(f"a move ({_ACTIONS}{others})")
    words.end()
    return move


def _action(words: Words, who: Side | None) -> Move | None:
    if punch := words.maybe(PUNCHES):
        return _throw(words, who, punch)
    if plain := words.maybe({"recover": Recover, "skip": Skip}):
        return Recover(who) if plain is Recover else Skip(who)
    if words.maybe({"reposition": True}):
        distance, ability, attack = words.maybe(RANGES), words.one_of(MOVING, "an ability"), words.die()
        against = words.one_of(MOVING, "the opponent's ability") if words.peek() else None
        return Reposition(who, distance, ability, against, attack, words.die())
    if words.maybe({"technique": True}):
        if not re.fullmatch(r'["“”].*["“”]', words.peek()):
            raise words.unexpected('the technique\'s name in quotes, such as "shoulder feint"')
        name = clean_name(words.take()[1:-1], "technique's name")
        if not words.peek():
            return Technique(who, name)
        ability, attack = words.one_of(ABILITIES, "an ability"), words.die()
        against = words.one_of(ABILITIES, "the opponent's ability") if words.peek() else None
        return Technique(who, name, ability, against, attack, words.die())
    return None


def _throw(words: Words, who: Side | None, punch: Punch) -> Throw:
    target, attack = words.one_of(TARGETS, "a target"), words.die()
    answer = words.one_of(ANSWERS, "the defender's answer") if words.peek() else None
    defense = words.die()
    check = words.die() if words.maybe({"check": True}) else None
    count = words.die() if words.maybe({"count": True}) else None
    if check and None in (attack.face, defense.face):
        raise Refusal("A check cannot be written after a die that is left out: nobody could know that it was due.")
    if count and (check is None or check.face is None):
        raise Refusal("A count cannot be written without its check's die: nobody could know that it was due.")
    return Throw(who, punch, target, answer, attack, defense, check, count)


def _other(words: Words) -> Move | None:
    if method := words.maybe(HALTS):
        return Halt(method, None if method is Method.NO_CONTEST else words.one_of(SIDES, "the loser's corner"))
    match words.maybe({word: word for word in ("initiative", "first", "round", "bell", "corner")}):
        case "initiative":
            return Initiative(None, words.die(), words.die())
        case "first":
            return Initiative(words.one_of(SIDES, "a corner"))
        case "round":
            if not re.fullmatch(r"[0-9]{1,9}", words.peek()):
                raise words.unexpected("the round's number")
            return Round(int(words.take()))
        case "bell":
            return Bell()
        case "corner":
            return Corner(words.one_of(SIDES, "a corner"), words.one_of(ABILITIES, "an ability"))
    return None


def write(move: Move) -> str:
    words: list[object] = []
    match move:
        case Throw():
            words = [move.who, move.punch, move.target, move.attack, move.answer, move.defense]
            words += [move.check and f"check {move.check}", move.rise and f"count {move.rise}"]
        case Recover() | Skip():
            words = [move.who, "recover" if isinstance(move, Recover) else "skip"]
        case Reposition():
            words = [move.who, "reposition", move.range, move.ability, move.attack, move.against, move.defense]
        case Technique():
            words = [move.who, f'technique "{move.name}"', move.ability, move.attack, move.against, move.defense]
        case Initiative():
            words = ["first", move.named] if move.named else ["initiative", move.red, move.blue]
        case Bell():
            words = ["bell"]
        case Corner():
            words = ["corner", move.who, move.ability]
        case Halt():
            words = [next((word for word, method in HALTS.items() if method is move.method), None), move.loser]
    return " ".join(str(word) for word in words if word is not None and str(word))


def move_of(step: Sequence[Event]) -> Move:
    """The move that a recorded step was made by, with the dice that it had."""
    first, second, *later = [Die.of(die) for die in dice_in(step)] + [None] * 4
    dice = first or LEFT_OUT, second or LEFT_OUT
    match choice := step[0]:
        case detail.PunchThrown():
            return Throw(choice.who, choice.punch, choice.target, choice.answer, *dice, later[0], later[1])
        case detail.InitiativeCalled():
            return Initiative(choice.named, *dice)
        case detail.Recovered():
            return Recover(choice.who)
        case detail.ActionLost():
            return Skip(choice.who)
        case detail.CornerCalled():
            return Corner(choice.who, choice.ability)
        case detail.RepositionTried():
            return Reposition(choice.who, choice.range, choice.ability, choice.against, *dice)
        case detail.TechniqueUsed():
            return Technique(choice.who, choice.name, choice.ability, choice.against, *dice)
        case detail.BellRung():
            return Bell()
        case detail.BoutHalted():
            return Halt(choice.method, choice.loser)
    raise Refusal(f"A {choice.TYPE} event is no move of the d20 game.")
