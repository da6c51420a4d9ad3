"""Work is counted and never timed, so that a test of speed gives one answer on any machine."""

import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from events import log
from projections import fold


@contextmanager
def counting():
    """`folded` are the dated entries applied to a Book, and `read` the facts fetched from the log, with repeats."""
    work, dated, entries = SimpleNamespace(folded=[], read=[]), fold._dated, log._entries

    def folding(book, entry, fact):
        work.folded.append(entry)
        return dated(book, entry, fact)

    def reading(rows):
        for entry in entries(rows):
            work.read.append(entry)
            yield entry

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fold, "_dated", folding)
        patch.setattr(log, "_entries", reading)
        yield work


def steps(act):
    """How many lines of Python it runs, a loop's once for each turn."""
    taken, tracer = 0, sys.gettrace()

    def count(frame, event, argument):
        nonlocal taken
        taken += 1
        return count

    sys.settrace(count)
    try:
        act()
    finally:
        sys.settrace(tracer)
    return taken
