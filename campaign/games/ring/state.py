"""The state of a d20 bout, and `evolve`, which only keeps the books: every rule is in `decide`.

States are msgspec's structs, which are the cheapest to copy: audit and odds make millions.
"""

from operator import attrgetter
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from campaign.games.ring.effects import (
    Effect,
    carried_in,
    corners_call,
    labelled,
    position_won,
    with_effect,
    without_label,
)
from campaign.games.ring.rulebook import Rulebook
from events import detail
from events.detail import Detail
from events.values import BLUE, OTHER, RED, Ability, Contender, Lasting, Punch, Range, Side, Target, Track
from projections.abilities import max_stamina, modifier

_LEVEL = {track: attrgetter(track.value) for track in Track}


class Corner(Struct, frozen=True):
    """One boxer, in this bout."""

    modifiers: dict[Ability, int]
    max_stamina: int
    stamina: int
    guard: int
    body: int
    head: int
    knockdowns: int = 0  # suffered in the bout
    downs: int = 0  # suffered in this round
    points: int = 0  # scored in this round
    action_lost: bool = False
    just_recovered: bool = False
    effects: tuple[Effect, ...] = ()
    deducted: int = 0  # from this round's card
    used: tuple[str, ...] = ()  # a technique's name for each use of it
    heavy_hands: bool = False
    last_punch: Punch | None = None  # in this round

    @property
    def winded(self) -> bool:
        return self.stamina == 0

    def level(self, track: Track) -> int:
        level: int = _LEVEL[track](self)
        return level

    def moved(self, track: Track, by: int) -> "Corner":
        return replace(self, **{track: less(self.level(track), -by)})

    def under(self, effect: Effect) -> "Corner":
        return replace(self, effects=with_effect(self.effects, effect))


class Ring(Struct, frozen=True):
    red: Corner
    blue: Corner
    rules: Rulebook
    rounds: int
    sequences: int  # in a round
    round: int = 0  # the last one begun
    sequence: int = 0  # how many of it are used
    resting: bool = True
    turn: Side | None = None  # nobody's, until initiative is settled
    ties: int = 0  # of this round's initiative
    ran_out: bool = False  # the last thing to happen was a round's last sequence
    range: Range | None = None
    cards: tuple[tuple[int, int], ...] = ()
    verdict: detail.BoutDecided | None = None

    def of(self, side: Side) -> Corner:
        return self.red if side is RED else self.blue

    def having(self, side: Side, corner: Corner) -> "Ring":
        return replace(self, red=corner) if side is RED else replace(self, blue=corner)

    def maximum(self, side: Side, track: Track) -> int:
        return self.of(side).max_stamina if track is Track.STAMINA else self.rules.full_health

    def room(self, side: Side, track: Track) -> int:
        """Return how much a track can regain."""
        return self.maximum(side, track) - self.of(side).level(track)


def start(opening: detail.BoutOpened, rules: Rulebook) -> Ring:
    """Return the ring before the first bell. Ruling: every bout starts at full health and Stamina."""

    def fresh(contender: Contender) -> Corner:
        modifiers = {ability: modifier(score) for ability, score in contender.scores.items()}
        stamina, health = max_stamina(contender.scores[Ability.CONDITIONING], rules.stamina), rules.full_health
        effects = tuple(effect for condition in contender.conditions for effect in carried_in(condition))
        heavy_hands = rules.has_heavy_hands(contender.scores[Ability.POWER])
        return Corner(modifiers, stamina, stamina, health, health, health, effects=effects, heavy_hands=heavy_hands)

    return Ring(fresh(opening.red), fresh(opening.blue), rules, opening.rounds, opening.sequences)


def evolve(ring: Ring, event: Detail) -> Ring:
    """Return the ring after one event.

    Most events are of four kinds. They are told apart first, and not by `match`, which takes twice as long.
    """
    if isinstance(event, detail.DieRolled):
        corner = ring.red if event.who is RED else ring.blue
        return _rolled(ring, corner, event) if corner.effects else ring
    if isinstance(event, detail.PunchThrown):
        return _thrown(ring, event)
    if isinstance(event, detail.PunchLanded):
        return _landed(ring, event)
    if isinstance(event, detail.PunchDefended):
        return _blocked(ring, event) if event.guard else ring
    match event:
        case detail.KnockdownChecked():
            return _knocked_down(ring, event.who) if event.down else ring
        case detail.CountTaken():
            return ring.having(event.who, replace(ring.of(event.who), action_lost=event.rose))
        case detail.RoundBegan():
            return _began(ring, event.round)
        case detail.InitiativeSettled():
            return replace(ring, turn=event.first) if event.first else replace(ring, ties=ring.ties + 1)
        case detail.RoundScored():
            return _scored(ring, event)
        case detail.Rested():
            return _rested(ring, event)
        case detail.CornerCalled():
            called = ring.of(event.who).under(corners_call(ring.rules, event.ability))
            return replace(ring.having(event.who, called), ran_out=False)
        case detail.Recovered():
            corner = replace(ring.of(event.who).moved(Track.STAMINA, event.stamina), just_recovered=True)
            return _acted(ring, event.who).having(event.who, corner)
        case detail.ActionLost():
            return _acted(ring.having(event.who, replace(ring.of(event.who), action_lost=False)), event.who)
        case detail.RepositionTried() | detail.TechniqueUsed():
            return _acted(ring, event.who)
        case detail.ContestSettled():
            return _repositioned(ring, event) if event.edge else ring
        case detail.TechniquePaid():
            paid = ring.of(event.who).moved(Track.STAMINA, -event.stamina)
            return ring.having(event.who, replace(paid, used=(*paid.used, event.name)))
        case detail.EffectWon() | detail.EffectRuled():
            return ring.having(event.on, ring.of(event.on).under(labelled(event.label, event.modifier)))
        case detail.EffectCleared():
            corner = ring.of(event.on)
            return ring.having(event.on, replace(corner, effects=without_label(corner.effects, event.label)))
        case detail.PointsDeducted():
            return _deducted(ring, event)
        case detail.TrackMoved():
            by = min(event.by, ring.room(event.on, event.track))
            return ring.having(event.on, ring.of(event.on).moved(event.track, by))
        case detail.KnockdownRuled():
            return _knocked_down(ring, event.on)
        case detail.BoutHalted() | detail.TowelThrown() | detail.CardsCalled():
            return replace(ring, ran_out=False)
        case detail.BoutDecided():
            return replace(ring, verdict=event)
        case detail.InitiativeCalled() | detail.BellRung() | detail.Commented():
            return ring  # what follows from them has events of its own
        case detail.HandsThrown() | detail.StrikeLanded() | detail.Healed():
            return ring  # pencil boxing's
        case (
            detail.BoutOpened()
            | detail.PencilBoutOpened()
            | detail.LinesTakenBack()
            | detail.SeatsTaken()
            | detail.ChoiceSealed()
        ):
            return ring  # they frame a bout's events, and are not among them
        case _:
            assert_never(event)


