"""Downloads from the desk. No request names a path: each is made in a scratch folder."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cli.dispatch.context import Context
from cli.dispatch.registry import commands

DOWNLOADS = {
    "backup.ringbook": "backup",
    "boxers.csv": "export boxers",
    "bouts.csv": "export bouts",
    "rankings.csv": "export rankings",
    "log.jsonl": "export log",
}


def download(context: Context, name: str) -> bytes:
    with TemporaryDirectory(prefix="ringbook-") as folder:
        commands()[DOWNLOADS[name]].run(context, {"file": str(path := Path(folder) / name)})
        return path.read_bytes()
