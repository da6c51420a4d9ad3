"""The desk: a form, its preview and its write, and a sealed round, beside a sheet; and a tap during a season."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from tests.benchmarks.commands import answer, ringbook
from tests.benchmarks.measure import Row
from tests.benchmarks.serving import PRECISELY, p95, pairs_of, say, until_all_have_heard
from tests.gm import GM
from tests.served import ServerProcess

FORMS, ROUNDS = 60, 60


def rows(leagues):
    for size, limit in zip(leagues.sizes, (0.25, 1), strict=True):
        yield from forms(leagues, size, limit)
    yield from tap_in_a_season(leagues)
    yield from sealed_rounds(leagues)


def sheet(league, name):
    return median(1000 * ringbook(league, "boxer", "show", name)[0] for _ in range(5))


def forms(leagues, size, limit):
    league = leagues.copy(leagues.after[size])
    pairs, took = pairs_of(league), {"form": [], "preview": [], "write": []}
    with ServerProcess(GM(league)) as server:
        for _ in range(FORMS):
            red, blue = next(pairs)
            sent = {"red": red, "blue": blue, "winner": red, "version": server.gm.page("live/league").ok["version"]}
            post = partial(server.gm.request, "POST", "/gm/do/bout-result")
            steps = {
                "form": partial(server.gm.page, "form.html?do=bout+result"),
                "preview": partial(post, sent | {"dry_run": True}),
                "write": partial(post, sent),
            }
            for name, step in steps.items():
                time.sleep(0.1)
                started = time.perf_counter()
                assert step().status == 200
                took[name].append(1000 * (time.perf_counter() - started))
    beside = sheet(league, red)
    for name, times in took.items():
        yield Row(
            f"The desk: a {name}, {size:,} bouts, 95th percentile", p95(times), beside, PRECISELY, "a sheet", limit
        )


def tap_in_a_season(leagues):
    """The season is a dry run, so that no tap has a commit to wait for."""
    league = leagues.copy(leagues.after[leagues.sizes[0]])
    pairs = pairs_of(league)
    answer(league, "rules", "preset", "distance")

    def taps(server, goes_on):
        took = []
        while goes_on(took):
            state = server.gm.start(*next(pairs), seed=len(took))
            stream = server.watch.stream(f"/watch/live/screen?bout={state['bout']}")
            stream.next_line()
            while state["waiting"]["for"] != "gm" and goes_on(took):
                counts = state["waiting"]["what"] == "answer"
                state, waited = until_all_have_heard(say(server, state), [stream])
                took += [waited] * counts
            stream.close()
        return took

    with ServerProcess(GM(league)) as server, ThreadPoolExecutor(1) as pool:
        usual = taps(server, lambda took: len(took) < 100)
        season = pool.submit(server.gm.command, "season sim --bouts 2000 --seed 1 --dry-run")
        during = taps(server, lambda _: not season.done())
        assert season.result().status == 200
    yield Row("The desk: a tap during a season, 95th percentile", p95(during), p95(usual), PRECISELY, "as usual", 5)


def sealed_rounds(leagues):
    """It is timed from the second plan until the big screen has the round."""
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    pairs, took = pairs_of(league), []
    answer(league, "rules", "preset", "distance")
    with ServerProcess(GM(league)) as server:
        while len(took) < ROUNDS:
            state = server.gm.start(*next(pairs), pace="rounds", seed=len(took))
            stream = server.watch.stream(f"/watch/live/screen?bout={state['bout']}")
            stream.next_line()
            while state["waiting"]["for"] != "gm":
                counts = len(state["waiting"]["owed"]) == 1
                state, waited = until_all_have_heard(say(server, state), [stream])
                took += [waited] * counts
            stream.close()
    beside = sheet(league, state["red"])
    yield Row("A sealed round to the screen, 95th percentile", p95(took), beside, PRECISELY, "a sheet", 0.25)
