"""The architecture page's path is short, and its tutorial works on a copy of the source."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.gm import ROOT
from tests.manual import BLOCK, squeezed

PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
PACKAGES = {name: Path(import_module(name).__path__[0]) for name in ("events", "projections", "campaign", "cli")}


def add(block, path):
    """Add a block's marked lines above its unmarked one, or else at the end."""
    lines, source = block.splitlines(keepends=True), path.read_text("utf-8")
    added = "".join(line[1:] for line in lines if line.startswith("+"))
    if below := "".join(line[1:] for line in lines if line.startswith(" ")):
        assert source.count(below) == 1, (path, below)
        path.write_text(source.replace(below, added + below), "utf-8")
    else:
        path.write_text(f"{source}\n\n{added}", "utf-8")


def test_the_path_has_at_most_500_lines():
    files = re.findall(r"\| `(\w+)/(\S+\.py)` \|", PAGE.partition("## Tutorial")[0])
    assert len(files) == 8
    assert sum(len((PACKAGES[package] / name).read_text("utf-8").splitlines()) for package, name in files) <= 500


@pytest.mark.slow
def test_the_tutorial_adds_a_command_that_works(tmp_path):
    source = tmp_path / "source"
    for name, folder in PACKAGES.items():
        shutil.copytree(folder, source / name)
    blocks = BLOCK.findall(PAGE)
    for language, file, block in blocks:
        if language == "diff":
            add(block, source / file)
    (session,) = (block for language, _, block in blocks if language == "tutorial")
    for command, *shown in (part.splitlines() for part in session.split("$ ringbook ")[1:]):
        words = [sys.executable, "-m", "cli", *shlex.split(command)]
        done = subprocess.run(words, env=os.environ | {"PYTHONPATH": str(source)}, capture_output=True, text=True)
        assert done.returncode == 0, (command, done.stderr)
        assert all(squeezed(line.removesuffix("…")) in squeezed(done.stdout) for line in shown), (command, done.stdout)
