"""Odd streams, names, terminals and editors."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from tests.gm import DEE, GM, MAYA, PROGRAM


def shell(line, **options):
    return subprocess.run(["sh", "-c", f"{PROGRAM} {line}"], capture_output=True, **options)


def test_an_endless_line_is_refused(gm):
    cap = lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))  # noqa: E731
    done = shell(f"bout play '{MAYA}' '{DEE}' </dev/zero", preexec_fn=cap)
    assert done.returncode == 1
    assert b"longer than the limit" in done.stderr


@pytest.mark.parametrize("closed", [">&-", "--json >&-", "2>&-", "<&- >&- 2>&-"])
def test_a_write_with_a_closed_stream_says_by_its_status_that_it_was_made(gm, closed):
    done = shell(f"train '{MAYA}' speed --date 2999-01-01 {closed}")
    assert (done.returncode, b"Traceback" in done.stderr, gm.sheet(MAYA)["xp"]["speed"]) == (0, False, 1)


@pytest.mark.parametrize("command", ["export log", "backup", "publish"])
def test_json_survives_a_file_name_that_is_not_utf8(gm, command):
    name = os.fsdecode(b"caf\xe9")
    done = subprocess.run([PROGRAM, *command.split(), name, "--json"], capture_output=True)
    assert "caf\ufffd" in str(json.loads(done.stdout).values())
    assert Path(name).exists()


@pytest.mark.parametrize("name", ["東京\u3000リーグ", "no\xa0break", os.fsdecode(b"caf\xe9")], ids=ascii)
def test_a_league_can_have_any_ordinary_name(name):
    gm = GM.founding(name)
    gm.add("Ada")
    assert gm.json("backup copy")["entries"] == 2


@pytest.mark.parametrize("columns", ["0", "", "wide", "-1"])
def test_a_width_that_is_no_width_is_ignored(gm, columns):
    assert MAYA.encode() in shell("boxer list", env=os.environ | {"COLUMNS": columns}).stdout


def script(name, body):
    Path(name).write_text(f"#!/bin/sh\n{body}\n")
    Path(name).chmod(0o755)


def test_the_editor_is_run_as_git_runs_it(gm, monkeypatch, tmp_path):
    gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nstop blue")
    script("my ed", 'sed -i "s/stop blue/stop red/" "$1"')
    for name, value in (("HOME", tmp_path), ("TERM", "xterm"), ("EDITOR", "false"), ("VISUAL", "~/'my ed'")):
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    gm.json("bout edit 1")
    assert gm.json("bout show 1")["winner"] == "blue"
    monkeypatch.setenv("VISUAL", "no-such-editor")
    assert "Cannot start the editor" in gm.refused("bout edit 1")


def test_an_edit_does_not_drop_the_lines_that_another_terminal_has_played_meanwhile(gm, monkeypatch, tmp_path):
    gm.text("bout play", MAYA, DEE, input="first red\n")
    script("ed", f'echo "bell" >>"$1"; printf "recover\\nrecover\\n" | {PROGRAM} bout play --resume 1')
    monkeypatch.setenv("EDITOR", "./ed")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    result = gm.run("bout edit 1")
    assert result.exit_code == 1
    assert "changed from another terminal" in result.stderr
    assert gm.text("bout export 1").endswith("red recover\nblue recover\n")
    assert next(tmp_path.glob("*.bout")).read_text("utf-8").endswith("bell\n")


@pytest.mark.parametrize(("by", "answer", "xp"), [("Jo", "n", 1), ("Jo", "", 1), ("Jo", "y", 0), ("Sam", None, 0)])
def test_at_a_terminal_a_bare_undo_asks_before_taking_back_anothers_entry(gm, by, answer, xp):
    gm.json("train", MAYA, "speed", "--by Sam")
    child = pexpect.spawn(sys.executable, [PROGRAM, "undo", "--by", by], encoding="utf-8")
    if answer is not None:
        child.expect("made by Sam: Maya Torres trains Speed")
        child.sendline(answer)
    assert "Undo it?" not in child.read() or answer is not None
    assert gm.sheet(MAYA)["xp"]["speed"] == xp
