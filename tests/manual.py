"""Runs the examples on a page of the manual, in the current folder."""

import re
import shlex
import shutil
from pathlib import Path

from typer.testing import CliRunner

from cli.main import app

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run_examples(page, files):
    """Run a page's `console` and `python` blocks in order, among copies of some files.

    A block with a name after its language is saved under that name.
    """
    for path in files:
        shutil.copy(path, ".")
    for language, file, block in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).write_text(block, "utf-8")
        elif language == "console":
            run_console(block)
        elif language == "python":
            exec(block, {})


def run_console(block):
    for command, *shown in (part.splitlines() for part in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]):
        words, _, target = command.partition(" > ")
        program, *arguments = shlex.split(words, comments=True)
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert (program, result.exit_code) == ("ringbook", command.endswith("# refused")), (command, result.output)
        for line in shown:
            assert line.strip() == "…" or squeezed(line) in squeezed(result.output), (command, result.output)
        if target:
            Path(target).write_text(result.stdout, "utf-8")


def squeezed(text):
    return " ".join(text.split())