def _acted(ring: Ring, who: Side) -> Ring:
    corner = ring.of(who)
    if corner.just_recovered:
        ring = ring.having(who, replace(corner, just_recovered=False))
    return replace(ring, sequence=ring.sequence + 1, turn=OTHER[who])


def _thrown(ring: Ring, thrown: detail.PunchThrown) -> Ring:
    if thrown.who is RED:
        red = replace(ring.red, last_punch=thrown.punch, just_recovered=False)
        return replace(ring, red=red, sequence=ring.sequence + 1, turn=BLUE)
    blue = replace(ring.blue, last_punch=thrown.punch, just_recovered=False)
    return replace(ring, blue=blue, sequence=ring.sequence + 1, turn=RED)


def _rolled(ring: Ring, corner: Corner, die: detail.DieRolled) -> Ring:
    """Return a corner after one of its dice. An effect for the next roll is spent once it has been added to one."""
    for effect in corner.effects:
        if die.plus and effect.reason in die.plus and effect.lasting is Lasting.NEXT:
            corner = replace(corner, effects=tuple([each for each in corner.effects if each is not effect]))
            ring = ring.having(die.who, corner)
    return ring


def _landed(ring: Ring, hit: detail.PunchLanded) -> Ring:
    hurt, scorer = (ring.red, ring.blue) if hit.on is RED else (ring.blue, ring.red)
    stamina = less(hurt.stamina, hit.stamina)
    if hit.target is Target.HEAD:
        hurt = replace(hurt, stamina=stamina, head=less(hurt.head, hit.health))
    else:
        hurt = replace(hurt, stamina=stamina, body=less(hurt.body, hit.health))
    scorer = replace(scorer, points=scorer.points + hit.points)
    return replace(ring, red=hurt, blue=scorer) if hit.on is RED else replace(ring, red=scorer, blue=hurt)


def _blocked(ring: Ring, block: detail.PunchDefended) -> Ring:
    corner = ring.of(block.who)
    return ring.having(block.who, replace(corner, guard=less(corner.guard, block.guard)))


def _repositioned(ring: Ring, contest: detail.ContestSettled) -> Ring:
    corner = ring.of(contest.who).under(position_won(contest.edge))
    return replace(ring.having(contest.who, corner), range=contest.range or ring.range)


def _knocked_down(ring: Ring, who: Side) -> Ring:
    corner = ring.of(who)
    return ring.having(who, replace(corner, knockdowns=corner.knockdowns + 1, downs=corner.downs + 1))


def _began(ring: Ring, number: int) -> Ring:
    red, blue = [
        replace(corner, points=0, downs=0, deducted=0, just_recovered=False, last_punch=None)
        for corner in (ring.red, ring.blue)
    ]
    ring = replace(ring, range=ring.rules.first_range or ring.range)
    return replace(ring, red=red, blue=blue, round=number, sequence=0, resting=False, ties=0, ran_out=False)


def _scored(ring: Ring, card: detail.RoundScored) -> Ring:
    for side in (RED, BLUE):
        if effects := ring.of(side).effects:
            left = tuple(effect for effect in effects if effect.lasting is not Lasting.ROUND)
            ring = ring.having(side, replace(ring.of(side), effects=left))
    cards = (*ring.cards, (card.red, card.blue))
    return replace(ring, cards=cards, resting=True, turn=None, ran_out=ring.sequence == ring.sequences)


def _deducted(ring: Ring, event: detail.PointsDeducted) -> Ring:
    if not ring.resting:
        corner = ring.of(event.on)
        return ring.having(event.on, replace(corner, deducted=corner.deducted + event.points))
    red, blue = ring.cards[-1]
    card = (less(red, event.points), blue) if event.on is RED else (red, less(blue, event.points))
    return replace(ring, cards=(*ring.cards[:-1], card))


def less(had: int, lost: int) -> int:
    """Subtract, stopping at 0 as every track and card does."""
    return had - lost if had > lost else 0


def _rested(ring: Ring, rest: detail.Rested) -> Ring:
    was = ring.of(rest.who)
    rested = replace(
        was,
        stamina=was.stamina + rest.stamina,
        guard=was.guard + rest.guard,
        body=was.body + rest.body,
        head=was.head + rest.head,
    )
    return ring.having(rest.who, rested)
