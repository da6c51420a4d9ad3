"""Paths as they are typed. Windows' shells leave `~` and wildcards to the program, which expands them only here."""

import glob
import os
import re
from pathlib import Path

from events import system


def expanded(typed: str) -> str:
    """Return a path with what Windows' shells leave unexpanded filled in.

    Elsewhere than on Windows, the shell has done this.
    """
    if not system.WINDOWS:
        return typed
    path = typed.removesuffix('"')  # what is left of "my site\" once its backslash has escaped the quote
    path = re.sub(r"^~(?=[\\/]|$)", lambda _: str(Path.home()), path)
    path = re.sub(r"%(\w+)%", lambda found: os.environ.get(found[1], found[0]), path)
    matches = glob.glob(path.replace("[", "[[]"))  # noqa: PTH207 (pathlib's takes no absolute pattern)
    return matches[0] if len(matches) == 1 else path


def from_home(typed: str) -> str:
    """Expand the `~` of a path that may come from a variable, where no shell has done so."""
    if system.WINDOWS:
        return expanded(typed)
    return os.path.expanduser(typed)  # noqa: PTH111 (pathlib's raises on an unknown user)
