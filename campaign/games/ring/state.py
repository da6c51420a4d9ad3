"""The state of a d20 bout, and `evolve`, which only keeps the books: every rule is in `decide`.

States are named tuples because one is made for every event, and audit and odds make millions.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from campaign.games.ring.tables import FULL_HEALTH
from events import detail
from events.values import OTHER, RED, Ability, Contender, Event, Range, Result, Side
from projections.abilities import max_stamina, modifier


class Boxer(NamedTuple):
    modifiers: dict[Ability, int]
    max_stamina: int
    stamina: int
    guard: int = FULL_HEALTH
    body: int = FULL_HEALTH
    head: int = FULL_HEALTH
    knockdowns: int = 0  # suffered in the bout
    downs: int = 0  # suffered in this round
    points: int = 0  # scored in this round
    action_lost: bool = False
    just_recovered: bool = False
    edge: int = 0
    corner: Ability | None = None

    @property
    def winded(self) -> bool:
        return self.stamina == 0


class Ring(NamedTuple):
    red: Boxer
    blue: Boxer
    rounds: int
    sequences: int
    round: int = 0  # the last one begun
    sequence: int = 0  # how many of it are used
    resting: bool = True
    turn: Side | None = None  # nobody's, until initiative is settled
    ties: int = 0  # of this round's initiative
    ran_out: bool = False  # the last thing to happen was a round's last sequence
    range: Range | None = None
    cards: tuple[tuple[int, int], ...] = ()
    verdict: detail.BoutDecided | None = None

    def of(self, side: Side) -> Boxer:
        return self.red if side is RED else self.blue


def start(opening: detail.BoutOpened) -> Ring:
    def fresh(contender: Contender) -> Boxer:
        stamina = max_stamina(contender.scores[Ability.CONDITIONING])
        return Boxer({ability: modifier(contender.scores[ability]) for ability in Ability}, stamina, stamina)

    return Ring(fresh(opening.red), fresh(opening.blue), opening.rounds, opening.sequences)


def evolve(ring: Ring, event: Event) -> Ring:
    change = _CHANGES.get(type(event))
    return change(ring, event) if change else ring


def _with(ring: Ring, side: Side, **changes: Any) -> Ring:
    if side is RED:
        return Ring._make((ring.red._replace(**changes), *ring[1:]))
    return Ring._make((ring.red, ring.blue._replace(**changes), *ring[2:]))


def _acted(ring: Ring, event: Any) -> Ring:
    if ring.of(event.who).just_recovered:
        ring = _with(ring, event.who, just_recovered=False)
    return ring._replace(sequence=ring.sequence + 1, turn=OTHER[event.who])


def _recovered(ring: Ring, event: detail.Recovered) -> Ring:
    return _with(
        _acted(ring, event), event.who, stamina=ring.of(event.who).stamina + event.stamina, just_recovered=True
    )


def _rolled(ring: Ring, die: detail.DieRolled) -> Ring:
    """A bonus that was added to a roll is spent."""
    if die.plus and "corner" in die.plus:
        ring = _with(ring, die.who, corner=None)
    return _with(ring, die.who, edge=0) if die.plus and "position" in die.plus else ring


def _landed(ring: Ring, hit: detail.PunchLanded) -> Ring:
    hurt, scorer = ring.of(hit.on), OTHER[hit.on]
    health = {hit.target: max(0, getattr(hurt, hit.target) - hit.health)}
    ring = _with(ring, hit.on, stamina=max(0, hurt.stamina - hit.stamina), **health)
    return _with(ring, scorer, points=ring.of(scorer).points + hit.points)


def _defended(ring: Ring, event: detail.PunchDefended) -> Ring:
    return _with(ring, event.who, guard=max(0, ring.of(event.who).guard - event.guard)) if event.guard else ring


def _repositioned(ring: Ring, event: detail.ContestSettled) -> Ring:
    return _with(ring, event.who, edge=event.edge)._replace(range=event.range or ring.range) if event.edge else ring


def _checked(ring: Ring, check: detail.KnockdownChecked) -> Ring:
    boxer = ring.of(check.who)
    return _with(ring, check.who, knockdowns=boxer.knockdowns + 1, downs=boxer.downs + 1) if check.down else ring


def _began(ring: Ring, event: detail.RoundBegan) -> Ring:
    red, blue = (boxer._replace(points=0, downs=0, just_recovered=False) for boxer in (ring.red, ring.blue))
    return ring._replace(red=red, blue=blue, round=event.round, sequence=0, resting=False, ties=0, ran_out=False)


def _scored(ring: Ring, card: detail.RoundScored) -> Ring:
    cards = (*ring.cards, (card.red, card.blue))
    return ring._replace(cards=cards, resting=True, turn=None, ran_out=ring.sequence == ring.sequences)


def _rested(ring: Ring, rest: detail.Rested) -> Ring:
    tracks = ("stamina", "guard", "body", "head")
    return _with(ring, rest.who, **{name: getattr(ring.of(rest.who), name) + getattr(rest, name) for name in tracks})


_CHANGES: dict[type[Event], Callable[[Ring, Any], Ring]] = {
    detail.RoundBegan: _began,
    detail.InitiativeSettled: lambda ring, event: ring._replace(turn=event.first, ties=ring.ties + (not event.first)),
    detail.PunchThrown: _acted,
    detail.RepositionTried: _acted,
    detail.TechniqueUsed: _acted,
    detail.Recovered: _recovered,
    detail.ActionLost: lambda ring, event: _with(_acted(ring, event), event.who, action_lost=False),
    detail.DieRolled: _rolled,
    detail.PunchLanded: _landed,
    detail.PunchDefended: _defended,
    detail.ContestSettled: _repositioned,
    detail.KnockdownChecked: _checked,
    detail.CountTaken: lambda ring, event: _with(ring, event.who, action_lost=event.rose),
    detail.RoundScored: _scored,
    detail.Rested: _rested,
    detail.CornerCalled: lambda ring, event: _with(ring, event.who, corner=event.ability)._replace(ran_out=False),
    detail.BoutHalted: lambda ring, _: ring._replace(ran_out=False),
    detail.BoutDecided: lambda ring, event: ring._replace(verdict=event),
}


def punch_totals(events: Sequence[Event]) -> dict[Side, dict[str, tuple[int, int]]]:
    totals: dict[Side, dict[str, tuple[int, int]]] = {side: {} for side in Side}
    own, name = totals[RED], ""
    for event in events:
        if type(event) is detail.PunchThrown:
            own, name = totals[event.who], f"{event.punch} {event.target}"
            thrown, landed = own.get(name, (0, 0))
            own[name] = thrown + 1, landed
        elif type(event) is detail.PunchLanded:
            own[name] = own[name][0], own[name][1] + 1
    return totals


def result(ring: Ring, events: Sequence[Event]) -> Result:
    assert ring.verdict
    return Result(ring.verdict.method, ring.verdict.winner, ring.round, ring.cards, punch_totals(events))
