"""What a GM sees, pinned whole. Each file in `pinned/` is a sitting at the first format's league.

A line that starts with "$ " is a command, and those with "> " under it are its input. After a change that is meant,
`RINGBOOK_PIN=1 pytest tests/cli/test_whole_output.py` writes the files again, and git shows the difference.
"""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.gm import GM, ROOT

PINNED = sorted((Path(__file__).parent / "pinned").glob("*.txt"))
VARYING = {r"\b[0-9a-f]{64}\b": "HASH", r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d\+00:00)?": "TIME"}


def sitting(gm, script):
    for command, given in re.findall(r"^\$ (.*)\n((?:> .*\n)*)", script, re.MULTILINE):
        result = gm.run(command, input=re.sub(r"^> ", "", given, flags=re.MULTILINE))
        told = result.stdout + "".join(f"! {line}\n" for line in result.stderr.splitlines())
        for varying, mask in VARYING.items():
            told = re.sub(varying, mask, told)
        yield f"$ {command}\n{given}{told}" + (f"[exit {result.exit_code}]\n" if result.exit_code else "")


@pytest.mark.parametrize("path", PINNED, ids=lambda path: path.stem)
def test_the_whole_output_is_as_pinned(path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shutil.copy(ROOT / "tests" / "format" / "league-1.ringbook", "league.ringbook")
    pinned = path.read_text("utf-8")
    seen = "\n".join(sitting(GM("league.ringbook"), pinned))
    if os.environ.get("RINGBOOK_PIN"):
        path.write_text(seen, "utf-8")
    assert seen == pinned
