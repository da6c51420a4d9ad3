"""The lines of a d20 transcript, to moves and back. Lenient in, strict out.

It forgives case, spacing, curly quotes, `straight` for cross, `parry` for block, and `ring iq` for ring-iq.
"""

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import Step, dice_in
from campaign.games.ring import moves
from campaign.games.ring.moves import RingMove
from campaign.games.ring.rulebook import REPOSITIONING
from campaign.games.ring.ruling_lines import RULINGS, parse_ruling, ruling_of, ruling_words
from campaign.games.ring.vocabulary import ABILITIES, SIDES
from campaign.games.words import Words
from campaign.parsing.values import clean_name
from events import detail
from events.refusal import Refusal
from events.values import Ability, Answer, Luck, Method, Punch, Range, Side, Target

PUNCHES = {str(punch): punch for punch in Punch} | {"straight": Punch.CROSS}
TARGETS = {str(target): target for target in Target}
ANSWERS = {str(answer): answer for answer in Answer} | {"parry": Answer.BLOCK}
RANGES = {str(distance): distance for distance in Range}
MOVING = {str(ability): ability for ability in REPOSITIONING}
HALTS = {"stop": Method.STOPPAGE, "disqualify": Method.DISQUALIFICATION, "no-contest": Method.NO_CONTEST}
_ACTIONS = ("jab", "cross", "hook", "uppercut", "recover", "reposition", "technique", "skip")
_OTHERS = ("initiative", "first", "round", "bell", "corner", *HALTS)
_ACTION_WORDS = {word: word for word in _ACTIONS} | {"straight": "cross"}
_FIRST_WORDS = _ACTION_WORDS | {word: word for word in (*SIDES, *_OTHERS, *RULINGS)}


def parse(words: Words) -> RingMove:
    first = words.maybe(_FIRST_WORDS)
    if first is None:
        others = f"{', '.join(_OTHERS)}; or a ruling: {', '.join(RULINGS)}"
        raise words.unexpected(f"a move ({', '.join(_ACTIONS)}; or {others})")
    move: RingMove
    if first in SIDES:
        move = _action(words, words.one_of(_ACTION_WORDS, "a move"), SIDES[first])
    elif first in _ACTIONS:
        move = _action(words, first, None)
    elif first in RULINGS:
        move = parse_ruling(words, first)
    else:
        move = _other(words, first)
    words.end()
    return move


def _action(words: Words, first: str, who: Side | None) -> moves.Action:
    match first:
        case "recover":
            return moves.Recover(who)
        case "skip":
            return moves.Skip(who)
        case "reposition":
            return _reposition(words, who)
        case "technique":
            return _technique(words, who)
        case _:
            return _throw(words, who, PUNCHES[first], words.one_of(TARGETS, "a target"))


def _throw(words: Words, who: Side | None, punch: Punch | None, target: Target) -> moves.Throw:
    attack = words.die()
    answer = words.one_of(ANSWERS, "the defender's answer") if words.peek() else None
    defense = words.die()
    check = words.die() if words.has("check", rivals=["count"]) else None
    count = words.die() if words.has("count") else None
    if check and not (attack.is_whole and defense.is_whole):
        raise Refusal("A check cannot be written after a die that is left out: nobody could know that it was due.")
    if count and not (check and check.is_whole):
        raise Refusal("A count cannot be written without its check's die: nobody could know that it was due.")
    return moves.Throw(who, punch, target, answer, attack, defense, check, count)


def _reposition(words: Words, who: Side | None) -> moves.Reposition:
    distance, ability, attack = words.maybe(RANGES), words.one_of(MOVING, "an ability"), words.die()
    against = words.one_of(MOVING, "the opponent's ability") if words.peek() else None
    return moves.Reposition(who, distance, ability, against, attack, words.die())


def _technique(words: Words, who: Side | None) -> moves.Throw | moves.UseTechnique:
    """Read a technique's line.

    With a target it is a special punch. A contest that has been learned needs no abilities, since it has its own.
    """
    name = clean_name(words.quoted('the technique\'s name in quotes, such as "shoulder feint"'), "technique's name")
    if target := words.maybe(TARGETS):
        return _throw(words, who, None, target)._replace(technique=name)
    ability, attack = words.maybe(ABILITIES, rivals=list(Luck)), words.die(then=ABILITIES)
    against, defense = words.maybe(ABILITIES, rivals=list(Luck)), words.die()
    if words.peek() and against is None:
        what = "the opponent's ability" if ability else "an ability"
        raise words.unexpected(f"{what} ({', '.join(Ability)})")
    return moves.UseTechnique(who, name, ability, against, attack, defense)


def _other(words: Words, first: str) -> RingMove:
    match first:
        case "initiative":
            return moves.SettleInitiative(None, words.die(), words.die())
        case "first":
            return moves.SettleInitiative(words.one_of(SIDES, "a corner"))
        case "round":
            return moves.CheckRound(words.number("the round's number"))
        case "bell":
            return moves.RingBell()
        case "corner":
            return moves.CallCorner(words.one_of(SIDES, "a corner"), words.one_of(ABILITIES, "an ability"))
        case "no-contest":
            return moves.Halt(Method.NO_CONTEST)
        case _:
            return moves.Halt(HALTS[first], words.one_of(SIDES, "the loser's corner"))


def write(move: RingMove) -> str:
    return " ".join(filter(None, [str(word) for word in _words_of(move) if word is not None]))


def _words_of(move: RingMove) -> list[object]:
    match move:
        case moves.Throw():
            check = f"check {move.check}" if move.check else None
            count = f"count {move.rise}" if move.rise else None
            return [
                move.who,
                move.punch or f'technique "{move.technique}"',
                move.target,
                move.attack,
                move.answer,
                move.defense,
                check,
                count,
            ]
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
            return ruling_words(move)


def move_of(step: Step) -> RingMove:
    choice = step[0]
    if not isinstance(choice, detail.RingChoice):
        raise Refusal(f"A {choice.TYPE} event is no move of the d20 game.")
    dice = map(Die.of, dice_in(step))
    first, second = next(dice, LEFT_OUT), next(dice, LEFT_OUT)
    match choice:
        case detail.PunchThrown(who, punch, target, answer, technique):
            check, count = next(dice, None), next(dice, None)
            return moves.Throw(
                who, None if technique else punch, target, answer, first, second, check, count, technique
            )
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
            return ruling_of(choice, step)
