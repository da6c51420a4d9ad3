"""Fixtures: a league with three players, and its server."""

import shutil
from contextlib import closing

import pytest

from tests.cli.server.room import Room
from tests.gm import DEE, GM, MAYA, SEAN
from tests.served import Server, ServerProcess


@pytest.fixture(scope="session")
def played_file(gm_file, tmp_path_factory):
    gm = GM(shutil.copy(gm_file, tmp_path_factory.mktemp("played")))
    for boxer, player in ((MAYA, "Sam"), (DEE, "Kim"), (SEAN, "Lee")):
        gm.json("boxer edit", boxer, "--player", player)
    return gm.path


@pytest.fixture
def played(gm, played_file):
    """Yuki Hamada has no player."""
    shutil.copy(played_file, gm.path)
    return gm


@pytest.fixture
def server(played, request):
    """The server of `played`, as the test's marks `process` and `limits` ask."""
    kind = ServerProcess if request.node.get_closest_marker("process") else Server
    limits = request.node.get_closest_marker("limits")
    with kind(played, **limits.kwargs if limits else {}) as running:
        running.sam, running.kim, running.lee = (running.players[name] for name in ("Sam", "Kim", "Lee"))
        yield running


@pytest.fixture
def room(browser, server):
    """Browsers around that server, none of which may report an error."""
    with closing(Room(browser, server)) as opened:
        yield opened
    assert opened.trouble == []
