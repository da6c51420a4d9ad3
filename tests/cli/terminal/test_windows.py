"""What ringbook does differently on Windows, tried here by telling it that it is there. See also tests/wine."""

import io
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path, PurePosixPath, PureWindowsPath

import pexpect
import pyte
import pytest

from cli.render import terminal
from cli.server.http.address import listen
from events.disk import sqlite_uri
from tests.gm import DEE, EXAMPLES, GM, MAYA, SEAN

pytestmark = pytest.mark.usefixtures("windows")

# The whole program, with Typer too taking itself to be on Windows, and with the streams that Windows would give it.
PROGRAM = """
import os, signal, sys, types, typer.core
from events import system
system.WINDOWS = True
typer.core.os = types.SimpleNamespace(**vars(os) | {{"name": "nt"}})
for stream in (sys.stdin, sys.stdout, sys.stderr):
    stream.reconfigure(encoding="cp1252")
{setup}
from cli.main import main
main()
"""


def program(setup=""):
    return [sys.executable, "-c", PROGRAM.format(setup=setup)]


def ringbook(*words, setup="", **options):
    return subprocess.run([*program(setup), *words], capture_output=True, timeout=60, **options)


@pytest.mark.parametrize("text", ["~/20 people, $HOME", "*.ringboo?"])
def test_text_is_stored_as_typed(gm, text):
    assert ringbook("journal", "add", text).returncode == 0
    assert gm.json("journal list")[0]["text"] == text


