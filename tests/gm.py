"""A GM who types commands, on a real league file."""

import json
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from cli.main import app

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
PROGRAM = str(Path(sys.executable).with_name("ringbook"))
MAYA, DEE, SEAN, YUKI = "Maya Torres", "Dee Okafor", "Seán O'Rourke", "Yuki Hamada"
ARRAY = "--power 15 --speed 14 --footwork 13 --defense 12 --conditioning 10 --ring-iq 8"


def words(parts):
    """The first part is split as a shell would, and so is any later one that starts with a dash."""
    split = [
        shlex.split(p) if isinstance(p, str) and (not at or p.startswith("--")) else [p] for at, p in enumerate(parts)
    ]
    return [str(word) for part in split for word in part]


def impact(report):
    """A write's impact, as lines."""
    return [f"{change['subject']}: {change['text']}" for change in report["impact"]]


class GM:
    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def founding(cls, path):
        gm = cls(path)
        gm.json("init")
        return gm

    def run(self, *parts, input=None):
        return CliRunner().invoke(app, ["--league", str(self.path), *words(parts)], input=input, catch_exceptions=False)

    def text(self, *parts, input=None):
        result = self.run(*parts, input=input)
        assert result.exit_code == 0, result.output
        return result.stdout

    def json(self, *parts, input=None):
        return json.loads(self.text(*parts, "--json", input=input))

    def refused(self, *parts, input=None):
        """The message of a command that must exit 1, print nothing and leave the file as it was."""
        before = self.path.read_bytes() if self.path.is_file() else None
        result = self.run(*parts, input=input)
        assert (result.exit_code, result.stdout) == (1, ""), result.output
        assert before == (self.path.read_bytes() if self.path.is_file() else None)
        return result.stderr

    def process(self, *parts, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        return subprocess.Popen([PROGRAM, "--league", self.path, *words(parts)], **options)

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as database, database:
            return database.execute(statement, parameters).fetchall()

    def add(self, name, *options, weight=145):
        return self.json("boxer add", name, "--weight", weight, ARRAY, "--specialty Jab:speed", *options)["entry"]

    def custom(self, name, *options):
        return self.json("boxer add", name, "--custom --weight 145", ARRAY, *options)["entry"]

    def win(self, winner, loser, *options):
        return self.json("bout result", winner, loser, "--winner", winner, *options)

    def belt(self, name="Belt", division="welterweight"):
        return self.json("title create", name, "--division", division)["entry"]

    def sheet(self, name, *options):
        return self.json("boxer show", name, *options)

    def record(self, name, *options):
        return "{wins}-{losses}-{draws}".format(**self.sheet(name, *options)["record"])

    def ranked(self, *options):
        return [boxer["name"] for division in self.json("rankings", *options) for boxer in division["boxers"]]

    def reigns(self, title="Belt", *options):
        return [(r["holder"], r["defenses"], r["ended"] is None) for r in self.json("title history", title, *options)]

    def notes(self):
        return [note["message"] for note in self.json("audit")["notes"]]

    def views(self):
        return [self.json(view) for view in ("boxer list", "rankings", "title list", "bout list")]
