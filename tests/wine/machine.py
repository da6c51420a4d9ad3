"""A Windows with ringbook installed, made of Wine and conda-forge's Python and PowerShell."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.gm import ROOT
from tests.wine.desk import Desk, on_windows

PYTHON = "3.12"
# Typer needs colorama on Windows, which pip here does not know. Wine 8 cannot load a later pydantic's extension.
BESIDE_THE_WHEEL = ("pip", "colorama", "pydantic<2.7")
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def windows(folder, wheel=None):
    """Gives the environment in which `wine ringbook` runs the wheel; by default, one built from this checkout."""
    python, venv = folder / "python", folder / "my venv"
    programs = [venv / "Scripts", python, python / "Library/bin", python / "powershell"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "RINGBOOK"))}
    for name in ("VISUAL", "EDITOR", "COLUMNS", "NO_COLOR", "FORCE_COLOR"):
        environment.pop(name, None)
    environment |= {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEPATH": ";".join(map(on_windows, programs)),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mshtml,winemenubuilder.exe=",  # no fetching of a browser, and no menus
        "POWERSHELL_TELEMETRY_OPTOUT": "1",
        "POWERSHELL_UPDATECHECK": "Off",
        "LC_ALL": "C.UTF-8",
        "TERM": "xterm",
    }
    _fetch_python(python)
    _fetch_wheels(folder / "wheels", wheel)
    (folder / "prefix").mkdir(exist_ok=True)
    try:
        # Started now and with no pipe, since Wine's services would hold open the pipes of whichever command came first.
        subprocess.run(["wineserver", "--persistent"], env=environment, **QUIET)
        no_mono = {"WINEDLLOVERRIDES": f"mscoree,{environment['WINEDLLOVERRIDES']}"}  # which it would offer to fetch
        for words in (["wineboot"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *words], env=environment | no_mono, check=True, **QUIET)
        _install(Desk(folder / "wheels", environment), python, venv)
        yield environment
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment, **QUIET)  # this prefix's own, and no other


def _fetch_python(python):
    if (python / "python.exe").exists():
        return
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    packages = [f"python={PYTHON}", "powershell"]
    subprocess.run(["micromamba", "create", "-qy", "--prefix", python, *source, *packages], check=True)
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


def _install(desk, python, venv):
    """Into a virtual environment, by Windows' own pip: so ringbook.exe and python.exe are the launchers a GM has."""
    if not venv.exists():
        desk.output(on_windows(python / "python.exe"), "-m", "venv", "--without-pip", on_windows(venv))
    (pip,) = desk.folder.glob("pip-*.whl")
    install = ["python", f"{pip.name}/pip", "--isolated", "install", "--no-compile", "--no-index", "--find-links", "."]
    desk.output(*install, "--force-reinstall", "--no-deps", "ringbook")
    desk.output(*install, "ringbook")
    assert (venv / "Scripts/ringbook.exe").exists()
