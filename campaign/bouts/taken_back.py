"""What was taken back or fixed while a bout was live. The log keeps those lines, so a swapped die can be seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from attrs import asdict, evolve

from campaign.games.fight import AnyFight
from campaign.games.game import Step, dice_in, steps
from events.detail import Commented, Detail
from events.entry import Header

WITHDRAWN = "…"  # stands for a label or a reason


class TakeBack(TypedDict):
    """One `undo` or `fix` at a live bout. Lines are in the notation, without their comments, labels and reasons."""

    entry: int
    by: str | None
    line: int  # the number of the first line that went
    lines: list[str]  # those that went
    instead: str | None  # the line that was played next in that place
    dice_changed: bool  # other dice now stand where these had been rolled


class Cut(NamedTuple):
    """A take-back as the log has it."""

    header: Header
    kept: Sequence[Step]
    lost: Sequence[Step]
    played_next: list[Step]  # up to the next cut


def told(fight: AnyFight, cut: Cut, standing: Sequence[Step]) -> TakeBack:
    """Describe a take-back. `standing` are the lines that its version of the bout ended with."""
    return {
        "entry": cut.header.number,
        "by": cut.header.author,
        "line": len(cut.kept) + 1,
        "lines": list(_lines_that_went(fight, cut)),
        "instead": _in_notation(fight, cut.played_next[0]) if cut.played_next else None,
        "dice_changed": _dice_changed(cut, standing),
    }


def _lines_that_went(fight: AnyFight, cut: Cut) -> Iterator[str]:
    """Return the lines that a take-back removed for good.

    A fix takes back every later line too, and plays it again. One that came back as it was does not count.
    """
    first, *later = (_in_notation(fight, line) for line in cut.lost)
    again = [_in_notation(fight, line) for line in cut.played_next[1 : len(cut.lost)]]
    yield first
    for at, text in enumerate(later):
        if at >= len(again) or again[at].replace("~", "") != text.replace("~", ""):
            yield text


def _dice_changed(cut: Cut, standing: Sequence[Step]) -> bool:
    """Return whether other dice were played in place of those taken back.

    Lines without dice are passed over, so that a ruling put in between is no change.
    """
    now = _faces(standing)[len(_faces(cut.kept)) :]
    lines = zip(_faces(cut.lost), now, strict=False)
    return any(was != face for old, new in lines for was, face in zip(old, new, strict=False))


def _faces(lines: Sequence[Step]) -> list[list[int]]:
    return [[die.face for die in dice] for line in lines for step in steps(line) if (dice := dice_in(step))]


def _in_notation(fight: AnyFight, line: Step) -> str:
    moves = [[_without_text(choice), *rest] for choice, *rest in steps(line) if not isinstance(choice, Commented)]
    return " / ".join(map(fight.line_of, moves)) or f"# {WITHDRAWN}"


def _without_text(choice: Detail) -> Detail:
    """Blank every field of free text, whichever kind of choice this is."""
    typed = {name: WITHDRAWN for name, value in asdict(choice, recurse=False).items() if value and type(value) is str}
    return evolve(choice, **typed)  # type: ignore[arg-type]
