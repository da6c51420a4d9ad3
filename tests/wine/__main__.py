"""The main commands on Windows' Python, under Wine: `python -m tests.wine [FOLDER]`. Exits 1 if a check fails.

It needs `wine` and `micromamba` on the path. What it sets up in FOLDER is used again by the next run.
"""

import argparse
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

from tests.wine import commands, differences, serving
from tests.wine.desk import CannotTry, Desk
from tests.wine.machine import windows


def run(folder, wheel, only):
    """Each `check_` function gets a Desk whose folder holds a fresh copy of the demo league."""
    functions = vars(commands) | vars(serving) | vars(differences)
    chosen = {name: check for name, check in functions.items() if name.startswith("check_") and only in name}
    if not chosen:
        sys.exit(f'No check has "{only}" in its name.')
    failures = 0
    with windows(folder, wheel) as environment:
        shutil.rmtree(work := folder / "work", ignore_errors=True)
        demo = Desk(work / "demo", environment)
        demo.text("demo")
        for name, check in chosen.items():
            desk, title = Desk(work / name, environment), name.removeprefix("check_").replace("_", " ")
            shutil.copy(demo.folder / "league.ringbook", desk.folder)
            try:
                check(desk)
                print(f"ok       {title}", flush=True)
            except CannotTry as why:
                print(f"skipped  {title}: {why}", flush=True)
            except Exception:
                failures += 1
                print(f"FAILED   {title}\n{traceback.format_exc()}", flush=True)
    print(f"{failures} of {len(chosen)} checks failed.")
    return 1 if failures else 0


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.wine", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="where Wine and Python go; by default, a temporary one")
    parser.add_argument("--wheel", type=Path, help="try this wheel, instead of building one")
    parser.add_argument("--only", default="", metavar="WORD", help="only the checks with this in their names")
    given = parser.parse_args()
    if missing := [program for program in ("wine", "wineserver", "micromamba") if not shutil.which(program)]:
        sys.exit(f"Not on the path: {', '.join(missing)}. On Debian, Wine is the packages wine and wine64.")
    with tempfile.TemporaryDirectory() as temporary:
        return run((given.folder or Path(temporary)).resolve(), given.wheel, given.only)


sys.exit(main())
