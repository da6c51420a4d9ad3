"""Detail: every choice, die and outcome inside a bout. Replay and audit read these; projections never do."""

from attrs import frozen

from events.values import Ability, Answer, Contender, Event, Fighter, Hand, Method, Punch, Range, Side, Target


class Choice(Event):
    """What somebody decided. The dice and outcomes up to the next choice follow from it."""

    __slots__ = ()


@frozen
class BoutOpened(Event):
    """All that a d20 bout needs in order to be replayed by itself."""

    TYPE = "bout-opened"
    red: Contender
    blue: Contender
    rounds: int
    sequences: int
    revision: int
    seed: int


@frozen
class PencilBoutOpened(Event):
    TYPE = "pencil-bout-opened"
    red: Fighter
    blue: Fighter
    red_hp: int  # below the fighter's own where a gauntlet carries damage over
    revision: int
    seed: int


Opening = BoutOpened | PencilBoutOpened


@frozen
class LinesTakenBack(Event):
    """At a live bout: only the first `keep` lines still stand."""

    TYPE = "lines-taken-back"
    keep: int


@frozen
class DieRolled(Event):
    TYPE = "die-rolled"
    who: Side
    why: str
    sides: int
    face: int
    typed: bool = False
    plus: dict[str, int] | None = None  # each modifier, by its reason

    @property
    def total(self) -> int:
        return self.face + sum(self.plus.values()) if self.plus else self.face


@frozen
class Commented(Choice):
    TYPE = "commented"
    text: str
    inline: bool = False


@frozen
class InitiativeCalled(Choice):
    TYPE = "initiative-called"
    named: Side | None = None


@frozen
class PunchThrown(Choice):
    TYPE = "punch-thrown"
    who: Side
    punch: Punch
    target: Target
    answer: Answer


@frozen
class Recovered(Choice):
    TYPE = "recovered"
    who: Side
    stamina: int


@frozen
class RepositionTried(Choice):
    TYPE = "reposition-tried"
    who: Side
    ability: Ability
    against: Ability
    range: Range | None = None


@frozen
class TechniqueUsed(Choice):
    TYPE = "technique-used"
    who: Side
    name: str
    ability: Ability | None = None
    against: Ability | None = None


@frozen
class ActionLost(Choice):
    TYPE = "action-lost"
    who: Side


@frozen
class BellRung(Choice):
    TYPE = "bell-rung"


@frozen
class CornerCalled(Choice):
    TYPE = "corner-called"
    who: Side
    ability: Ability


@frozen
class BoutHalted(Choice):
    TYPE = "bout-halted"
    method: Method
    loser: Side | None = None


@frozen
class HandsThrown(Choice):
    TYPE = "hands-thrown"
    red: Hand
    blue: Hand


@frozen
class RoundBegan(Event):
    TYPE = "round-began"
    round: int


@frozen
class InitiativeSettled(Event):
    TYPE = "initiative-settled"
    first: Side | None  # nobody, on a tie


@frozen
class PunchLanded(Event):
    TYPE = "punch-landed"
    on: Side
    target: Target
    margin: int
    stamina: int
    health: int
    points: int


@frozen
class PunchDefended(Event):
    TYPE = "punch-defended"
    who: Side
    margin: int
    guard: int = 0


@frozen
class ContestSettled(Event):
    """The opposed roll of a reposition or a technique. `edge` is the bonus won for the next exchange."""

    TYPE = "contest-settled"
    who: Side
    margin: int
    edge: int = 0
    range: Range | None = None  # the range that the winner established


@frozen
class KnockdownChecked(Event):
    TYPE = "knockdown-checked"
    who: Side
    total: int
    dc: int
    down: bool


@frozen
class CountTaken(Event):
    TYPE = "count-taken"
    who: Side
    total: int
    dc: int
    rose: bool


@frozen
class RoundScored(Event):
    TYPE = "round-scored"
    red: int
    blue: int


@frozen
class Rested(Event):
    """What a boxer actually regained between rounds."""

    TYPE = "rested"
    who: Side
    stamina: int
    guard: int
    body: int
    head: int


@frozen
class StrikeLanded(Event):
    TYPE = "strike-landed"
    on: Side
    strike: str
    damage: int


@frozen
class Healed(Event):
    """The end of a pencil round, and the HP that each fighter regained."""

    TYPE = "healed"
    red: int
    blue: int


@frozen
class BoutDecided(Event):
    TYPE = "bout-decided"
    method: Method
    winner: Side | None = None
