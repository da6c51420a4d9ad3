"""Spotlight: the bouts in which something is happening that the whole room should see."""

from time import monotonic
from typing import NamedTuple

from campaign.bouts.live.shared_table import SharedTable
from campaign.games.host import Wanted
from campaign.games.ring.effects import Roll

# Seconds for which a bout keeps the big screen.
WHILE_A_DIE_IS_FOUND = 60.0  # to stay up, or to beat the count; a table may be left like that
AFTER_A_KNOCKDOWN = 12.0  # or after the end
AFTER_ACCEPTANCE = 8.0


class _Drama(NamedTuple):
    knockdowns: int
    is_decided: bool
    due: str | None  # a real die that can end the bout


class Spotlight:
    def __init__(self) -> None:
        self._seen: dict[int, _Drama] = {}  # by bout
        self._until: dict[int, float] = {}  # by bout, the latest last

    @property
    def bouts(self) -> list[int]:
        """Those that are in the light now, the latest first. A boxer who is in trouble comes before all else."""
        now = monotonic()
        lit = [bout for bout, until in reversed(self._until.items()) if until > now]
        return sorted(lit, key=lambda bout: not (bout in self._seen and self._seen[bout].due))

    def look_at(self, bout: int, table: SharedTable) -> None:
        """Light a bout up if its drama has moved on. An open line counts, though it is not yet in the log."""
        now = _drama_at(table)
        before, self._seen[bout] = self._seen.get(bout, now._replace(due=None)), now
        if now != before:
            self._light(bout, WHILE_A_DIE_IS_FOUND if now.due else AFTER_A_KNOCKDOWN)

    def accept(self, bout: int) -> None:
        self._seen.pop(bout, None)
        self._light(bout, AFTER_ACCEPTANCE)

    def _light(self, bout: int, seconds: float) -> None:
        now = monotonic()
        others = {other: until for other, until in self._until.items() if other != bout and until > now}
        self._until = others | {bout: now + seconds}


def _drama_at(table: SharedTable) -> _Drama:
    waiting, corners = table.state.waiting, table.state.scoreboard["corners"].values()
    due = waiting.due.why if waiting and waiting.due and waiting.due.why in (Roll.CHECK, Roll.COUNT) else None
    is_decided = bool(waiting and waiting.what is Wanted.ACCEPTANCE)
    return _Drama(sum(corner.get("knockdowns", 0) for corner in corners), is_decided, due)
