"""What a live table must know of a game: who acts, what they may say, and what a line leaves to be asked."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

from campaign.games.dice import Due
from campaign.games.game import Move, Plans, Step
from campaign.games.words import Words
from events.detail import Detail
from events.values import BLUE, OTHER, Side

_State_contra = TypeVar("_State_contra", contravariant=True)


class Seating(NamedTuple):
    """Who is at the table."""

    auto: frozenset[Side] = frozenset()  # the corners that are left to ringbook
    asks: bool = False  # somebody is there to be asked for what a line leaves out; a script is not
    typed_dice: bool = False  # they are asked for their dice too
    apart: bool = False  # each corner has a phone of its own, and says only its own part
    by_rounds: bool = False  # each round is fought by two sealed plans
    held: bool = False  # ringbook makes no move until it is told to go on

    def somebody(self, rather: Side = BLUE) -> Side | None:
        """Return a corner that is not ringbook's, for what either could say.

        Blue spoke last, and so has a phone in hand.
        """
        return next((side for side in (rather, OTHER[rather]) if side not in self.auto), None)


class Wanted(StrEnum):
    LINE = "line"  # the next line of the notation
    RETYPED = "retyped"  # an earlier line, again
    ANSWER = "answer"  # the defender's part of a line
    HAND = "hand"  # one pencil hand, which the other player must not see
    DIE = "die"
    ACCEPTANCE = "acceptance"  # of the result
    # Where the corners sit apart, a line is one of these.
    ACTION = "action"
    CALL = "call"  # a corner's, between rounds
    INITIATIVE = "initiative"
    GO_AHEAD = "go-ahead"  # for a move that nobody chooses
    PLAN = "plan"  # for a whole round


class Button(NamedTuple):
    """A choice, as its button shows it."""

    words: str
    label: str
    group: str = ""  # those that belong side by side
    plus: int | None = None  # all that would be added to its die
    about: str = ""


class Waiting(NamedTuple):
    """The corner that the table waits for, and what for."""

    who: Side | None  # none for the GM
    what: Wanted
    question: str
    choices: Sequence[str] = ()  # each can be said just as it stands
    suggestion: str = ""  # to start from
    # For corners that sit apart.
    declared: str = ""  # what is to be answered, as the crowd hears it
    thrown: str = ""  # the same in the notation, if it is a punch
    offers: Sequence[Button] = ()
    barred: Mapping[str, str] = MappingProxyType({})  # why the rules now refuse what would be a choice, by its words
    due: Due | None = None
    so_far: Sequence[Detail] = ()  # of the line, up to that die
    occasion: str = ""  # names a question that both corners answer unseen, in either order
    then: "Waiting | None" = None  # the same question, for the other corner

    def of_each(self) -> list["Waiting"]:
        """Return the question for each corner that may speak now."""
        return [self._replace(then=None), *(self.then.of_each() if self.then else ())]

    def offering(self, offers: Sequence[Button]) -> "Waiting":
        return self._replace(offers=offers, choices=[offer.words for offer in offers])


class Orders(Protocol):
    """What ringbook has been told about playing for the corners of one bout."""

    def standing(self) -> Plans:
        """Return the plans of the two boxers."""

    def sealed(self, round: int, /) -> Plans:
        """Return the plans to which corners have handed a round."""


def plan_occasion(round: int) -> str:
    return f"plan {round}"


class Host(Protocol[_State_contra, Move]):
    def auto(self, state: _State_contra, /) -> frozenset[Side]:
        """Return the corners whose moves and dice are ringbook's just now."""

    def planned_round(self, state: _State_contra, /) -> int | None:
        """Return the round that a corner could hand to its plan now."""

    def actor(self, state: _State_contra, /) -> Side | None:
        """Return whose line is next, if it is either corner's."""

    def situation(self, state: _State_contra, /) -> str:
        """Return where the bout stands, in a line."""

    def modifiers(self, state: _State_contra, /) -> dict[str, int]:
        """Return all that would be added to each attack of whoever is to act, by its name."""

    def legal(self, state: _State_contra, /) -> list[str]:
        """Return the lines that could be said now, without their dice."""

    def turn(self, state: _State_contra, events: Sequence[Detail], /) -> Waiting:
        """Return the next line as one corner's own choice, for corners that sit apart."""

    def is_ruling(self, words: Words, /) -> bool:
        """Return whether this line is the GM's own, and need not wait for a punch to be answered."""

    def read(self, state: _State_contra, words: Words, /) -> Move | None:
        """Return a move, which may still lack a part. No words at all ask for the obvious one, if there is one."""

    def own_move(self, state: _State_contra, /) -> Move | None:
        """Return what ringbook does unasked, for a corner that is left to it."""

    def made_by_ringbook(self, line: Step, /) -> bool: ...

    def comes_first(self, state: _State_contra, move: Move, /) -> Move | None:
        """Return a line that must be played before this one can be."""

    def complete(self, state: _State_contra, move: Move, /) -> Move | Waiting:
        """Return the move with the parts that ringbook can fill in, or the question about one that it cannot."""

    def answered(self, state: _State_contra, move: Move, words: Words, /) -> Move:
        """Return the move with the answer to that question."""

    def describe(self, due: Due, /) -> str:
        """Return a die that is due, with what will be added to it."""
