"""Fixtures: a GM at the command line, with an empty league or with the four example welterweights."""

import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.gm import EXAMPLES, GM

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it, as would its children
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # likewise under nohup


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("RINGBOOK_LEAGUE", "RINGBOOK_BY", "COLUMNS", "NO_COLOR", "FORCE_COLOR", "VISUAL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def empty(tmp_path):
    return GM.founding(tmp_path / "league.ringbook")


@pytest.fixture
def gm(empty):
    empty.json("import boxers", EXAMPLES / "boxers.csv")
    return empty


@pytest.fixture(scope="session")
def demo_file(tmp_path_factory):
    demo = GM(tmp_path_factory.mktemp("demo") / "league.ringbook")
    demo.json("demo")
    return demo.path


@pytest.fixture
def demo(demo_file, tmp_path):
    (path := tmp_path / "league.ringbook").write_bytes(demo_file.read_bytes())
    return GM(path)


@pytest.fixture
def windows(monkeypatch):
    """ringbook takes itself to be on Windows."""
    monkeypatch.setattr("events.system.WINDOWS", True)
