"""Kill a writer at random moments, and watch the order of its syncs: `python -m tests.soak [KILLS]`."""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from campaign import Booking, League, Stamp, audit_league, simulate_bout
from campaign.world.generate import generate_boxers
from campaign.world.season import Plan, simulate_season
from tests.gm import PROGRAM


def write_forever(path, acknowledge):
    with League.open(path) as league:
        red, blue, *_ = (boxer.name for boxer in league.book().boxers.values())
        while True:
            with league.write(Stamp()) as draft:
                if draft.base.upto % 5:
                    simulate_bout(draft, red, blue, Booking(rounds=1, sequences=2))
                else:
                    simulate_season(draft, Plan(1))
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
        assert process.exitcode == -signal.SIGKILL
        assert numbers
        interrupted += Path(f"{path}-journal").exists()
        with League.open(path) as league:
            report, view = audit_league(league), league.view()
            assert (report["errors"], report["notes"]) == ([], [])
            assert view.upto >= numbers[-1], "an acknowledged entry is missing"
            last = view.history.entries[view.upto]
            assert last.parent is None or last.fact.TYPE == "calendar-set", "half of a season is there"
            assert last.fact.TYPE != "batch-opened"
            assert view.books.is_stored(view.books.rebuild()[0])
        acknowledged += len(numbers)
    return acknowledged, interrupted


WATCHED = ["init", "boxer generate --count 2", "season sim --bouts 1", "undo", "rebuild", "backup copy"]
WATCHED += [
    "export log out.jsonl",
    "export log out.jsonl",
    "export boxers out.csv",
    "--league new import log out.jsonl",
]
WRITES, SYNCS = ("write", "pwrite64", "writev", "pwritev", "ftruncate"), ("fsync", "fdatasync")
NAMINGS = ("link", "linkat", "rename", "renameat", "renameat2")
CALL = re.compile(r"\d+ +(\w+)\((.*)\) += \d")


def unsafe_steps(calls, folder):
    """What a power cut could lose, going by strace's lines for one command.

    A file's bytes are safe once it is synced, and a name once its folder is.
    """
    unsynced, unsafe, wrote = set(), [], False
    for call, arguments in (found.groups() for line in calls if (found := CALL.match(line))):
        opened = re.match(r"(\d+)<(.*?)>", arguments)
        named = [os.path.join(folder, path) for path in re.findall(r'"(.*?)"', arguments)]  # noqa: PTH118
        if call in SYNCS:
            unsynced.discard(opened[2])
        elif call in WRITES and opened[1] == "1":
            unsafe += [f"{path} is not synced when the command answers" for path in sorted(unsynced)]
            return unsafe + ([] if wrote else ["no write was seen"])
        elif call in WRITES and opened[2].startswith(folder):
            if f"{opened[2]}-journal" in unsynced:
                unsafe.append(f"{opened[2]} is changed before its journal is synced")
            unsynced.add(opened[2])
            wrote = True
        elif call not in WRITES and named[0].startswith(folder):
            needed = named[0] if call in NAMINGS else named[0].removesuffix("-journal")
            if needed in unsynced:
                unsafe.append(f"{needed} is not synced before the {call} of {named[0]}")
            unsynced.add(folder)
    return [*unsafe, "the command did not answer"]


def watch_syncs(folder):
    """Each command's unsafe steps. It needs strace."""
    (folder := folder.resolve() / "watched").mkdir()
    trace, found = folder.with_name("trace"), {}
    traced = ",".join(f"?{call}" for call in (*WRITES, *SYNCS, *NAMINGS, "unlink", "unlinkat"))
    for command in WATCHED:
        strace = ["strace", "-f", "--seccomp-bpf", "-y", "-s0", "-o", trace, "-e", f"trace={traced}"]
        subprocess.run([*strace, PROGRAM, *command.split()], cwd=folder, check=True, capture_output=True)
        found.setdefault(command, []).extend(unsafe_steps(trace.read_text().splitlines(), str(folder)))
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        watched = watch_syncs(Path(scratch))
        assert not any(watched.values()), watched
        print(f"{len(WATCHED)} commands watched with strace: each synced its files and their folder before answering")
        kills = int(sys.argv[1]) if sys.argv[1:] else 300
        acknowledged, interrupted = soak(Path(scratch), kills)
        print(f"{kills} kills, {acknowledged} commands acknowledged, {interrupted} kills in a transaction: all whole")
