"""What a replay's moments are written in: sentences and drawn dice, for a reader who knows no notation."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from campaign.games.game import Names, Step
from events.values import BLUE, RED, Side

LONGEST_NAME = 20  # a knockdown names a boxer six times, and must still fit a phone

Tone = Literal["move", "roll", "outcome", "hit", "drama", "working", "ruling", "comment", "verdict"]


class Drawn(NamedTuple):
    """A roll, to be drawn as a die in its corner's colour."""

    side: Side
    sides: int
    face: int
    dropped: int | None = None  # the other die of an advantage or a disadvantage
    working: str = ""  # what was added, and why
    total: int | None = None  # none where nothing is added, or where it would give a hidden sheet away


class Sentence(NamedTuple):
    tone: Tone
    text: str
    die: Drawn | None = None


class Telling(NamedTuple):
    """What a sentence needs beside the event that it tells."""

    step: Step
    names: Names
    veiled: Collection[Side]  # corners whose scores must not be given away
    mixed_dice: bool  # some were rolled at the table and some by ringbook, so it is worth saying which

    def both(self, red: int, blue: int) -> str:
        """Return any pair of scores, and always red's first."""
        return f"{self.names[RED]} {red}, {self.names[BLUE]} {blue}"


def ring_names(names: Names) -> Mapping[Side, str]:
    """Return what the announcer calls each corner: short enough to repeat, and never the same for both."""
    short = {side: _shortened(name) for side, name in names.items()}
    if short[RED] == short[BLUE]:
        return {RED: "Red", BLUE: "Blue"}
    return short


def _shortened(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    words = name.split()
    if fitting := [word for word in words if len(word) <= LONGEST_NAME]:
        return max(fitting, key=len)
    return f"{name[: LONGEST_NAME - 1]}…"


def signed(amount: int) -> str:
    """Return a number with its sign: a true minus, which no browser parts from its digits."""
    return f"{amount:+}".replace("-", "−")


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"
