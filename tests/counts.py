"""How many examples a property test tries: a few among the quick tests, and its full count among the slow."""

from hypothesis import HealthCheck, settings

FULL, QUICK = 60, 10  # for a test that gives no count of its own

_seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("full", _seeded, max_examples=FULL)
settings.register_profile("quick", _seeded, max_examples=QUICK)


def examples(full):
    """Return a test's own full count, or the share of it that a quick run tries.

    That is at least two, since Hypothesis begins with the simplest example there is.
    """
    return max(2, full * settings.default.max_examples // FULL)
