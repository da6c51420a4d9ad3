"""`publish` from nothing, beside release 1.1; and again after one more bout, beside `boxer show`."""

import filecmp
import itertools
import shutil
import subprocess
import time
from functools import partial

from campaign.plumbing.cores import CORES_VARIABLE
from cli.site.publishing.folder import PUBLISHED
from tests.benchmarks import released
from tests.benchmarks.commands import BOUTS_A_SECOND, MILLISECONDS, RINGBOOK, answer, ringbook, run
from tests.benchmarks.measure import Row, interleaved


def rows(leagues):
    yield from from_nothing(leagues)
    yield from again(leagues)


def from_nothing(leagues):
    release, site = released.Release(leagues), leagues.scratch / "site"

    def publish(timed):
        seconds = timed(leagues.copy(release.league), "publish", site)
        shutil.rmtree(site)
        return leagues.sizes[1] / seconds

    def ours(league, *words):
        return run(RINGBOOK, "--league", league, *words, **{CORES_VARIABLE: "2"})[0]

    rates = interleaved({"ours": partial(publish, ours), "1.1": partial(publish, release.seconds)}, 3)
    yield Row("`publish` from nothing", rates["ours"], rates["1.1"], BOUTS_A_SECOND, "release 1.1", at_least=0.72)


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
    yield Row("`publish` after one more bout", took["publish"], took["sheet"], MILLISECONDS, "`boxer show`", 8)
    peak = _peak_with_workers(RINGBOOK, "--league", league, "publish", fresh)
    yield Row("`publish`, peak memory with its workers", peak, 400, "{:.0f} MB", "the limit", 1)
    names = {str(path.relative_to(top)) for top in (site, fresh) for path in top.rglob("*") if path.is_file()}
    same, _, _ = filecmp.cmpfiles(site, fresh, names - {PUBLISHED}, shallow=False)
    yield Row("Files the same as a fresh `publish`", len(same), len(names) - 1, "{:,}", "all but the time", at_least=1)
    for folder in (site, fresh):
        shutil.rmtree(folder)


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
