"""What a command says of itself for the server: how the GM's desk offers it, and what a player may do with it."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

ListPage = Literal["index", "boxers", "cards", "titles", "tournaments", "news", "pencil", "archive", "rules"]


class Desk(NamedTuple):
    """How the desk offers a command. Every write has a form there, and a view has one if it is a `tool`.

    A command that needs a boxer, card, belt or tournament is on the page of each. Any other is on `page`.
    """

    label: str | None = None  # by default, the last word of its name
    page: ListPage | Literal["bout", "row"] = "index"  # "row" is a row of the log, or of the requests
    order: int = 99  # on a page, the lowest come first
    previewed: bool = False  # it shows its impact first: a correction, a long job, or what is hard to see the end of
    tool: bool = False  # a view that no page of the site shows
    template: str | None = None  # that draws a tool's report, if it is not the one in tools/ that is named after it
    waits: bool = False  # a tool that is slow, and so does not run until its button is pressed
    open_panel: str | None = None  # a group of options that is not folded away
    unfolded: Collection[str] = ()  # single parameters that are not
    needed: Collection[str] = ()  # parameters that only a replacement may leave out
    fights_on: str | None = None  # the parameter that names the card on which it fights

    @property
    def parameters(self) -> set[str]:
        """Every parameter that this names."""
        return {*self.unfolded, *self.needed, *filter(None, [self.fights_on])}


class Player(NamedTuple):
    """What a player may do with a command. One that does not say is the GM's alone."""

    may_give: Collection[str]  # parameters; a write's preview is always allowed
    at_once: bool = False  # otherwise their write is a request, which the GM must approve
    own: Sequence[str] = ("name",)  # parameters of which one must name their own boxer; their form fills the first

    @property
    def parameters(self) -> set[str]:
        """Every parameter that this names."""
        return {*self.may_give, *self.own}
