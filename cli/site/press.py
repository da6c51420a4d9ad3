"""Making a page's text from its recipe, with no Book and no history to look in.

    Edition ──▶ Recipe ──▶ Press ──▶ text
                  │
                  └──▶ fingerprint

So a page whose recipe is as it was need not be made again, and any process can make one that must be.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from campaign.bouts.replay import read_bout
from campaign.games.fight import AnyFight
from campaign.reports.audience import Audience
from campaign.view import View
from cli.site.bout import Bout
from cli.site.links import Links
from cli.site.templating import environment
from events.log import Log


class Recipe(NamedTuple):
    """The text is `make(press, *ingredients)`. A fingerprint is published, so no ingredient may hold a secret."""

    make: Callable[..., str]  # a module's own function
    ingredients: tuple[object, ...]


class Masthead(NamedTuple):
    """What every page has."""

    league: str
    url: str
    menu: dict[str, str]  # labels by address


class Press:
    def __init__(self, masthead: Masthead, audience: Audience, view: View) -> None:
        self.masthead, self.audience, self._view = masthead, audience, view
        self._last_read: tuple[int, AnyFight | None] = 0, None

    def __reduce__(self) -> tuple[object, ...]:
        """Another process opens the log for itself."""
        return _reopened, (self.masthead, self.audience, self._view.log.path.absolute(), self._view.upto)

    def print(self, recipe: Recipe) -> str:
        return recipe.make(self, *recipe.ingredients)

    def html(self, address: str, template: str, content: Mapping[str, object], links: Links) -> str:
        """No template is given what its readers may not see. A replay is made for them, and is long."""
        given = dict(content)
        replay = {"replay": given.pop("replay")} if "replay" in given else {}
        root = "../" * address.count("/")  # links are relative, so the site works from any folder
        seen = self.masthead._asdict() | links.tables() | self.audience.sees(given) | replay
        return environment().get_template(f"{template}.html").render(seen, root=root, address=address)

    def fight(self, bout: Bout) -> AnyFight | None:
        number, fight = self._last_read  # a bout's page and its transcript are neighbours
        if number != bout.entry.number:
            if fight := read_bout(self._view, bout.entry).fight():
                fight.events = self.audience.sees_detail(fight.events)
            self._last_read = bout.entry.number, fight
        return fight


def _reopened(masthead: Masthead, audience: Audience, path: Path, upto: int) -> Press:
    return Press(masthead, audience, View(Log.open(path), as_known=upto))
