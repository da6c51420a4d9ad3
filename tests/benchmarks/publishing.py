"""`publish` from nothing, at two sizes; and again after one more bout, beside `boxer show`."""

import filecmp
import itertools
import shutil
import subprocess
import time

from campaign.plumbing.cores import CORES_VARIABLE
from cli.site.publishing.folder import PUBLISHED
from tests.benchmarks.commands import MILLISECONDS, RINGBOOK, answer, ringbook, run
from tests.benchmarks.measure import Row, interleaved


def rows(leagues):
    yield from from_nothing(leagues)
    yield from again(leagues)


def from_nothing(leagues):
    """Ten times the league should take no longer for each page."""
    site, seconds, a_page = leagues.scratch / "site", {}, {}
    for size in leagues.sizes:
        league = leagues.copy(leagues.after[size])
        seconds[size] = run(RINGBOOK, "--league", league, "publish", site, **{CORES_VARIABLE: "2"})[0]
        a_page[size] = 1000 * seconds[size] / len(list(site.rglob("*.html")))
        shutil.rmtree(site)
    small, large = leagues.sizes
    boxer = answer(league, "boxer", "list")[0]["name"]
    sheet = interleaved({"sheet": lambda: ringbook(league, "boxer", "show", boxer)[0]}, 7)["sheet"]
    yield Row("`publish` from nothing", seconds[large], sheet, "{:.1f} s", "a sheet", 100)
    yield Row("The same, for each page", a_page[large], a_page[small], "{:.2f} ms", "a tenth of the league", 1.25)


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
    yield Row("`publish`, peak memory with its workers", peak, 600, "{:.0f} MB", "the limit", 1)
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
