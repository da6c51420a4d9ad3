"""ServedContext: the context of a command that came over HTTP, with the checks that a form's write must pass."""

from campaign.draft import Draft
from cli.dispatch.context import Context
from cli.server.desk.repeats import check_not_repeated
from cli.server.http.errors import Denied
from cli.server.http.links import Seat
from cli.server.state import ServerState


class Moved(Denied):
    """Another write got in between a preview and the writing of it."""

    def __init__(self) -> None:
        super().__init__(409, "Other commands kept writing to the league.", "Nothing was written. Try again.")


class ServedContext(Context):
    def __init__(self, server: ServerState, seat: Seat, drawn_at: str | None) -> None:
        super().__init__(server.league, server.author(seat))
        self.player, self.hiding = seat.player, server.hiding
        self.drawn_at = drawn_at  # the league's version when the form's page was opened
        self.must_find: str | None = None  # the version at which the write was previewed
        self.draft: Draft | None = None  # the latest that a command has finished

    def check_write(self, draft: Draft) -> None:
        self.draft = draft
        if draft.stamp.dry_run:
            return
        if self.must_find not in (None, draft.base.version):
            raise Moved
        if self.drawn_at is not None and draft.entries and not draft.stamp.replaces:
            check_not_repeated(draft, [entry.fact for entry in draft.entries], self.drawn_at, self.player)
