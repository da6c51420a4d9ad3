"""`odds` and `balance` beside release 1.1: their bouts a second, and that a seed still means the same."""

import shutil
from functools import partial
from itertools import pairwise

from campaign.plumbing.cores import CORES_VARIABLE
from tests.benchmarks import released
from tests.benchmarks.commands import BOUTS_A_SECOND, MILLISECONDS, RINGBOOK, answer, run
from tests.benchmarks.measure import Row, interleaved


def rows(leagues):
    release = released.Release(leagues)
    theirs, ours = (shutil.copy(release.league, leagues.scratch / name) for name in ("for-1.1", "for-now"))
    answer(ours, "rebuild")  # brings the file up to date, which no timed run should pay for
    red, blue = _typical_pair(ours)
    odds, many = ("odds", red, blue, "--seed", 1), 4 * leagues.sizes[1]

    def timed(*words):
        return run(RINGBOOK, "--league", ours, *words, **{CORES_VARIABLE: "2"})[0]

    for words in ((*odds, "--trials", many), ("balance", "--seed", 1, "--bouts", many // 2)):  # it fights each twice
        seconds = interleaved({"ours": partial(timed, *words), "1.1": partial(release.seconds, theirs, *words)}, 3)
        rates = many / seconds["ours"], many / seconds["1.1"]
        yield Row(f"`{words[0]}`, {many:,} bouts", *rates, BOUTS_A_SECOND, "release 1.1", at_least=0.8)
    took = interleaved({"ours": partial(timed, *odds), "1.1": partial(release.seconds, theirs, *odds)}, 9)
    yield Row("`odds`, its usual 400 bouts", 1000 * took["ours"], 1000 * took["1.1"], MILLISECONDS, "release 1.1", 1.25)

    asked = [(*odds, "--trials", 4000), ("balance", "--seed", 1, "--bouts", 4000)]
    alike = [_answer(ours, 1, *words) == _answer(ours, 2, *words) == _answer(ours, 4, *words) for words in asked]
    yield Row("Seeded answers the same on 1, 2 and 4 cores", sum(alike), len(alike), "{}", "asked", at_least=1)

    alike = []
    for seed in range(5):
        bout = release.answer(theirs, "bout", "sim", red, blue, "--seed", seed)["bout"]
        answer(ours, "bout", "sim", red, blue, "--seed", seed)
        export = "bout", "export", bout
        alike.append(_moves(release.answer(theirs, *export)) == _moves(answer(ours, *export)))
    yield Row("Seeded bouts the same as in release 1.1", sum(alike), len(alike), "{}", "fought", at_least=1)


def _typical_pair(league):
    """Two welterweights whose bouts last about as long as those that `balance` fights, so that the work is alike."""

    def rounds(stopped):
        return sum(share * number for number, share in enumerate(stopped, 1)) + (1 - sum(stopped)) * len(stopped)

    def theirs(pair):
        by_round = answer(league, "odds", *pair, "--seed", 1)["by_round"]
        return rounds([each["red"] + each["blue"] for each in by_round])

    usual = rounds(answer(league, "balance", "--seed", 1)["now"]["by_round"])
    names = [boxer["name"] for boxer in answer(league, "boxer", "list", "--division", "welterweight")]
    return min(pairwise(names[:11]), key=lambda pair: abs(theirs(pair) - usual))


def _answer(league, cores, *words):
    return answer(league, *words, **{CORES_VARIABLE: str(cores)})


def _moves(exported):
    """A transcript's lines, each with its dice, without the headers."""
    _, moves = exported["transcript"].split("\n\n", 1)
    return moves
