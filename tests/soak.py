"""Kill a writer at random moments, and check the league after each: `python -m tests.soak [KILLS]`."""

import multiprocessing
import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from campaign import Booking, League, Stamp, audit_league, simulate_bout
from campaign.generate import generate_boxers
from campaign.season import simulate_season


def write_forever(path, acknowledge):
    with League.open(path) as league:
        red, blue, *_ = (boxer.name for boxer in league.book().boxers.values())
        while True:
            with league.write(Stamp()) as draft:
                if draft.base.upto % 5:
                    simulate_bout(draft, red, blue, Booking(rounds=1, sequences=2))
                else:
                    simulate_season(draft, 1)
            os.write(acknowledge, f"{draft.entries[-1].number} ".encode())


def soak(folder, kills, seed=1):
    """Returns how many commands were acknowledged, and how many kills left a transaction open."""
    chance, acknowledged, interrupted = Random(seed), 0, 0
    for kill in range(kills):
        path = folder / f"league-{kill // 20}"  # a fresh one now and then keeps the audits short
        if not path.exists():
            with League.create(path) as league, league.write() as draft:
                generate_boxers(draft, 4, "welterweight", seed)
        reader, writer = os.pipe()
        process = multiprocessing.get_context("fork").Process(target=write_forever, args=(path, writer))
        process.start()
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            first = pipe.read(1)  # it is up and writing
            time.sleep(chance.uniform(0, 0.1))
            process.kill()
            process.join()
            numbers = list(map(int, (first + pipe.readall()).split()))
        assert process.exitcode == -signal.SIGKILL and numbers
        interrupted += Path(f"{path}-journal").exists()
        with League.open(path) as league:
            report, view = audit_league(league), league.view()
            assert (report["errors"], report["notes"]) == ([], [])
            assert view.upto >= numbers[-1], "an acknowledged entry is missing"
            last = view.history.entries[view.upto]
            assert last.parent is None or last.fact.TYPE == "calendar-set", "half of a season is there"
            assert last.fact.TYPE != "batch-opened" and view.cached_book == view.fold()
        acknowledged += len(numbers)
    return acknowledged, interrupted


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        kills = int(sys.argv[1]) if sys.argv[1:] else 300
        print(
            "{} kills, {} commands acknowledged, {} kills inside a transaction: all whole".format(
                kills, *soak(Path(scratch), kills)
            )
        )
