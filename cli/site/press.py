"""Making a page's text from its recipe, with no Book and no history to look in.

    Edition ──▶ Recipe ──▶ Press ──▶ text
                  │
                  └──▶ fingerprint

So a page whose recipe is as it was need not be made again, and any process can make one that must be.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from campaign.bouts.replay import read_bout, take_backs
from campaign.bouts.taken_back import TakeBack
from campaign.games.fight import AnyFight
from campaign.reports.audience import Audience, Seen
from campaign.view import View
from cli.site.bout import Bout
from cli.site.links import Links
from cli.site.templating import environment
from events.facts import BoutFact
from events.log import Log


class Proof(NamedTuple):
    """A page that lacks only its template's work."""

    address: str
    template: str
    content: Seen
    links: Links


class Recipe(NamedTuple):
    """The page is `make(press, *ingredients)`. A fingerprint is published, so no ingredient may hold a secret."""

    make: Callable[..., str | Proof]  # a module's own function
    ingredients: tuple[object, ...]


class Masthead(NamedTuple):
    """What every page has."""

    league: str
    url: str
    feeds: str
    menu: dict[str, str]  # labels by address


class Press:
    def __init__(self, masthead: Masthead, audience: Audience, view: View) -> None:
        self.masthead, self.audience, self._view = masthead, audience, view
        self._read_ahead: Mapping[int, AnyFight | None] = {}  # by entry

    def __reduce__(self) -> tuple[object, ...]:
        """Another process opens the log for itself."""
        return _reopened, (self.masthead, self.audience, self._view.log.path.absolute(), self._view.upto)

    def print(self, recipe: Recipe) -> str:
        return self._text(recipe.make(self, *recipe.ingredients))

    def print_all(self, recipes: Sequence[Recipe]) -> list[str]:
        """A stage at a time, whose code then stays in the processor's cache: a third faster than a page at a time."""
        bouts = {each.entry.number: each for recipe in recipes for each in recipe.ingredients if isinstance(each, Bout)}
        self._read_ahead = {number: self._read(bout) for number, bout in bouts.items()}
        made: dict[int, str | Proof] = {}
        for at, recipe in sorted(enumerate(recipes), key=lambda each: each[1].make.__name__):
            made[at] = recipe.make(self, *recipe.ingredients)
        return [self._text(made[at]) for at in range(len(recipes))]

    def _text(self, made: str | Proof) -> str:
        return made if isinstance(made, str) else self.html(*made)

    def html(self, address: str, template: str, content: Seen, links: Links) -> str:
        root = "../" * address.count("/")  # links are relative, so the site works from any folder
        seen = self.masthead._asdict() | links.tables() | content
        return environment().get_template(f"{template}.html").render(seen, root=root, address=address)

    def fight(self, bout: Bout) -> AnyFight | None:
        return self._read_ahead.get(bout.entry.number) or self._read(bout)

    def take_backs(self, bout: Bout) -> list[TakeBack]:
        return take_backs(self._view, bout.entry)

    def _read(self, bout: Bout) -> AnyFight | None:
        fact = bout.entry.fact
        assert isinstance(fact, BoutFact)
        fight = read_bout(self._view, bout.entry).fight()
        return fight and self.audience.sees_fight(fight, (fact.red, fact.blue))


def _reopened(masthead: Masthead, audience: Audience, path: Path, upto: int) -> Press:
    return Press(masthead, audience, View(Log.open(path), as_known=upto))
