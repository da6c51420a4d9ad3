"""A report as a terminal draws it, charts included, for a page to show."""

from collections.abc import Callable
from io import StringIO
from typing import NamedTuple

from rich.console import Console
from rich.style import Style

from cli.render.terminal import collecting

NARROWEST, WIDEST = 40, 100  # columns


class Span(NamedTuple):
    """Some text, and the classes for its style."""

    text: str
    classes: str


def drawn(draw: Callable[[], None], columns: int) -> list[Span]:
    with collecting() as renderables:
        draw()
    width = max(NARROWEST, min(columns, WIDEST))
    console = Console(file=StringIO(), width=width, markup=False, emoji=False, highlight=False)
    return [Span(part.text, _classes(part.style)) for each in renderables for part in console.render(each)]


def _classes(style: Style | None) -> str:
    if style is None:
        return ""
    classes = {style.color.name if style.color else "": style.color, "won": style.bold, "dim": style.dim}
    return " ".join(name for name, applies in classes.items() if applies)
