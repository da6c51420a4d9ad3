"""Short names for exactly what a page is made from. Within one log and one program, the same means the same text."""

import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

import jinja2
import msgspec

import campaign
import cli
import events
import projections
from cli.site.finished_bout import Bout
from cli.site.renderer import Recipe, Renderer


class Fingerprints:
    def __init__(self, renderer: Renderer) -> None:
        self._common = sha256(_encode([renderer.masthead, sorted(renderer.audience.hidden)])).digest()

    def of(self, recipe: Recipe) -> str:
        """Return a recipe's fingerprint. What makes it goes with its path, and is part of the program."""
        return sha256(self._common + _encode(recipe.ingredients)).hexdigest()[:24]


def _by_digest(ingredient: object) -> object:
    if not isinstance(ingredient, Bout):
        raise TypeError(f"A {type(ingredient).__name__} is not plain enough for a recipe.")
    return ingredient.digest


_encode = msgspec.msgpack.Encoder(enc_hook=_by_digest).encode


@cache
def program() -> str:
    """Return a hash of ringbook's code and templates on disk, since a version's number does not change with an edit."""
    digest = sha256(f"{sys.version_info[:2]} {jinja2.__version__}".encode())
    for package in (campaign, cli, events, projections):
        for path in sorted(Path(package.__path__[0]).rglob("*")):
            if path.suffix in (".py", ".html"):
                digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:24]
