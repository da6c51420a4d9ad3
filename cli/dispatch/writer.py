"""Writer: what a command writes with, whether it was typed, sent by a form, or asked for by a player."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from cli.dispatch.context import Context
from cli.dispatch.registry import Shown

if TYPE_CHECKING:
    from campaign.draft import Draft
    from campaign.league import League
    from campaign.reports.writes import WriteReport
    from campaign.writing.placement import Stamp
else:
    League = Any  # Typer reads annotations, and the real ones would load SQLAlchemy

P = ParamSpec("P")
T = TypeVar("T")


class Writer(NamedTuple):
    """The league to write to, and the stamp for what is written."""

    context: Context
    stamp: "Stamp"

    @property
    def league(self) -> League:
        return self.context.league()

    def __call__(
        self, act: Callable[Concatenate["Draft", P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Shown["WriteReport"]:
        """Call `act` on a draft, in one transaction, and show what it changed."""
        from campaign.reports.writes import written, written_by_a_player
        from cli.render import writes

        tried = None
        with self.league.write(self.stamp) as draft:
            if self.context.player:
                from campaign.requests.asking import ask, write_at_once

                way = write_at_once if self.context.writes_at_once else ask
                tried = way(draft, self.context.player, lambda trial: act(trial, *args, **kwargs))
            else:
                act(draft, *args, **kwargs)
            self.context.check_write(draft)
        return Shown(written_by_a_player(draft, tried) if tried else written(draft), writes.written)

    def at_length(
        self, act: Callable[Concatenate["Draft", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> tuple["Draft", T]:
        """Run long work, which must not hold the lock. Gives the draft that was written, and what `act` returned."""
        attempts: list[T] = []  # it is done again if another writer gets in first

        def work(draft: "Draft") -> None:
            attempts.append(act(draft, *args, **kwargs))
            self.context.check_write(draft)

        return self.league.write_unlocked(self.stamp, work), attempts[-1]

    @contextmanager
    def creating(self) -> Iterator[League]:
        """Yield a new league, which appears only once it is whole; in a dry run, never."""
        from campaign.league import League
        from events.log import Log

        with Log.creating(Path(self.context.path), keep=not self.stamp.dry_run) as log:
            yield League(log)
