"""What a sample of bouts says of all the bouts that might be fought, with margins of error at 95%."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

Z = 1.96  # 95% of a normal distribution
STEADY = 0.25  # the `stray` of a sample that is itself an average


class Figure(NamedTuple):
    value: float
    margin: float  # of error


def share(times: int, trials: int) -> Figure:
    """Return a share with its margin of error.

    The margin is by Agresti and Coull's interval, which stays honest for a one-sided bout.
    """
    padded_trials = trials + Z * Z
    padded = (times + Z * Z / 2) / padded_trials
    return Figure(times / trials, Z * sqrt(padded * (1 - padded) / padded_trials))


def mean(samples: Sequence[float], stray: float = 1) -> Figure:
    """Return a mean with its margin of error.

    Two made-up samples, `stray` to either side, keep a few bouts that happen to agree from passing for certainty.
    """
    value = fmean(samples)
    spread = variance([*samples, value - stray, value + stray])
    return Figure(value, Z * sqrt(spread / len(samples)))


def ratio(parts: Sequence[int], wholes: Sequence[int]) -> Figure:
    """Return a share of things that come a bout at a time.

    One bout's punches are alike, so it is bouts that are counted.
    """
    usual = fmean(wholes)
    if not usual:
        return Figure(0, 0)
    value = sum(parts) / sum(wholes)
    errors = [(part - value * whole) / usual for part, whole in zip(parts, wholes, strict=True)]
    return Figure(value, mean(errors, STEADY).margin)
