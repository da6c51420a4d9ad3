"""A corner's own choices, each with its modifier. The rules themselves are asked, and stopped at that corner's die."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from campaign.games.dice import Dice, DieWanted
from campaign.games.host import Button, Waiting
from campaign.games.ring import moves
from campaign.games.ring.effects import describe
from campaign.games.ring.rulebook import ANSWERS, REPOSITIONING, Blow
from campaign.games.ring.rules import decide
from campaign.games.ring.state import Ring
from events.refusal import Refusal
from events.values import Ability, Answer, Punch, Range, Side, Target, Technique, spelled

_ALWAYS_LEGAL = Answer.SLIP  # an attack's own modifier does not depend on its answer


class Option(NamedTuple):
    """An offer, and a whole move by which it can be tried."""

    offer: Button
    move: moves.RingMove


def with_options(waiting: Waiting, ring: Ring, options: Iterable[Option]) -> Waiting:
    offers, barred = [], {}
    own_dice = Dice(0, rollers=[waiting.who] if waiting.who else [])
    for offer, move in options:
        try:
            decide(ring, move, own_dice)
        except DieWanted as wanted:
            offers.append(offer._replace(plus=sum(wanted.due.plus.values())))
        except Refusal as refusal:
            barred[offer.words] = refusal.cause
        else:
            offers.append(offer)
    return waiting._replace(barred=barred).offering(offers)


def actions(ring: Ring, who: Side) -> Iterator[Option]:
    blows = {punch: ring.rules.blow(punch, ring.of(who).heavy_hands) for punch in Punch}
    for target, punch in product(Target, Punch):
        offer = Button(f"{punch} {target}", punch.capitalize(), str(target), about=_damage(blows[punch], target))
        yield Option(offer, moves.Throw(who, punch, target, _ALWAYS_LEGAL))
    yield Option(Button("recover", "Recover", "other", about=f"{ring.rules.recover:+} Stamina"), moves.Recover(who))
    for distance, ability in product((None, *Range), REPOSITIONING):
        words = " ".join(filter(None, ("reposition", distance, ability)))
        offer = Button(words, f"{distance} range" if distance else "Move", "range" if distance else "other")
        yield Option(offer._replace(about=spelled(ability)), moves.Reposition(who, distance, ability, ability))
    for technique in ring.rules.techniques[who]:
        yield from _uses(who, technique)


def _damage(blow: Blow, target: Target) -> str:
    return f"{blow.stamina} Sta, {blow.health} {target.capitalize()}"


def _uses(who: Side, technique: Technique) -> Iterator[Option]:
    name, cost = technique.name, f"; costs {technique.cost}" if technique.cost else ""
    if technique.punch:
        for target in Target:
            about = _damage(Blow.of(technique.punch), target) + cost
            offer = Button(f'technique "{name}" {target}', f"{name}, {target}", "technique", about=about)
            yield Option(offer, moves.Throw(who, None, target, _ALWAYS_LEGAL, technique=name))
    elif contest := technique.contest:
        about = f"{'Gives them' if contest.on_opponent else 'Wins'} {describe(contest.gives)}{cost}"
        yield Option(Button(f'technique "{name}"', name, "technique", about=about), moves.UseTechnique(who, name))


def answers_to(throw: moves.Throw) -> Iterator[Option]:
    for answer, ability in ANSWERS.items():
        about = f"{spelled(ability)}; wears Guard" if answer is Answer.BLOCK else spelled(ability)
        yield Option(Button(str(answer), answer.capitalize(), about=about), throw._replace(answer=answer))


def resistances_to(move: moves.Reposition | moves.UseTechnique) -> Iterator[Option]:
    for ability in REPOSITIONING if isinstance(move, moves.Reposition) else Ability:
        yield Option(Button(str(ability), spelled(ability)), move._replace(against=ability))


def calls(ring: Ring, who: Side) -> list[Button]:
    """Return the calls that a corner can make. Recovery is never rolled."""
    rolled = (ability for ability in Ability if ability is not Ability.RECOVERY)
    return [Button(f"corner {who} {ability}", spelled(ability), plus=ring.rules.corner) for ability in rolled]
