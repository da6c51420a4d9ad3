"""`publish` from nothing, beside release 1.0; and again after one more bout, beside `boxer show`."""

import filecmp
import itertools
import json
import os
import shutil
import subprocess
import time
from functools import partial

from campaign.cores import CORES_VARIABLE
from cli.site.folder import PUBLISHED
from tests.benchmarks import released
from tests.benchmarks.commands import MILLISECONDS, RINGBOOK, answer, ringbook, run
from tests.benchmarks.measure import Row, interleaved

ALONE = {"PYTHONPATH": ""}  # or release 1.0 might import today's code


def rows(leagues):
    yield from from_nothing(leagues)
    yield from again(leagues)


def from_nothing(leagues):
    folder, bouts = leagues.after[leagues.sizes[1]].parent, leagues.sizes[1]
    old, site = released.program(folder), leagues.scratch / "site"
    league = _built_by(old, folder / f"released-{bouts}.ringbook", bouts)

    def publish(program, **env):
        seconds, _ = run(program, "--league", leagues.copy(league), "publish", site, **env)
        shutil.rmtree(site)
        return seconds

    ours = partial(publish, RINGBOOK, **{CORES_VARIABLE: "2"})
    took = interleaved({"ours": ours, "1.0": partial(publish, old, **ALONE)}, 3)
    rates = {name: bouts / seconds for name, seconds in took.items()}
    yield Row("`publish` from nothing", rates["ours"], rates["1.0"], "{:,.0f} bouts/s", "release 1.0", at_least=3)


def again(leagues):
    league, site, fresh = (
        leagues.copy(leagues.after[leagues.sizes[1]]),
        leagues.scratch / "site",
        leagues.scratch / "fresh",
    )
    red, blue, *_ = (boxer["name"] for boxer in answer(league, "boxer", "list", "--division", "welterweight"))
    ringbook(league, "publish", site)
    seeds = itertools.count()

    def publish():
        ringbook(league, "bout", "sim", red, blue, "--seed", next(seeds))
        return 1000 * ringbook(league, "publish", site)[0]

    took = interleaved({"publish": publish, "sheet": lambda: 1000 * ringbook(league, "boxer", "show", red)[0]}, 7)
    yield Row("`publish` after one more bout", took["publish"], took["sheet"], MILLISECONDS, "`boxer show`", 5)
    peak = _peak_with_workers(RINGBOOK, "--league", league, "publish", fresh)
    yield Row("`publish`, peak memory with its workers", peak, 400, "{:.0f} MB", "the limit", 1)
    names = {str(path.relative_to(top)) for top in (site, fresh) for path in top.rglob("*") if path.is_file()}
    same, _, _ = filecmp.cmpfiles(site, fresh, names - {PUBLISHED}, shallow=False)
    yield Row("Files the same as a fresh `publish`", len(same), len(names) - 1, "{:,}", "all but the time", at_least=1)
    for folder in (site, fresh):
        shutil.rmtree(folder)


def _built_by(program, league, bouts):
    """As `Leagues` builds its own, since release 1.0 cannot open those."""

    def tell(*words):
        words = [program, "--league", draft, *map(str, words), "--json"]
        return json.loads(subprocess.check_output(words, env=os.environ | ALONE))

    if not league.exists():
        (draft := league.with_suffix(".part")).unlink(missing_ok=True)
        tell("init")
        tell("calendar", "set", "2015-01-03")
        tell("boxer", "generate", "--count", bouts // 10, "--seed", 1)
        for division in sorted({boxer["division"] for boxer in tell("boxer", "list")}):
            tell("title", "create", f"{division} Belt", "--division", division)
        tell("season", "sim", "--bouts", bouts, "--seed", 1)
        draft.rename(league)
    return league


def _peak_with_workers(*words):
    """Megabytes, of a process and its children at once. The system's own figure is only that of the largest."""
    peak = 0
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            listed = map(bytes.split, subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="]).splitlines())
            peak = max(peak, sum(int(rss) for pid, parent, rss in listed if process.pid in (int(pid), int(parent))))
            time.sleep(0.2)
    assert process.returncode == 0, words
    return peak / 1024
