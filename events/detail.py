"""Detail: every choice, die and outcome inside a bout. Replay and audit read these; projections never do.

    opening ─ choice, dice, outcomes ─ choice, dice, outcomes ─ … ─ the bout's fact
              ╰───── a step ───────╯

`who` is the corner that acts or rolls, and `on` the corner that suffers it.
"""

from attrs import frozen

from events.values import (
    Ability,
    Answer,
    Contender,
    Event,
    Fighter,
    Hand,
    Method,
    Modifier,
    Plan,
    Punch,
    Range,
    Side,
    Target,
    Track,
    TwoDice,
)


class Choice(Event):
    """What somebody decided. The dice and outcomes up to the next choice follow from it."""

    __slots__ = ()


# Both games


@frozen
class BoutOpened(Event):
    """All that a d20 bout needs in order to be replayed by itself, whatever changes in the league later."""

    TYPE = "bout-opened"
    red: Contender
    blue: Contender
    rounds: int
    sequences: int  # in a round
    revision: int  # of the game's rules
    seed: int  # from which ringbook's own dice follow
    rules: dict[str, int] | None = None  # the ring's house rules that differ from the handbook, by key
    carried: dict[str, int] | None = None  # ringbook's dice in the version that it replaces, by address


@frozen
class PencilBoutOpened(Event):
    """The same for a pencil bout."""

    TYPE = "pencil-bout-opened"
    red: Fighter
    blue: Fighter
    red_hp: int  # below the fighter's own where a gauntlet carries damage over
    revision: int
    seed: int
    carried: dict[str, int] | None = None


@frozen
class LinesTakenBack(Event):
    """An undo or a fix at a live bout."""

    TYPE = "lines-taken-back"
    keep: int  # how many lines, from the first, still stand


@frozen
class SeatsTaken(Event):
    """How a live bout is played from phones, from here on. It is no line, and no undo takes it back."""

    TYPE = "seats-taken"
    typed_dice: bool = False
    auto: tuple[Side, ...] = ()  # the corners that are left to ringbook
    players: dict[Side, str] | None = None  # in pencil boxing, whose fighters have none of their own
    by_rounds: bool = False  # each round is fought by two sealed plans


@frozen
class ChoiceSealed(Event):
    """One corner's choice, which waits unseen for the other's. It is no line, and any take-back drops it."""

    TYPE = "choice-sealed"
    who: Side
    occasion: str  # what was asked, such as "hand 7", "call 2" or "plan 3"
    words: str
    plan: Plan | None = None  # which plays for the corner until the bell


@frozen
class Commented(Choice):
    """A remark in the transcript, which changes nothing."""

    TYPE = "commented"
    text: str
    inline: bool = False  # it is on the line of the move before


@frozen
class RoundBegan(Event):
    """A round is under way."""

    TYPE = "round-began"
    round: int  # from 1


@frozen
class DieRolled(Event):
    """One roll, with all that was added to it."""

    TYPE = "die-rolled"
    who: Side
    why: str  # the kind of roll, such as "punch" or "count"
    sides: int
    face: int
    typed: bool = False  # it was a real die at the table, and not ringbook's own
    plus: dict[str, int] | None = None  # each modifier, by its reason
    both: TwoDice | None = None  # where `face` is the higher or the lower of two

    @property
    def total(self) -> int:
        return sum(self.plus.values(), self.face) if self.plus else self.face


@frozen
class BoutDecided(Event):
    """The bout is over."""

    TYPE = "bout-decided"
    method: Method
    winner: Side | None = None  # nobody, in a draw or a no contest


# The d20 game: choices


@frozen
class InitiativeCalled(Choice):
    """Who goes first in this round is to be settled."""

    TYPE = "initiative-called"
    named: Side | None = None  # the GM's pick, in place of dice


@frozen
class PunchThrown(Choice):
    """A punch, and how the defender chose to meet it."""

    TYPE = "punch-thrown"
    who: Side
    punch: Punch
    target: Target
    answer: Answer
    technique: str = ""  # the special punch that it was, if any


@frozen
class Recovered(Choice):
    """A boxer spends the action on getting their breath."""

    TYPE = "recovered"
    who: Side
    stamina: int  # regained


@frozen
class RepositionTried(Choice):
    """A boxer contests the range or the ring position."""

    TYPE = "reposition-tried"
    who: Side
    ability: Ability  # the mover's
    against: Ability  # the opponent's
    range: Range | None = None  # that is sought


@frozen
class TechniqueUsed(Choice):
    """A technique other than a punch. If the boxer has not learned it, any effect is the GM's to rule."""

    TYPE = "technique-used"
    who: Side
    name: str
    ability: Ability | None = None  # with `against`, the two sides of its opposed roll, if it has one
    against: Ability | None = None


@frozen
class ActionLost(Choice):
    """A boxer who has risen from a knockdown lets the action go by."""

    TYPE = "action-lost"
    who: Side


@frozen
class BellRung(Choice):
    """The round ends before its last sequence."""

    TYPE = "bell-rung"


@frozen
class CornerCalled(Choice):
    """A corner's tactical adjustment, between rounds."""

    TYPE = "corner-called"
    who: Side
    ability: Ability


