"""Work that is shared among processes."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import count, islice

import pytest

from campaign.plumbing.cores import cores, spread
from events.refusal import FromNewerVersion, Refusal
from tests.gm import ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")

# A worker imports its work by name, so this is a module of its own. It lies beside the marks that it leaves.
CHORES = """
import os, time
from pathlib import Path
from events.refusal import FromNewerVersion

HERE = Path(__file__).parent

def together(processes, chunk):
    (HERE / f"{os.getpid()}.pid").touch()
    deadline = time.monotonic() + 60
    while len(list(HERE.glob("*.pid"))) < processes and time.monotonic() < deadline:
        time.sleep(0.01)
    return chunk, os.getpid()

def refuse(chunk):
    together(2, chunk)
    if chunk:
        raise FromNewerVersion(f"chunk {chunk}")

def die(parent, chunk):
    together(2, chunk)
    if os.getpid() != parent:
        os._exit(9)
    return chunk

def toil(chunk):
    together(2, chunk)
    time.sleep(0.1)
"""


@pytest.fixture
def chores(tmp_path, monkeypatch):
    (tmp_path / "chores.py").write_text(CHORES)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("RINGBOOK_CORES", "2")
    yield __import__("chores")
    del sys.modules["chores"]


@pytest.fixture
def script(tmp_path):
    """Starts a user's script. Whatever is left of it is ended with the test."""
    started = []

    def start(text):
        # A test run in the background ignores Ctrl-C, and so would what it starts.
        heeding = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        (tmp_path / "script.py").write_text(
            f"{heeding}\nimport chores\nfrom campaign.plumbing.cores import spread\n{text}"
        )
        env = os.environ | {"PYTHONPATH": str(ROOT)}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, tmp_path / "script.py"]
        started.append(subprocess.Popen(command, env=env, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()


def took_part(folder):
    return [int(mark.stem) for mark in folder.glob("*.pid")]


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("processes", [1, 2, 3])
def test_each_core_takes_part_and_the_results_come_in_order(chores, monkeypatch, processes):
    monkeypatch.setenv("RINGBOOK_CORES", str(processes))
    results = list(spread(partial(chores.together, processes), range(50)))
    assert [chunk for chunk, _ in results] == list(range(50))
    assert len({pid for _, pid in results}) == processes


@pytest.mark.parametrize(("chunks", "least"), [(0, 1), (1, 1), (7, 4)])
def test_a_small_job_starts_no_process(chores, chunks, least):
    assert set(spread(lambda _: os.getpid(), range(chunks), least=least)) <= {os.getpid()}


def test_the_first_refusal_comes_back_intact(chores):
    with pytest.raises(FromNewerVersion) as refused:
        list(spread(chores.refuse, range(9)))
    assert vars(refused.value) == vars(FromNewerVersion("chunk 1"))


def test_a_worker_that_dies_is_a_refusal(chores):
    with pytest.raises(Refusal, match="has died"):
        list(spread(partial(chores.die, os.getpid()), range(9)))


def test_a_worker_imports_nothing_from_the_current_folder(chores, tmp_path, monkeypatch):
    (tmp_path / "gm").mkdir()
    (tmp_path / "gm" / "queue.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path / "gm")
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    assert len({pid for _, pid in spread(partial(chores.together, 2), range(4))}) == 2


@posix
def test_a_caller_who_stops_early_leaves_no_worker(chores, tmp_path):
    assert len(list(islice(spread(partial(chores.together, 2), count()), 5))) == 5
    assert [pid for pid in took_part(tmp_path) if running(pid)] == []


@posix
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_busy_workers_end_quietly_with_their_parent(chores, script, tmp_path, ending):
    process = script(
        "try: __name__ == '__main__' and list(spread(chores.toil, range(9999)))\nexcept KeyboardInterrupt: exit(130)"
    )
    eventually(lambda: len(took_part(tmp_path)) == 2)
    if ending == "kill":
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == (-signal.SIGKILL if ending == "kill" else 130)
    eventually(lambda: not any(map(running, took_part(tmp_path))))


def test_the_cores_are_those_that_the_process_may_use(monkeypatch):
    monkeypatch.delenv("RINGBOOK_CORES", raising=False)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 6}, raising=False)
    assert cores() == 3


@pytest.mark.parametrize("told", ["0", "-1", "two", "1.5", "257"])
def test_a_number_of_cores_that_makes_no_sense_is_refused(monkeypatch, told):
    monkeypatch.setenv("RINGBOOK_CORES", told)
    with pytest.raises(Refusal, match=f'RINGBOOK_CORES is "{told}"'):
        cores()
