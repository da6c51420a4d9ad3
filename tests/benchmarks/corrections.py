"""Corrections within the last month, beside a sheet; and work that must not grow with the square of its size."""

import subprocess
import time
from datetime import date, timedelta
from functools import partial
from itertools import cycle

from campaign import League, Stamp, weigh_in
from tests.benchmarks.commands import MILLISECONDS, RINGBOOK, answer, ringbook
from tests.benchmarks.measure import Row, interleaved


def rows(leagues):
    yield from _within_the_month(leagues)
    yield from _with_a_later_entry(leagues)
    yield from _four_times_as_many(leagues)


def _timed(league, *words):
    return 1000 * ringbook(league, *words)[0]


def _piped(league, text, *words):
    started = time.perf_counter()
    command = [RINGBOOK, "--league", league, *map(str, words)]
    subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    return 1000 * (time.perf_counter() - started)


def _today(league):
    return date.fromisoformat(answer(league, "calendar")["today"])


def _within_the_month(leagues):
    """Each correction is of the first bout of the last 31 days, or on its day, so that the most follows it."""
    league = leagues.copy(leagues.after[leagues.sizes[1]])
    answer(league, "rebuild")  # a kept league may have the cache of another version
    since = str(_today(league) - timedelta(31))
    bout = next(each for each in answer(league, "bout", "list") if each["date"] >= since and not each["titles"])
    name, red, blue = f"b{bout['bout']}", bout["red"], bout["blue"]
    winners, weights = cycle([red, blue]), cycle([146, 147])
    active = [boxer["name"] for boxer in answer(league, "boxer", "list", "--division", "welterweight")]
    one, other, weighed = [boxer for boxer in active if boxer not in (red, blue)][:3]

    def accept():
        _piped(league, "first red\n", "bout", "play", one, other)
        return _piped(league, "stop blue\n", "bout", "play", "--resume", next(live_bouts))

    live_bouts = iter(range(leagues.sizes[1] + 1, 2 * leagues.sizes[1]))
    timed = partial(_timed, league)
    sides = {
        "sheet": partial(timed, "boxer", "show", red),
        "`undo` a bout of a month ago": partial(timed, "undo", name),
        "`redo` it": partial(timed, "redo"),
        "Replace it": lambda: timed("bout", "result", red, blue, "--winner", next(winners), "--replaces", name),
        "Back-date a weigh-in to its day": lambda: timed("weigh-in", weighed, next(weights), "--date", bout["date"]),
        "Accept a live bout": accept,
        "`explain`": partial(timed, "explain", red),
        "`records`": partial(timed, "records"),
    }
    took = interleaved(sides, 9)
    for work in list(sides)[1:]:
        yield Row(work, took[work], took["sheet"], MILLISECONDS, "a sheet", 2.5)


def _with_a_later_entry(leagues):
    """Every entry that these write is then back-dated. In the small league, with boxers to spare."""
    plain = leagues.copy(leagues.after[leagues.sizes[0]])
    today = _today(plain)
    known = {boxer["name"] for boxer in answer(plain, "boxer", "list")}
    answer(plain, "boxer", "generate", "--count", "128", "--division", "welterweight", "--seed", "2")
    entrants = [boxer["name"] for boxer in answer(plain, "boxer", "list") if boxer["name"] not in known]
    answer(plain, "tournament", "create", "Cup", "--kind", "knockout", *entrants)
    answer(plain, "boxer", "generate", "--count", "160", "--division", "lightweight", "--seed", "3")  # for the cards
    for card, days in (("Booked", 0), ("Empty", 1)):
        answer(plain, "card", "create", card, "--on", str(today + timedelta(days)))
    answer(plain, "card", "fill", "Booked", "--bouts", "40")
    later = leagues.copy(plain)
    _piped(later, "", "journal", "add", "A year on", "--date", today + timedelta(365))  # which draws a warning
    for words in ("tournament sim Cup --seed 1", "card run Booked --seed 1", "card fill Empty --bouts 40"):
        sides = {league: partial(_timed, league, *words.split(), "--dry-run") for league in (plain, later)}
        took = interleaved(sides, 5)
        work = f"`{' '.join(words.split()[:2])}` before a later entry"
        yield Row(work, took[later], took[plain], MILLISECONDS, "without it", 1.5)


def _four_times_as_many(leagues):
    """What grows with the square would take sixteen times as long."""
    path = leagues.copy(leagues.after[leagues.sizes[0]])

    def back_date(count):
        with League.open(path) as league:
            view = league.view()
            names, stamp = cycle(view.book.boxers.values()), Stamp(dry_run=True, date=view.today - timedelta(365))
            started = time.perf_counter()
            with league.write(stamp) as draft:
                for _ in range(count):
                    weigh_in(draft, next(names).name, 150)
            return 1000 * (time.perf_counter() - started)

    took = interleaved({count: partial(back_date, count) for count in (500, 2000)}, 5)
    yield Row("2,000 back-dated entries in one draft", took[2000], took[500], MILLISECONDS, "500", 5)

    divisions = {count: leagues.scratch / f"division-{count}.ringbook" for count in (1000, 4000)}
    for count, league in divisions.items():
        answer(league, "init")
        for seed in range(count // 1000):
            answer(league, "boxer", "generate", "--count", "1000", "--division", "welterweight", "--seed", str(seed))
    took = interleaved(
        {count: partial(_timed, league, "matchmake", "--json") for count, league in divisions.items()}, 5
    )
    yield Row("`matchmake` in a division of 4,000", took[4000], took[1000], MILLISECONDS, "1,000", 2)
