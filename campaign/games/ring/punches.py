"""A punch and what may follow it. Handbook, "Resolving a punch" and "Knockdowns and stoppages"."""

from functools import cache, lru_cache

from campaign.games.dice import LEFT_OUT, Die
from campaign.games.game import Turn
from campaign.games.ring import techniques
from campaign.games.ring.effects import Roll
from campaign.games.ring.modifiers import Reasons
from campaign.games.ring.moves import Throw
from campaign.games.ring.rolls import roll
from campaign.games.ring.rulebook import ANSWERS, Blow, Rulebook
from campaign.games.ring.state import Corner, Ring
from events import detail
from events.refusal import Refusal
from events.values import OTHER, Ability, Answer, Method, Punch, Range, Side, Target, Technique
from events.words import run, words

ACCURACY, RANGE, REPEAT = "accuracy", "range", "repeat"  # stored reasons
_ANY_ANSWER, _NO_BLOCK = tuple(ANSWERS), tuple(answer for answer in ANSWERS if answer is not Answer.BLOCK)


def answers(corner: Corner) -> tuple[Answer, ...]:
    """Return the answers that a boxer can give. At Guard 0 a boxer can no longer block."""
    return _ANY_ANSWER if corner.guard else _NO_BLOCK


@lru_cache(maxsize=1 << 12)
def punch_modifiers(rules: Rulebook, blow: Blow, distance: Range | None, last: Punch | None) -> Reasons:
    """Return what a punch adds to its own attack roll, at this range and after the boxer's last in the round.

    Ruling: a special punch counts as its kind.
    """
    amounts = (
        (ACCURACY, blow.accuracy),
        (RANGE, rules.for_range(blow.kind, distance)),
        (REPEAT, rules.for_repeating(blow.kind, last)),
    )
    return tuple((reason, amount) for reason, amount in amounts if amount)


def throw(turn: Turn[Ring], who: Side, move: Throw) -> None:
    defender, rules = OTHER[who], turn.state.rules
    own = turn.state.of(who)
    blow, technique = _blow_of(rules, who, own, move)
    extra = punch_modifiers(rules, blow, turn.state.range, own.last_punch)
    answer = _checked_answer(turn.state, defender, move.answer)
    turn.emit(_thrown(who, blow.kind, move.target, answer, technique.name if technique else ""))
    if technique:
        techniques.pay(turn, who, technique)
    attack = roll(turn, "act", who, Roll.PUNCH, blow.ability, move.attack, extra=extra)
    defense = roll(turn, "answer", defender, Roll.DEFENSE, ANSWERS[answer], move.defense)
    margin = attack.total - defense.total
    if rules.lands(attack.face, margin):
        turn.emit(_landed(rules, blow, defender, move.target, margin, attack.face))
        _after_landing(turn, who, blow, move)
    else:
        turn.emit(_defended(rules, blow, defender, answer, margin))
        _no_check(move, "the punch was defended")


# Events are immutable, and bouts repeat them endlessly, so each is worked out once.

_thrown = cache(detail.PunchThrown)
_checked = cache(detail.KnockdownChecked)


@lru_cache(maxsize=1 << 14)
def _landed(rules: Rulebook, blow: Blow, on: Side, target: Target, margin: int, face: int) -> detail.PunchLanded:
    stamina, health = rules.damage(blow, margin, face)
    return detail.PunchLanded(on, target, margin, stamina, health, rules.quality(margin).points)


@lru_cache(maxsize=1 << 12)
def _defended(rules: Rulebook, blow: Blow, who: Side, answer: Answer, margin: int) -> detail.PunchDefended:
    return detail.PunchDefended(who, margin, rules.guard_wear(blow) if answer is Answer.BLOCK else 0)


def _blow_of(rules: Rulebook, who: Side, own: Corner, move: Throw) -> tuple[Blow, Technique | None]:
    if move.punch:
        return rules.blow(move.punch, own.heavy_hands), None
    technique = rules.technique(who, move.technique)
    if technique is None:
        raise Refusal(
            f'{who.capitalize()} has not learned "{move.technique}".', words(run("technique learn"), " teaches it.")
        )
    if technique.punch is None:
        raise Refusal(f'"{technique.name}" is no punch, so it takes no target.')
    return Blow.of(technique.punch), technique


def _checked_answer(ring: Ring, defender: Side, answer: Answer | None) -> Answer:
    possible = answers(ring.of(defender))
    if answer is None:
        raise Refusal(f"Expected {defender}'s answer ({', '.join(possible)}), but the line ends.")
    if answer not in possible:
        raise Refusal(f"{defender.capitalize()}'s Guard is at 0, so they cannot block.", "Expected slip or read.")
    return answer


def _after_landing(turn: Turn[Ring], who: Side, blow: Blow, move: Throw) -> None:
    defender = OTHER[who]
    stamina = turn.state.of(defender).stamina
    if end_if_spent(turn, defender):
        _no_check(move, f"{defender}'s {move.target} is at 0")
    elif not blow.can_floor:
        _no_check(move, "a jab cannot cause one")
    elif stamina > turn.state.rules.check_at:
        _no_check(move, f"{defender} has {stamina} Stamina left")
    else:
        _knockdown_check(turn, who, move)


def end_if_spent(turn: Turn[Ring], who: Side) -> bool:
    """End the bout if a track has run out.

    Head 0 is a KO and Body 0 a TKO, at once: no check is rolled, and no knockdown counted.
    """
    corner = turn.state.of(who)
    if corner.head and corner.body:
        return False
    turn.emit(detail.BoutDecided(Method.TKO if corner.head else Method.KO, OTHER[who]))
    return True


def _knockdown_check(turn: Turn[Ring], attacker: Side, move: Throw) -> None:
    """Roll the knockdown check: Conditioning against the DC plus the attacker's Power.

    Ruling: the damage counts first, and meeting it passes.
    """
    defender = OTHER[attacker]
    dc = turn.state.rules.check_dc + turn.state.of(attacker).modifiers[Ability.POWER]
    total = roll(turn, "check", defender, Roll.CHECK, Ability.CONDITIONING, move.check or LEFT_OUT, dc).total
    turn.emit(_checked(defender, total, dc, total < dc))
    if total < dc:
        count(turn, defender, "count", move.rise)
    else:
        _not_due(move.rise, "count", f"{defender} passed the check, {total} against {dc}")


def count(turn: Turn[Ring], who: Side, role: str, die: Die | None) -> None:
    """Roll the count.

    A boxer who is down must beat the count, or it is a KO. The last knockdown allowed is a TKO without one.
    """
    rules = turn.state.rules
    if turn.state.of(who).knockdowns >= rules.knockdown_limit:
        turn.emit(detail.BoutDecided(Method.TKO, OTHER[who]))
        _not_due(die, "count", f"knockdown {rules.knockdown_limit} ends the bout")
        return
    total = roll(turn, role, who, Roll.COUNT, Ability.CONDITIONING, die or LEFT_OUT, rules.count_dc).total
    turn.emit(detail.CountTaken(who, total, rules.count_dc, rose=total >= rules.count_dc))
    if total < rules.count_dc:
        turn.emit(detail.BoutDecided(Method.KO, OTHER[who]))


def _no_check(move: Throw, why: str) -> None:
    if written := move.check or move.rise:
        _not_due(written, "knockdown check", why)


def _not_due(written: Die | None, what: str, why: str) -> None:
    if written is not None:
        raise Refusal(f"No {what} is due: {why}.", "Expected the end of the line there.")
