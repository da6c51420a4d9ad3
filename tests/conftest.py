"""Which tests are slow, and the fixtures for all: a GM at the command line, with a copy of a ready-made league."""

import gc
import os
import shutil
import signal
import sys

import pytest
from hypothesis import is_hypothesis_test, settings

from tests import counts
from tests.gm import EXAMPLES, GM

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every child process would compile ringbook again
sys.dont_write_bytecode = False
gc.set_threshold(200_000)  # as the program does; collecting would take a tenth of the tests' time
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it, as would its children
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # likewise under nohup


def pytest_configure(config):
    settings.load_profile("quick" if "not slow" in config.option.markexpr else "full")


def pytest_itemcollected(item):
    is_a_full_property = is_hypothesis_test(item.obj) and settings.default.max_examples == counts.FULL
    if is_a_full_property or {"browser", "webkit"} & set(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("RINGBOOK_LEAGUE", "RINGBOOK_BY", "COLUMNS", "NO_COLOR", "FORCE_COLOR", "VISUAL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    return GM.founding(tmp_path_factory.mktemp("empty") / "league.ringbook").path


@pytest.fixture
def empty(empty_file, tmp_path):
    return GM(shutil.copy(empty_file, tmp_path))


@pytest.fixture(scope="session")
def gm_file(empty_file, tmp_path_factory):
    gm = GM(shutil.copy(empty_file, tmp_path_factory.mktemp("gm")))
    gm.json("import boxers", EXAMPLES / "boxers.csv")
    return gm.path


@pytest.fixture
def gm(empty, gm_file):
    """The league has the four example welterweights."""
    shutil.copy(gm_file, empty.path)
    return empty


@pytest.fixture(scope="session")
def trio_file(empty_file, tmp_path_factory):
    gm = GM(shutil.copy(empty_file, tmp_path_factory.mktemp("trio")))
    gm.json("calendar set 2030-01-05")
    for name, *options in (("Ana", "--player Sam"), ("Bo",), ("Cy",)):
        gm.add(name, *options)
    return gm.path


@pytest.fixture
def trio(empty, trio_file):
    """Today is Saturday 2030-01-05. Entries 3 to 5 are Ana, whom Sam plays, and Bo and Cy."""
    shutil.copy(trio_file, empty.path)
    return empty


@pytest.fixture(scope="session")
def demo_file(tmp_path_factory):
    demo = GM(tmp_path_factory.mktemp("demo") / "league.ringbook")
    demo.json("demo")
    return demo.path


@pytest.fixture
def demo(demo_file, tmp_path):
    return GM(shutil.copy(demo_file, tmp_path))


@pytest.fixture
def windows(monkeypatch):
    """ringbook takes itself to be on Windows."""
    monkeypatch.setattr("events.system.WINDOWS", True)
