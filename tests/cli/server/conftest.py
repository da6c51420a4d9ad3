"""Fixtures: a league with three players, and its server."""

import pytest

from tests.gm import DEE, MAYA, SEAN
from tests.served import Server


@pytest.fixture
def played(gm):
    """Yuki Hamada has no player."""
    for boxer, player in ((MAYA, "Sam"), (DEE, "Kim"), (SEAN, "Lee")):
        gm.json("boxer edit", boxer, "--player", player)
    return gm


@pytest.fixture
def server(played):
    with Server(played) as running:
        running.sam, running.kim, running.lee = (running.players[name] for name in ("Sam", "Kim", "Lee"))
        yield running
