"""The benchmark: `python -m tests.benchmarks`. docs/performance.md gives the method and the current figures."""

import argparse
import compileall
import os
import platform
import sqlite3
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import campaign
import cli
import events
import projections
from tests.benchmarks import (
    balance,
    careers,
    climb,
    commands,
    corrections,
    decade,
    desk,
    publishing,
    serving,
    simulation,
    throughput,
)

PARTS = {
    "log": throughput.rows,
    "everyday": commands.everyday,
    "folds": commands.folds,
    "corrections": corrections.rows,
    "long": commands.long_work,
    "publish": publishing.rows,
    "simulation": simulation.rows,
    "serve": serving.rows,
    "desk": desk.rows,
    "climb": climb.rows,
    "decade": decade.rows,
    "balance": balance.rows,
    "careers": careers.rows,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; repeatable")
    parser.add_argument("--keep", type=Path, help="keep the leagues in this folder, and use them if they are there")
    parser.add_argument("--bouts", type=int, default=1000, help="in the small league; the large one has ten times that")
    options = parser.parse_args()
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, "
        + ", ".join(f"{name} {version(name)}" for name in ("sqlalchemy", "typer", "eventsourcing"))
    )
    for package in (campaign, cli, events, projections):  # as pip does on install; an editable one may lack it
        compileall.compile_dir(package.__path__[0], quiet=1)
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        leagues = commands.Leagues(options.keep or Path(scratch), Path(scratch), options.bouts)
        print("\n| Work | ringbook | Beside | Ratio | Target | Met |\n|---|---|---|---|---|---|")
        for part in options.only or PARTS:
            for row in PARTS[part](leagues):
                print(row, flush=True)
                missed += not row.met
    return int(missed > 0)


sys.exit(main())
