"""Ten years of 100 boxers under the preset `campaign`: the time and the file, and an evening at each end of them."""

import shutil
from functools import partial

from tests.benchmarks.commands import MILLISECONDS, answer, ringbook
from tests.benchmarks.measure import Row, interleaved

DIVISIONS = ("lightweight", "welterweight", "middleweight", "heavyweight")
PLAYER = "Sam Novice"


def rows(leagues):
    new = new_world(leagues.scratch / "world-0")
    second, tenth = (after(leagues, new, years) for years in (1, 9))
    took = interleaved({"sheet": partial(timed, leagues, new, "boxer", "show", PLAYER)}, 5)
    whole = timed(leagues, new, "calendar", "advance", "10y", "--seed", 1)
    old = shutil.move(leagues.scratch / f"copy-{new.name}", leagues.scratch / "world-10")
    yield Row("The campaign: ten years", whole, took["sheet"], MILLISECONDS, "a sheet", 60)
    yield Row("The campaign: its file", old.stat().st_size / 1e6, 150, "{:.0f} MB", "the limit", 1)

    year = "calendar", "advance", "1y", "--seed", 2
    took = interleaved({2: partial(timed, leagues, second, *year), 10: partial(timed, leagues, tenth, *year)}, 3)
    yield Row("The campaign: the tenth year", took[10], took[2], MILLISECONDS, "the second", 1.5)

    for when, league in (("at the start", new), ("after ten years", old)):
        tables = answer(league, "rankings", "welterweight", "--level", "pro")
        work = {
            "eight weeks": ("calendar", "advance", "8w", "--seed", 3),
            "`offers` for a novice": ("offers", PLAYER),
            "`offers` for the top contender": ("offers", tables[0]["boxers"][2]["name"]),
        }
        sides = {name: partial(timed, leagues, league, *words) for name, words in work.items()}
        took = interleaved(sides | {"sheet": partial(timed, leagues, league, "boxer", "show", PLAYER)}, 5)
        for name in work:
            yield Row(f"The campaign: {name}, {when}", took[name], took["sheet"], MILLISECONDS, "a sheet", 3)


def new_world(league):
    answer(league, "init", "--preset", "campaign")
    answer(league, "calendar", "set", "2030-01-05")
    answer(league, "world", "create", *(f"--division={name}" for name in DIVISIONS), "--size", 25, "--seed", 1)
    sheet = "--weight", 147, "--scores", "15 13 14 10 12 8", "--specialty", "Left hook:power"
    answer(league, "boxer", "add", PLAYER, *sheet, "--player", "Sam", "--age", 19)
    answer(league, "regimen", "set", PLAYER, "power", "footwork", "speed")
    return league


def after(leagues, league, years):
    later = shutil.copy(league, leagues.scratch / f"world-{years}")
    ringbook(later, "calendar", "advance", f"{years}y", "--seed", 1)
    return later


def timed(leagues, league, *words):
    return 1000 * ringbook(leagues.copy(league), *words)[0]
