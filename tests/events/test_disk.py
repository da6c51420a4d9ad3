"""Files appear whole, keep their modes, leave no litter, and never meet another league's journal."""

import os
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.gm import GM

CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; DROP TABLE events; CREATE TABLE filler AS SELECT zeroblob(1e6)")
os._exit(9)
"""


@pytest.mark.parametrize("command", ["init", "demo", "import log good.jsonl", "backup"])
def test_no_league_is_made_beside_a_crashed_ones_journal_and_the_hint_mends_that_one(gm, command):
    views = gm.views()
    gm.json("export log good.jsonl")
    gm.json("backup good.ringbook")
    subprocess.run([sys.executable, "-c", CRASH, gm.path])
    gm.path.rename("crashed")
    message = GM("good.ringbook").refused("backup", gm.path) if command == "backup" else gm.refused(command)
    assert "journal of an interrupted write" in message
    assert not gm.path.exists()
    Path(f"{gm.path}-journal").rename("crashed-journal")
    assert GM("crashed").views() == views
    assert GM("crashed").notes() == []


@pytest.mark.parametrize("command", ["backup", "export log"])
def test_nothing_is_written_under_a_journals_name(gm, command):
    assert "SQLite deletes" in gm.refused(command, f"{gm.path}-journal")


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def test_a_copy_of_the_league_is_as_private_as_the_league(gm):
    gm.path.chmod(0o600)
    assert [mode(gm.json(command)["file"]) for command in ("backup copy", "export log out.jsonl")] == [0o600] * 2


@pytest.mark.parametrize("what", ["log", "boxers"])
def test_an_export_keeps_the_mode_of_the_file_that_it_replaces_and_spares_a_read_only_one(gm, what):
    gm.json("export", what, out := Path("out"))
    out.chmod(0o444)
    assert "read-only" in gm.refused("export", what, out)
    out.chmod(0o640)
    gm.json("export", what, out)
    assert mode(out) == 0o640
    assert "Maya" in out.read_text("utf-8")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_scratch_file_is_gone_by_the_next_run_but_not_while_its_writer_lives(gm, how):
    def scratch():
        return [name for name in os.listdir() if ".part" in name]  # noqa: PTH208

    with GM("copy").process("import log -", stdin=subprocess.PIPE) as waiting:
        while not scratch():
            assert waiting.poll() is None
            time.sleep(0.02)
        gm.json("backup first")
        assert scratch()
        waiting.send_signal(how)
        waiting.wait()
    assert bool(scratch()) == (how == signal.SIGKILL)
    gm.json("backup second")
    assert sorted(path.name for path in Path().iterdir()) == ["first", gm.path.name, "second"]
