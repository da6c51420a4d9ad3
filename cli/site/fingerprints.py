"""Short names for exactly what a page is made from. Within one log, equal fingerprints mean equal text."""

import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import jinja2
import msgspec

import campaign
import cli
import events
import projections
from campaign.reports.corrections import Impact
from cli.site.press import Logged, Press, Recipe


class Fingerprints:
    def __init__(self, press: Press) -> None:
        self._common = sha256(_encode([_program(), press.masthead, sorted(press.audience.hidden)])).digest()

    def of(self, grounds: object) -> str:
        return sha256(self._common + _encode(grounds)).hexdigest()[:24]

    def of_recipe(self, recipe: Recipe) -> str:
        """What makes it goes with its path, and is part of the program."""
        return self.of(recipe.ingredients)


class Impacts:
    """What each correction in the ledger changed, kept from one publish to the next because it takes two folds."""

    def __init__(self, fingerprints: Fingerprints, earlier: dict[str, Impact]) -> None:
        self._fingerprints, self._earlier = fingerprints, earlier
        self.used: dict[str, Impact] = {}

    def recall(self, grounds: object, work: Callable[[], Impact]) -> Impact:
        name = self._fingerprints.of(grounds)
        self.used[name] = self._earlier[name] if name in self._earlier else work()
        return self.used[name]


def _by_number(ingredient: object) -> object:
    if not isinstance(ingredient, Logged):
        raise TypeError(f"A {type(ingredient).__name__} is not plain enough for a recipe.")
    return ingredient.numbers


_encode = msgspec.msgpack.Encoder(enc_hook=_by_number).encode


def _program() -> bytes:
    """ringbook's code and templates as they are on disk, since a version's number does not change with an edit."""
    digest = sha256(f"{sys.version_info[:2]} {jinja2.__version__}".encode())
    for package in (campaign, cli, events, projections):
        for path in sorted(Path(package.__path__[0]).rglob("*")):
            if path.suffix in (".py", ".html"):
                digest.update(sha256(path.read_bytes()).digest())
    return digest.digest()
