"""The climb: moving the world on and making offers, beside a sheet, and again with ten times the boxers."""

from functools import partial

from tests.benchmarks.commands import MILLISECONDS, answer, ringbook
from tests.benchmarks.measure import Row, interleaved

WORK = {"eight weeks with `--world`": (3, 7), "ten years with `--world`": (40, 1), "`offers`": (3, 7)}  # sheets, runs


def rows(leagues):
    small, large = (with_a_player(leagues, size) for size in leagues.sizes)
    few, many = (size // 10 for size in leagues.sizes)
    for work, (sheets, runs) in WORK.items():
        sides = {"sheet": partial(timed, leagues, *small, "sheet")}
        sides |= {few: partial(timed, leagues, *small, work), many: partial(timed, leagues, *large, work)}
        took = interleaved(sides, runs)
        yield Row(f"The climb: {work}, {few:,} boxers", took[few], took["sheet"], MILLISECONDS, "a sheet", sheets)
        yield Row(f"The climb: {work}, {many:,} boxers", took[many], took[few], MILLISECONDS, f"with {few:,}", 12)


def with_a_player(leagues, size):
    """A league with the ladder on, in which one boxer has a player and trains weekly."""
    league = leagues.scratch / f"climb-{size}"
    leagues.copy(leagues.after[size]).rename(league)
    name = answer(league, "boxer", "list", "--division", "welterweight")[0]["name"]
    answer(league, "rules", "set", "ladder", "on")
    answer(league, "boxer", "edit", name, "--player", "Sam")
    answer(league, "regimen", "set", name, "power", "speed", "footwork", "defense")
    return league, name


def timed(leagues, league, name, work):
    advance = "calendar", "advance", "--world", "--seed", 1
    words = {
        "sheet": ("boxer", "show", name),
        "eight weeks with `--world`": (*advance, "8w"),
        "ten years with `--world`": (*advance, "522w"),
        "`offers`": ("offers", name),
    }
    return 1000 * ringbook(leagues.copy(league), *words[work])[0]
