"""Real processes that are killed, race each other, run out of disk or lose their reader."""

import os
import resource
import shutil
import signal
import subprocess
import time
from functools import partial

import pexpect
import pytest
from sqlalchemy import Engine, event

from campaign import League
from campaign.story.journal import write_line
from tests.gm import ARRAY, DEE, GM, MAYA, PROGRAM
from tests.soak import soak, watch_syncs


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.slow
def test_a_killed_writer_loses_nothing_that_it_acknowledged(tmp_path):
    acknowledged, _ = soak(tmp_path, 8)
    assert acknowledged >= 8


@pytest.mark.skipif(not shutil.which("strace"), reason="no strace")
@pytest.mark.slow
def test_whatever_is_acknowledged_has_been_synced(tmp_path):
    assert {command: unsafe for command, unsafe in watch_syncs(tmp_path).items() if unsafe} == {}


def at_once(gm, commands):
    processes = [gm.process(*command) for command in commands]
    errors = [process.communicate()[1] for process in processes]
    assert not any("Traceback" in error for error in errors)
    return sorted(process.returncode for process in processes)


@pytest.mark.slow
def test_eight_writers_each_land_once(gm):
    assert at_once(gm, [("bout sim", MAYA, DEE, "--note", n) for n in range(8)]) == [0] * 8
    lines = gm.json("log --kind bout")
    assert sorted(line["note"] for line in lines) == list("01234567")
    assert [line["bout"] for line in lines] == list(range(1, 9))
    assert gm.notes() == []


@pytest.mark.slow
def test_a_race_breaks_no_rule(gm):
    gm.custom("Ada")
    commands = [("specialty Ada Jab:speed",), ("boxer add Bo --weight 140 --custom", ARRAY)] * 4
    assert at_once(gm, commands) == [0] * 2 + [1] * 6
    assert (len(gm.sheet("Ada")["specialties"]), len(gm.json("boxer list")), gm.notes()) == (1, 6, [])


@pytest.mark.slow
def test_a_backup_taken_while_another_command_writes_is_whole(gm):
    writer, copies = gm.process("season sim --bouts 150"), []
    while writer.poll() is None and len(copies) < 60:
        copies.append(GM(gm.json("backup", f"copy-{len(copies)}")["file"]))
        time.sleep(0.05)
    writer.communicate()
    assert writer.returncode == 0
    assert {len(copy.json("bout list")) for copy in copies} <= {0, 150}
    assert copies[-1].notes() == []
    assert "already exists" in gm.refused("backup copy-0")


@pytest.mark.parametrize("command", ["season sim --bouts 30", "backup copy", "export log out.jsonl"])
def test_a_full_disk_gets_a_message_and_loses_nothing(gm, command):
    before = gm.path.read_bytes()
    room = len(before) + 4096 if command.startswith("season") else 1024
    process = gm.process(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    error = process.communicate()[1]
    assert process.returncode == 1
    assert "disk is full" in error or "Cannot write" in error
    assert "Traceback" not in error
    assert gm.notes() == []
    assert gm.path.read_bytes() == before
    assert [path.name for path in gm.path.parent.iterdir()] == [gm.path.name]


def test_a_write_that_cannot_be_rolled_back_says_to_keep_its_journal(demo):
    before, room = demo.views(), demo.path.stat().st_size // 2
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    error = " ".join(demo.process("journal add X", preexec_fn=limit).communicate()[1].split())
    assert f"Keep it together with {demo.path.name}-journal" in error
    assert demo.views() == before


@pytest.mark.skipif(not shutil.which("strace"), reason="no strace")
@pytest.mark.slow
def test_whichever_sync_fails_the_answer_says_whether_the_entry_is_in(gm):
    answers = []
    for nth in range(1, 7):
        failing = ["strace", "-o", os.devnull, "-e", f"inject=fsync,fdatasync:error=EIO:when={nth}"]
        ran = subprocess.run([*failing, PROGRAM, "journal", "add", f"line{nth}"], capture_output=True, text=True)
        assert (f"line{nth}" in gm.text("journal list")) == (ran.returncode == 0)
        answers.append(ran.stderr)
    assert any("The entry is in" in answer for answer in answers)


def test_an_open_league_goes_on_after_ctrl_c_in_a_query(gm):
    def interrupt(*_):
        raise KeyboardInterrupt

    with League.open(gm.path) as league:
        event.listen(Engine, "after_cursor_execute", interrupt, once=True)
        with pytest.raises(KeyboardInterrupt):
            league.view()
        gm.win(MAYA, DEE)  # no lock is left behind
        with league.write() as draft:
            write_line(draft, "Onward")
            assert league.log._database.pragma("synchronous") == 3
        assert league.view().bout(1)


def test_ctrl_c_in_long_work_ends_quietly_and_writes_nothing(gm):
    before = gm.path.read_bytes()
    child = pexpect.spawn(
        PROGRAM, ["season", "sim", "--bouts", "50000"], env=os.environ | {"TERM": "xterm"}, timeout=60
    )
    child.expect("Fighting")  # the progress bar
    child.kill(signal.SIGINT)
    assert b"Traceback" not in child.read()
    child.close()
    assert child.exitstatus == 130
    assert gm.path.read_bytes() == before


@pytest.mark.parametrize("command", ["log --all", "log --all --json", "export log -"])
def test_a_closed_pipe_ends_quietly(demo, command):
    process = demo.process(command)
    process.stdout.close()
    with process.stderr:
        assert process.stderr.read() == ""
    assert process.wait() == 1
