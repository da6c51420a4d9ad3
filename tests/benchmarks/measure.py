"""Measuring on a noisy machine: the sides take turns, and each gets its median."""

from statistics import median
from typing import NamedTuple


def interleaved(sides, rounds):
    """Each side is a function that returns its own measurement."""
    taken = {name: [] for name in sides}
    for _ in range(rounds):
        for name, side in sides.items():
            taken[name].append(side())
    return {name: median(values) for name, values in taken.items()}


class Row(NamedTuple):
    work: str
    ours: float
    theirs: float
    unit: str  # a format
    beside: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self):
        ratio = self.ours / self.theirs
        return ratio <= self.at_most if self.at_most else ratio >= self.at_least

    def __str__(self):
        target = f"≤ {self.at_most}" if self.at_most else f"≥ {self.at_least}"
        cells = [self.work, self.unit.format(self.ours), f"{self.unit.format(self.theirs)} ({self.beside})"]
        return f"| {' | '.join(cells)} | {self.ours / self.theirs:.2f} | {target} | {'yes' if self.met else 'NO'} |"
