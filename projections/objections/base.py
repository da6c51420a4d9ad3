"""What every objection has."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from events.refusal import Refusal
from events.words import Text


class Consequence(StrEnum):
    """What an objection means for an entry that is already in the log, as in "It has no effect"."""

    NO_EFFECT = "has no effect"
    STANDS = "stands all the same"
    BELT_STAYS = "stands as a bout, but the belt does not move"
    ORDINARY_BOUT = "no longer belongs to the tournament, and stands as an ordinary bout"
    WAITS = "waits until it is earned"
    RECORDS_ONLY = "changes the records, but not all that the bout decided"


class Objection(Struct, frozen=True, tag=True):
    """A reason why a fact does not fit the Book that it meets.

    `subject` is the id of the boxer, title or tournament that it is about, and `name` is what that is called.
    """

    CONSEQUENCE: ClassVar[Consequence] = Consequence.NO_EFFECT
    REFUSES: ClassVar[bool] = True  # or else it is only ever a note, even on the entry being written
    subject: int
    name: str

    @property
    def cause(self) -> str:
        raise NotImplementedError

    @property
    def hint(self) -> Text:
        return ""

    @property
    def key(self) -> tuple[type, int]:
        """A value that is equal for the same objection in two Books, even if someone has been renamed in between."""
        return type(self), self.subject

    def refusal(self) -> Refusal:
        return Refusal(self.cause, self.hint)
