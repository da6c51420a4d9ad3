"""A desk at which to type commands into Wine."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pexpect

from tests.gm import ARRAY, ROOT

PATIENCE = 300  # seconds


class CannotTry(Exception):
    """This Wine cannot show what a check is about."""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Desk:
    """A folder, and ways to run ringbook in it. Keywords in capitals are variables for the environment."""

    def __init__(self, folder, environment):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.environment = folder, environment

    def start(self, *words, **variables):
        """Any Windows program, left running with its three streams piped."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(["wine", *words], cwd=self.folder, env=self.environment | variables, **pipes)

    def run(self, *words, input=b"", **variables):
        """Its status, and its output and errors as UTF-8."""
        with self.start(*words, **variables) as process:
            try:
                streams = process.communicate(input, PATIENCE)
            finally:
                process.kill()
        return process.returncode, *(stream.decode(errors="replace").replace("\r\n", "\n") for stream in streams)

    def output(self, *words, **options):
        status, output, errors = self.run(*words, **options)
        assert status == 0, f"{words} ended with {status}:\n{output}{errors}"
        return output

    def text(self, *words, **options):
        return self.output("ringbook", *words, **options)

    def json(self, *words, **options):
        return json.loads(self.text(*words, "--json", **options))

    def refused(self, *words, **options):
        status, output, errors = self.run("ringbook", *words, **options)
        assert (status, output) == (1, ""), f"{words}: {status}\n{output}{errors}"
        assert "Traceback" not in errors, f"{words}: {status}\n{output}{errors}"
        return errors

    def watched(self, functions, *words, **options):
        """A command's JSON, and how often it called each of these functions: "NAME", or "NAME in a worker"."""
        shutil.rmtree(notes := self.folder / "calls", ignore_errors=True)
        notes.mkdir()
        spy = on_windows(Path(__file__).with_name("spy"))
        report = self.json(*words, PYTHONPATH=spy, WATCHED=" ".join(functions), **options)
        return report, Counter(call for note in notes.iterdir() for call in note.read_text().splitlines())

    def console(self, *words):
        """Any Windows program, in a console of 100 columns."""
        options = {"dimensions": (60, 100), "encoding": "utf-8", "timeout": PATIENCE}
        return pexpect.spawn("wine", list(words), cwd=self.folder, env=self.environment, **options)

    def paste(self, line):
        """What cmd prints when a line is typed at its prompt."""
        return self.output("cmd", input=f"{line}\r\nexit\r\n".encode("ascii"))

    def powershell(self, line):
        """What PowerShell 7 prints for a line. Under Wine it runs only in a console."""
        (self.folder / "line.ps1").write_text(line, "utf-8")
        with self.console("pwsh", "-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "line.ps1") as console:
            return console.read()

    def on_linux(self, *words):
        """What this checkout says here, of the same league."""
        command = [sys.executable, "-m", "cli", "--league", self.folder / "league.ringbook", *words]
        return subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.decode()

    def register(self, *names):
        for name in names:
            self.on_linux("boxer", "add", name, "--custom", "--weight", "145", *ARRAY.split())
