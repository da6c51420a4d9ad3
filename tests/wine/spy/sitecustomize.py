"""Python runs this as it starts, for `Desk.watched`. It notes each call of the functions named in WATCHED.

Without a worker or a checkpoint ringbook gives the same answer, only later, so its output cannot show that they work.
"""

import os
from functools import wraps
from multiprocessing import parent_process
from pathlib import Path
from pkgutil import resolve_name


def noted(function):
    @wraps(function)
    def call(*arguments, **keywords):
        with Path("calls", str(os.getpid())).open("a") as notes:
            print(f"{function.__name__} in a worker" if parent_process() else function.__name__, file=notes)
        return function(*arguments, **keywords)

    return call


for watched in os.environ["WATCHED"].split():
    owner, _, name = watched.rpartition(".")
    setattr(resolve_name(owner), name, noted(resolve_name(watched)))
