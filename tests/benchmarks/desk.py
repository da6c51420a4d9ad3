"""The desk: a form, its preview and its write, and a sealed round, beside a sheet; and a tap during a season."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from itertools import count
from statistics import median

from cli.server.desk.actions import action
from tests.benchmarks import decade
from tests.benchmarks.commands import answer, ringbook
from tests.benchmarks.measure import Row, interleaved
from tests.benchmarks.serving import PRECISELY, p95, pairs_of, say, until_all_have_heard
from tests.gm import GM
from tests.served import ServerProcess

FORMS, ROUNDS = 60, 60


def rows(leagues):
    for size, limit in zip(leagues.sizes, (0.25, 1), strict=True):
        yield from forms(leagues, size, limit)
    yield from every_page(leagues)
    yield from after_ten_years(leagues)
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


def timed(caller, address):
    started = time.perf_counter()
    assert caller.page(address).status == 200, address
    return 1000 * (time.perf_counter() - started)


def every_page(leagues):
    """Each page is asked for just after a write, and each League page for a day that nobody has asked for yet."""
    league = leagues.copy(leagues.after[leagues.sizes[0]])
    red, blue = next(pairs_of(league))
    answer(league, "card", "create", "Gala", "--on", "6w")
    today, boxer = date.fromisoformat(answer(league, "calendar")["today"]), answer(league, "boxer", "show", red)["id"]
    days = (today - timedelta(each) for each in count(7, 7))
    tools = {"explain": {"name": red}, "boxer timeline": {"name": red}, "boxer stats": {"name": red}, "digest": {}}
    tools |= {"h2h": {"one": red, "other": blue}, "card book": {}, "boxer add": {}, "tally": {}, "condition add": {}}
    desk = ["desk.html", "matchmaker.html", "house-rules.html", "find.html?q=december", "log.html", "start.html"]
    desk += [action(name, values).address for name, values in tools.items()]
    with ServerProcess(GM(league)) as server:

        def after_a_write(address):
            assert server.gm.command("tally", red, "money", "+1").ok
            return timed(server.gm, address)

        def on_another_day(page):
            return timed(server.watch, f"{page}.html?on={next(days)}")

        pages = ("index", "rankings", "titles", "records", f"boxers/{boxer}")
        parts = {
            "The desk: its slowest page": {each: partial(after_a_write, each) for each in desk},
            "The League on another day: its slowest page": {each: partial(on_another_day, each) for each in pages},
        }
        for what, sides in parts.items():
            took = interleaved(sides | {"sheet": lambda: 1000 * ringbook(league, "boxer", "show", red)[0]}, 7)
            beside, slowest = took.pop("sheet"), max(sides, key=took.get)
            yield Row(f"{what}, `{slowest.partition('&')[0]}`", took[slowest], beside, PRECISELY, "a sheet", 0.25)


def after_ten_years(leagues):
    league = decade.after(leagues, decade.new_world(leagues.scratch / "desk-world"), 10)
    with ServerProcess(GM(league)) as server:

        def after_a_write(address):
            assert server.gm.command("tally", decade.PLAYER, "money", "+1").ok
            return timed(server.players["Sam"], address)

        pages = {"a corner": "corner.html", "the League's first page": "index.html"}
        took = interleaved({name: partial(after_a_write, address) for name, address in pages.items()}, 9)
    beside = sheet(league, decade.PLAYER)
    for name in pages:
        yield Row(f"After ten years: {name}, just after a write", took[name], beside, PRECISELY, "a sheet", 0.5)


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