@pytest.mark.parametrize(
    ("command", "typed", "made"),
    [
        ("backup", "~/copy", "home/copy"),
        ("export log", "%PLACE%/out", "home/out"),
        ("export boxers", "~$out.csv", "~$out.csv"),
        ("export bouts", "%NOWHERE%.csv", "%NOWHERE%.csv"),
        ("publish", '~/my site"', "home/my site/index.html"),
    ],
)
def test_a_path_is_expanded_as_the_shell_has_not(gm, monkeypatch, tmp_path, command, typed, made):
    (tmp_path / "home").mkdir()
    for name in ("HOME", "PLACE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    gm.json(command, typed)
    assert Path(made).is_file()


def test_a_wildcard_will_do_for_one_file_and_a_bracket_is_no_wildcard(empty):
    Path("[a] roster.csv").write_bytes((EXAMPLES / "boxers.csv").read_bytes())
    GM("leag*").json("import boxers", "[a]*.csv")
    for name in ("1.bout", "2.bout"):
        Path(name).write_text(f"red: {MAYA}\nblue: {DEE}\nstop blue")
    assert empty.json("bout record 1.*")["bout"] == 1
    assert "Cannot read *.bout" in empty.refused("bout record *.bout")


def test_redirected_output_is_utf8_unless_python_is_told_otherwise(gm):
    sheet = ringbook("boxer", "show", SEAN).stdout.decode()
    assert SEAN in sheet
    assert "█" in sheet
    assert "東京" in ringbook("boxer", "show", "東京").stderr.decode()
    told = ringbook("boxer", "show", SEAN, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert SEAN in told.stdout.decode("cp1252")


def test_a_piped_answer_may_have_a_byte_order_mark(gm):
    gm.json("bout sim", MAYA, DEE, "--seed 1")
    asked = ringbook("bout", "replay", "1", "--step", input="q\r\n".encode("utf-8-sig")).stderr
    assert asked.count(b"Enter for the next") == 1


def test_nul_is_asked_no_question(gm):
    gm.json("train", MAYA, "speed", "--by Sam")
    ours, device = os.openpty()  # like NUL, it says that it is a terminal and is no Windows console
    os.write(ours, b"n\n")
    done = ringbook("undo", "--by", "Jo", stdin=device)
    os.close(ours)
    os.close(device)
    assert done.returncode == 1
    assert b"`ringbook undo 7`" in done.stderr
    assert b"[y/N]" not in done.stderr


def test_a_closed_pipe_ends_quietly(gm):
    closed = "from cli.render import terminal\ndef draw(*_): raise OSError(22, 'Invalid')\nterminal.draw = draw"
    done = ringbook("boxer", "list", setup=closed)
    assert (done.returncode, done.stderr) == (1, b"")


def test_ctrl_break_leaves_no_scratch_file():
    words = [*program("signal.SIGBREAK = signal.SIGUSR1"), "import", "log", "-"]
    with subprocess.Popen(words, stdin=subprocess.PIPE) as waiting:
        while not any(Path().iterdir()):
            assert waiting.poll() is None
            time.sleep(0.02)
        waiting.send_signal(signal.SIGUSR1)
        waiting.wait()
    assert list(Path().iterdir()) == []


def test_a_folder_marked_read_only_takes_writes_and_a_league_so_marked_does_not(gm, monkeypatch, tmp_path):
    stat = Path.stat

    def marked(path, **options):  # the mark alone: unlike a mode, it forbids nothing
        found = stat(path, **options)
        return os.stat_result((found.st_mode & ~0o222, *found[1:])) if path == tmp_path else found

    monkeypatch.setattr(Path, "stat", marked)
    gm.json("train", MAYA, "speed")
    gm.path.chmod(0o444)
    assert "read-only" in gm.refused("train", MAYA, "speed")
    assert gm.sheet(MAYA)["xp"]["speed"] == 1


@pytest.mark.parametrize("command", ["backup", "export boxers"])
@pytest.mark.parametrize("name", ["con.csv", "NUL", "Com1.tar.gz", "friday 20:30", "what?", "friday."])
def test_a_name_that_windows_would_take_for_something_else_is_refused(gm, command, name):
    assert f"Windows cannot have a file called {name}" in gm.refused(command, name)
    assert Path(gm.json(command, "conor.csv")["file"]).is_file()


def test_an_export_over_an_open_file_says_to_close_it(gm, monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", in_use)
    assert "such as Excel, close it" in gm.refused("export boxers out.csv")


def test_a_scratch_file_is_swept_only_once_it_is_old(gm):
    fresh, old = (Path(f".ringbook-{process}-0123456789ab.part") for process in (999999999, os.getpid()))
    fresh.touch()
    old.touch()
    os.utime(old, (0, 0))
    gm.json("backup copy")
    assert list(Path().glob(".ringbook-*")) == [fresh]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\a b.ringbook"), "file:////nas/games/a%20b.ringbook"),
        (PureWindowsPath(r"C:\games\a.ringbook"), "file:///C:/games/a.ringbook"),
        (PurePosixPath("/games/a?.ringbook"), "file:///games/a%3F.ringbook"),
    ],
)
def test_sqlite_is_given_no_host(path, uri):
    assert sqlite_uri(path) == uri


def test_hints_are_quoted_for_windows(gm, monkeypatch):
    monkeypatch.setattr("events.shell._windows_shell", lambda: "pwsh")
    gm.json("boxer edit", SEAN, "--player Jo")
    gm.json("card create", "Ca$h Night", "--on 2999-01-01")
    gm.json("card book", "Ca$h Night", SEAN, DEE)
    assert f"""bout play "{SEAN}" "{DEE}" --card 'Ca$h Night'""" in gm.text("card run", "Ca$h Night")
    gm.json("backup", "my league")
    assert 'ringbook --league "my league" bout play' in GM("my league").run("bout play", MAYA, DEE, input="").stderr
    Path("R&B.csv").write_text("Name,Weight!\nAnn,105\nBea,66.7\n")
    assert '--map "Weight!=weight-kg"' in gm.refused("import boxers", "R&B.csv")
    Path("R&B.csv").write_text(f"Date,Winner,Loser\n01/02/2024,{MAYA},{DEE}\n")
    assert 'import bouts "R&B.csv" --day-first' in gm.refused("import bouts", "R&B.csv")


def test_powershell_is_told_to_quote_the_names_that_it_completes():
    undetected = os.environ | {"_TYPER_COMPLETE_TEST_DISABLE_SHELL_DETECTION": "1"}
    script = ringbook("--show-completion", "powershell", env=undetected).stdout.decode()
    assert """"'`$0'"), $command, 'ParameterValue'""" in script


@pytest.fixture
def editor(gm, monkeypatch, tmp_path):
    """A league with one bout, and a way to install an editor for it."""
    gm.json("bout record -", input=f"red: {MAYA}\nblue: {DEE}\nstop blue")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.delenv("EDITOR", raising=False)

    def install(name, body='sed -i "s/stop blue/stop red/" "$@"'):
        Path(name).write_text(f"#!/bin/sh\n{body}\n")
        Path(name).chmod(0o755)

    return install


@pytest.mark.parametrize("setting", ["{}.exe", "{}", "{}.exe -s", '"{}.exe" -s', "'{}.exe' \"-s\""])
def test_an_editors_path_may_have_spaces_and_backslashes(gm, editor, monkeypatch, setting):
    editor(r"Program Files (x86)\new ed.exe")
    monkeypatch.setenv("EDITOR", setting.format(r"./Program Files (x86)\new ed"))
    gm.json("bout edit 1")
    assert gm.json("bout show 1")["winner"] == "blue"


def test_the_default_editor_is_notepad_and_a_missing_one_is_named(gm, editor):
    assert 'Cannot start the editor "notepad"' in gm.refused("bout edit 1")
    editor("notepad.exe")
    assert gm.json("bout edit 1")["entry"]


def test_other_line_ends_are_no_edit(gm, editor):
    editor("notepad.exe", r'sed -i "s/$/\r/" "$1"')
    assert gm.json("bout edit 1")["entry"] is None


def test_an_edit_stands_though_the_editor_keeps_its_file_open(gm, editor, monkeypatch):
    def in_use(_):
        raise PermissionError(13, "In use by another process")

    editor("notepad.exe")
    monkeypatch.setattr(Path, "unlink", in_use)
    assert gm.json("bout edit 1")["entry"]


def test_an_editor_that_ends_at_once_is_waited_for(gm, editor, tmp_path):
    editor("notepad.exe", "true")
    console = os.environ | {"PYTHONLEGACYWINDOWSSTDIO": "1", "TMPDIR": str(tmp_path)}
    child = pexpect.spawn(sys.executable, [*program()[1:], "bout", "edit", "1"], env=console)
    child.expect("Renderer Enter once you have saved")
    (path,) = tmp_path.glob("*.bout")
    path.write_text(path.read_text().replace("stop blue", "stop red"))
    child.sendline()
    child.read()
    assert gm.json("bout show 1")["winner"] == "blue"


class LegacyConsole(io.StringIO):
    """Takes colour only from Rich's own calls, and notes whatever is written to it past Rich."""

    encoding, past_rich = "utf-8", ""

    def isatty(self):
        return True

    def write(self, text):
        if sys._getframe(1).f_globals["__name__"] != "rich.console":
            self.past_rich += text
        return super().write(text)


def test_a_legacy_console_is_drawn_on_by_rich_in_characters_that_it_has(monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("sys.stdout", console := LegacyConsole())
    monkeypatch.setenv("TERM", "xterm")
    terminal.draw(terminal.styled("Bo", terminal.belts(["Belt"])))
    terminal.say("Al", terminal.stars(["Cup"]))
    screen = pyte.Screen(9, 3)
    pyte.Stream(screen).feed(console.getvalue().replace("\n", "\r\n"))
    assert (console.past_rich, screen.display[:2]) == ("", ["Bo * Belt", "Al *     "])
    assert [screen.buffer[0][at].fg for at in (0, 5)] == ["default", "brown"]


def test_a_pipe_is_no_legacy_console(gm, monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    assert gm.text("boxer show", MAYA).startswith("╭")


def test_the_server_hangs_up_on_callers_past_the_limit_until_one_leaves(monkeypatch):
    monkeypatch.setattr("cli.server.http.limits.CONNECTIONS_ON_WINDOWS", 1)
    listener, address = listen(0, lan=False, public="")

    def call():
        return socket.create_connection((address.host, address.port), 30)

    with listener, call(), call() as second, call() as third:
        with listener.accept()[0], pytest.raises(ConnectionAbortedError):
            listener.accept()
        assert second.recv(1) == b""
        with listener.accept()[0] as admitted:
            assert admitted.getpeername() == third.getsockname()
