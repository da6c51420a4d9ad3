"""A Windows with ringbook installed, made of Wine and conda-forge's Python; and a desk at which to type commands."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pexpect

ROOT = Path(__file__).parents[2]
PYTHON = "3.12"
PATIENCE = 120  # seconds
# Typer needs colorama on Windows, which pip here does not know. Wine 8 cannot load a later pydantic's extension.
BESIDE_THE_WHEEL = ("pip", "colorama", "pydantic<2.7")
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class CannotTry(Exception):
    """This Wine cannot show what a check is about."""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def windows(folder, wheel=None):
    """Gives the environment in which `wine ringbook` runs the wheel; by default, one built from this checkout."""
    python = folder / "python"
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "RINGBOOK"))}
    for name in ("VISUAL", "EDITOR", "COLUMNS", "NO_COLOR", "FORCE_COLOR"):
        environment.pop(name, None)
    environment |= {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEPATH": ";".join(on_windows(python / part) for part in ("", "Scripts", "Library/bin")),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # no fetching of .NET or a browser, and no menus
        "LC_ALL": "C.UTF-8",
        "TERM": "xterm",
    }
    _fetch_python(python)
    _fetch_wheels(folder / "wheels", wheel)
    (folder / "prefix").mkdir(exist_ok=True)
    try:
        # Started now and with no pipe, since Wine's services would hold open the pipes of whichever command came first.
        subprocess.run(["wineserver", "--persistent"], env=environment, **QUIET)
        subprocess.run(["wine", "wineboot"], env=environment, check=True, **QUIET)
        _install(Desk(folder / "wheels", environment))
        yield environment
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment, **QUIET)  # this prefix's own, and no other


def _fetch_python(python):
    if (python / "python.exe").exists():
        return
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", "-qy", "--prefix", python, *source, f"python={PYTHON}"], check=True)
    shutil.rmtree(python / "lib", ignore_errors=True)  # laid out for Linux, and to Wine the same name as Lib
    (python / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # Wine 8 cannot run it, and Python does without


def _fetch_wheels(wheels, wheel):
    shutil.rmtree(wheels, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "-qq"]
    if not wheel:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT], check=True)
        (wheel,) = wheels.iterdir()
    target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    subprocess.run([*pip, "download", "--dest", wheels, *target, wheel, *BESIDE_THE_WHEEL], check=True)


def _install(desk):
    """By Windows' own pip, which makes ringbook.exe as it would for a GM."""
    (pip,) = desk.folder.glob("pip-*.whl")
    install = ["python", f"{pip.name}/pip", "--isolated", "install", "--no-index", "--find-links", "."]
    desk.output(*install, "--force-reinstall", "--no-deps", "ringbook")
    desk.output(*install, "ringbook")


class Desk:
    """A folder, and ways to run ringbook in it. Keywords in capitals are variables for the environment."""

    def __init__(self, folder, environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.environment = folder, environment

    def start(self, *words, **variables):
        """Any Windows program, left running with its three streams piped."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(["wine", *words], cwd=self.folder, env=self.environment | variables, **pipes)

    def run(self, *words, input=b"", **variables):
        """Its status, and its output and errors as UTF-8."""
        with self.start(*words, **variables) as process:
            try:
                streams = process.communicate(input, PATIENCE)
            finally:
                process.kill()
        return process.returncode, *(stream.decode(errors="replace").replace("\r\n", "\n") for stream in streams)

    def output(self, *words, **options):
        status, output, errors = self.run(*words, **options)
        assert status == 0, f"{words} ended with {status}:\n{output}{errors}"
        return output

    def text(self, *words, **options):
        return self.output("ringbook", *words, **options)

    def json(self, *words, **options):
        return json.loads(self.text(*words, "--json", **options))

    def refused(self, *words, **options):
        status, output, errors = self.run("ringbook", *words, **options)
        assert (status, output) == (1, "") and "Traceback" not in errors, f"{words}: {status}\n{output}{errors}"
        return errors

    def console(self, *words):
        """Any Windows program, in a console of 100 columns."""
        options = {"dimensions": (60, 100), "encoding": "utf-8", "timeout": PATIENCE}
        return pexpect.spawn("wine", list(words), cwd=self.folder, env=self.environment, **options)

    def paste(self, line):
        """What cmd prints when a line is typed at its prompt."""
        return self.output("cmd", input=f"{line}\r\nexit\r\n".encode("ascii"))
