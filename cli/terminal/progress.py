"""A progress bar on standard error, for work that turns out to be long."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 0.3  # seconds


def progress(items: Iterable[T], total: int, doing: str, /) -> Iterable[T]:
    return _with_bar(iter(items), total, doing) if sys.stderr.isatty() else items


def _with_bar(items: Iterator[T], total: int, doing: str) -> Iterator[T]:
    started, done = time.monotonic(), 0
    for item in items:
        yield item
        done += 1
        if time.monotonic() - started > PATIENCE:
            break
    else:
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False) as shown:
        yield from shown.track(items, max(total, done), completed=done, description=doing)
