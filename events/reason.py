"""The reason for an entry that the players are told. An entry's note, by contrast, is the GM's own."""

from attrs import frozen

from events.values import Event


@frozen
class ReasonGiven(Event):
    """Why an entry was written. It is stored just before the entry's fact."""

    TYPE = "reason-given"
    text: str
