"""Context: all that a command may know of who runs it. A command never looks at the host for itself."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from campaign.plumbing.progress import Progress, silent

if TYPE_CHECKING:
    from campaign.draft import Draft
    from campaign.league import League
    from campaign.view import View

AUTHOR_VARIABLE = "RINGBOOK_BY"


class Context:
    """The context of a command that is run from values, on a league that is already open."""

    path = ""  # of the league, as it was typed
    name = ""  # of the command
    json = False
    player: str | None = None  # who runs it, unless that is the GM
    writes_at_once = False  # a player's write is a request, unless the command that is running says otherwise
    typed_in: object = None  # Typer's context, if the command was typed
    progress: Progress = staticmethod(silent)
    confirm: Callable[[str, str], bool] | None = None  # tells a thing and asks a question, if anyone can answer

    def __init__(self, league: "League", author: str | None = None) -> None:
        self._league, self.author = league, author

    def league(self) -> "League":
        return self._league

    def view(self, as_of: date | None, as_known: str | None) -> "View":
        """Return the league as whoever runs the command knows it."""
        from campaign.known import known_to

        view = self._league.view(as_of, as_known)
        return known_to(view, self.player) if self.player else view

    def check_write(self, draft: "Draft") -> None:
        """Refuse a finished draft that this caller must not write. Only the server's forms have any such checks."""