@frozen
class BoutHalted(Choice):
    """The referee ends the bout: a stoppage, a disqualification or a no contest."""

    TYPE = "bout-halted"
    method: Method
    loser: Side | None = None


# The d20 game: the GM's rulings. None takes a sequence. `reason` is whatever the GM gave as one.


@frozen
class PointsDeducted(Choice):
    """Points come off a card: that of the round under way, or else of the round just scored."""

    TYPE = "points-deducted"
    on: Side
    points: int
    reason: str = ""


@frozen
class TrackMoved(Choice):
    """A boxer is hurt or healed."""

    TYPE = "track-moved"
    on: Side
    track: Track
    by: int  # as ruled, even where the track had less room; below 0 for a hurt
    reason: str = ""


@frozen
class KnockdownRuled(Choice):
    """A boxer is down, without a check."""

    TYPE = "knockdown-ruled"
    on: Side
    reason: str = ""


@frozen
class EffectRuled(Choice):
    """An effect comes on a boxer, in place of any with the same label."""

    TYPE = "effect-ruled"
    on: Side
    label: str
    modifier: Modifier


@frozen
class EffectCleared(Choice):
    """An effect ends early."""

    TYPE = "effect-cleared"
    on: Side
    label: str


@frozen
class TowelThrown(Choice):
    """A corner retires its boxer."""

    TYPE = "towel-thrown"
    who: Side


@frozen
class CardsCalled(Choice):
    """The bout stops, and is decided on the rounds completed."""

    TYPE = "cards-called"


# The d20 game: outcomes


@frozen
class TechniquePaid(Event):
    """A boxer spends one use of a technique that they have learned."""

    TYPE = "technique-paid"
    who: Side
    name: str
    stamina: int  # its cost


@frozen
class EffectWon(Event):
    """A technique's contest puts its effect on a boxer."""

    TYPE = "effect-won"
    on: Side
    label: str  # the technique's name
    modifier: Modifier


@frozen
class InitiativeSettled(Event):
    """Who acts first in this round."""

    TYPE = "initiative-settled"
    first: Side | None  # nobody, on a tie


@frozen
class PunchLanded(Event):
    """A punch got through."""

    TYPE = "punch-landed"
    on: Side
    target: Target
    margin: int  # the attacker's total less the defender's
    stamina: int  # dealt, even where less was left
    health: int  # dealt to the target, likewise
    points: int  # scored with the judges


@frozen
class PunchDefended(Event):
    """A punch was blocked, slipped or read."""

    TYPE = "punch-defended"
    who: Side  # the defender
    margin: int  # the attacker's total less the defender's; above 0 only for a natural 1
    guard: int = 0  # worn away by a block


@frozen
class ContestSettled(Event):
    """The opposed roll of a reposition or a technique."""

    TYPE = "contest-settled"
    who: Side  # who tried it
    margin: int  # they win it from 1 up
    edge: int = 0  # the bonus won for the next exchange
    range: Range | None = None  # that is now established


@frozen
class KnockdownChecked(Event):
    """Whether a tired boxer stays up under a heavy punch."""

    TYPE = "knockdown-checked"
    who: Side
    total: int
    dc: int  # the total that was needed
    down: bool


@frozen
class CountTaken(Event):
    """Whether a boxer who is down beats the count."""

    TYPE = "count-taken"
    who: Side
    total: int
    dc: int  # the total that was needed
    rose: bool


@frozen
class RoundScored(Event):
    """The judges' card for a completed round, such as 10 and 9, after any deduction during it."""

    TYPE = "round-scored"
    red: int
    blue: int


@frozen
class Rested(Event):
    """What a boxer actually regained on each track between rounds."""

    TYPE = "rested"
    who: Side
    stamina: int
    guard: int
    body: int
    head: int


# Pencil boxing


@frozen
class HandsThrown(Choice):
    """A janken, whose winner strikes."""

    TYPE = "hands-thrown"
    red: Hand
    blue: Hand


@frozen
class StrikeLanded(Event):
    """The strike that the die gave."""

    TYPE = "strike-landed"
    on: Side
    strike: str  # its name
    damage: int  # in HP


@frozen
class Healed(Event):
    """The end of a pencil round, and the HP that each fighter regained."""

    TYPE = "healed"
    red: int
    blue: int


# Closed unions, as in facts.py.
Opening = BoutOpened | PencilBoutOpened
Ruling = PointsDeducted | TrackMoved | KnockdownRuled | EffectRuled | EffectCleared | TowelThrown | CardsCalled
RingChoice = (
    PunchThrown
    | InitiativeCalled
    | Recovered
    | RepositionTried
    | TechniqueUsed
    | ActionLost
    | BellRung
    | CornerCalled
    | BoutHalted
    | Ruling
)
RingEvent = (
    DieRolled
    | PunchLanded
    | PunchDefended
    | RingChoice
    | RoundBegan
    | InitiativeSettled
    | ContestSettled
    | KnockdownChecked
    | CountTaken
    | RoundScored
    | Rested
    | TechniquePaid
    | EffectWon
    | BoutDecided
)
PencilEvent = HandsThrown | DieRolled | StrikeLanded | RoundBegan | Healed | BoutDecided
Detail = RingEvent | PencilEvent | Commented | Opening | LinesTakenBack | SeatsTaken | ChoiceSealed
