"""What a live table must know of a game: who acts, what they may say, and what a line leaves to be asked."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

from campaign.games.dice import Due
from campaign.games.game import Move, Step
from campaign.games.words import Words
from events.values import Side

_State_contra = TypeVar("_State_contra", contravariant=True)


class Seating(NamedTuple):
    """Who is at the table."""

    auto: frozenset[Side] = frozenset()  # the corners that are left to ringbook
    asks: bool = False  # somebody is there to be asked for what a line leaves out; a script is not
    typed_dice: bool = False  # they are asked for their dice too


class Wanted(StrEnum):
    LINE = "line"  # the next line of the notation
    RETYPED = "retyped"  # an earlier line, again
    ANSWER = "answer"  # the defender's part of a line
    HAND = "hand"  # one pencil hand, which the other player must not see
    DIE = "die"
    ACCEPTANCE = "acceptance"  # of the result


class Waiting(NamedTuple):
    """Whom the table waits for, and for what."""

    who: Side | None  # none for the GM
    what: Wanted
    question: str
    choices: Sequence[str] = ()  # each can be said just as it stands
    suggestion: str = ""  # to start from


class Host(Protocol[_State_contra, Move]):
    def actor(self, state: _State_contra, /) -> Side | None:
        """Whose line is next, if it is either corner's."""

    def situation(self, state: _State_contra, /) -> str:
        """Where the bout stands, in a line."""

    def legal(self, state: _State_contra, /) -> list[str]:
        """The lines that could be said now, without their dice."""

    def read(self, state: _State_contra, words: Words, /) -> Move | None:
        """A move, which may still lack a part. No words at all ask for the obvious one, if there is one."""

    def own_move(self, state: _State_contra, /) -> Move | None:
        """What ringbook does unasked, for a corner that is left to it."""

    def made_by_ringbook(self, line: Step, /) -> bool: ...

    def comes_first(self, state: _State_contra, move: Move, /) -> Move | None:
        """A line that must be played before this one can be."""

    def complete(self, state: _State_contra, move: Move, /) -> Move | Waiting:
        """The move with the parts that ringbook can fill in, or the question about one that it cannot."""

    def answered(self, state: _State_contra, move: Move, words: Words, /) -> Move:
        """The move with the answer to that question."""

    def describe(self, due: Due, /) -> str:
        """A die that is due, with what will be added to it."""
