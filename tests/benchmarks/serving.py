"""`serve`: a tap, beside a bare Starlette route and while a chat hangs; its pages, beside a sheet; its memory."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from types import SimpleNamespace

from cli.server.http import limits
from cli.site.templating import slug
from tests.benchmarks.commands import answer, ringbook
from tests.benchmarks.measure import Row
from tests.gm import GM
from tests.receiver import Receiver
from tests.served import Caller, ServerProcess

STREAMS, TAPS, BOUTS, PAGES_A_BOUT = 50, 200, 100, 10
PRECISELY = "{:,.1f} ms"


def rows(leagues):
    yield from taps(leagues)
    yield from taps_beside_a_chat_that_hangs(leagues)
    yield from pages(leagues)


def p95(values):
    return quantiles(values, n=20)[-1]


def pairs_of(league):
    names = [boxer["name"] for boxer in answer(league, "boxer", "list", "--division", "welterweight")]
    return cycle(zip(names[::2], names[1::2], strict=False))


def say(server, state):
    """Jabs, where they are legal, so that a bout goes the distance. It keeps within the limit on requests."""
    time.sleep(1 / limits.Limits().a_second)
    choices = state["waiting"]["choices"]
    body = {"version": state["version"], "words": "jab body" if "jab body" in choices else choices[0]}
    return partial(server.gm.request, "POST", f"/api/bouts/{state['bout']}/say", body)


def until_all_have_heard(tap, streams):
    started = time.perf_counter()
    said = tap()
    heard = [stream.next_line() for stream in streams]
    took = 1000 * (time.perf_counter() - started)
    assert all(heard)
    return said.ok, took


@contextmanager
def _bare_server(scratch):
    words = [sys.executable, Path(__file__).with_name("bare_server.py"), scratch / "bare.sqlite"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        try:
            yield Caller(SimpleNamespace(port=int(process.stdout.readline()), streams=[]))
        finally:
            process.kill()


def taps(leagues):
    """Only the taps that answer a punch count, since those roll dice and commit them."""
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    pairs = pairs_of(league)
    with ServerProcess(GM(league)) as server, _bare_server(leagues.scratch) as bare:
        bare_streams, bare_tap = _opened(bare, "/stream"), partial(bare.request, "POST", "/say", {"words": "slip"})
        for kind, path in (("API streams", "/api/bouts/{}/stream"), ("big screens", "/watch/live/screen?bout={}")):
            ours, theirs = [], []
            while len(ours) < TAPS:
                state = server.gm.start(*next(pairs), seed=len(ours))
                streams = _opened(server.watch, path.format(state["bout"]))
                while state["waiting"]["for"] != "gm":
                    counts = state["waiting"]["what"] == "answer"
                    state, took = until_all_have_heard(say(server, state), streams)
                    if counts:
                        ours.append(took)
                        theirs.append(until_all_have_heard(bare_tap, bare_streams)[1])
                for stream in streams:
                    stream.close()
                say(server, state)()
            work = f"`serve`: a tap to the last of {STREAMS} {kind}, 95th percentile"
            yield Row(work, p95(ours), p95(theirs), PRECISELY, "a bare route", 3)


def taps_beside_a_chat_that_hangs(leagues):
    """Two servers fight the same bouts by rounds, in turn. A tap seals a plan or accepts, so notices fall due."""
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    twin, pairs = shutil.copy(league, league.with_name("twin.ringbook")), pairs_of(league)
    with (
        Receiver(hangs=True) as chat,
        ServerProcess(GM(league), "--notify", chat.url) as notifying,
        ServerProcess(GM(twin)) as silent,
    ):
        took = {notifying: [], silent: []}
        while len(took[silent]) < TAPS:
            pair, seed = next(pairs), len(took[silent])
            states = {server: server.gm.start(*pair, pace="rounds", seed=seed) for server in took}
            while states[silent]["waiting"]:
                for server in took:
                    time.sleep(Random(len(took[server])).uniform(0, 0.1))  # so that taps fall anywhere between looks
                    states[server], tap = until_all_have_heard(say(server, states[server]), [])
                    took[server].append(tap)
        assert not chat.heard.empty()
    for name, figure, at_most in (("median", median, 1.1), ("95th percentile", p95, 1.25)):
        work = f"`serve`: a tap while a chat hangs, {name}"
        yield Row(work, figure(took[notifying]), figure(took[silent]), PRECISELY, "without a chat", at_most)


def _opened(caller, path):
    streams = [caller.stream(path) for _ in range(STREAMS)]
    assert all(stream.next_line() for stream in streams)
    return streams


def pages(leagues):
    """Ten pages follow each bout: after a second's pause, or after one that is asked for at once, and timed apart."""
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    pairs, boxers, chance = pairs_of(league), answer(league, "boxer", "list"), Random(1)
    addresses = {
        "boxer": lambda: f"boxers/{chance.choice(boxers)['id']}.html",
        "bout": lambda: f"bouts/{chance.randint(1, leagues.sizes[1])}.html",
        "division": lambda: f"divisions/{slug(chance.choice(boxers)['division'])}.html",
    }
    kinds, took, at_once, sheets = cycle(addresses), {kind: [] for kind in addresses}, [], []
    for player, boxer in zip(("Sam", "Kim", "Lee"), boxers, strict=False):
        answer(league, "boxer", "edit", boxer["name"], "--player", player)
    with ServerProcess(GM(league)) as server:
        readers = cycle([server.gm, server.watch, *server.players.values()])

        def timed(kind):
            started = time.perf_counter()
            assert next(readers).page(addresses[kind]()).status == 200
            return 1000 * (time.perf_counter() - started)

        for bout in range(BOUTS):
            if bout % 10 == 0:
                sheets.append(1000 * ringbook(league, "boxer", "show", boxers[0]["name"])[0])
            state = server.gm.start(*next(pairs), rounds=1, seed=bout)
            while state["waiting"]:
                state = say(server, state)().ok
            if bout % 2:
                at_once.append(timed(next(kinds)))
            else:
                time.sleep(1)
            for kind in islice(kinds, PAGES_A_BOUT):
                took[kind].append(timed(kind))
        status = Path(f"/proc/{server.process.pid}/status").read_text("utf-8")
    for kind, times in took.items():
        yield Row(f"`serve`: a {kind}'s page, 95th percentile", p95(times), median(sheets), PRECISELY, "a sheet", 0.2)
    yield Row("`serve`: a page in the instant after a bout", median(at_once), median(sheets), PRECISELY, "a sheet", 1)
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
    work = f"`serve`, peak memory over {BOUTS * PAGES_A_BOUT:,} pages and {BOUTS} bouts"
    yield Row(work, peak, 300, "{:.0f} MB", "the limit", 1)
