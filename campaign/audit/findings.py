"""What an audit finds."""

from typing import NamedTuple

from attrs import Factory, define


class Finding(NamedTuple):
    message: str
    entry: int | None = None
    bout: int | None = None
    event: int | None = None


@define
class Findings:
    errors: list[Finding] = Factory(list)  # what cannot be true
    notes: list[Finding] = Factory(list)  # what a correction has left behind
