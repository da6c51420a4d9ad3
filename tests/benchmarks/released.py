"""Release 1.0.0, installed from this repository's history, for the targets that are set against it."""

import subprocess
import sys
from pathlib import Path

COMMIT = "ab31154"
REPOSITORY = Path(__file__).parents[2]


def program(folder):
    """The path of its `ringbook`, in an environment of its own under this folder."""
    home = folder / "ringbook-1.0"
    if not (home / "bin/ringbook").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "-q", f"git+{REPOSITORY.as_uri()}@{COMMIT}"], check=True)
    return str(home / "bin/ringbook")
