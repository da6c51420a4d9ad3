"""Release 1.1.0, installed from this repository's history, for the targets that are set against it."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from tests.benchmarks.commands import answer, run

COMMIT = "a84c3c5"
REPOSITORY = Path(__file__).parents[2]
ALONE = {"PYTHONPATH": ""}  # or release 1.1 might import today's code


def program(folder):
    """The path of its `ringbook`, in an environment of its own under this folder."""
    home = folder / "ringbook-1.1"
    if not (home / "bin/ringbook").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "-q", f"git+{REPOSITORY.as_uri()}@{COMMIT}"], check=True)
    return str(home / "bin/ringbook")


class Release:
    """The program, and a large league that it has built as `Leagues` builds its own."""

    def __init__(self, leagues):
        bouts = leagues.sizes[1]
        folder = leagues.after[bouts].parent
        self._program, self.league = program(folder), folder / f"released-{bouts}.ringbook"
        if not self.league.exists():
            self._build(bouts)

    def answer(self, league, *words):
        return answer(league, *words, program=self._program, **ALONE)

    def seconds(self, league, *words):
        return run(self._program, "--league", league, *words, **ALONE)[0]

    def _build(self, bouts):
        (draft := self.league.with_suffix(".part")).unlink(missing_ok=True)
        tell = partial(self.answer, draft)
        tell("init")
        tell("calendar", "set", "2015-01-03")
        tell("boxer", "generate", "--count", bouts // 10, "--seed", 1)
        for division in sorted({boxer["division"] for boxer in tell("boxer", "list")}):
            tell("title", "create", f"{division} Belt", "--division", division)
        tell("season", "sim", "--bouts", bouts, "--seed", 1)
        draft.rename(self.league)
