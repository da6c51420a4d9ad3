"""A pencil bout as the site tells it. It reads the recorded events and decides nothing."""

from collections.abc import Iterator

from campaign.games.narration import Drawn, Sentence, Telling
from campaign.games.pencil.rules import BEATS, HITS_A_ROUND, SPECIAL_FACE, Paper
from events import detail
from events.detail import Detail
from events.values import BLUE, OTHER, RED, Side


def opening(paper: Paper, telling: Telling) -> Iterator[Sentence]:
    yield Sentence("move", "Before the bell")
    for side in Side:
        if paper.hp[side] < paper.fighters[side].hp:
            yield Sentence("ruling", f"{telling.names[side]} comes in hurt, with {paper.hp[side]} HP.")
    yield Sentence(
        "outcome", "The fighters play rock, paper, scissors. The winner rolls a die to see which blow lands."
    )
    yield Sentence(
        "working", f"After {HITS_A_ROUND} hits the round ends and both heal. Whoever runs out of hit points (HP) loses."
    )


def tell(event: Detail, before: Paper, after: Paper, telling: Telling) -> Iterator[Sentence]:
    names = telling.names
    match event:
        case detail.HandsThrown(red, blue):
            yield Sentence("move", f"{names[RED]} throws {red}")
            yield Sentence("move", f"{names[BLUE]} throws {blue}")
            if red is blue:
                yield Sentence("outcome", "A tie, so they throw again.")
            else:
                winning, losing = (red, blue) if BEATS[red] is blue else (blue, red)
                yield Sentence("outcome", f"{winning.capitalize()} beats {losing}.")
        case detail.DieRolled():
            notes = [f"a {event.face} is their special"] if event.face == SPECIAL_FACE else []
            if telling.mixed_dice and not event.typed:
                notes.append("rolled by ringbook")
            die = Drawn(event.who, event.sides, event.face, working=", ".join(notes))
            yield Sentence("roll", f"{names[event.who]} rolls for the blow", die)
        case detail.StrikeLanded(on, strike, damage):
            yield Sentence("hit", f"{strike[:1].upper()}{strike[1:]}!")
            yield Sentence("outcome", f"{names[on]} takes {damage} damage, and has {after.hp[on]} HP left.")
        case detail.Healed(red, blue):
            yield Sentence("move", f"The bell ends round {after.round}")
            for side, healed in ((RED, red), (BLUE, blue)):
                gain = f"heals {healed}, to {after.hp[side]} HP" if healed else "has nothing to heal"
                yield Sentence("outcome", f"{names[side]} {gain}.")


def ending(paper: Paper, telling: Telling) -> Iterator[Sentence]:
    assert paper.verdict and paper.verdict.winner
    winner = paper.verdict.winner
    yield Sentence("verdict", f"{telling.names[winner]} wins by knockout in round {paper.round}")
    yield Sentence("outcome", f"{telling.names[OTHER[winner]]} has no hit points left.")
