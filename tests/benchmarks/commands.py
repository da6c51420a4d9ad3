"""Whole processes: everyday commands, commands that fold the history, and long work."""

import json
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import Row, interleaved

RINGBOOK = str(Path(sys.executable).with_name("ringbook"))
MILLISECONDS, SECONDS, BOUTS_A_SECOND = "{:,.0f} ms", "{:.1f} s", "{:,.0f} bouts/s"


def run(*words, **env):
    """A process's seconds and peak megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, env=os.environ | env)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, words
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def ringbook(league, *words):
    return run(RINGBOOK, "--league", league, *words)


def answer(league, *words, program=RINGBOOK, **env):
    command = [program, "--league", league, *map(str, words), "--json"]
    return json.loads(subprocess.check_output(command, env=os.environ | env))


class Leagues:
    """Two leagues of rolled bouts, with a boxer for every ten bouts and a title in each division."""

    def __init__(self, folder, scratch, bouts):
        folder.mkdir(exist_ok=True)
        self.scratch, self.sizes = scratch, (bouts, 10 * bouts)
        self.before, self.after = (
            {n: folder / f"{when}-{n}.ringbook" for n in self.sizes} for when in ("roster", "league")
        )
        for n in self.sizes:
            if not self.after[n].exists():
                answer(self.before[n], "init")
                answer(self.before[n], "calendar", "set", "2015-01-03")
                answer(self.before[n], "boxer", "generate", "--count", str(n // 10), "--seed", "1")
                for division in {boxer["division"] for boxer in answer(self.before[n], "boxer", "list")}:
                    answer(self.before[n], "title", "create", f"{division} Belt", "--division", division)
                ringbook(copy := self.copy(self.before[n]), "season", "sim", "--bouts", n, "--seed", 1)
                shutil.move(copy, self.after[n])

    def copy(self, league):
        return shutil.copy(league, self.scratch / f"copy-{league.name}")

    def reference(self):
        app = Path(__file__).with_name("reference_app.py")
        return 1000 * run(sys.executable, app, self.after[self.sizes[1]])[0]


def _timed(league, *words):
    return 1000 * ringbook(league, *words)[0]


def everyday(leagues):
    sides, (small, large) = {"reference": leagues.reference}, leagues.sizes
    for n in leagues.sizes:
        league = leagues.copy(leagues.after[n])
        boxers = answer(league, "boxer", "list", "--division", "welterweight")
        red, blue = boxers[0]["name"], boxers[1]["name"]
        # Each session goes to another boxer, so that nobody reaches the cap.
        sessions = iter(
            [(b["name"], min(b["scores"], key=b["scores"].get)) for b in answer(league, "boxer", "list")] * 3
        )
        sides |= {
            ("boxer show", n): partial(_timed, league, "boxer", "show", red),
            ("train", n): lambda league=league, sessions=sessions: _timed(league, "train", *next(sessions)),
            ("rankings", n): partial(_timed, league, "rankings"),
            ("bout sim", n): partial(_timed, league, "bout", "sim", red, blue, "--seed", 1),
            ("bout replay", n): partial(_timed, league, "bout", "replay", n // 2),
        }
    completing = {"_RINGBOOK_COMPLETE": "complete_bash", "COMP_WORDS": "ringbook train A", "COMP_CWORD": "2"}
    sides["completion"] = lambda: 1000 * run(RINGBOOK, RINGBOOK_LEAGUE=str(league), **completing)[0]
    sides["help"] = lambda: 1000 * run(RINGBOOK, "--help")[0]
    took = interleaved(sides, 15)
    for name in ("boxer show", "train", "rankings", "bout sim", "bout replay"):
        yield Row(f"`{name}`", took[name, large], took["reference"], MILLISECONDS, "reference app", 1.25)
        yield Row(f"`{name}`", took[name, large], took[name, small], MILLISECONDS, f"at {small:,}", 1.15)
    yield Row("`--help`", took["help"], took["reference"], MILLISECONDS, "reference app", 1)
    yield Row("Completing a name", took["completion"], took["reference"], MILLISECONDS, "reference app", 1.25)


def folds(leagues):
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    today = answer(league, "calendar")["today"]

    def undo():
        took = _timed(league, "undo", "b1")
        ringbook(league, "redo")
        return took

    sides = {
        "reference": leagues.reference,
        "`rebuild`": partial(_timed, league, "rebuild"),
        "`rankings --as-of` the last day": partial(_timed, league, "rankings", "--as-of", today),
        "`undo b1`": undo,
    }
    took = interleaved(sides, 7)
    for name in list(sides)[1:]:
        yield Row(name, took[name], took["reference"], MILLISECONDS, "reference app", 4)


def long_work(leagues):
    scratch, peaks = leagues.scratch, {}

    def work(name, n):
        league, lines, fresh = leagues.after[n], scratch / f"{n}.jsonl", scratch / "fresh"
        if name == "season sim":
            league = leagues.copy(leagues.before[n])
        words = {
            "season sim": ["--bouts", n, "--seed", 1],
            "publish": [fresh],
            "export log": [lines],
            "import log": [lines],
        }
        seconds, peak = ringbook(fresh if name == "import log" else league, *name.split(), *words.get(name, ()))
        shutil.rmtree(fresh) if fresh.is_dir() else fresh.unlink(missing_ok=True)
        peaks[name] = max(peak, peaks.get(name, 0))
        return seconds

    small, large = leagues.sizes
    for name in ("audit", "season sim", "publish", "export log", "import log"):
        took = interleaved({n: partial(work, name, n) for n in leagues.sizes}, 3)
        yield Row(f"`{name}`", took[large], took[small], SECONDS, f"at {small:,}", 12)
        yield Row(f"`{name}`, peak memory", peaks[name], 400, "{:.0f} MB", "the limit", 1)
