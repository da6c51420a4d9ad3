"""Making a page's text from its recipe, with no Book and no history to look in.

    Edition ──▶ Recipe ──▶ Renderer ──▶ text
                  │
                  └──▶ fingerprint

So a page whose recipe is as it was need not be made again, and any process can make one that must be.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from campaign.bouts.replay import read_bout, take_backs
from campaign.bouts.taken_back import TakeBack
from campaign.games.fight import AnyFight
from campaign.reports.redaction import Audience, Seen
from campaign.view import View
from cli.site.finished_bout import Bout
from cli.site.pages.links import Links
from cli.site.templating import environment
from events.facts import BoutFact
from events.log import Log


class Recipe(NamedTuple):
    """The page is `make(renderer, *ingredients)`. A fingerprint is published, so no ingredient may hold a secret."""

    make: Callable[..., str]  # a module's own function
    ingredients: tuple[object, ...]


class Masthead(NamedTuple):
    """What every page has."""

    league: str
    url: str
    feeds: str
    menu: dict[str, str]  # labels by address
    has_buttons: bool = False  # it is the GM's, on the server, and may link to the desk's forms


class Renderer:
    def __init__(self, masthead: Masthead, audience: Audience, view: View) -> None:
        self.masthead, self.audience, self._view = masthead, audience, view
        self._last: tuple[int, AnyFight | None] = 0, None  # a bout's transcript is made straight after its page

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle it so that another process opens the log for itself."""
        return _reopened, (self.masthead, self.audience, self._view.log.path.absolute(), self._view.upto)

    def render(self, recipe: Recipe) -> str:
        return recipe.make(self, *recipe.ingredients)

    def html(self, address: str, template: str, content: Seen, links: Links) -> str:
        root = "../" * address.count("/")  # links are relative, so the site works from any folder
        seen = self.masthead._asdict() | links.tables() | content
        return environment().get_template(f"{template}.html").render(seen, root=root, address=address)

    def take_backs(self, bout: Bout) -> list[TakeBack]:
        return take_backs(self._view, bout.entry)

    def fight(self, bout: Bout) -> AnyFight | None:
        fact = bout.entry.fact
        assert isinstance(fact, BoutFact)
        if self._last[0] != bout.entry.number:
            self._last = bout.entry.number, read_bout(self._view, bout.entry).fight()
        fight = self._last[1]
        return fight and self.audience.sees_fight(fight, (fact.red, fact.blue))


def _reopened(masthead: Masthead, audience: Audience, path: Path, upto: int) -> Renderer:
    view = View(Log.open(path))
    view.upto = upto  # `as_known` would read the whole history, to find where that entry's command ends
    return Renderer(masthead, audience, view)
