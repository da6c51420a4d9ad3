"""A stored league that has every kind of fact, for the tests that must cover them all."""

import shutil
from typing import get_args

from campaign.league import League
from events.facts import Fact, UnreadableFact
from tests.gm import GM, ROOT


def league_of_every_fact():
    """Return a copy of the newest fixture, and its entries. It fails if a kind of fact is not among them."""
    gm = GM(shutil.copy(ROOT / "tests" / "format" / "league-4.ringbook", "."))
    with League.open(gm.path) as league:
        history = league.view().history
    lacking = set(get_args(Fact)) - {type(entry.fact) for entry in history.written} - {UnreadableFact}
    assert not lacking, "Add these to tests/format/make_fixture.py, and make the fixture again."
    return gm, history
