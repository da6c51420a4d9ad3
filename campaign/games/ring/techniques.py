"""Using a technique. The handbook gives techniques no numbers, so a league defines them, and all this is rulings."""

from campaign.games.dice import LEFT_OUT
from campaign.games.game import Turn
from campaign.games.ring.effects import Roll
from campaign.games.ring.moves import UseTechnique
from campaign.games.ring.rolls import contest
from campaign.games.ring.state import Corner, Ring
from events import detail
from events.refusal import Refusal
from events.values import OTHER, Contest, Side, Technique


def hindrance(corner: Corner, technique: Technique) -> str | None:
    """Return why a boxer who knows a technique cannot use it now."""
    if technique.uses is not None and corner.used.count(technique.name) >= technique.uses:
        return f"its {technique.uses} uses in a bout are spent" if technique.uses > 1 else "its one use is spent"
    if corner.stamina < technique.cost:
        return f"it costs {technique.cost} Stamina, and they have {corner.stamina}"
    return None


def pay(turn: Turn[Ring], who: Side, technique: Technique) -> None:
    """Pay for a technique before the dice, win or lose, which can leave the boxer winded for them."""
    if why := hindrance(turn.state.of(who), technique):
        raise Refusal(f'{who.capitalize()} cannot use "{technique.name}": {why}.', "Expected another action.")
    turn.emit(detail.TechniquePaid(who, technique.name, technique.cost))


def use(turn: Turn[Ring], who: Side, move: UseTechnique) -> None:
    technique = turn.state.rules.technique(who, move.name)
    if technique is None:
        _use_unlearned(turn, who, move)
    elif technique.contest:
        _try_contest(turn, who, move, technique, technique.contest)
    else:
        raise Refusal(f'"{technique.name}" is a punch, so it needs a target.', "Expected head or body after it.")


def _use_unlearned(turn: Turn[Ring], who: Side, move: UseTechnique) -> None:
    """Use a technique that is not on the boxer's sheet.

    It takes the action and is logged, with its opposed roll if it has one. Any effect is the GM's to rule.
    """
    if move.ability is None and (move.attack != LEFT_OUT or move.against):
        raise Refusal(f'{who.capitalize()} has not learned "{move.name}".', "Write the ability before each die.")
    if move.ability and not move.against:
        raise Refusal(f"Expected the ability that {OTHER[who]} answers with, but the line ends.")
    turn.emit(detail.TechniqueUsed(who, move.name, move.ability, move.against))
    if move.ability and move.against:
        margin = contest(turn, who, Roll.TECHNIQUE, (move.ability, move.attack), (move.against, move.defense))
        turn.emit(detail.ContestSettled(who, margin))


def _try_contest(turn: Turn[Ring], who: Side, move: UseTechnique, technique: Technique, rules: Contest) -> None:
    """Roll a technique's contest, and give its effect on a win. A tie fails."""
    if move.ability not in (None, rules.ability) or move.against not in (None, rules.against):
        raise Refusal(
            f'"{technique.name}" is {rules.ability} against {rules.against}.', "Write those, or only the dice."
        )
    turn.emit(detail.TechniqueUsed(who, technique.name, rules.ability, rules.against))
    pay(turn, who, technique)
    margin = contest(turn, who, Roll.TECHNIQUE, (rules.ability, move.attack), (rules.against, move.defense))
    turn.emit(detail.ContestSettled(who, margin))
    if margin > 0:
        turn.emit(detail.EffectWon(OTHER[who] if rules.on_opponent else who, technique.name, rules.gives))
